#pragma once

#include "core/level/budget.h"
#include "core/level/findings.h"
#include "core/level/level.h"
#include "core/level/replay.h"
#include "core/level/result.h"
#include "core/level/setting.h"

namespace lc {

class FreeObjects;

/// One entry of a game's palette.
struct TileKind {
    enum Trait {
        /// A level has one: placing it moves the old one.
        Unique = 1,
        /// Counts against the limit on moving things.
        Moving = 2,
        /// Left out of the pictures that players see before they play.
        Secret = 4,
        /// Drawn joined to its neighbours, as walls are.
        Joining = 8,
    };

    /// The name in files. Its sprite is called GAME-ID, or else ID.
    QString id;
    QString title;
    QString tip;
    QChar key;
    int traits = 0;
    /// What a quarter turn makes of it; empty if it stays.
    QString turnsInto;

    bool is(Trait trait) const { return (traits & trait) != 0; }
};

/// A whole number that a game keeps in Level::properties.
struct PropertyKind {
    QString key;
    QString title;
    QString tip;
    QString unit;
    int minimum = 0;
    int maximum = 0;
    int fallback = 0;
};

struct GeneratorKind {
    QString id;
    QString title;
    QString tip;
};

/// What to generate. The same request gives the same level on every machine and in every release.
struct GeneratorRequest {
    QString kind;
    quint32 seed = 0;
    Difficulty difficulty = Difficulty::Medium;
    /// By default, the size of the difficulty.
    std::optional<QSize> size;
};

/// Everything that the editor, the library and the command line know about a game. Safe to call from any thread.
class GameMode {
public:
    virtual ~GameMode() = default;

    virtual QString id() const = 0;
    virtual QString title() const = 0;
    /// Stands for the game in share codes.
    virtual int codeNumber() const = 0;
    virtual int newestRules() const = 0;
    virtual int ticksPerSecond() const = 0;

    /// A tile's place in this list is stored in codes and hashes: add to the end only.
    virtual const QList<TileKind>& tiles() const = 0;
    /// Their order is stored in codes too.
    virtual QList<PropertyKind> properties() const = 0;
    virtual QSize usualSize(Difficulty difficulty) const = 0;
    virtual Difficulty difficultyOfSize(QSize size) const = 0;

    virtual QList<GeneratorKind> generators() const = 0;
    virtual Result<Level> generate(const GeneratorRequest& request, const Cancellation& cancellation = {}) const = 0;

    /// The broken rules that need no search.
    virtual QList<Problem> check(const Level& level) const = 0;
    /// Whether the level has what a run needs, draft or not.
    virtual Status canStart(const Level& level) const = 0;
    /// Plays a replay by the real rules; an illegal one is an error.
    virtual Result<RunResult> play(const Level& level, const Replay& replay) const = 0;
    /// A result's own figures in a few words.
    virtual QString describe(const RunResult& result) const = 0;
    virtual Medal medal(const RunResult& result, const RunResult& par) const = 0;

    /// Whether the level can be won, with any winning run.
    virtual Solution decide(const Level& level, Budget& budget) const = 0;
    /// The same, with the best run that the budget finds.
    virtual Solution solve(const Level& level, Budget& budget) const = 0;
    /// Par, its route and the difficulty, given some run that wins.
    virtual Insight study(const Level& level, const Replay& win, Budget& budget) const = 0;
    /// Only what is proved: nothing where the budget runs out.
    virtual Unreachable unreachable(const Level& level, Budget& budget) const = 0;
    virtual QList<QLine> patrols(const Level& level) const = 0;
    virtual QList<Mover> moversAt(const Level& level, int tick) const = 0;

    /// Whether a tick is a turn that waits for the player. Such a run is kept when it is left, and has no clock.
    virtual bool isTurnBased() const { return false; }
    /// The keys of a level file, beyond `properties`, that affect play.
    virtual QStringList ownKeys() const { return {}; }
    /// Checks those of them that a file gave, and gives them as Level::properties holds them, with defaults filled in.
    /// Reading its own answer changes nothing.
    virtual Result<QJsonObject> readOwnKeys(const QJsonObject& given, const Grid& grid, QStringList& warnings) const;
    /// What an author can set for the whole level, beyond `properties`.
    virtual QList<Setting> settings(const Level& level) const;
    virtual Level withSetting(const Level& level, const QString& key, const QVariant& value) const;
    /// Null for a game of tiles alone.
    virtual const FreeObjects* objects() const { return nullptr; }
    /// The level with its start moved to a place in tiles, for a play-test. By default, the `player` tile is moved.
    virtual Result<Level> startingAt(const Level& level, QPointF place) const;
    /// The longest leaps from a place, each as a line of points in tiles.
    virtual QList<QList<QPointF>> reachFrom(const Level& level, QPointF place) const;
    /// The names of the achievements that a legal replay earns.
    virtual QStringList badgesOf(const Level& level, const Replay& replay) const;

    Level blankLevel(Difficulty difficulty, QSize size) const;
    std::optional<Tile> tileNamed(const QString& id) const;
    Tile turned(Tile tile) const;
    int movingThings(const Grid& grid) const;
    int maxReplayTicks() const;
};

} // namespace lc
