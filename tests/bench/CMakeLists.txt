# NAME_bench.cpp and the other NAME_*.cpp make the program that `./dev bench NAME` runs. They are built with the
# tests, so that they keep compiling.
file(GLOB benches CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_bench.cpp)
# It reads /proc.
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  list(REMOVE_ITEM benches studio_bench.cpp)
endif()
foreach(bench IN LISTS benches)
  string(REPLACE "_bench.cpp" "" name ${bench})
  file(GLOB sources CONFIGURE_DEPENDS ${name}_*.cpp)
  add_executable(${name}_bench ${sources})
  target_link_libraries(${name}_bench PRIVATE ${core_layers})
  if(name STREQUAL studio)
    target_link_libraries(studio_bench PRIVATE ui_shell Qt6::Test)
    lc_precompile(studio_bench Qt6::Widgets)
    add_dependencies(studio_bench levelcrafter levelcrafter-cli)
  else()
    lc_precompile(${name}_bench)
  endif()
  add_dependencies(tests ${name}_bench)
endforeach()
target_link_libraries(solver_bench PRIVATE game_test_support)
target_link_libraries(frames_bench PRIVATE ui_games)

# The native side of `./dev bench backend`.
add_executable(native_replays native_replays.cpp)
target_link_libraries(native_replays PRIVATE core_formats)
lc_precompile(native_replays)
add_dependencies(tests native_replays)
