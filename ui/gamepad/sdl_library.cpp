#include "ui/gamepad/sdl_library.h"

#include <QCoreApplication>

namespace lc {

QLibrary& sdlLibrary() {
#if defined(Q_OS_WIN)
    static QLibrary library(QCoreApplication::applicationDirPath() + "/SDL2.dll");
#elif defined(Q_OS_MACOS)
    static QLibrary library(QCoreApplication::applicationDirPath() + "/../Frameworks/libSDL2.dylib");
#else
    static QLibrary library("SDL2-2.0", 0);
#endif
    return library;
}

} // namespace lc
