# Read by CTest before the project's own files, to declare some of its tests under another name or with a prefix.
# overlay.ts sets these variables beforehand:
#
#   runtime_ci_<MD5 of a name>_<n>   the numbers of the declarations that replace the nth test of that name
#   runtime_ci_name_<number>         the declaration's name
#   runtime_ci_command_<number>      code for the words that stand in place of the test's program
#   runtime_ci_unbuilt_<number>      set if the program does not exist yet
#
# Arguments are passed on as references to ARGV<n>, since a list would lose semicolons and empty arguments.

function(add_test)
  string(MD5 key "${ARGV0}")
  set_property(GLOBAL APPEND_STRING PROPERTY runtime_ci_seen_${key} "x")
  get_property(seen GLOBAL PROPERTY runtime_ci_seen_${key})
  string(LENGTH "${seen}" occurrence)

  set(arguments "")
  set(at 2)
  while(at LESS ARGC)
    string(APPEND arguments " \"\${ARGV${at}}\"")
    math(EXPR at "${at} + 1")
  endwhile()

  if(NOT DEFINED runtime_ci_${key}_${occurrence})
    cmake_language(EVAL CODE "_add_test(\"\${ARGV0}\" \"\${ARGV1}\" ${arguments})")
    return()
  endif()
  foreach(number IN LISTS runtime_ci_${key}_${occurrence})
    set(name "\"\${runtime_ci_name_${number}}\"")
    cmake_language(EVAL CODE "_add_test(${name} ${runtime_ci_command_${number}} ${arguments})")
    # Behind a prefix, a missing program would be a mere exit code, which a test that expects failure passes on.
    if(DEFINED runtime_ci_unbuilt_${number})
      _set_tests_properties("${runtime_ci_name_${number}}" PROPERTIES REQUIRED_FILES "${ARGV1}")
    endif()
    if(NOT runtime_ci_name_${number} STREQUAL ARGV0)
      set_property(GLOBAL APPEND_STRING PROPERTY runtime_ci_aliases_${key} " ${name}")
    endif()
  endforeach()
endfunction()

# CTest gives properties to every test that has been declared with the name so far, so those that were renamed get them too.
function(set_tests_properties)
  set(arguments "")
  set(is_name 1)
  set(at 0)
  while(at LESS ARGC)
    string(APPEND arguments " \"\${ARGV${at}}\"")
    if(ARGV${at} STREQUAL "PROPERTIES")
      set(is_name 0)
    elseif(is_name)
      string(MD5 key "${ARGV${at}}")
      get_property(aliases GLOBAL PROPERTY runtime_ci_aliases_${key})
      string(APPEND arguments "${aliases}")
    endif()
    math(EXPR at "${at} + 1")
  endwhile()
  cmake_language(EVAL CODE "_set_tests_properties(${arguments})")
endfunction()
