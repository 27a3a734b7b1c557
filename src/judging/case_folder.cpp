#include "judging/case_folder.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

#include "io/paths.hpp"
#include "judging/case_names.hpp"

#include "io/ascii.hpp"
#include "io/escaping.hpp"
#include "system/system.hpp"

namespace lilypad::app {
namespace {

namespace fs = std::filesystem;

/// Pads every number to one width, so that text order is number order.
std::string sort_key(const std::string& path) {
  constexpr std::size_t width = 40;
  std::string key;
  for (std::size_t index = 0; index < path.size();) {
    const std::size_t digits = std::min(path.find_first_not_of("0123456789", index), path.size()) - index;
    if (0 < digits && digits < width) key.append(width - digits, '0');
    key.append(path, index, std::max<std::size_t>(digits, 1));
    index += std::max<std::size_t>(digits, 1);
  }
  return key + '\0' + path;
}

/// The files in and below a folder, as paths relative to it, in order.
std::vector<std::string> files_below(const fs::path& root) {
  std::map<std::string, std::string> sorted;
  for (std::vector<std::string> folders{""}; !folders.empty();) {
    const std::string folder = folders.back();
    folders.pop_back();
    const fs::path whole = folder.empty() ? root : root / path_of(folder);
    try {
      for (const fs::directory_entry& entry : fs::directory_iterator(whole)) {
        const std::string name = name_of(entry.path().filename());
        std::error_code unknown;  // A broken link stays in, to fail as a case if it is named like one.
        if (name[0] == '.' || entry.is_other(unknown)) continue;
        if (!entry.is_directory(unknown)) {
          sorted.emplace(sort_key(folder + name), folder + name);
        } else if (!entry.is_symlink()) {
          folders.push_back(folder + name + '/');
        }
      }
    } catch (const fs::filesystem_error& error) {
      throw std::runtime_error(printable(name_of(whole)) + ": cannot list: " + error_text(error.code()));
    }
  }
  std::vector<std::string> files;
  files.reserve(sorted.size());
  for (const auto& entry : sorted) files.push_back(entry.second);
  return files;
}

/// Empty if there is none. If a.out and A.out both exist, a.in gets its own.
std::string answer_for(const std::string& input, const InputName& name,
                       const std::multimap<std::string, std::string>& by_lower_case) {
  std::string best;
  for (auto candidate = name.answers.begin(); candidate != name.answers.end() && best.empty(); ++candidate) {
    for (auto [file, end] = by_lower_case.equal_range(*candidate); file != end; ++file) {
      if (best.empty() || first_difference(input, file->second) > first_difference(input, best))
        best = file->second;
    }
  }
  return best;
}

}  // namespace

CaseFolder find_cases(const std::string& folder) {
  const fs::path root = path_of(folder);
  const std::vector<std::string> files = files_below(root);
  std::multimap<std::string, std::string> by_lower_case;
  for (const std::string& file : files) by_lower_case.emplace(lower_case(file), file);
  const std::string root_name = name_of(fs::canonical(root).filename());
  const auto whole = [&](const std::string& file) { return name_of(root / path_of(file).make_preferred()); };

  CaseFolder found;
  for (const std::string& file : files) {
    const InputName name = read_as_input(file);
    if (name.standing == Standing::none) continue;
    const std::string answer = answer_for(file, name, by_lower_case);
    if (!answer.empty() || name.standing == Standing::certain) {
      const std::vector<std::string_view> parts = split(file, '/');
      found.cases.push_back(
          {whole(file), answer.empty() ? "" : whole(answer), {parts.rbegin() + 1, parts.rend()}});
      found.cases.back().folder_names.push_back(root_name);
    } else if (name.standing == Standing::likely) {
      found.unpaired.push_back(whole(file));
    }
  }
  return found;
}

}  // namespace lilypad::app
