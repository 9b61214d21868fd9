#pragma once

#include "core/level/game.h"
#include "ui/play/help_entry.h"

#include <QImage>

#include <memory>

class QWidget;

namespace lc {

class GameScene;
class GameScreens;
class KeyMap;
class Library;
class Preferences;
class SpectatorUi;

/// What a game's button on the first screen shows, beside its title.
struct GameButtonArt {
    Translated tagline = nullptr;
    QColor background;
    /// One a cell, from left to right. The last is the goal.
    QStringList sprites;
};

/// For a game that is mostly played on new levels: the first screen offers one by difficulty and seed.
struct GeneratedLevelOffer {
    /// The kind that is chosen at first.
    QString generator;
    Translated heading = nullptr;
    Translated playText = nullptr;
    /// Shown as the offer's picture.
    Level (*sampleLevel)() = nullptr;
};

/// For a game whose boards are levels, which the shared pages list, play and replay.
struct LevelGameUi {
    /// The level must be able to start.
    std::unique_ptr<GameScene> (*makeScene)(const Level& level, const QString& avatar) = nullptr;
    std::optional<GeneratedLevelOffer> generatedLevels;
    /// The win card's title, in place of "Level cleared!".
    Translated winTitle = nullptr;
    /// With this sprite a loss is answered on a card. Without one, a key or a click tries again.
    QString lossCardSprite;
    /// Whether How to Play opens before a person's first run.
    bool showsHelpFirst = false;
};

/// For a game without levels, which brings its own screens.
struct OwnScreensUi {
    std::unique_ptr<GameScreens> (*make)(Library& library, Preferences& preferences) = nullptr;
    /// In place of "Make a level" on the first screen.
    Translated createText = nullptr;
    SpectatorUi* (*makeSpectatorUi)(QWidget* projector) = nullptr;
};

/// The descriptor of a game's user interface.
struct GameUi {
    const Game* game = nullptr;
    GameButtonArt button;
    QList<HelpEntry> (*help)(const KeyMap& keys) = nullptr;
    /// The first if the game has levels, and otherwise the second.
    LevelGameUi levels;
    OwnScreensUi screens;
};

/// The games on offer, in order. The shared pages are given this, and so know no game themselves.
class GameUiList {
public:
    GameUiList(std::initializer_list<GameUi> games) : m_games(games) {}

    auto begin() const { return m_games.begin(); }
    auto end() const { return m_games.end(); }
    /// Null unless this version has that game.
    const GameUi* find(const QString& id) const;
    /// For a level that was read or made by this program.
    const LevelGameUi& of(const Level& level) const;

private:
    std::vector<GameUi> m_games;
};

} // namespace lc
