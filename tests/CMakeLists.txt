# What the tests of the rules need stops at the games, so that they are built again quickly.
add_library(game_test_support STATIC support/suite.cpp support/drawn_level.cpp support/platformer_levels.cpp
                                     support/beginner_platformers.cpp
                                     support/drawn_platformer.cpp support/mechanic_need.cpp support/puzzle_cases.cpp
                                     support/advice_checks.cpp)
target_link_libraries(game_test_support PUBLIC core_games Qt6::Test)
target_compile_definitions(game_test_support PUBLIC LC_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
lc_precompile(game_test_support)
add_library(test_support STATIC support/backend.cpp support/backend_proxy.cpp)
target_link_libraries(test_support PUBLIC core_online game_test_support)
lc_precompile(test_support)
add_dependencies(test_support server)
set_source_files_properties(support/backend.cpp PROPERTIES COMPILE_DEFINITIONS LC_SERVER="${LC_SERVER}")
add_custom_target(tests)
set(LEVELCRAFTER_TEST_SECONDS 600 CACHE STRING "How long one suite of C++ tests may take")

# One program from a folder, and one CTest test from each *_test.cpp in it. The label builds-TARGET tells `./dev test`
# what to build, and a label needs-PROGRAM lets a system without that program leave the test out.
function(lc_tests target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
  add_executable(${target} ${sources})
  lc_automoc(${target} "${sources}")
  lc_unity(${target} "${sources}" 6)
  target_link_libraries(${target} PRIVATE ${ARGN})
  lc_precompile(${target} ${ARGN})
  add_dependencies(tests ${target})
  list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
  foreach(source IN LISTS sources)
    get_filename_component(suite ${source} NAME_WE)
    add_test(NAME ${folder}/${suite} COMMAND ${target} ${suite})
    set_tests_properties(${folder}/${suite} PROPERTIES TIMEOUT ${LEVELCRAFTER_TEST_SECONDS} LABELS builds-${target})
    file(STRINGS ${source} backend REGEX "(^| )Backend [a-z]")
    if(backend)
      set_property(TEST ${folder}/${suite} APPEND PROPERTY LABELS needs-postgresql)
    endif()
  endforeach()
endfunction()

get_property(core_layers GLOBAL PROPERTY LC_LAYERS_core)
get_property(ui_layers GLOBAL PROPERTY LC_LAYERS_ui)
lc_tests(rules_tests rules game_test_support wasm_interface)
lc_tests(core_tests core test_support ${core_layers})
set_property(TEST core/tiled_map_test APPEND PROPERTY LABELS needs-tiled)
lc_tests(ui_tests ui test_support ${ui_layers} Qt6::Widgets lc_sdl_headers)

if(UNIX)
  add_subdirectory(bench)
endif()

add_dependencies(core_tests levelcrafter-cli)
set_source_files_properties(core/cli/program.cpp PROPERTIES COMPILE_DEFINITIONS
                            LC_CLI_PATH="$<TARGET_FILE:levelcrafter-cli>")

set_source_files_properties(core/wasm/wasm_parity_test.cpp PROPERTIES COMPILE_DEFINITIONS
                            LC_WASM_MODULE="${LC_WASM_MODULE}")
set_source_files_properties(core/wasm/solver_parity_test.cpp PROPERTIES COMPILE_DEFINITIONS
                            LC_SOLVER_MODULE="${LC_SOLVER_MODULE}")

# Another copy of the program, for the tests of the real keyring. They need dbus and gnome-keyring.
add_executable(online_copy support/backend_copy.cpp)
target_link_libraries(online_copy PRIVATE test_support)
lc_precompile(online_copy)
add_dependencies(core_tests online_copy)

# An editor for the tests of recovery to kill.
add_executable(editor_copy support/editor_copy.cpp)
target_link_libraries(editor_copy PRIVATE core_editing)
lc_precompile(editor_copy)
add_dependencies(core_tests editor_copy)

# The exported page in headless browsers. Needs node, Chromium and Firefox on PATH, and `npm ci` at the root.
foreach(script page mechanics controls wins editor)
  add_test(NAME player/${script}_test COMMAND node --test tests/player/${script}.test.mjs
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(player/${script}_test PROPERTIES TIMEOUT 600 LABELS "builds-levelcrafter-cli;needs-chromium"
                       ENVIRONMENT "LC_ALL=C.UTF-8;LEVELCRAFTER_CLI=$<TARGET_FILE:levelcrafter-cli>")
endforeach()

# Packs, races and the player for links, in Chromium and Firefox. The player's test also starts a community server.
foreach(script pack race site)
  add_test(NAME player/${script}_test COMMAND node --test tests/player/${script}.test.mjs
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(player/${script}_test PROPERTIES TIMEOUT 600 LABELS "builds-levelcrafter-cli;needs-chromium"
                       ENVIRONMENT "LC_ALL=C.UTF-8;LEVELCRAFTER_CLI=$<TARGET_FILE:levelcrafter-cli>")
endforeach()
set_property(TEST player/site_test APPEND PROPERTY LABELS builds-server needs-postgresql)
set_property(TEST player/site_test APPEND PROPERTY ENVIRONMENT LEVELCRAFTER_SERVER=${LC_SERVER})

# A club's real host, with guests in Chromium and Firefox.
add_test(NAME club/browsers_test COMMAND node --test tests/club/browsers.test.mjs WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(club/browsers_test PROPERTIES TIMEOUT 600 LABELS "builds-levelcrafter-cli;needs-chromium"
                     ENVIRONMENT "LC_ALL=C.UTF-8;LEVELCRAFTER_CLI=$<TARGET_FILE:levelcrafter-cli>")
add_test(NAME club/outbox_test COMMAND node --test tests/club/outbox.test.mjs WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

# The rules' WebAssembly module under Node, and the command line against what the release printed.
foreach(script wasm/module golden/golden)
  add_test(NAME ${script}_test COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/${script}.test.mjs)
  set_tests_properties(${script}_test PROPERTIES TIMEOUT 600 LABELS builds-levelcrafter-cli ENVIRONMENT
                       "LC_ALL=C.UTF-8;LEVELCRAFTER_CLI=$<TARGET_FILE:levelcrafter-cli>;LEVELCRAFTER_WASM=${LC_WASM_MODULE}")
endforeach()

# A race client written from docs/race-protocol.md, against `levelcrafter-cli serve`.
add_test(NAME race/protocol_test COMMAND node --test tests/race/protocol.test.mjs WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(race/protocol_test PROPERTIES TIMEOUT 600 LABELS builds-levelcrafter-cli
                     ENVIRONMENT "LC_ALL=C.UTF-8;LEVELCRAFTER_CLI=$<TARGET_FILE:levelcrafter-cli>")

add_test(NAME translations/catalogs_test COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/translations/catalogs_test.py)
set_tests_properties(translations/catalogs_test PROPERTIES TIMEOUT 600 ENVIRONMENT LUPDATE=$<TARGET_FILE:Qt6::lupdate>)

add_subdirectory(backend)
add_subdirectory(fuzz)
