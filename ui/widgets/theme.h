#pragma once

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

/// `share` of `top` over `bottom`.
QColor mixed(const QColor& bottom, const QColor& top, qreal share);

} // namespace lc
