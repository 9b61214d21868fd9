# The rules as one WebAssembly module, wasm/rules.wasm under the build folder. docs/wasm.md describes it.
# It is compiled here with clang, whatever the compiler of the rest, or else taken ready-made.

set(LEVELCRAFTER_WASM_MODULE "" CACHE FILEPATH "A rules.wasm built elsewhere from this same source")
set(LC_WASM_MODULE ${PROJECT_BINARY_DIR}/wasm/rules.wasm)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/wasm)
file(GLOB interface_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/app/wasm/*.cpp)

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

function(lc_compile_wasm)
  set(compiler ${LEVELCRAFTER_WASM_COMPILER} ${wasm_flags})
  get_property(folders GLOBAL PROPERTY LC_LAYERS_WITHOUT_QT)
  list(REMOVE_ITEM folders core/games/puzzle/solver)
  # One unit a folder, since the standard library's headers take most of the time.
  foreach(folder IN LISTS folders ITEMS app/wasm)
    # Headers too: one that only Qt code includes would otherwise never meet a compiler without Qt.
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp ${PROJECT_SOURCE_DIR}/${folder}/*.h)
    list(TRANSFORM sources REPLACE ".+" "#include \"\\0\"\n")
    string(MAKE_C_IDENTIFIER ${folder} unit)
    set(unit ${PROJECT_BINARY_DIR}/wasm/${unit})
    string(CONCAT includes ${sources})
    file(CONFIGURE OUTPUT ${unit}.cpp CONTENT "${includes}")
    add_custom_command(OUTPUT ${unit}.o DEPENDS ${unit}.cpp DEPFILE ${unit}.d VERBATIM
                       COMMENT "Compiling ${folder} to WebAssembly"
                       COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} ${compiler} -std=c++20 ${wasm_optimisation} -DNDEBUG
                               -fno-rtti -fno-threadsafe-statics -I${PROJECT_SOURCE_DIR}
                               -MD -MF ${unit}.d -o ${unit}.o -c ${unit}.cpp)
    list(APPEND objects ${unit}.o)
  endforeach()
  # Stripped, it holds no path or time, so one source and one compiler give the same bytes anywhere. With the stack
  # first in memory, an overflow could not overwrite data.
  add_custom_command(OUTPUT ${LC_WASM_MODULE} DEPENDS ${objects} VERBATIM COMMENT "Linking rules.wasm"
                     COMMAND ${compiler} ${wasm_optimisation} -mexec-model=reactor
                             -Wl,--strip-all,--stack-first,-z,stack-size=262144 -o ${LC_WASM_MODULE} ${objects})
endfunction()

if(NOT LEVELCRAFTER_WASM_MODULE)
  lc_find_wasm_compiler()
  lc_compile_wasm()
elseif(EXISTS ${LEVELCRAFTER_WASM_MODULE})
  add_custom_command(OUTPUT ${LC_WASM_MODULE} DEPENDS ${LEVELCRAFTER_WASM_MODULE} VERBATIM
                     COMMAND ${CMAKE_COMMAND} -E copy ${LEVELCRAFTER_WASM_MODULE} ${LC_WASM_MODULE})
else()
  message(FATAL_ERROR "LEVELCRAFTER_WASM_MODULE is ${LEVELCRAFTER_WASM_MODULE}, and there is no such file.")
endif()
add_custom_target(rules_wasm ALL DEPENDS ${LC_WASM_MODULE})

# The module is compiled in as :/player/rules.wasm, apart from the other resources so that they are not built again.
add_library(lc_wasm_resource STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(lc_wasm_resource PUBLIC Qt6::Core)
qt_add_resources(lc_wasm_resource rules_module PREFIX /player BASE ${PROJECT_BINARY_DIR}/wasm FILES ${LC_WASM_MODULE})
add_dependencies(lc_wasm_resource rules_wasm)

# The same interface as a native library, for the tests under the sanitizers and for the lint.
add_library(wasm_interface STATIC EXCLUDE_FROM_ALL ${interface_sources})
target_link_libraries(wasm_interface PUBLIC core_games_dungeon_rules core_games_maze_steering core_games_platformer_rules
                                            core_games_puzzle_rules ui_audio_chiptune ui_games_platformer_sprites)
lc_unity(wasm_interface "${interface_sources}" 100)
