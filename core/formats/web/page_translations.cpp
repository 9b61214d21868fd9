#include "core/formats/web/page_translations.h"

#include "core/level/language.h"

#include <QTranslator>

#include <array>

namespace lc::formats {
namespace {

/// What resources/player shows. The page's test fails on a text that is not here.
constexpr std::array wordsOfPage{
    QT_TRANSLATE_NOOP("Page", "Moves"),
    QT_TRANSLATE_NOOP("Page", "Time"),
    QT_TRANSLATE_NOOP("Page", "Coins"),
    QT_TRANSLATE_NOOP("Page", "Retry"),
    QT_TRANSLATE_NOOP("Page", "Retry (R)"),
    QT_TRANSLATE_NOOP("Page", "Pause"),
    QT_TRANSLATE_NOOP("Page", "Pause (P)"),
    QT_TRANSLATE_NOOP("Page", "Mute"),
    QT_TRANSLATE_NOOP("Page", "Mute (M)"),
    QT_TRANSLATE_NOOP("Page", "The board"),
    QT_TRANSLATE_NOOP("Page", "Vents"),
    QT_TRANSLATE_NOOP("Page", "Up"),
    QT_TRANSLATE_NOOP("Page", "Left"),
    QT_TRANSLATE_NOOP("Page", "Right"),
    QT_TRANSLATE_NOOP("Page", "Down"),
    QT_TRANSLATE_NOOP("Page", "Reach the exit"),
    QT_TRANSLATE_NOOP("Page", "Remember the bombs"),
    QT_TRANSLATE_NOOP("Page", "Collect coins"),
    QT_TRANSLATE_NOOP("Page", "Jump between vents"),
    QT_TRANSLATE_NOOP("Page", "Play"),
    QT_TRANSLATE_NOOP("Page", "Paused"),
    QT_TRANSLATE_NOOP("Page", "Resume"),
    QT_TRANSLATE_NOOP("Page", "Level clear!"),
    QT_TRANSLATE_NOOP("Page", "Score"),
    QT_TRANSLATE_NOOP("Page", "Play again"),
    QT_TRANSLATE_NOOP("Page", "Easy"),
    QT_TRANSLATE_NOOP("Page", "Medium"),
    QT_TRANSLATE_NOOP("Page", "Hard"),
    QT_TRANSLATE_NOOP("Page", "Custom"),
    QT_TRANSLATE_NOOP("Page", "bombs show for %1 s"),
    QT_TRANSLATE_NOOP("Page", "preview %1 s"),
    QT_TRANSLATE_NOOP("Page", "Remember the bombs!"),
    QT_TRANSLATE_NOOP("Page", "Get ready!"),
    QT_TRANSLATE_NOOP("Page", "Tap to skip."),
    QT_TRANSLATE_NOOP("Page", "Press a key to skip."),
    QT_TRANSLATE_NOOP("Page", "Boom! That was a bomb."),
    QT_TRANSLATE_NOOP("Page", "Caught!"),
    QT_TRANSLATE_NOOP("Page", "Tap to try again."),
    QT_TRANSLATE_NOOP("Page", "Press a key to try again."),
    QT_TRANSLATE_NOOP("Page", "Swipe, drag the hero or use the pad"),
    QT_TRANSLATE_NOOP("Page", "Arrows or WASD: move · R: retry · P: pause"),
    QT_TRANSLATE_NOOP("Page", "Jump to vent"),
    QT_TRANSLATE_NOOP("Page", "More"),
    QT_TRANSLATE_NOOP("Page", "0: more"),
    QT_TRANSLATE_NOOP("Page", "Exit reached"),
    QT_TRANSLATE_NOOP("Page", "Coins: %1 × 100"),
    QT_TRANSLATE_NOOP("Page", "Moves: %1 × 5"),
    QT_TRANSLATE_NOOP("Page", "Seconds: %1 × 2"),
    QT_TRANSLATE_NOOP("Page", "Difficulty: %1"),
    QT_TRANSLATE_NOOP("Page", "Preview: %1 s"),
    QT_TRANSLATE_NOOP("Page", "This level needs a newer LevelCrafter."),
    QT_TRANSLATE_NOOP("Page", "This page is damaged, or this browser cannot run WebAssembly."),
};

} // namespace

QJsonObject pageWords() {
    QJsonObject languages;
    for (const QString& code : allLanguages()) {
        QTranslator catalog;
        if (!catalog.load(":/translations/levelcrafter_" + code))
            continue;
        QJsonObject words;
        for (const char* english : wordsOfPage)
            words.insert(QString::fromUtf8(english), catalog.translate("Page", english));
        languages.insert(code, words);
    }
    return languages;
}

} // namespace lc::formats
