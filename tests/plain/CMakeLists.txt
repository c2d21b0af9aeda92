# Each problem's plain solution, compiled as a function, with a table of them all.
foreach(name IN LISTS problem_names)
  file(GLOB solution ${PROJECT_SOURCE_DIR}/examples/${name}/solution.c
       ${PROJECT_SOURCE_DIR}/src/problems/${name}/package/solution.c)
  if(NOT solution)
    message(FATAL_ERROR "${name} has no solution.c, in examples/${name} or in its folder's package/")
  endif()
  file(CONFIGURE OUTPUT ${name}.c @ONLY CONTENT [[
#include "plain/redirect.h"
#define main plain_@name@
#include "@solution@"
]])
  list(APPEND wrappers ${CMAKE_CURRENT_BINARY_DIR}/${name}.c)
  string(APPEND plain_declarations "int plain_${name}(void);\n")
  string(APPEND plain_entries "{\"${name}\", plain_${name}}, ")
endforeach()
file(CONFIGURE OUTPUT plain_table.c @ONLY CONTENT [[
#include "plain/plain.h"
@plain_declarations@const struct plain_solution plain_solutions[] = {@plain_entries@{0}};
]])

add_library(plain_solutions STATIC plain.c ${wrappers} ${CMAKE_CURRENT_BINARY_DIR}/plain_table.c)
target_include_directories(plain_solutions PUBLIC ..)
