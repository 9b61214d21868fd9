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
    QT_TRANSLATE_NOOP("Page", "Targets"),
    QT_TRANSLATE_NOOP("Page", "Coins"),
    QT_TRANSLATE_NOOP("Page", "Red keys"),
    QT_TRANSLATE_NOOP("Page", "Blue keys"),
    QT_TRANSLATE_NOOP("Page", "Green keys"),
    QT_TRANSLATE_NOOP("Page", "Undo"),
    QT_TRANSLATE_NOOP("Page", "Undo (Z); hold to rewind"),
    QT_TRANSLATE_NOOP("Page", "Redo"),
    QT_TRANSLATE_NOOP("Page", "Redo (Y)"),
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
    QT_TRANSLATE_NOOP("Page", "Push a crate onto every target"),
    QT_TRANSLATE_NOOP("Page", "Remember the bombs"),
    QT_TRANSLATE_NOOP("Page", "Collect coins"),
    QT_TRANSLATE_NOOP("Page", "Jump between vents"),
    QT_TRANSLATE_NOOP("Page", "Only crates fill pits"),
    QT_TRANSLATE_NOOP("Page", "Cracked floor holds once"),
    QT_TRANSLATE_NOOP("Page", "A key opens one door of its colour"),
    QT_TRANSLATE_NOOP("Page", "Opens with the last coin"),
    QT_TRANSLATE_NOOP("Page", "Plates hold gates open"),
    QT_TRANSLATE_NOOP("Page", "Switches raise and lower blocks"),
    QT_TRANSLATE_NOOP("Page", "Ice keeps you sliding"),
    QT_TRANSLATE_NOOP("Page", "Belts carry you"),
    QT_TRANSLATE_NOOP("Page", "Keep out of the beams"),
    QT_TRANSLATE_NOOP("Page", "Wakes when you move"),
    QT_TRANSLATE_NOOP("Page", "Play"),
    QT_TRANSLATE_NOOP("Page", "Paused"),
    QT_TRANSLATE_NOOP("Page", "Resume"),
    QT_TRANSLATE_NOOP("Page", "Level clear!"),
    QT_TRANSLATE_NOOP("Page", "Score"),
    QT_TRANSLATE_NOOP("Page", "You undid a move on a level with hidden bombs, so this run is not ranked."),
    QT_TRANSLATE_NOOP("Page", "Play again"),
    QT_TRANSLATE_NOOP("Page", "Easy"),
    QT_TRANSLATE_NOOP("Page", "Medium"),
    QT_TRANSLATE_NOOP("Page", "Hard"),
    QT_TRANSLATE_NOOP("Page", "Custom"),
    QT_TRANSLATE_NOOP("Page", "bombs show for %1 s"),
    QT_TRANSLATE_NOOP("Page", "preview %1 s"),
    QT_TRANSLATE_NOOP("Page", "Swipe, drag the hero or use the pad"),
    QT_TRANSLATE_NOOP("Page", "Arrows or WASD: move · Z: undo · R: retry"),
    QT_TRANSLATE_NOOP("Page", "The clock waits for your next tap."),
    QT_TRANSLATE_NOOP("Page", "The clock waits for your next key."),
    QT_TRANSLATE_NOOP("Page", "Tap to skip."),
    QT_TRANSLATE_NOOP("Page", "Press a key to skip."),
    QT_TRANSLATE_NOOP("Page", "Remember the bombs!"),
    QT_TRANSLATE_NOOP("Page", "Get ready!"),
    QT_TRANSLATE_NOOP("Page", "Jump to vent"),
    QT_TRANSLATE_NOOP("Page", "More"),
    QT_TRANSLATE_NOOP("Page", "0: more"),
    QT_TRANSLATE_NOOP("Page", "Undo, or retry."),
    QT_TRANSLATE_NOOP("Page", "Z: undo · R: retry"),
    QT_TRANSLATE_NOOP("Page", "Use Retry to start again."),
    QT_TRANSLATE_NOOP("Page", "R: retry"),
    QT_TRANSLATE_NOOP("Page", "Undo, or tap to try again."),
    QT_TRANSLATE_NOOP("Page", "Z: undo · any other key: retry"),
    QT_TRANSLATE_NOOP("Page", "Tap to try again."),
    QT_TRANSLATE_NOOP("Page", "Press a key to try again."),
    QT_TRANSLATE_NOOP("Page", "Exit reached"),
    QT_TRANSLATE_NOOP("Page", "Puzzle solved"),
    QT_TRANSLATE_NOOP("Page", "Targets: %1 × 500"),
    QT_TRANSLATE_NOOP("Page", "Coins: %1 × 100"),
    QT_TRANSLATE_NOOP("Page", "Moves: %1 × 5"),
    QT_TRANSLATE_NOOP("Page", "Seconds: %1 × 2"),
    QT_TRANSLATE_NOOP("Page", "Difficulty: %1"),
    QT_TRANSLATE_NOOP("Page", "Preview: %1 s"),
    QT_TRANSLATE_NOOP("Page", "This level needs a newer LevelCrafter."),
    QT_TRANSLATE_NOOP("Page", "This page is damaged, or this browser cannot run WebAssembly."),
};
/// What the module gives the page from the tile table.
constexpr std::array causesOfDeath{
    QT_TRANSLATE_NOOP("PuzzleCommentary", "That was a bomb."),
    QT_TRANSLATE_NOOP("PuzzleCommentary", "The monster got you."),
    QT_TRANSLATE_NOOP("PuzzleCommentary", "The saw got you."),
    QT_TRANSLATE_NOOP("PuzzleCommentary", "The fire got you."),
    QT_TRANSLATE_NOOP("PuzzleCommentary", "You fell into a pit."),
    QT_TRANSLATE_NOOP("PuzzleCommentary", "The beam got you."),
    QT_TRANSLATE_NOOP("PuzzleCommentary", "The chaser got you."),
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
        for (const char* english : causesOfDeath)
            words.insert(QString::fromUtf8(english), catalog.translate("PuzzleCommentary", english));
        languages.insert(code, words);
    }
    return languages;
}

} // namespace lc::formats
