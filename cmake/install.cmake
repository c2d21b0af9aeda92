# What is installed and packaged. The component "program" is all that the tarball holds.
include(CMakePackageConfigHelpers)

set(generated ${PROJECT_BINARY_DIR}/generated)
configure_file(cmake/gridstep.pc.in ${generated}/gridstep.pc @ONLY)
write_basic_package_version_file(${generated}/gridstep-config-version.cmake COMPATIBILITY AnyNewerVersion)
set_target_properties(gridstep_shared PROPERTIES EXPORT_NAME gridstep)
set_target_properties(gridstep_static PROPERTIES EXPORT_NAME static)

install(TARGETS gridstep_shared gridstep_static EXPORT gridstep DESTINATION lib INCLUDES DESTINATION include)
install(EXPORT gridstep NAMESPACE gridstep:: FILE gridstep-config.cmake DESTINATION lib/cmake/gridstep)
install(FILES ${generated}/gridstep-config-version.cmake DESTINATION lib/cmake/gridstep)
install(FILES ${generated}/gridstep.pc DESTINATION lib/pkgconfig)
install(FILES include/gridstep.h DESTINATION include)

if(NOT GRIDSTEP_PROGRAM)
  return()
endif()

function(install_generated kind name folder)
  add_custom_command(TARGET gridstep POST_BUILD COMMAND gridstep completions ${kind} --lang en > generated/${kind})
  install(FILES ${generated}/${kind} DESTINATION ${folder} RENAME ${name} COMPONENT program)
endfunction()
install_generated(bash gridstep share/bash-completion/completions)
install_generated(zsh _gridstep share/zsh/site-functions)
install_generated(fish gridstep.fish share/fish/vendor_completions.d)
install_generated(man gridstep.1 share/man/man1)

install(FILES ${generated}/zsh DESTINATION share/zsh/vendor-completions RENAME _gridstep) # where Debian looks

file(READ cmake/notices.txt notices)
foreach(package libjansson-dev libutf8proc-dev libfreetype-dev libpng-dev libgif-dev zlib1g-dev libbrotli-dev libmd-dev
                libcmark-dev libc6-dev fonts-nanum)
  if(EXISTS /usr/share/doc/${package}/copyright)
    file(READ /usr/share/doc/${package}/copyright notice)
    string(APPEND notices "\n==== ${package} ====\n\n${notice}")
  endif()
endforeach()
if(EXISTS /usr/share/common-licenses/LGPL-2.1)
  file(READ /usr/share/common-licenses/LGPL-2.1 notice)
  string(APPEND notices "\n==== LGPL-2.1 ====\n\n${notice}")
endif()
file(WRITE ${generated}/NOTICES "${notices}")

install(TARGETS gridstep DESTINATION bin COMPONENT program)
install(FILES LICENSE ${generated}/NOTICES DESTINATION share/doc/gridstep COMPONENT program)

set(CPACK_PACKAGE_FILE_NAME gridstep-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_ARCHIVE_PROGRAM_FILE_NAME ${CPACK_PACKAGE_FILE_NAME})
set(CPACK_COMPONENT_INCLUDE_TOPLEVEL_DIRECTORY ON)
set(CPACK_PACKAGE_CONTACT "The gridstep authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "solves, shows and checks grid problems of Korean coding tests")
set(CPACK_PACKAGE_DESCRIPTION "Finds a tiny input on which a learner's program is wrong, and names the mistake.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_STRIP_FILES ON)
include(CPack)
