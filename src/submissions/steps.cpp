// Fewest steps with special points: a step goes right or up, or both at once from a special point.
//
// Each diagonal step saves one, so the best way takes the longest chain of special points that rises strictly
// in x and y. Sorted by x, with ties by falling y, a rising run of y has at most one point of a column, so
// that chain is a longest increasing subsequence. Time O(K log K) for K points.
#include <algorithm>
#include <cstddef>
#include <iostream>
#include <vector>

struct Point {
  int x, y;
};

const int max_coordinate = 1000000000;
const int max_points = 1000000;

bool read_coordinate(int& value) {
  return std::cin >> value && -max_coordinate <= value && value <= max_coordinate;
}

bool read_point(Point& point) { return read_coordinate(point.x) && read_coordinate(point.y); }

bool comes_before(Point one, Point other) { return one.x != other.x ? one.x < other.x : one.y > other.y; }

int longest_chain(std::vector<Point>& points) {
  std::sort(points.begin(), points.end(), comes_before);
  std::vector<int> lowest_ends;  // Entry i is the least y at which a chain of i + 1 points ends.
  for (std::size_t index = 0; index < points.size(); ++index) {
    const int y = points[index].y;
    if (lowest_ends.empty() || lowest_ends.back() < y) lowest_ends.push_back(y);
    *std::lower_bound(lowest_ends.begin(), lowest_ends.end(), y) = y;
  }
  return static_cast<int>(lowest_ends.size());
}

int main() {
  std::ios::sync_with_stdio(false);
  Point start;
  Point target;
  int count = 0;
  if (!read_point(start) || !read_point(target)) return 1;
  if (!(std::cin >> count) || count < 0 || count > max_points) return 1;
  std::vector<Point> on_the_way;
  for (Point point; count > 0; --count) {
    if (!read_point(point)) return 1;
    if (start.x <= point.x && point.x < target.x && start.y <= point.y && point.y < target.y)
      on_the_way.push_back(point);
  }
  const long long right = target.x - start.x;
  const long long up = target.y - start.y;
  std::cout << (right < 0 || up < 0 ? -1 : right + up - longest_chain(on_the_way)) << '\n';
}
