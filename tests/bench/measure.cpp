#include "bench/measure.hpp"

#include <cstdlib>
#include <cstring>
#include <new>
#include <utility>

namespace {

/// Each block starts with its size.
constexpr std::size_t header = alignof(std::max_align_t);
std::size_t held = 0;
std::size_t peak = 0;
std::size_t held_before = 0;

}  // namespace

void* operator new(std::size_t size) {
  auto* const block = static_cast<char*>(std::malloc(header + size));
  if (block == nullptr) throw std::bad_alloc();
  std::memcpy(block, &size, sizeof size);
  held += size;
  peak = std::max(peak, held);
  return block + header;
}

void operator delete(void* memory) noexcept {
  if (memory == nullptr) return;
  char* const block = static_cast<char*>(memory) - header;
  std::size_t size = 0;
  std::memcpy(&size, block, sizeof size);
  held -= size;
  std::free(block);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }

std::size_t lilypad::test::peak_bytes() {
  return std::exchange(peak, held) - std::exchange(held_before, held);
}
