/// Keeps exceptions out of destructors, where one would abort lilypad.
#pragma once

#include <exception>

namespace lilypad::app {

/// Does the work, and returns false if it threw. Even making a path's name throws if memory has run out.
template <class Work>
bool try_to_clean_up(const Work& work) noexcept try {
  work();
  return true;
} catch (const std::exception&) {
  return false;
}

}  // namespace lilypad::app
