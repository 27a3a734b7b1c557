// Codeforces 143A, Help Vasilisa the Wise 2: the 2x2 square of distinct digits 1 to 9 with six given sums.
//
// Together, the top row and the left column hold the top-left digit twice and the side diagonal once. That
// gives the top-left digit, which gives the other three. It remains to check them. Time O(1).
#include <algorithm>
#include <iostream>

enum Line { top_row, bottom_row, left_column, right_column, main_diagonal, side_diagonal };

const int max_sum = 20;

int main() {
  int sums[side_diagonal + 1];
  for (int line = top_row; line <= side_diagonal; ++line) {
    if (!(std::cin >> sums[line]) || sums[line] < 1 || sums[line] > max_sum) {
      std::cerr << "Expected six sums, each from 1 to " << max_sum << ".\n";
      return 1;
    }
  }
  const int top_left = (sums[top_row] + sums[left_column] - sums[side_diagonal]) / 2;
  const int top_right = sums[top_row] - top_left;
  const int bottom_left = sums[left_column] - top_left;
  const int bottom_right = sums[main_diagonal] - top_left;
  const bool other_sums_fit = bottom_left + bottom_right == sums[bottom_row] &&
                              top_right + bottom_right == sums[right_column] &&
                              top_right + bottom_left == sums[side_diagonal];

  int digits[] = {top_left, top_right, bottom_left, bottom_right};
  std::sort(digits, digits + 4);
  const bool are_distinct = std::adjacent_find(digits, digits + 4) == digits + 4;
  if (other_sums_fit && are_distinct && 1 <= digits[0] && digits[3] <= 9) {
    std::cout << top_left << ' ' << top_right << '\n' << bottom_left << ' ' << bottom_right << '\n';
  } else {
    std::cout << "-1\n";
  }
}
