#!/bin/sh
# Closes the gaps in ccache's key. This one script is installed under four names in a folder of the job's:
#
#   with-ccache            starts a step, in which `ccache` is this script
#   ccache                 starts the real ccache for one compile, with settings that nothing can loosen
#   runtime-ci-preprocess  runs the preprocessor for ccache, and adds to its output what else the result depends on
#   runtime-ci-describe    tells ccache-direct.ts what a compile command would run, and where it would look for headers
#
# It runs for every source file, so it starts few other programs.

newline='
'
guard_folder=${0%/*}

# Runs the compiler as if there were no cache.
compile_uncached() {
  printf '# %s\nnot_keyed\n' "$1" >>"$CCACHE_STATSLOG"
  exec "$@"
}

# Replaces the folders whose names differ from job to job by a dot.
# shellcheck disable=SC2016 # awk expands it.
WITHOUT_FOLDERS='
BEGIN { folders[1] = ENVIRON["SCRATCH"]; folders[2] = ENVIRON["CCACHE_BASEDIR"]; folders[3] = ENVIRON["PWD"] }
{
  for (each = 1; each <= 3; each++)
    while (length(folders[each]) > 1 && (at = index($0, folders[each])))
      $0 = substr($0, 1, at - 1) "." substr($0, at + length(folders[each]))
  print
}'

# Sets `plan` to what the compiler says that it would run for these arguments. That shows the effect of every variable,
# specs file and wrapper, so none of them has to be known by name. A compiler that cannot say fails, and so does a
# wrapper that goes on to work on the object, since none is written.
ask_for_plan() {
  case $1 in
  *nvcc) ask_nvcc_for_plan "$@" ;;
  *) plan=$("$@" -### -pipe -c -o runtime-ci-plan.o 2>&1) ;;
  esac && [ -n "$plan" ] || return
  case $plan in
  *"${guard_folder%/*}"* | *"${CCACHE_BASEDIR:-$PWD}"* | *"$PWD"*)
    plan=$(printf '%s\n' "$plan" | SCRATCH=${guard_folder%/*} awk "$WITHOUT_FOLDERS")
    ;;
  esac
}

# nvcc's plan names a compiler for the host's code, which has a plan of its own.
ask_nvcc_for_plan() {
  steps=$("$@" --dryrun -c -o runtime-ci-plan.o 2>&1) || return
  host_compiler=$(printf '%s\n' "$steps" | sed -En '/ -E -x c\+\+ /{s/^#\$ (("[^"]*"|[^ "])+) .*/\1/p;q;}')
  plan=$(
    printf '%s\n' "$steps" | sed -E -e '/^#\$ (LD_LIBRARY_)?PATH=/d' \
      -e 's/[^" =]*tmpxft_[0-9a-f_]*//g' -e 's/--orig_src_path_name "[^"]*"//g'
    eval "$host_compiler -### -pipe -c -x c++ /dev/null -o runtime-ci-plan.o" 2>&1
  )
}

# Prints the plan, and the size and time of each program in it, such as cc1 and as. ccache looks only at the driver.
print_plan() (
  printf '%s\n' "$plan"
  set -f --
  IFS=$newline
  for line in $plan; do
    case $line in
    ' "'*) program=${line#??} && program=${program%%\"*} ;;
    ' '[!\ \(]*) program=${line#?} && program=${program%% *} ;;
    *) continue ;;
    esac
    case $program in /*) ;; *) program=$(command -v "$program") ;; esac
    [ ! -f "$program" ] || set -- "$@" "$program"
  done
  [ $# = 0 ] || exec stat -L -c '%s %Y' "$@"
)

# Adds to ccache's key each file that an argument names, as in -fsanitize-ignorelist=FILE or -Wa,@FILE.
hash_named_files() {
  set -f
  IFS='=,'
  for part in $1; do
    [ ! -f "${part#@}" ] || export CCACHE_EXTRAFILES="${CCACHE_EXTRAFILES:+$CCACHE_EXTRAFILES:}${part#@}"
  done
  unset IFS
}

run_ccache() {
  [ "$CCACHE_DISABLE" != unguarded ] || unset CCACHE_DISABLE
  case $1 in -* | '') exec "${RUNTIME_CI_CCACHE:-ccache}" "$@" ;; esac
  # A project may put a ccache of its own before or after ours.
  while [ "${1##*/}" = ccache ]; do shift; done
  [ -z "$CCACHE_DISABLE" ] && [ -n "$RUNTIME_CI_CCACHE" ] || exec "$@"

  object=
  previous=
  for word; do
    case $previous in
    -o) object=$word ;;
    '' | -M[FTQ]) ;;
    *)
      case $word in
      # The preprocessor sees neither what an assembler file includes, nor a module.
      *.s | assembler | -fmodule* | -fprebuilt-module* | @*.modmap) compile_uncached "$@" ;;
      -[DI]* | -Wp,-M*) ;;
      -*[=,]* | [!-]*) hash_named_files "$word" ;;
      esac
      ;;
    esac
    previous=$word
  done

  # ccache hashes COMPILER_PATH. A WASI leg starts it with a folder of the job's, which only linking needs.
  case $COMPILER_PATH in "${guard_folder%/*}"/*)
    case " $* " in *' -c '*)
      case $COMPILER_PATH in *:*) COMPILER_PATH=${COMPILER_PATH#*:} ;; *) unset COMPILER_PATH ;; esac
      ;;
    esac
    ;;
  esac

  unset CCACHE_DIRECT CCACHE_NODIRECT CCACHE_DEPEND CCACHE_HARDLINK CCACHE_NOCPP2 CCACHE_COMMENTS
  unset CCACHE_READONLY_DIRECT CCACHE_CC RUNTIME_CI_TICKET
  export CCACHE_NODEPEND=1 CCACHE_NOHARDLINK=1 CCACHE_CPP2=1 CCACHE_NOCOMMENTS=1
  export CCACHE_SLOPPINESS='' CCACHE_IGNOREHEADERS='' CCACHE_IGNOREOPTIONS='' CCACHE_COMPILER='' CCACHE_PATH=''
  export CCACHE_COMPILERCHECK=content CCACHE_COMPILERTYPE=auto CCACHE_PREFIX_CPP=runtime-ci-preprocess
  export CCACHE_TEMPDIR="$guard_folder/tmp"

  # Only a compile with a ticket may skip the preprocessor. ccache hashes OBJC_INCLUDE_PATH in that mode alone, and to
  # a C or C++ compiler the variable means nothing, so it carries the ticket's digest.
  ticket=$guard_folder/tickets$PWD/$object
  if [ -f "$ticket" ] && read -r surroundings <"$ticket"; then
    export CCACHE_DIRECT=1 RUNTIME_CI_TICKET="$ticket" OBJC_INCLUDE_PATH="$surroundings"
  else
    export CCACHE_NODIRECT=1
  fi
  exec "$RUNTIME_CI_CCACHE" "$@"
}

# Sets `files` to the files that nvcc reads. Its -E shows one pass, and its -M names the files of them all.
list_nvcc_files() {
  files=$("$@" -M) || return
  files=$(printf '%s\n' "$files" | sed -e '1s/^[^:]*://' -e 's/ *\\$//' -e 's/^ *//' -e 's/\\ / /g' -e '/^$/d')
}

# Reads the line markers of preprocessed text, and prints each file that was read, after "s" for a system header and
# "p" for any other. With a ticket it also prints "outside" for a file in a folder whose names the ticket leaves out.
# It prints "macros" for a pragma that may name a macro, which the compiler expands and the preprocessor does not. It
# fails for text that uses a precompiled header, or has the assembler include a file.
# shellcheck disable=SC2016 # awk expands it.
LIST_FILES='
function resolved(name,    parts, count, kept, depth, at, result) {
  count = split((name ~ /^\// ? "" : ENVIRON["PWD"] "/") name, parts, "/")
  for (at = 1; at <= count; at++)
    if (parts[at] == "..") depth -= depth > 0
    else if (parts[at] != "" && parts[at] != ".") kept[++depth] = parts[at]
  for (at = 1; at <= depth; at++) result = result "/" kept[at]
  return result
}
function is_listed(name,    root) {
  name = resolved(name)
  for (root in roots) if (index(name, root "/") == 1) return 1
  return 0
}
BEGIN {
  ticket = ENVIRON["RUNTIME_CI_TICKET"]
  if (ticket != "") while ((getline line <ticket) > 0) if (line ~ /^\//) roots[line] = 1
}
/^#pragma GCC pch_preprocess/ { exit 1 }
/^[ \t]*#pragma (GCC|clang) (diagnostic|visibility|system_header|push_options|pop_options|target ?\(?")/ { next }
/^[ \t]*#pragma pack ?\((push|pop|[0-9, ])*\)$/ { next }
/^[ \t]*#pragma / { if (!pragmas++) print "macros"; next }
!/^# [0-9]+ "/ { exit 1 }
NR == 1 || /" 1( [34])*$/ {
  name = $0
  sub(/^[^"]*"/, "", name)
  sub(/"[ 1-4]*$/, "", name)
  if (name ~ /^</ || seen[name]++) next
  print ($0 ~ / 3( 4)?$/ ? "s" : "p") name
  if (ticket != "" && !is_listed(name)) print "outside"
}'
LINES_OF_INTEREST='^# [0-9]+ "|^[[:blank:]]*#pragma |\.([Ii][Nn][Cc][Ll][Uu][Dd][Ee]|[Ii][Nn][Cc][Bb][Ii][Nn])([[:space:]]|\\t)*[\\"]'
# What direct mode cannot check again: a file that leaves no line marker, and a search that may leave the listed folders.
UNLISTED_LOOKUP='#[[:space:]]*embed|__has_embed|__has_include(_next)?[[:space:]]*\([[:space:]]*([^"<[:space:]]|["<](/|[^">]*\.\./))'

# A macro that is one number or string, such as a version, matters only where the preprocessed text shows it.
WITHOUT_CONSTANTS='s/^([[:blank:]]*#[[:blank:]]*define[[:blank:]]+[[:alnum:]_]+[[:blank:]]+)([0-9][[:alnum:].]*|"[^"\]*")[[:space:]]*$/\1/'

# Prints a digest of the project's files in `listing`. Preprocessed text lacks comments and spacing, which decide
# warnings.
print_file_digests() (
  set -f --
  IFS=$newline
  case $listing in *\\*) listing=$(printf '%b' "$listing") ;; esac
  for entry in $listing; do
    case $entry in
    p*) set -- "$@" "${entry#p}" ;;
    s*) [ -z "$warns_in_system_headers$hides_macros" ] || set -- "$@" "${entry#s}" ;;
    outside) unlisted=1 ;;
    esac
  done
  [ $# != 0 ] || exit
  # ccache keeps no direct entry for a compile that names a file which it cannot find.
  if [ -n "$RUNTIME_CI_TICKET" ] && { [ -n "$unlisted" ] || LC_ALL=C grep -Eq "$UNLISTED_LOOKUP" -- "$@"; }; then
    echo '# 1 "/runtime-ci/no-direct-entry"'
  fi
  [ -z "$hides_macros" ] || exec sha256sum -- "$@"
  contents=$(LC_ALL=C sed -E "$WITHOUT_CONSTANTS" -- "$@") || exit
  printf '%s' "$contents" | sha256sum
)

# A failure here makes ccache run the compiler, and keep nothing.
preprocess() {
  [ -z "$RUNTIME_CI_TICKET" ] || unset OBJC_INCLUDE_PATH
  text=
  previous=
  for word; do
    [ "$previous" != -o ] || text=$word
    previous=$word
  done
  # Without this option, GCC's preprocessor reads a header although its compiler would take the .gch file beside it.
  case $1 in *nvcc) show_precompiled= ;; *) show_precompiled=-fpch-preprocess ;; esac
  if [ -n "$text" ]; then
    "$@" $show_precompiled || exit
  else
    text=$guard_folder/tmp/preprocessed.$$
    trap 'rm -f "$text"' EXIT
    "$@" $show_precompiled >"$text" || exit
    to_standard_output=1
  fi
  if [ -f "$guard_folder/secrets" ] && LC_ALL=C grep -qFf "$guard_folder/secrets" "$text"; then exit 1; fi

  previous=
  for word; do
    shift
    case $previous$word in
    -o* | -E | -M[DP] | -MMD | -M[FTQ]*) ;;
    *) set -- "$@" "$word" ;;
    esac
    case $word in -o | -M[FTQ]) previous=$word ;; *) previous= ;; esac
    [ "$word" != -Wsystem-headers ] || warns_in_system_headers=1
  done
  listing=$(LC_ALL=C grep -aE "$LINES_OF_INTEREST" "$text" | awk "$LIST_FILES") || exit
  hides_macros=
  case $newline$listing$newline in *"${newline}macros$newline"*) hides_macros=1 ;; esac
  case $1 in
  *nvcc)
    hides_macros=1
    list_nvcc_files "$@" || exit
    listing=$(printf '%s\n' "$files" | sed 's/^/p/')
    ;;
  esac

  # Leaving out what the text shows lets two targets share an object.
  for word; do
    shift
    case $word in
    -I?*) continue ;;
    -[DU]?*) [ -n "$hides_macros" ] || continue ;;
    esac
    set -- "$@" "$word"
  done
  ask_for_plan "$@" || exit
  { print_plan && print_file_digests; } >>"$text" || exit
  [ -z "$to_standard_output" ] || cat "$text"
}

# Fails unless the compiler is GCC's or clang's own program. A wrapper may treat each file in another way.
describe() {
  program=$(readlink -f "$(command -v "$1")") || exit
  case ${program##*/} in *gcc | *g++ | *gcc-[0-9]* | *g++-[0-9]* | clang | clang-[0-9]*) ;; *) exit 1 ;; esac
  read -r first_line <"$program"
  case $first_line in '#!'*) exit 1 ;; esac
  # shellcheck disable=SC2069 # Only standard error is wanted.
  ask_for_plan "$@" && print_plan && LC_ALL=C exec "$@" -E -v -o - 2>&1 >/dev/null
}

case ${0##*/} in
with-ccache)
  # A ccache that is started by its own path, and so not through this script, caches nothing.
  unset CCACHE_NODISABLE
  RUNTIME_CI_CCACHE=$(command -v ccache)
  export RUNTIME_CI_CCACHE CCACHE_DISABLE="${CCACHE_DISABLE:-unguarded}" PATH="$guard_folder:$PATH"
  exec "$@"
  ;;
ccache) run_ccache "$@" ;;
runtime-ci-preprocess) preprocess "$@" ;;
runtime-ci-describe) describe "$@" ;;
esac
