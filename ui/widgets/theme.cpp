#include "ui/widgets/theme.h"

#include "ui/widgets/flat_style.h"

#include <QApplication>
#include <QPixmapCache>
#include <QStyleHints>
#include <QToolTip>

namespace lc {
namespace {

constexpr QColor hexColour(QRgb value) {
    return {qRed(value), qGreen(value), qBlue(value)};
}

constexpr Theme darkTheme{.dark = true,
                          .window = hexColour(0x1a1b2b),
                          .card = hexColour(0x24263b),
                          .base = hexColour(0x141523),
                          .button = hexColour(0x30334e),
                          .border = hexColour(0x393c5a),
                          .text = hexColour(0xeceefa),
                          .muted = hexColour(0x9ea4c6),
                          .accent = hexColour(0x6f5cf0),
                          .onAccent = hexColour(0xffffff),
                          .good = hexColour(0x68d97a),
                          .warning = hexColour(0xffc445),
                          .bad = hexColour(0xff7078),
                          .canvasBackground = hexColour(0x0e0d19)};

constexpr Theme lightTheme{.dark = false,
                           .window = hexColour(0xf1f2f8),
                           .card = hexColour(0xffffff),
                           .base = hexColour(0xffffff),
                           .button = hexColour(0xfbfbfe),
                           .border = hexColour(0xd0d3e3),
                           .text = hexColour(0x1d1e35),
                           .muted = hexColour(0x5f6486),
                           .accent = hexColour(0x5b46e0),
                           .onAccent = hexColour(0xffffff),
                           .good = hexColour(0x177d3c),
                           .warning = hexColour(0x9a5d00),
                           .bad = hexColour(0xc42838),
                           .canvasBackground = hexColour(0xd9dbe9)};

Theme& currentTheme() {
    static Theme current = darkTheme;
    return current;
}

bool systemIsDark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    return QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
#else
    // Only the palette that the platform gave at the start shows whether the system is dark.
    static const bool dark = QGuiApplication::palette().window().color().lightness() < 128;
    return dark;
#endif
}

QPalette paletteOf(const Theme& colours) {
    QPalette palette(colours.button, colours.window);
    const std::initializer_list<std::pair<QPalette::ColorRole, QColor>> roles{
        {QPalette::Base, colours.base},
        {QPalette::AlternateBase, mixed(colours.base, colours.text, 0.035)},
        {QPalette::ToolTipBase, colours.card},
        {QPalette::ToolTipText, colours.text},
        {QPalette::PlaceholderText, colours.muted},
        {QPalette::Highlight, colours.accent},
        {QPalette::HighlightedText, colours.onAccent},
        {QPalette::Link, mixed(colours.accent, colours.text, 0.3)},
        {QPalette::Mid, colours.border},
        {QPalette::Dark, colours.border},
        {QPalette::Light, colours.card}};
    for (const auto& [role, colour] : roles)
        palette.setColor(role, colour);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, mixed(colours.window, colours.text, 0.36));
    }
    return palette;
}

} // namespace

QColor Theme::colourOf(Difficulty difficulty) const {
    const std::array colours{good, warning, bad, mixed(accent, text, dark ? 0.4 : 0)};
    return colours.at(static_cast<size_t>(difficulty));
}

const Theme& theme() {
    return currentTheme();
}

void applyTheme(ThemeChoice choice) {
    const bool system = systemIsDark();
    currentTheme() = choice == ThemeChoice::Dark || (choice == ThemeChoice::System && system) ? darkTheme : lightTheme;
    if (!qobject_cast<FlatStyle*>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    QPixmapCache::clear();
    QApplication::setPalette(paletteOf(theme()));
    QToolTip::setPalette(paletteOf(theme()));
}

} // namespace lc
