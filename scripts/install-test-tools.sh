#!/usr/bin/env bash
# Installs every program that the tests run, after saying which. Debian's packages go on the machine, and the
# rest into a folder of the user's cache, off the user's PATH. No service is started or enabled.
# What cannot be installed does not stop the rest. It is named at the end, and the exit code is then 1.
set -euo pipefail

scripts="$(dirname "$0")"
tools="${RUNTIME_CI_TEST_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/runtime-ci-test-tools}"

packages=(
  ca-certificates curl git git-lfs dpkg-dev xz-utils zip time
  build-essential cmake ninja-build ccache meson autoconf automake libtool
  libgtest-dev catch2 doctest-dev libboost-test-dev bats libbenchmark-dev
  gdb gdb-multiarch valgrind clang clang-format libclang-rt-dev lld llvm
  qemu-user g++-aarch64-linux-gnu g++-arm-linux-gnueabihf g++-riscv64-linux-gnu g++-powerpc64le-linux-gnu
  g++-s390x-linux-gnu g++-i686-linux-gnu gcc-mipsel-linux-gnu libc6-dev-mipsel-cross
  wine g++-mingw-w64-x86-64-posix wasi-libc libclang-rt-dev-wasm32 libc++-dev-wasm32
  qemu-system-arm gcc-arm-none-eabi picolibc-arm-none-eabi libstdc++-arm-none-eabi-picolibc
  podman openssh-client rsync chromium
)
# Docker's containerd.io brings its own runc, and conflicts with Debian's.
PATH="$PATH:/usr/sbin" command -v runc >/dev/null || packages+=(runc)

# Each row is a folder under $tools, the function that fills it, and that function's packages.
# Each conda tool has an environment of its own, so that it cannot shadow the system's compilers.
folders=(
  'node24 from_conda nodejs=24'
  'uv from_conda uv=0.12'
  'workflows from_conda act=0.2.87 actionlint=1.7.12 zizmor=1.23 shellcheck'
  'bazel from_conda bazel=7.7.1'
  'seaweedfs from_conda seaweedfs'
  'python from_conda python=3.12 pip auditwheel patchelf scikit-build-core python-build'
  # The tests make their index of Python packages out of this one.
  'pytest from_conda python=3.12 pip pytest=9 pytest-xdist pytest-cov pytest-randomly pytest-rerunfailures'
  'cuobjdump from_conda cuda-cuobjdump=13.0'
  'cupti from_conda cuda-cupti-dev=13.2 cuda-cudart-dev=13.2 cuda-crt=13.2'
  'openssh from_conda openssh=10'
  # conda-forge's nginx has no WebDAV. Which of these two holds the program depends on the distribution.
  'nginx unpack_debian nginx nginx-light'
  'cjson unpack_debian_source cjson'
)
command -v nvcc >/dev/null || folders+=('cuda from_conda cuda-nvcc=13.0 cuda-cudart-static=13.0')

# The programs that go on the tests' PATH, besides node24 and bazel.
programs=(
  uv/bin/uv workflows/bin/{act,actionlint,zizmor,shellcheck} seaweedfs/bin/weed
  python/bin/{python3.12,auditwheel,patchelf} cuobjdump/bin/cuobjdump openssh/bin/sshd nginx/usr/sbin/nginx
)

find_micromamba() {
  command -v micromamba && return
  local release=https://github.com/mamba-org/micromamba-releases/releases/download/2.9.0-0
  local asset='micromamba-linux-64'
  local program="$tools/micromamba"
  [ "$(uname -m)" != aarch64 ] || asset='micromamba-linux-aarch64'
  if [ ! -x "$program" ]; then
    curl -fsSL -o "$program" "$release/$asset" || return
    echo "$(curl -fsSL "$release/$asset.sha256")  $program" | sha256sum --check --quiet >&2 || return
    chmod +x "$program"
  fi
  echo "$program"
}

from_conda() {
  local micromamba
  micromamba="$(find_micromamba)" || return
  "$micromamba" create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}" >/dev/null
}

# Downloads from the machine's own distribution into the current folder. apt gets a state of its own there,
# which needs no root, and leaves the machine's lists of sources alone. Usage: apt_fetch <deb|deb-src> <command>...
apt_fetch() {
  local suite mirror
  local components=main
  # shellcheck source=/dev/null
  suite="$(. /etc/os-release && echo "$VERSION_CODENAME")"
  mirror="$(apt-get update --print-uris | sed -n "s|^'\(.*\)/dists/$suite/InRelease'.*|\1|p" | sed -n 1p)" || return
  [[ ! "$mirror" =~ ubuntu|mirror\+file ]] || components='main universe'
  mkdir -p state/lists/partial
  echo "$1 $mirror $suite $components" >state/sources.list
  local options=(
    -qq -o "Dir::Etc::SourceList=$PWD/state/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o "Dir::State::Lists=$PWD/state/lists" -o "Dir::Cache=$PWD/state" -o Dir::State::Status=/dev/null
    -o "APT::Sandbox::User=$(id -un)"
  )
  apt-get "${options[@]}" update && apt-get "${options[@]}" "${@:2}" >/dev/null && rm -rf state
}

# A server's package would start it on a public port. Unpacking runs none of the package's scripts.
unpack_debian() (
  mkdir "$1" && cd "$1" && apt_fetch deb download "${@:2}" || exit
  for archive in *.deb; do dpkg-deb --extract "$archive" . || exit; done
)

unpack_debian_source() (
  mkdir "$1" && cd "$1" && apt_fetch deb-src source --download-only "$2" &&
    dpkg-source -q --no-check --extract ./*.dsc source
)

link_programs() {
  local program
  for program in "${programs[@]}"; do ln -sfn "$tools/$program" "$tools/bin/${program##*/}"; done
  ln -sfn "$tools/node24/bin/node" "$tools/bin/node24"
  [ -d "$tools/bazel" ] || return 0
  # conda-forge's own wrapper splits arguments at spaces, and its Bazel works from this one root only.
  cat >"$tools/bin/bazel" <<END
#!/bin/sh
export JAVA_HOME='$tools/bazel/lib/jvm'
exec '$tools/bazel/bin/bazel-real' --output_user_root='$tools/bazel/share/bazel' "\$@"
END
  chmod +x "$tools/bin/bazel"
}

list_absent_packages() {
  bash "$scripts/apt-install.sh" --list "${packages[@]}" | xargs
}

# A folder is complete once its .packages file names what it holds.
list_absent_folders() {
  local row name wanted record
  for row in "${folders[@]}"; do
    read -r name _ wanted <<<"$row"
    record="$tools/$name/.packages"
    [[ -f "$record" && "$(<"$record")" == "$wanted" ]] || echo "$row"
  done
}

# Prints what is absent under a heading, and fails if nothing is.
describe_absent() {
  local from_apt from_rows
  from_apt="$(list_absent_packages)"
  from_rows="$(list_absent_folders | cut -d' ' -f3- | xargs)"
  [ -n "$from_apt$from_rows" ] || return
  echo "$1"
  [ -z "$from_apt" ] || echo "  On this machine, with apt as root: $from_apt"
  [ -z "$from_rows" ] || echo "  In $tools: $from_rows"
}

install_folders() {
  local name fill wanted
  while read -r -u 3 name fill wanted; do
    echo "Installing $wanted"
    rm -rf "${tools:?}/$name"
    # shellcheck disable=SC2086 # Each package is a word.
    if "$fill" "$tools/$name" $wanted; then
      echo "$wanted" >"$tools/$name/.packages"
    else
      rm -rf "${tools:?}/$name"
    fi
  done 3< <(list_absent_folders)
}

if [ "$(uname -s)" != Linux ]; then
  echo 'The test tools were not installed, since they are for Linux.' >&2
  exit 1
fi

mkdir -p "$tools/bin"
if describe_absent 'The tests need these tools, which will now be installed. No service will be started.'; then
  bash "$scripts/apt-install.sh" "${packages[@]}" || true
  install_folders
fi
link_programs
if describe_absent 'These tools could not be installed.' >&2; then exit 1; fi
