// Timus 1119, Metro: the shortest way across a grid of blocks, some of which can be crossed diagonally.
//
// Each diagonal saves the same, so the best way crosses the longest chain of blocks that rises strictly in x
// and y. Once the blocks are sorted, a chain can only extend an earlier one. Time O(K^2) for K blocks.
#include <algorithm>
#include <cmath>
#include <iostream>

struct Block {
  int x, y;
  int chain;  // This is the length of the longest chain that ends with this block.
};

const int max_side = 1000;
const int max_blocks = 100;
const int block_metres = 100;
int width, height, block_count;
Block blocks[max_blocks];

bool read_between(int& value, int least, int most) {
  return std::cin >> value && least <= value && value <= most;
}

bool read_grid() {
  if (!read_between(width, 1, max_side) || !read_between(height, 1, max_side)) return false;
  if (!read_between(block_count, 0, max_blocks)) return false;
  for (int index = 0; index < block_count; ++index) {
    if (!read_between(blocks[index].x, 1, width) || !read_between(blocks[index].y, 1, height)) return false;
  }
  return true;
}

bool is_further_west(const Block& one, const Block& other) { return one.x < other.x; }

int longest_chain() {
  std::sort(blocks, blocks + block_count, is_further_west);
  int longest = 0;
  for (int index = 0; index < block_count; ++index) {
    Block& last = blocks[index];
    last.chain = 1;
    for (int earlier = 0; earlier < index; ++earlier) {
      const Block& before = blocks[earlier];
      if (before.x < last.x && before.y < last.y) last.chain = std::max(last.chain, before.chain + 1);
    }
    longest = std::max(longest, last.chain);
  }
  return longest;
}

int main() {
  if (!read_grid()) {
    std::cerr << "Expected two sides from 1 to " << max_side << ", a count up to " << max_blocks
              << ", and that many blocks of the grid.\n";
    return 1;
  }
  const int diagonals = longest_chain();
  const double metres = block_metres * (width + height - 2 * diagonals + std::sqrt(2.0) * diagonals);
  std::cout << static_cast<int>(std::floor(metres + 0.5)) << '\n';
}
