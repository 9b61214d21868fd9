#pragma once

#include "core/level/game_rules.h"
#include "core/level/game_solver.h"
#include "core/level/level_generator.h"
#include "core/level/level_preview.h"
#include "core/level/level_schema.h"

namespace lc {

class GameAdvisor;

namespace formats {
class JsonFormat;
class TextFormat;
struct BoardFileGenerator;
} // namespace formats

/// Gives a text in the language in use.
using Translated = QString (*)();

enum class TimeMode {
    RealTime,
    /// A tick is a turn that waits for the player. Such a run is saved when it is left, and shows no time.
    Turns,
};

enum class InputStyle {
    /// Each press is one considered step.
    Steps,
    /// Keys act for as long as they are held.
    HeldKeys,
    /// A direction of any angle.
    Stick,
};

enum class Movement { CellToCell, Free };

/// How a game makes its level of the day. Names and ids are stored, so they are not translated and never change.
struct DailyLevelTraits {
    QString generator;
    /// Before the date, in the level's name.
    QString namePrefix;
    /// After the date, in the level's id in the library.
    QString idSuffix;
    Translated title = nullptr;
};

/// Built-in levels that are played in order. They are the files in resources/levels/ID.
struct Campaign {
    /// Empty for the one whose files are in resources/levels itself.
    QString id;
    Translated title = nullptr;
    /// The name of the tile that stands for it, if any does.
    QString tile;

    /// What the ids of its levels begin with, in the library and on a server. Two digits follow.
    QString levelPrefix() const { return id.isEmpty() ? QString("builtin-") : "builtin-" + id + '-'; }
    bool holds(const QString& levelId) const {
        const QString prefix = levelPrefix();
        return levelId.size() == prefix.size() + 2 && levelId.startsWith(prefix);
    }
};

/// What the file formats need to know about a game.
struct FormatTraits {
    /// Stands for the game in share codes.
    int codeNumber = 0;
    /// The level's keys that share codes and Tiled maps hold as plain whole numbers. Codes store their order.
    QStringList numberKeys;
    /// The ids of the formats that can hold this game's levels, among those that cannot hold every game's.
    QStringList ownFormats;
    QList<const formats::TextFormat*> textFormats;
    QList<const formats::JsonFormat*> jsonFormats;
    /// For a game that has no levels.
    const formats::BoardFileGenerator* boardFiles = nullptr;
    /// For the game that a browser edits: the English texts that the solver's module gives that editor, and their
    /// context in the catalogs.
    QList<const char*> webEditorTexts;
    const char* webEditorContext = nullptr;
};

/// The facts by which shared code tells games apart. It never asks which game it has.
struct GameTraits {
    TimeMode clock = TimeMode::RealTime;
    int ticksPerSecond = 0;
    InputStyle input = InputStyle::Steps;
    Movement movement = Movement::CellToCell;
    /// Whether par is held to a person's pace, so that a faster run may beat it.
    bool hasPacedPar = false;
    std::optional<DailyLevelTraits> daily;
    QList<Campaign> campaigns;
    FormatTraits formats;
};

/// The descriptor of a game. Its parts are safe to call from any thread.
struct Game {
    QString id;
    Translated title = nullptr;
    GameTraits traits;

    /// All six, or none for a game whose boards are not levels, such as the maze race.
    const LevelSchema* schema = nullptr;
    const GameRules* rules = nullptr;
    const GameSolver* solver = nullptr;
    const LevelGenerator* generator = nullptr;
    const LevelPreview* preview = nullptr;
    const GameAdvisor* advisor = nullptr;

    bool hasLevels() const { return schema != nullptr; }
    Level blankLevel(Difficulty difficulty, QSize size) const;
    int maxReplayTicks() const;
};

} // namespace lc
