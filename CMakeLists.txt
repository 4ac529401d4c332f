# Builds the C library with cargo, for FetchContent, add_subdirectory or installing.
cmake_minimum_required(VERSION 3.20)

file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
file(STRINGS include/underdelve.h abi REGEX "^#define UD_ABI_VERSION ")
string(REGEX MATCH "[0-9]+" abi "${abi}")
project(underdelve VERSION ${version} LANGUAGES C
  DESCRIPTION "Seeded old-school mines, caverns and dungeons that keep living")

find_program(UNDERDELVE_CARGO cargo HINTS ENV CARGO_HOME "$ENV{HOME}/.cargo" PATH_SUFFIXES bin REQUIRED)
set(UNDERDELVE_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds")
set(UNDERDELVE_RUST_TARGET "" CACHE STRING "The Rust target triple, when cross-compiling")
set(UNDERDELVE_PROFILE c CACHE STRING "The cargo profile: c (small), release (fastest) or quick (to build)")
option(UNDERDELVE_RENDER "Include ud_render and ud_export. Without them the library is much smaller" ON)

if(MSVC)
  set(static underdelve.lib)
  set(system_libraries ntdll userenv ws2_32 dbghelp)
else()
  set(static libunderdelve.a)
  set(system_libraries pthread m ${CMAKE_DL_LIBS})
endif()
if(WIN32)
  set(built_shared underdelve.dll)
  set(shared ${built_shared})
  set(import underdelve.dll.lib)
  if(NOT MSVC)
    message(FATAL_ERROR "On Windows, Underdelve builds with MSVC only")
  endif()
elseif(APPLE)
  set(built_shared libunderdelve.dylib)
  set(shared libunderdelve.${abi}.dylib)
  set(link_flag -Clink-arg=-Wl,-install_name,@rpath/${shared})
else()
  set(built_shared libunderdelve.so)
  set(shared libunderdelve.so.${abi})
  set(link_flag -Clink-arg=-Wl,-soname,${shared})
endif()

if(UNDERDELVE_RUST_TARGET)
  set(target_flag --target ${UNDERDELVE_RUST_TARGET})
endif()
string(REGEX REPLACE "^dev$" debug profile_folder ${UNDERDELVE_PROFILE})
set(built "${UNDERDELVE_TARGET_DIR}/${UNDERDELVE_RUST_TARGET}/${profile_folder}")
if(UNDERDELVE_RENDER)
  set(crate -p underdelve-host --example underdelve --features png,underdelve/capi)
  string(APPEND built /examples)
else()
  set(crate -p underdelve --features capi --crate-type cdylib,staticlib)
endif()
set(lib "${PROJECT_BINARY_DIR}/lib")
set(archives ${static} ${import})
list(TRANSFORM archives PREPEND "${built}/" OUTPUT_VARIABLE built_archives)
list(TRANSFORM archives PREPEND "${lib}/")
file(MAKE_DIRECTORY "${lib}")

# Cargo links an example under a name with a hash, and its import library asks for that DLL.
if(MSVC AND UNDERDELVE_RENDER)
  file(READ include/underdelve.h header)
  string(REGEX MATCHALL "\n[a-z][^\n(;]*[ *]ud_[a-z0-9_]+\\(" functions "${header}")
  list(TRANSFORM functions REPLACE ".*[ *](ud_[a-z0-9_]+)\\(" "\\1")
  list(JOIN functions "\n" functions)
  file(CONFIGURE OUTPUT underdelve.def CONTENT "LIBRARY ${shared}\nEXPORTS\n${functions}\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/underdelve.h)
  set(remake_import COMMAND "${CMAKE_AR}" /nologo "/def:${PROJECT_BINARY_DIR}/underdelve.def"
    /machine:${CMAKE_C_COMPILER_ARCHITECTURE_ID} "/out:${lib}/${import}")
endif()

# It runs on every build, since only cargo knows what is stale.
add_custom_target(underdelve_cargo ALL
  COMMAND "${UNDERDELVE_CARGO}" rustc --config cmake/profile.toml --locked ${crate}
    --profile ${UNDERDELVE_PROFILE} ${target_flag}
    --target-dir "${UNDERDELVE_TARGET_DIR}" -- -Cstrip=symbols ${link_flag}
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different ${built_archives} "${lib}"
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${built}/${built_shared}" "${lib}/${shared}"
  ${remake_import}
  BYPRODUCTS ${archives} "${lib}/${shared}"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  USES_TERMINAL VERBATIM)

include(cmake/underdelve-targets.cmake)
underdelve_import(INCLUDE "${PROJECT_SOURCE_DIR}/include" STATIC "${lib}/${static}"
  SHARED "${lib}/${shared}" IMPORT "${lib}/${import}" SYSTEM ${system_libraries})
add_dependencies(underdelve::static underdelve_cargo)
add_dependencies(underdelve::shared underdelve_cargo)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
option(UNDERDELVE_INSTALL "Install Underdelve's libraries, headers and packages" ${top_level})
if(UNDERDELVE_INSTALL)
  include(cmake/package.cmake)
endif()
