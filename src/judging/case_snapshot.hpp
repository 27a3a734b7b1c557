/// Remembers how the files of `test`'s cases were before the first run. It never writes to them, since
/// nothing can tell whether the program under test or a person changed one.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judging/case_folder.hpp"

namespace lilypad::app {

/// An input file may be this long, which gives each cell of the largest pond 21 bytes. An answer file may be
/// as long as an output.
constexpr std::size_t max_input_file_mebibytes = 512;

/// It holds every answer's text, but an input's only during that case's turn. A file that has changed is
/// named on standard error. If its earlier text is held, that is saved elsewhere, with a command that puts it
/// back.
class CaseSnapshot {
 public:
  explicit CaseSnapshot(const std::vector<CaseFiles>& cases);
  CaseSnapshot(const CaseSnapshot&) = delete;
  CaseSnapshot& operator=(const CaseSnapshot&) = delete;

  /// Looks at every file once more, since a change may come after its case's turn, or just before Ctrl-C.
  ~CaseSnapshot();

  /// Returns the decoded answer as it was before the first run. Throws if it could not be read then.
  std::string answer(const CaseFiles& files) const;

  /// Returns the input as it is now. Throws if it cannot be read.
  const std::string& begin_turn(const CaseFiles& files);
  void end_turn(const CaseFiles& files);

  bool has_changed(const std::string& path) const { return files_.at(path).has_changed; }

 private:
  struct File {
    std::optional<std::size_t> hash;  // This is of its text when it was last read, if that was possible.
    std::optional<std::string> text;  // This is that text, while it is held.
    std::string error;                // This says why it could not be read.
    bool has_changed = false;
    std::size_t max_mebibytes = max_input_file_mebibytes;
  };

  static File read(const std::string& path, std::size_t max_mebibytes);
  File read_and_report(const std::string& path);
  std::string save_earlier_text(const std::string& path, const std::string& text);

  std::map<std::string, File> files_;
  std::map<std::string, File> answers_;
  std::string copies_folder_;  // This is made for the first copy, and is not removed.
  int copies_ = 0;
};

}  // namespace lilypad::app
