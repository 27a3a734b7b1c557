/// Marks a text with its own checksum, so that lilypad can later tell that it wrote the text, and that nobody
/// has edited it since.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "text/escaping.hpp"

namespace lilypad::app {

/// This is the FNV-1a hash, which is the same on every system.
inline std::uint64_t hash_of(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  return hash;
}

/// A later release must recognise this one's texts, so the form of the mark never changes.
constexpr std::string_view checksum_opening = " (checksum ";
constexpr std::size_t checksum_digits = 8;

/// Puts a mark such as " (checksum 1A2B3C4D)" into the text, at a place that no other such mark follows.
inline std::string with_checksum(std::string text, std::size_t place) {
  const std::string digits = hexadecimal(static_cast<std::uint32_t>(hash_of(text)), checksum_digits);
  return text.insert(place, std::string(checksum_opening) + digits + ')');
}

inline bool has_right_checksum(const std::string& text) {
  const std::size_t place = text.rfind(checksum_opening);
  if (place == std::string::npos) return false;
  const std::size_t length = checksum_opening.size() + checksum_digits + 1;
  return with_checksum(std::string(text).erase(place, length), place) == text;
}

}  // namespace lilypad::app
