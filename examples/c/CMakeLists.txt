# Builds the examples, and the library with them:
#   cmake -S examples/c -B target/examples && cmake --build target/examples
cmake_minimum_required(VERSION 3.20)
project(underdelve_examples C)
set(CMAKE_C_STANDARD 99)

add_subdirectory(../.. underdelve)

foreach(example crawl mine_json)
  add_executable(${example} ${example}.c)
  target_link_libraries(${example} PRIVATE underdelve::underdelve)
endforeach()
