foreach(name test_cuts test_markup)
  add_executable(${name} ${name}.c)
  target_link_libraries(${name} PRIVATE gridstep_program ${shared_libraries} PkgConfig::cmocka)
  add_test(NAME limits/${name} COMMAND ${name})
endforeach()

# The program with another registry, for cli/test_limits.py.
add_executable(crowded crowded.c ${PROJECT_SOURCE_DIR}/src/cli/main.c)
target_link_libraries(crowded PRIVATE gridstep_program ${shared_libraries})
