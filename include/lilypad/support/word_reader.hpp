/// Reads words from a stream in blocks, and yet takes nothing that follows the last word.
///
/// Asking std::cin for one character at a time is slow, but a stream cannot take a block back. So the caller
/// says how many words are still to come. Each needs a byte and a space before it, so that many pairs of
/// bytes are safe to take at once.
///
/// But if one of those words is bad, the rest may never come. So only a long block is waited for. A short one
/// has just the bytes that have arrived, or else the one byte that is needed.
#pragma once

#include <algorithm>
#include <cstddef>
#include <exception>
#include <ios>
#include <istream>
#include <locale>
#include <string>
#include <vector>

namespace lilypad {
namespace detail {

/// It takes white space from the stream's locale and sets the stream's state, as >> does for a string.
class WordReader {
 public:
  explicit WordReader(std::istream& input)
      : input_(input), locale_(input.getloc()), classes_(std::use_facet<std::ctype<char>>(locale_)) {}

  /// Returns the next word, or nothing at the end of the input. A very long one is cut short.
  std::string word(std::size_t words_after_it) {
    constexpr std::size_t longest = 24;
    constexpr char control_z = '\x1A';  // Old contest files end in this byte.
    std::string text;
    char next = 0;
    while (text.size() < longest) {
      if (!peek(next, words_after_it)) {
        if (text.empty()) input_.setstate(std::ios::failbit);
        if (!text.empty() && text.back() == control_z) text.pop_back();
        break;
      }
      if (!is_space(next)) {
        text += next;
      } else if (!text.empty()) {
        break;
      }
      advance();
    }
    return text;
  }

  /// Appends the value of each word, for as long as the words at hand are single digits up to `highest`. This
  /// only adds speed: `word` would give the same digits.
  template <class Digit>
  void append_digits(Digit highest, std::vector<Digit>& digits) {
    const char* next = block_.data() + taken_;
    const char* const end = block_.data() + block_.size();
    const std::size_t old_size = digits.size();
    digits.resize(old_size + (block_.size() - taken_) / 2);
    Digit* digit = digits.data() + old_size;
    while (end - next >= 2) {
      const auto value = static_cast<unsigned>(*next - '0');
      if (value <= static_cast<unsigned>(highest) && is_space(next[1])) {
        *digit++ = static_cast<Digit>(value);
        next += 2;
      } else if (is_space(*next)) {
        ++next;
      } else {
        break;
      }
    }
    digits.resize(static_cast<std::size_t>(digit - digits.data()));
    taken_ = static_cast<std::size_t>(next - block_.data());
  }

 private:
  bool is_space(char character) const { return classes_.is(std::ctype_base::space, character); }
  bool has_bytes_at_hand() const { return taken_ < block_.size(); }

  /// Returns false at the end of the input.
  bool peek(char& next, std::size_t later_words) {
    if (!has_bytes_at_hand() && later_words > 0 && !met_end_) read_block(2 * later_words);
    if (has_bytes_at_hand()) {
      next = block_[taken_];
      return true;
    }
    // A terminal that is asked again after the end of its input waits for more.
    if (met_end_) {
      input_.setstate(std::ios::eofbit);
      return false;
    }
    const int character = input_.peek();
    next = std::char_traits<char>::to_char_type(character);
    return character != std::char_traits<char>::eof();
  }

  void advance() {
    if (has_bytes_at_hand()) {
      ++taken_;
    } else {
      input_.get();
    }
  }

  std::size_t next_block_size(std::size_t safe_bytes) const {
    constexpr std::size_t longest_block = 65536;
    constexpr std::size_t shortest_block_to_wait_for = 4096;
    if (safe_bytes >= shortest_block_to_wait_for) return std::min(safe_bytes, longest_block);
    const std::streamsize arrived = input_.rdbuf()->in_avail();
    return arrived > 0 ? std::min(safe_bytes, static_cast<std::size_t>(arrived)) : 1;
  }

  /// The stream's own `read` would fail it for a short block, before the words in that block are looked at.
  void read_block(std::size_t safe_bytes) {
    if (!input_.good()) return;
    taken_ = 0;
    std::streamsize received = 0;
    try {
      block_.resize(next_block_size(safe_bytes));
      const auto wanted = static_cast<std::streamsize>(block_.size());
      received = input_.rdbuf()->sgetn(&block_.front(), wanted);
      met_end_ = received < wanted;
    } catch (const std::exception&) {
      set_badbit_without_throwing();
      if ((input_.exceptions() & std::ios::badbit) != 0) throw;
    }
    block_.resize(static_cast<std::size_t>(received));
  }

  void set_badbit_without_throwing() {
    try {
      input_.setstate(std::ios::badbit);
    } catch (const std::ios::failure&) {
      // The caller passes on the exception of the stream's buffer instead, which tells the cause.
    }
  }

  std::istream& input_;
  std::locale locale_;  // This keeps `classes_` alive.
  const std::ctype<char>& classes_;
  std::string block_;
  std::size_t taken_ = 0;
  bool met_end_ = false;  // The input ends with `block_`.
};

}  // namespace detail
}  // namespace lilypad
