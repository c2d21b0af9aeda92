find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS library/support*.c)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC gridstep_internal PkgConfig::cmocka Threads::Threads)

file(GLOB library_tests CONFIGURE_DEPENDS library/test_*.c)
foreach(source IN LISTS library_tests)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME library/${name} COMMAND ${name})
endforeach()

add_executable(caller ../examples/caller.c)
target_link_libraries(caller PRIVATE gridstep_static)
add_test(NAME examples/caller COMMAND caller)

if(NOT GRIDSTEP_PROGRAM)
  return()
endif()

add_executable(test_check check/test_check.c check/world.c)
target_link_libraries(test_check PRIVATE gridstep_check PkgConfig::cmocka ${pkgcfg_lib_needed_utf8proc})
add_test(NAME check/test_check COMMAND test_check)

add_subdirectory(limits)

# The system's own Python comes first, because its packages are the ones that get installed.
find_program(GRIDSTEP_PYTHON python3 HINTS /usr/bin REQUIRED)
file(GLOB program_tests CONFIGURE_DEPENDS cli/test_*.py page/*.test.js)
foreach(source IN LISTS program_tests)
  cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE name)
  if(source MATCHES "py$")
    add_test(NAME ${name} COMMAND ${GRIDSTEP_PYTHON} -B ${source})
  else()
    add_test(NAME ${name} COMMAND node --test ${source})
  endif()
  set_tests_properties(${name} PROPERTIES ENVIRONMENT GRIDSTEP=$<TARGET_FILE:gridstep> TIMEOUT 2400)
endforeach()

add_test(NAME release COMMAND ${GRIDSTEP_PYTHON} -B -m pytest -q ${CMAKE_CURRENT_SOURCE_DIR}/release)
set_tests_properties(release PROPERTIES ENVIRONMENT GRIDSTEP=$<TARGET_FILE:gridstep> TIMEOUT 2400)
