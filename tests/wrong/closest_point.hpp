/// The greedy idea that two of the wrong programs share.
#pragma once

#include <cstddef>
#include <iostream>
#include <vector>

struct Point {
  long long x = 0;
  long long y = 0;
};

/// Reads the points, and counts the diagonals of a way that always heads for the closest one.
inline long long greedy_diagonals(Point here, Point target) {
  std::size_t count = 0;
  std::cin >> count;
  std::vector<Point> points(count);
  for (Point& point : points) std::cin >> point.x >> point.y;
  for (long long diagonals = 0;; ++diagonals) {
    Point closest = target;
    for (const Point point : points) {
      const bool usable = here.x <= point.x && point.x < target.x && here.y <= point.y && point.y < target.y;
      if (usable && point.x + point.y < closest.x + closest.y) closest = point;
    }
    if (closest.x == target.x) return diagonals;
    here = {closest.x + 1, closest.y + 1};
  }
}
