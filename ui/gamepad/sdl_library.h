#pragma once

#include <QLibrary>

// Or else SDL would rename `main`.
#define SDL_MAIN_HANDLED
#include <SDL.h>

/// SDL2 is loaded while the program runs. Linked, it and its dozens of libraries would be loaded before the window.
namespace lc {

/// Not yet loaded. Once it is, it stays.
QLibrary& sdlLibrary();

} // namespace lc

/// One of SDL's functions, looked up on first use: `LC_SDL(SDL_Init)(flags)`.
#define LC_SDL(name)                                                                                                   \
    ([] {                                                                                                              \
        static const auto function = reinterpret_cast<decltype(&(name))>(lc::sdlLibrary().resolve(#name));             \
        return function;                                                                                               \
    }())
