# The start that .ci/run and .ci/release share. They need Debian 12, and root or sudo if a package is missing.

# In an empty environment, Bash has a default PATH that CMake would not get, and that ends in the current folder.
export LILYPAD_STRICT=ON PATH=${PATH%:.}

# The tests need these. They build programs in every language, with GCC, an older GCC, and Clang with both libraries.
test_packages=(cmake make git procps g++ g++-11 libgtest-dev clang libclang-rt-dev libc++-dev libc++abi-dev python3
  default-jdk-headless fp-compiler)

# The linters need these. They read the files for Windows with MinGW's headers.
lint_packages=(cmake make g++ clang libclang-rt-dev libgtest-dev g++-mingw-w64-x86-64-posix)

step() { printf '\n== %s (at %d s)\n' "$1" "$SECONDS"; }

# install_packages PACKAGE...: installs those of these Debian packages that are missing.
install_packages() {
  local package missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -qq --no-install-recommends "${missing[@]}"
}
