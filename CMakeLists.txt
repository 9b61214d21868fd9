cmake_minimum_required(VERSION 3.22)
project(LevelCrafter VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "Make, prove, play and share game levels")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Gui LinguistTools Multimedia Network Sql Svg Test WebSockets
                                         Widgets)
find_package(Qt6Keychain REQUIRED)
find_package(ZLIB REQUIRED)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
  # What takes the place of a call that later releases deprecate is not in 6.4.
  add_compile_definitions(QT_WARN_DEPRECATED_UP_TO=0x060400)
endif()

include(cmake/Libraries.cmake)
include(cmake/Layers.cmake)
include(cmake/Sdl.cmake)

add_subdirectory(core)
add_subdirectory(resources)
# What the studio and a page both play and draw, which goes into the module with the rules.
lc_layer(ui/audio/chiptune WITHOUT_QT)
lc_layer(ui/games/platformer/sprites WITHOUT_QT USES core/games/platformer/rules)
include(cmake/Wasm.cmake)
include(cmake/Server.cmake)
add_subdirectory(ui)
add_subdirectory(app)
lc_check_includes()
include(cmake/Packages.cmake)

enable_testing()
add_subdirectory(tests EXCLUDE_FROM_ALL)
