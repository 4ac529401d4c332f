# Builds the examples, and the library with them:
#   cmake -S examples/c -B target/examples && cmake --build target/examples
cmake_minimum_required(VERSION 3.20)
project(underdelve_examples C)
set(CMAKE_C_STANDARD 99)

add_subdirectory(../.. underdelve)

add_executable(crawl crawl/hero.c crawl/main.c crawl/monsters.c crawl/save.c crawl/site.c crawl/view.c)
add_executable(mine_json mine_json.c)
target_link_libraries(crawl PRIVATE underdelve::underdelve)
target_link_libraries(mine_json PRIVATE underdelve::underdelve)
