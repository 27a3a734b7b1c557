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
Point start, target;
std::vector<Point> points;  // These are only the special points that a way to the target can use.

bool is_in_range(int value) { return -max_coordinate <= value && value <= max_coordinate; }

bool read_point(Point& point) {
  return std::cin >> point.x >> point.y && is_in_range(point.x) && is_in_range(point.y);
}

bool read_input() {
  int count = 0;
  if (!read_point(start) || !read_point(target) || !(std::cin >> count) || count > max_points) return false;
  for (Point point; count > 0 && read_point(point); --count) {
    if (start.x <= point.x && point.x < target.x && start.y <= point.y && point.y < target.y)
      points.push_back(point);
  }
  return count == 0;
}

bool comes_before(Point one, Point other) { return one.x != other.x ? one.x < other.x : one.y > other.y; }

int longest_chain() {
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
  if (!read_input()) {
    std::cerr << "Expected a start, a target, a count up to " << max_points
              << ", and that many points, with no coordinate past " << max_coordinate << " either way.\n";
    return 1;
  }
  const long long width = target.x - start.x;
  const long long height = target.y - start.y;
  std::cout << (width < 0 || height < 0 ? -1 : width + height - longest_chain()) << '\n';
}
