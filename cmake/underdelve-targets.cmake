# Declares the same targets for a source tree and for an installed package.
function(underdelve_import)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "INCLUDE;STATIC;SHARED;IMPORT" "SYSTEM")
  if(TARGET underdelve::underdelve)
    return()
  endif()

  add_library(underdelve::static STATIC IMPORTED GLOBAL)
  set_target_properties(underdelve::static PROPERTIES
    IMPORTED_LOCATION "${arg_STATIC}"
    INTERFACE_INCLUDE_DIRECTORIES "${arg_INCLUDE}"
    INTERFACE_LINK_LIBRARIES "${arg_SYSTEM}")

  add_library(underdelve::shared SHARED IMPORTED GLOBAL)
  set_target_properties(underdelve::shared PROPERTIES
    IMPORTED_LOCATION "${arg_SHARED}"
    INTERFACE_INCLUDE_DIRECTORIES "${arg_INCLUDE}")
  if(WIN32)
    set_target_properties(underdelve::shared PROPERTIES IMPORTED_IMPLIB "${arg_IMPORT}")
  endif()

  add_library(underdelve::underdelve INTERFACE IMPORTED GLOBAL)
  if(BUILD_SHARED_LIBS)
    target_link_libraries(underdelve::underdelve INTERFACE underdelve::shared)
  else()
    target_link_libraries(underdelve::underdelve INTERFACE underdelve::static)
  endif()
endfunction()
