#include "bench/measure.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <new>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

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

// The executable's own way to run a program costs more than an empty one takes, and would hide the
// difference.
double lilypad::test::process_milliseconds(std::vector<std::string> command, const std::string& input_file) {
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_addopen(&streams, 0, input_file.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&streams, 1, "/dev/null", O_WRONLY, 0);
  std::vector<char*> words(command.size() + 1);
  std::transform(command.begin(), command.end(), words.begin(),
                 [](std::string& word) { return word.data(); });
  const std::array<char*, 1> environment{};
  int status = -1;
  const double time = milliseconds(
      [&] {
        pid_t child = 0;
        if (posix_spawn(&child, words[0], &streams, nullptr, words.data(), environment.data()) == 0)
          waitpid(child, &status, 0);
      },
      1);
  posix_spawn_file_actions_destroy(&streams);
  if (status != 0) throw std::runtime_error(command[0] + " failed");
  return time;
}

std::size_t lilypad::test::peak_bytes() {
  return std::exchange(peak, held) - std::exchange(held_before, held);
}
