#pragma once

#include "core/level/findings.h"
#include "core/level/level.h"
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
    /// The title of the part of the palette that lists it.
    QString group;
    QString tip;
    QChar key;
    int traits = 0;
    /// What a quarter turn makes of it; empty if it stays.
    QString turnsInto;

    bool is(Trait trait) const { return (traits & trait) != 0; }
};

/// What a level of one game may hold.
class LevelSchema {
public:
    virtual ~LevelSchema() = default;

    /// A tile's place in this list is stored in codes and hashes: add to the end only.
    virtual const QList<TileKind>& tiles() const = 0;
    virtual QSize usualSize(Difficulty difficulty) const = 0;
    virtual Difficulty difficultyOfSize(QSize size) const = 0;
    /// The broken rules that need no search.
    virtual QList<Problem> check(const Level& level) const = 0;

    /// The keys of a level file that affect play.
    virtual QStringList keys() const = 0;
    /// Checks those of them that a file gave, and gives them as Level::properties holds them, with defaults filled in.
    /// Reading its own answer changes nothing.
    virtual Result<QJsonObject> readKeys(const QJsonObject& given, const Grid& grid, QStringList& warnings) const = 0;
    /// What an author can set for the whole level.
    virtual QList<Setting> settings(const Level& level) const = 0;
    virtual Level withSetting(const Level& level, const QString& key, const QVariant& value) const = 0;
    /// Null for a game of tiles alone.
    virtual const FreeObjects* objects() const { return nullptr; }

    /// Level::properties of a level whose file gives none of the keys.
    QJsonObject defaultProperties(const Grid& grid) const;
    std::optional<Tile> tileNamed(const QString& id) const;
    Tile turned(Tile tile) const;
    int movingThings(const Grid& grid) const;
};

} // namespace lc
