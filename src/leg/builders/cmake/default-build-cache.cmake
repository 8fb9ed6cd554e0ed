# CMake runs this last on its command line, as an initial cache. It has each project() include default-build.cmake,
# unless an initial cache of the user's or a container's variable has named a build type.
# Going by CMAKE_PROJECT_INCLUDE_BEFORE leaves the far more common CMAKE_PROJECT_INCLUDE to the user, and a toolchain
# file is read too late to replace it.
if("${CMAKE_BUILD_TYPE}${CMAKE_DEFAULT_BUILD_TYPE}$ENV{CMAKE_BUILD_TYPE}" STREQUAL "")
  set(RUNTIME_CI_USER_INCLUDES "${CMAKE_PROJECT_INCLUDE_BEFORE}" CACHE INTERNAL "")
  set(CMAKE_PROJECT_INCLUDE_BEFORE "${CMAKE_CURRENT_LIST_DIR}/default-build.cmake" CACHE STRING "" FORCE)
endif()
