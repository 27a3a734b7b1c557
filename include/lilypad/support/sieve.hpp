/// A list that appends without a branch: on a random pond, no processor can guess what is kept.
#pragma once

#include <cstddef>
#include <vector>

namespace lilypad {
namespace detail {

template <class Item>
class Sieve {
 public:
  /// Empties the list and makes room for that many offers.
  void reset(std::size_t offers) {
    end_ = items_.data();
    make_room(offers);
  }
  void make_room(std::size_t offers) {
    const std::size_t kept = size();
    if (items_.size() < kept + offers) items_.resize(2 * (kept + offers));
    end_ = items_.data() + kept;
  }
  void offer(Item item, bool keep) {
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
