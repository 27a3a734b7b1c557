/// This includes the whole public library. Everything in `lilypad::detail` may change without notice.
#pragma once

// IWYU pragma: begin_exports
#include "lilypad/pond/bronze.hpp"
#include "lilypad/pond/gold.hpp"
#include "lilypad/pond/pond.hpp"
#include "lilypad/pond/read_pond.hpp"
#include "lilypad/pond/routes.hpp"
#include "lilypad/pond/silver.hpp"
#include "lilypad/pond/silver_answer.hpp"
#include "lilypad/puzzles/digit_square.hpp"
#include "lilypad/puzzles/hay_barn.hpp"
#include "lilypad/puzzles/knights.hpp"
#include "lilypad/puzzles/money.hpp"
#include "lilypad/puzzles/special_points.hpp"
#include "lilypad/puzzles/t_packing.hpp"
#include "lilypad/support/natural.hpp"
// IWYU pragma: end_exports
