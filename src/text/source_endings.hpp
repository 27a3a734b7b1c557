/// Tells a source file's language by the ending of its name.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "text/ascii.hpp"

namespace lilypad::app {

/// lilypad builds all of these but `other`, which also stands for headers.
enum class Language { c, cpp, java, pascal, python, other };

/// Takes an ending with its dot. Returns nothing if that is no source file's.
inline std::optional<Language> language_by_ending(const std::string& ending) {
  static const std::map<std::string, Language> languages{
      {".c", Language::c},       {".cpp", Language::cpp},    {".cc", Language::cpp},
      {".cxx", Language::cpp},   {".c++", Language::cpp},    {".C", Language::cpp},
      {".java", Language::java}, {".pas", Language::pascal}, {".pp", Language::pascal},
      {".py", Language::python}, {".h", Language::other},    {".hpp", Language::other},
      {".cs", Language::other},  {".go", Language::other},   {".js", Language::other},
      {".kt", Language::other},  {".rs", Language::other},   {".sh", Language::other}};
  const auto found = languages.find(ending == ".C" ? ending : lower_case(ending));
  return found == languages.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace lilypad::app
