# SDL2 reads gamepads. Nothing links to it: the studio loads it once its window is up (ui/gamepad/sdl_library.h).

find_package(SDL2 2.24 REQUIRED CONFIG)
add_library(lc_sdl_headers INTERFACE)
target_include_directories(lc_sdl_headers SYSTEM INTERFACE $<TARGET_PROPERTY:SDL2::SDL2,INTERFACE_INCLUDE_DIRECTORIES>)

# Linux has it among the system's libraries. Elsewhere a copy lies in the build folder as it does in the package.
if(WIN32)
  set(LC_SDL_LIBRARY ${PROJECT_BINARY_DIR}/bin/SDL2.dll)
elseif(APPLE)
  set(LC_SDL_LIBRARY ${PROJECT_BINARY_DIR}/Frameworks/libSDL2.dylib)
endif()
if(LC_SDL_LIBRARY)
  get_target_property(type SDL2::SDL2 TYPE)
  if(NOT type STREQUAL SHARED_LIBRARY)
    message(FATAL_ERROR "SDL2 must be a shared library, and the one in ${SDL2_DIR} is not.")
  endif()
  get_target_property(library SDL2::SDL2 LOCATION)
  configure_file(${library} ${LC_SDL_LIBRARY} COPYONLY)
endif()
