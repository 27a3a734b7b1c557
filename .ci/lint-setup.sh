# The start that .ci/tidy and .ci/includes share. It configures the lint preset, whose flags serve the POSIX files.
cmake --preset lint >/dev/null

# The paths of the files that only build for Windows match this pattern, and they need these flags instead.
windows_only='windows[_/]'
mingw=$(x86_64-w64-mingw32-g++-posix -print-file-name=include)/c++
windows_flags=(--target=x86_64-w64-mingw32 -std=c++17 -DNOMINMAX -DWIN32_LEAN_AND_MEAN -Iinclude -Isrc
  -isystem "$mingw" -isystem "$mingw/x86_64-w64-mingw32")

# check_files COMMAND...: runs a clang-tidy command on each file that standard input lists, with that file's flags.
check_files() {
  local files status=0
  files=$(cat)
  {
    grep -v "$windows_only" <<<"$files" | xargs -n 1 -P "$(nproc)" "$@" -p build/presets/lint || status=1
    grep "$windows_only" <<<"$files" | xargs -I FILE -P "$(nproc)" "$@" FILE -- "${windows_flags[@]}" || status=1
    exit $status
  } 2>&1 | sed '/^[0-9]* warnings\? generated\.$/d'
}
