/// This header is another name for natural.hpp, for programs that include it.
#pragma once

#include "lilypad/support/natural.hpp"  // IWYU pragma: export
