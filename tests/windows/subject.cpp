/// A Windows program for .ci/windows to run: a Silver solution that misbehaves as its first argument says.
#include <windows.h>

// This header needs windows.h before it.
#include <shellapi.h>

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

#include "lilypad/pond/read_pond.hpp"
#include "lilypad/pond/silver_answer.hpp"
#include "lilypad/pond/silver_plain.hpp"

namespace {

using Words = std::vector<std::wstring>;

int recurse(const volatile int* depth) {  // NOLINT(misc-no-recursion): it is meant to overflow the stack.
  volatile int deeper = *depth + 1;
  return deeper < 0 ? 0 : recurse(&deeper) + deeper;
}

void hold_300_mebibytes(const volatile int* zero) {
  const std::vector<char> memory(std::size_t{300} << 20, 'x');
  Sleep(500);
  // This write of no bytes keeps the memory from being optimised away.
  std::fwrite(memory.data(), 1, static_cast<std::size_t>(*zero), stderr);
}

/// As in a usual pair of freopen calls, the output file is made even if the input file is missing.
bool use_files(const char* input, const char* output) {
  return std::freopen(output, "w", stdout) != nullptr && std::freopen(input, "r", stdin) != nullptr;
}

int read_a_file_and_write_nothing() {
  return use_files("input.txt", "output.txt") && std::getchar() != EOF ? 0 : 8;
}

PROCESS_INFORMATION start(std::wstring line) {
  STARTUPINFOW settings{};
  settings.cb = sizeof settings;
  PROCESS_INFORMATION child{};
  if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &settings, &child) ==
      0)
    ExitProcess(99);
  return child;
}

/// Stands in for a compiler, as Debian has none that runs on Windows. Like GCC, it opens files by the
/// arguments of main(). It logs those, the source and PATH, and copies itself as the program. If its name has
/// "msvc", it claims that target.
int compile(const std::vector<std::string>& words) {
  std::ofstream log("compiler.log", std::ios::app);
  log << "PATH=" << std::getenv("PATH") << '\n';
  if (words.back() == "-dumpmachine" && words[0].find("msvc") != std::string::npos)
    std::puts("x86_64-pc-windows-msvc");
  for (std::size_t index = 2; index < words.size(); ++index) {
    const std::string& word = words[index];
    log << word << '\n';
    if (word == "-") log << std::cin.rdbuf();
    if (word.find(".cpp") != std::string::npos) log << std::ifstream(word).rdbuf();
    if (words[index - 1] == "-o") CopyFileA(words[0].c_str(), word.c_str(), FALSE);
  }
  return log ? 0 : 1;
}

void solve() {
  const lilypad::SilverAnswer best = lilypad::detail::plain::solve_silver(lilypad::read_pond(std::cin));
  if (best.reachable) {
    std::cout << best.added_lilypads << '\n' << best.jumps << '\n' << best.routes << '\n';
  } else {
    std::cout << "-1\n";
  }
}

}  // namespace

int main(int count, char** narrow_arguments) {
  wchar_t** const arguments = CommandLineToArgvW(GetCommandLineW(), &count);
  const Words words(arguments, arguments + count);
  const std::wstring mode = count > 1 ? words[1] : L"right";
  volatile int zero = 0;
  if (mode == L"compile") return compile({narrow_arguments, narrow_arguments + count});
  if (mode == L"wrong") return std::puts("-1") < 0 ? 1 : 0;
  if (mode == L"crash")
    *reinterpret_cast<volatile int*>(std::intptr_t{zero}) = 1;  // NOLINT(performance-no-int-to-ptr)
  if (mode == L"recurse") return recurse(&zero);
  if (mode == L"throw") return words.at(9).empty() ? 1 : 0;
  if (mode == L"status") return -1;
  if (mode == L"allocate") hold_300_mebibytes(&zero);
  while (mode == L"flood") std::puts(std::string(9999, 'y').c_str());
  if (mode == L"spawn" || mode == L"spawn-and-hang") start(L'"' + words[0] + L"\" linger");
  if (mode == L"spawn-and-hang") std::fclose(std::fopen("hanging", "w"));
  if (mode == L"hang" || mode == L"linger" || mode == L"spawn-and-hang") Sleep(INFINITE);
  if (mode == L"arguments" &&
      Words(words.begin() + 2, words.end()) !=
          Words{L"a b", L"", L"\"q\"", L"c:\\d e\\", L"\\\"", L"*", L"\u6C60 & %PATH%"})
    return 9;
  if (mode == L"files" && !use_files("pond.in", "pond.out")) return 8;
  if (mode == L"silent-files") return read_a_file_and_write_nothing();
  solve();
}
