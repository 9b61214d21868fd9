# NAME_bench.cpp and the other NAME_*.cpp make the program that `./dev bench NAME` runs. They are built with the
# tests, so that they keep compiling.
file(GLOB benches CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_bench.cpp)
foreach(bench IN LISTS benches)
  string(REPLACE "_bench.cpp" "" name ${bench})
  file(GLOB sources CONFIGURE_DEPENDS ${name}_*.cpp)
  add_executable(${name}_bench ${sources})
  target_link_libraries(${name}_bench PRIVATE ${core_layers})
  lc_precompile(${name}_bench)
  add_dependencies(tests ${name}_bench)
endforeach()
target_link_libraries(frames_bench PRIVATE ui_play)
