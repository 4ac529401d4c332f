# Builds and installs the C library in one command:
#   cmake -DPREFIX=/usr/local -P cmake/install.cmake
# -DRENDER=OFF builds the core alone, without ud_render and ud_export.
cmake_minimum_required(VERSION 3.20)

if(NOT PREFIX)
  message(FATAL_ERROR "Say where to install: cmake -DPREFIX=FOLDER -P cmake/install.cmake")
endif()
if(NOT PROFILE)
  set(PROFILE c)
endif()
if(NOT DEFINED RENDER)
  set(RENDER ON)
endif()
string(REGEX REPLACE "^~/" "$ENV{HOME}/" PREFIX "${PREFIX}")
get_filename_component(PREFIX "${PREFIX}" ABSOLUTE)
get_filename_component(source "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
set(build "${source}/target/cmake")

execute_process(COMMAND_ERROR_IS_FATAL ANY
  COMMAND "${CMAKE_COMMAND}" -S "${source}" -B "${build}"
    "-DCMAKE_INSTALL_PREFIX=${PREFIX}" -DCMAKE_INSTALL_LIBDIR=lib
    "-DUNDERDELVE_TARGET_DIR=${source}/target" "-DUNDERDELVE_PROFILE=${PROFILE}"
    "-DUNDERDELVE_RENDER=${RENDER}")
execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND "${CMAKE_COMMAND}" --build "${build}" --target install)
