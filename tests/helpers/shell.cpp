#include "helpers/shell.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <ios>
#include <random>
#include <sstream>
#include <stdexcept>
#include <string>
#include <system_error>
#include <vector>

#include "model/problem.hpp"
#include "oracles/puzzles.hpp"
#include "problems/table.hpp"

namespace lilypad::test {

namespace fs = std::filesystem;

std::string contents(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot open " + path.string());
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

testing::AssertionResult has(const std::string& text, const std::string& part) {
  if (text.find(part) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "no \"" << part << "\" in:\n" << text;
}

std::vector<std::string> problem_names() {
  std::vector<std::string> names;
  for (const app::Problem& problem : app::all_problems()) names.push_back(problem.name);
  return names;
}

std::vector<fs::path> samples_of(const std::string& problem) {
  std::vector<fs::path> inputs;
  for (const char* root : {LILYPAD_SOURCE_DIR "/samples/", LILYPAD_SOURCE_DIR "/tests/past-limits/"}) {
    if (!fs::exists(root + problem)) continue;
    for (const auto& entry : fs::directory_iterator(root + problem)) {
      if (entry.path().extension() == ".in") inputs.push_back(entry.path());
    }
  }
  if (inputs.empty()) throw std::runtime_error("no samples for " + problem);
  std::sort(inputs.begin(), inputs.end());
  return inputs;
}

std::string wrong_program(const std::string& name) {
  return shell_word(fs::path(LILYPAD_EXECUTABLE).parent_path() / "wrong" / name);
}

std::vector<std::string> wrong_programs() {
  std::vector<std::string> names;
  for (const auto& entry : fs::directory_iterator(LILYPAD_SOURCE_DIR "/tests/wrong")) {
    if (entry.path().extension() == ".cpp") names.push_back(entry.path().stem());
  }
  std::sort(names.begin(), names.end());
  return names;
}

void expect_sample_answer(const Outcome& outcome, const fs::path& input) {
  SCOPED_TRACE(input);
  EXPECT_EQ(outcome.errors, "");
  EXPECT_EQ(outcome.status, 0);
  const std::string expected = contents(fs::path(input).replace_extension(".out"));
  if (input.parent_path().filename() != "143e") {
    EXPECT_EQ(outcome.output, expected);
    return;
  }
  int rows = 0;
  int columns = 0;
  std::istringstream(contents(input)) >> rows >> columns;
  EXPECT_EQ(pieces_in(outcome.output, rows, columns), std::stoi(expected)) << outcome.output;
}

std::string last_line(const std::string& text) { return text.substr(text.rfind('\n', text.size() - 2) + 1); }

std::string knights_source(const std::string& statements, const std::string& header) {
  return "#include <cstdio>\n#include <" + header + R"(>
int main() {
  int n, m;
  if (std::scanf("%d %d", &n, &m) != 2) return 1;
  if (n > m) { int side = n; n = m; m = side; }
  int best = n == 1 ? m : n == 2 ? m / 4 * 4 + (m % 4 > 1 ? 4 : m % 4 * 2) : (n * m + 1) / 2;
  )" + statements +
         "\n  std::printf(\"%d\\n\", best);\n}\n";
}

Shell::Shell() {
  std::random_device entropy;
  do {
    root_ = fs::temp_directory_path() / ("lilypad-test-" + std::to_string(entropy()));
  } while (!fs::create_directory(root_));
  fs::create_directory(root_ / "work");
}

Shell::~Shell() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

Outcome Shell::run(const std::string& command, const std::string& input) const {
  write("../input", input);
  const std::string script = "cd " + shell_word(root_ / "work") +
                             " && PATH=" + shell_word(fs::path(LILYPAD_EXECUTABLE).parent_path()) +
                             ":$PATH SAMPLES=" + shell_word(LILYPAD_SOURCE_DIR "/samples") + " sh -c " +
                             shell_word(command) + " <../input >../output 2>../errors; echo $? >../status";
  if (std::system(script.c_str()) != 0) throw std::runtime_error("cannot run " + command);
  return {std::stoi(read("../status")), read("../output"), read("../errors")};
}

void Shell::write(const std::string& name, const std::string& text) const {
  const fs::path path = root_ / "work" / name;
  fs::create_directories(path.parent_path());
  std::ofstream(path, std::ios::binary) << text;
}

std::string Shell::read(const std::string& name) const { return contents(root_ / "work" / name); }

bool Shell::can_limit_memory() const {
  return LILYPAD_SANITIZED == 0 && run("ulimit -v 1000 || exit 0; lilypad --version").status != 0;
}

void Shell::expect_refusal(const std::string& command, int status, const std::string& message,
                           const std::string& input) const {
  SCOPED_TRACE(command + " on " + input.substr(0, 200));
  const Outcome outcome = run(command, input);
  EXPECT_EQ(outcome.status, status);
  EXPECT_EQ(outcome.output, "");
  EXPECT_TRUE(has(outcome.errors, message));
  EXPECT_EQ(std::count(outcome.errors.begin(), outcome.errors.end(), '\n'), 1) << outcome.errors;
}

}  // namespace lilypad::test
