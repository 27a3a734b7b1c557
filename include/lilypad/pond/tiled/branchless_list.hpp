/// A list with a conditional append that does not branch. On a random pond, the processor cannot predict
/// which items are kept, and each wrong prediction is slow.
#pragma once

#include <cstddef>
#include <vector>

namespace lilypad {
namespace detail {

template <class Item>
class BranchlessList {
 public:
  /// Empties the list, and makes room for that many calls of `push_if`.
  void reset(std::size_t pushes) {
    end_ = items_.data();
    make_room(pushes);
  }
  void make_room(std::size_t pushes) {
    const std::size_t kept = size();
    if (items_.size() < kept + pushes) items_.resize(2 * (kept + pushes));
    end_ = items_.data() + kept;
  }
  void push_if(Item item, bool keep) {
    *end_ = item;
    end_ += keep;
  }
  const Item* begin() const { return items_.data(); }
  const Item* end() const { return end_; }
  std::size_t size() const { return static_cast<std::size_t>(end() - begin()); }

 private:
  std::vector<Item> items_;
  Item* end_ = nullptr;
};

}  // namespace detail
}  // namespace lilypad
