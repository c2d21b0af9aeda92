# One suite, run on each problem of the registry: conformance PROBLEM [EFFORT]
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(conformance ${sources})
target_link_libraries(conformance PRIVATE gridstep_internal plain_solutions PkgConfig::cmocka)
foreach(name IN LISTS problem_names)
  add_test(NAME conformance/${name} COMMAND conformance ${name})
  add_test(NAME exhaustive/conformance/${name} COMMAND conformance ${name} 8)
endforeach()
