/// A case of `test` that has had its turn.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "judging/case_folder.hpp"
#include "judging/watched_file.hpp"
#include "problems/table.hpp"
#include "running/case_result.hpp"
#include "text/escaping.hpp"

namespace lilypad::app {

struct TestedCase {
  const CaseFiles& files;
  ProblemByFolder chosen;
  /// The input is watched for as long as this object lives. It is null if the input was not loaded.
  std::unique_ptr<WatchedFile> input = {};
  std::optional<CaseResult> result = {};  // A case that was skipped has none.
  bool ran_program = false;               // Without this, a failure is not COMMAND's.

  std::string name() const { return printable(files.name()); }
  bool failed() const { return result && !result->judgement.passed(); }
};

}  // namespace lilypad::app
