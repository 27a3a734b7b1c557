/// The whole public library. Everything in `lilypad::detail` may change without notice.
#pragma once

#include "lilypad/pond/pond.hpp"
#include "lilypad/pond/silver.hpp"
#include "lilypad/support/natural.hpp"
#include "lilypad/support/natural_operators.hpp"
