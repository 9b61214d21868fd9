#pragma once

#include "ui/art/sprites.h"

#include "core/level/level.h"

#include <QColor>

namespace lc {

enum class ThemeChoice { Dark, Light, System };

/// The colours around the board. Read them when painting, since the theme can change at any time.
struct Theme {
    bool dark = true;
    QColor window;
    /// Panels and cards, which stand out from the window.
    QColor card;
    /// Text fields and lists.
    QColor base;
    QColor button;
    QColor border;
    QColor text;
    QColor muted;
    QColor accent;
    QColor onAccent;
    QColor good;
    QColor warning;
    QColor bad;
    /// Behind the board in the editor.
    QColor canvasBackground;

    QColor colourOf(Difficulty difficulty) const;
};

const Theme& theme();
/// Sets the application's style and palette.
void applyTheme(ThemeChoice choice);

} // namespace lc
