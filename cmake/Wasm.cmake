# The rules and the puzzle's solver as two WebAssembly modules, in wasm/ under the build folder. docs/wasm.md
# describes them. They are compiled here with clang, whatever the compiler of the rest, or else taken ready-made.

set(LEVELCRAFTER_WASM_MODULE "" CACHE FILEPATH "A rules.wasm built elsewhere from this same source, beside its solver.wasm")
set(LC_WASM_MODULE ${PROJECT_BINARY_DIR}/wasm/rules.wasm)
set(LC_SOLVER_MODULE ${PROJECT_BINARY_DIR}/wasm/solver.wasm)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/wasm)
file(GLOB_RECURSE interface_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/app/wasm/*.cpp)

set(wasm_flags --target=wasm32-wasi -fno-exceptions)
# The server replays every run with the module, and optimising for size would save a page only 4%.
set(wasm_optimisation -O3 -flto -mbulk-memory -msign-ext)

# Apple's and Microsoft's clang have no libraries for this target, so the compiler is tried and not only found.
function(lc_find_wasm_compiler)
  find_program(LEVELCRAFTER_WASM_COMPILER NAMES clang++ HINTS $ENV{WASI_SDK_PATH}/bin /usr/bin
               DOC "A clang++ that can compile and link for wasm32-wasi")
  if(LC_WASM_COMPILER_TRIED STREQUAL LEVELCRAFTER_WASM_COMPILER)
    return()
  endif()
  set(probe ${PROJECT_BINARY_DIR}/wasm/probe)
  file(WRITE ${probe}.cpp "#include <vector>\nint main() { return std::vector<int>(1)[0]; }\n")
  execute_process(COMMAND ${LEVELCRAFTER_WASM_COMPILER} ${wasm_flags} -o ${probe}.wasm ${probe}.cpp
                  RESULT_VARIABLE failure ERROR_VARIABLE output)
  if(failure)
    set(tried ${LEVELCRAFTER_WASM_COMPILER})
    unset(LEVELCRAFTER_WASM_COMPILER CACHE)
    message(FATAL_ERROR "The rules are also compiled to WebAssembly, and no compiler for that was found. Install "
                        "clang, lld, wasi-libc and libc++ for wasm32 (./dev does on Debian), or set WASI_SDK_PATH to "
                        "a WASI SDK, or set -DLEVELCRAFTER_WASM_MODULE=FILE to a rules.wasm built from this source.\n"
                        "Tried: ${tried}\n${output}")
  endif()
  set(LC_WASM_COMPILER_TRIED ${LEVELCRAFTER_WASM_COMPILER} CACHE INTERNAL "")
endfunction()

# One unit a folder, since the standard library's headers take most of the time.
function(lc_compile_wasm folder glob)
  # Headers too: one that only Qt code includes would otherwise never meet a compiler without Qt.
  file(${glob} sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp ${PROJECT_SOURCE_DIR}/${folder}/*.h)
  list(TRANSFORM sources REPLACE ".+" "#include \"\\0\"\n")
  string(MAKE_C_IDENTIFIER ${folder} unit)
  set(unit ${PROJECT_BINARY_DIR}/wasm/${unit})
  string(CONCAT includes ${sources})
  file(CONFIGURE OUTPUT ${unit}.cpp CONTENT "${includes}")
  add_custom_command(OUTPUT ${unit}.o DEPENDS ${unit}.cpp DEPFILE ${unit}.d VERBATIM
                     COMMENT "Compiling ${folder} to WebAssembly"
                     COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} ${LEVELCRAFTER_WASM_COMPILER} ${wasm_flags} -std=c++20
                             ${wasm_optimisation} -DNDEBUG -fno-rtti -fno-threadsafe-statics -I${PROJECT_SOURCE_DIR}
                             -MD -MF ${unit}.d -o ${unit}.o -c ${unit}.cpp)
endfunction()

# Stripped, a module holds no path or time, so one source and one compiler give the same bytes anywhere. With the stack
# first in memory, an overflow could not overwrite data.
function(lc_link_wasm module)
  foreach(folder IN LISTS ARGN)
    string(MAKE_C_IDENTIFIER ${folder} unit)
    list(APPEND objects ${PROJECT_BINARY_DIR}/wasm/${unit}.o)
  endforeach()
  get_filename_component(name ${module} NAME)
  add_custom_command(OUTPUT ${module} DEPENDS ${objects} VERBATIM COMMENT "Linking ${name}"
                     COMMAND ${LEVELCRAFTER_WASM_COMPILER} ${wasm_flags} ${wasm_optimisation} -mexec-model=reactor
                             -Wl,--strip-all,--stack-first,-z,stack-size=262144 -o ${module} ${objects})
endfunction()

function(lc_copy_wasm from module)
  if(NOT EXISTS ${from})
    message(FATAL_ERROR "LEVELCRAFTER_WASM_MODULE needs rules.wasm with solver.wasm beside it, and there is no ${from}.")
  endif()
  add_custom_command(OUTPUT ${module} DEPENDS ${from} VERBATIM COMMAND ${CMAKE_COMMAND} -E copy ${from} ${module})
endfunction()

if(LEVELCRAFTER_WASM_MODULE)
  get_filename_component(ready_made ${LEVELCRAFTER_WASM_MODULE} DIRECTORY)
  lc_copy_wasm(${LEVELCRAFTER_WASM_MODULE} ${LC_WASM_MODULE})
  lc_copy_wasm(${ready_made}/solver.wasm ${LC_SOLVER_MODULE})
else()
  lc_find_wasm_compiler()
  get_property(wasm_folders GLOBAL PROPERTY LC_LAYERS_WITHOUT_QT)
  foreach(folder IN LISTS wasm_folders)
    lc_compile_wasm(${folder} GLOB_RECURSE)
  endforeach()
  lc_compile_wasm(app/wasm GLOB)
  lc_compile_wasm(app/wasm/solver GLOB)
  list(REMOVE_ITEM wasm_folders core/games/puzzle/solver)
  lc_link_wasm(${LC_WASM_MODULE} ${wasm_folders} app/wasm)
  lc_link_wasm(${LC_SOLVER_MODULE} core/engine core/games/puzzle/rules core/games/puzzle/solver app/wasm/solver)
endif()
add_custom_target(rules_wasm ALL DEPENDS ${LC_WASM_MODULE})
add_custom_target(solver_wasm ALL DEPENDS ${LC_SOLVER_MODULE})
# They share objects, which two targets must not compile at once.
add_dependencies(solver_wasm rules_wasm)

# The modules are compiled in under :/player, apart from the other resources so that those are not built again.
add_library(lc_wasm_resource STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(lc_wasm_resource PUBLIC Qt6::Core)
qt_add_resources(lc_wasm_resource rules_module PREFIX /player BASE ${PROJECT_BINARY_DIR}/wasm
                 FILES ${LC_WASM_MODULE} ${LC_SOLVER_MODULE})
add_dependencies(lc_wasm_resource rules_wasm solver_wasm)

# The same interfaces as one native library, for the tests under the sanitizers and for the lint.
add_library(wasm_interface STATIC EXCLUDE_FROM_ALL ${interface_sources})
target_link_libraries(wasm_interface PUBLIC core_games_dungeon_rules core_games_maze_steering core_games_platformer_rules
                                            core_games_puzzle_solver ui_audio_chiptune ui_games_platformer_sprites)
lc_unity(wasm_interface "${interface_sources}" 100)
