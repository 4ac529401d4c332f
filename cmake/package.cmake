# The install rules. Both packages find their files by relative paths, so a prefix can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/underdelve")
install(FILES include/underdelve.h include/underdelve.hpp TYPE INCLUDE)
install(FILES LICENSE-APACHE LICENSE-MIT DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/underdelve")
if(UNDERDELVE_RENDER)
  install(FILES render/font/OFL.txt DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/underdelve")
endif()
install(FILES ${archives} TYPE LIB)
if(WIN32)
  set(shared_dir "${CMAKE_INSTALL_BINDIR}")
else()
  set(shared_dir "${CMAKE_INSTALL_LIBDIR}")
  file(CREATE_LINK ${shared} "${lib}/${built_shared}" SYMBOLIC)
  install(FILES "${lib}/${built_shared}" TYPE LIB)
endif()
install(PROGRAMS "${lib}/${shared}" DESTINATION "${shared_dir}")

configure_package_config_file(cmake/underdelve-config.cmake.in underdelve-config.cmake
  INSTALL_DESTINATION "${package_dir}"
  PATH_VARS CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR shared_dir)
write_basic_package_version_file(underdelve-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES
  "${PROJECT_BINARY_DIR}/underdelve-config.cmake"
  "${PROJECT_BINARY_DIR}/underdelve-config-version.cmake"
  cmake/underdelve-targets.cmake
  DESTINATION "${package_dir}")

file(RELATIVE_PATH include_from_lib "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
list(JOIN system_libraries " -l" system_flags)
configure_file(cmake/underdelve.pc.in underdelve.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/underdelve.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
