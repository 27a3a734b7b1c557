/// A list that grows at the back and can be freed from the front, a block at a time.
///
/// A std::vector would copy itself as it grew, and touch twice the memory. A std::deque's blocks are so
/// small that allocating them shows in a profile.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <vector>

namespace lilypad {
namespace detail {

template <class Item>
class BlockList {
 public:
  /// Counts the items that were freed too, so an item's index never changes.
  std::size_t size() const { return size_; }

  const Item& operator[](std::size_t index) const {
    return (*blocks_[index / block_size])[index % block_size];
  }

  void append(const Item* first, const Item* end) {
    while (first != end) {
      const std::size_t count =
          std::min(static_cast<std::size_t>(end - first), block_size - size_ % block_size);
      std::copy_n(first, count, next_free());
      first += count;
      size_ += count;
    }
  }

  void push_back(const Item& item) {
    *next_free() = item;
    ++size_;
  }

  /// Frees the blocks before this index. Their items must not be used again.
  void free_before(std::size_t index) {
    for (; freed_blocks_ < index / block_size; ++freed_blocks_) blocks_[freed_blocks_].reset();
  }

 private:
  static constexpr std::size_t block_size = 1024;
  using Block = std::array<Item, block_size>;

  Item* next_free() {
    // NOLINTNEXTLINE(modernize-make-unique): that would fill the block, and so touch all of it.
    if (size_ % block_size == 0) blocks_.push_back(std::unique_ptr<Block>(new Block));
    return blocks_.back()->data() + size_ % block_size;
  }

  std::vector<std::unique_ptr<Block>> blocks_;
  std::size_t size_ = 0;
  std::size_t freed_blocks_ = 0;
};

}  // namespace detail
}  // namespace lilypad
