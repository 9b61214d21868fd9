#pragma once

#include "core/level/findings.h"
#include "core/level/level.h"
#include "core/level/result.h"
#include "core/level/setting.h"

#include <QCoreApplication>

namespace lc {

class FreeObjects;

/// One entry of a game's palette: a row of its tile table, in the language in use.
struct TileKind {
    /// The name in files. Its sprite is called GAME-ID, or else ID.
    QString id;
    QString title;
    /// The title of the part of the palette that lists it.
    QString group;
    QString tip;
    QChar key;
    int traits = 0;
    /// The ids of what a quarter turn clockwise and the two flips make of it; empty if it stays.
    QString turnsInto;
    QString flipsHorizontallyInto;
    QString flipsVerticallyInto;
    TileTraits::Layer layer = TileTraits::Layer::Terrain;
    /// The rules version that brought it.
    int since = 1;
    /// Set only for a thing on a floor, which the palette does not list, and whose sprites are those of the two.
    Tile thing = emptyTile;
    Tile floor = emptyTile;

    bool isStacked() const { return thing != emptyTile; }
    bool is(TileTraits::Trait trait) const { return (traits & trait) != 0; }
};

/// The palette of a tile table whose texts are marked for translation in `context`.
template <typename Table>
QList<TileKind> tileKindsOf(const Table& table, const char* context) {
    const auto translated = [&](const char* text) { return QCoreApplication::translate(context, text); };
    const auto idOf = [&](std::optional<Tile> tile) { return tile ? QString(table[*tile].name) : QString(); };
    QList<TileKind> kinds;
    for (const auto& row : table) {
        kinds.append({row.name, translated(row.title), translated(row.group), translated(row.tip), QChar(row.key),
                      row.traits, idOf(row.turned), idOf(row.flippedHorizontally), idOf(row.flippedVertically),
                      row.layer, row.since, row.thing, row.floor});
        if (TileKind& kind = kinds.last(); kind.isStacked())
            kind.title = kinds[kind.thing].title + " + " + kinds[kind.floor].title;
    }
    return kinds;
}

enum class TileTransform { FlipHorizontal, FlipVertical, RotateRight, RotateLeft };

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
    /// What is allowed, but is probably not what the author meant.
    virtual QList<Problem> hints(const Level& /*level*/) const { return {}; }
    /// The tiles of the palette that a tile works or is worked by, such as the doors of a key.
    virtual QList<Tile> linkedTiles(Tile /*tile*/) const { return {}; }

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
    /// The thing in a cell, or the empty tile; and what is left of the cell without it.
    Tile thingOf(Tile tile) const { return thingIn(tiles(), tile); }
    Tile groundOf(Tile tile) const { return groundIn(tiles(), tile); }
    /// The tile for a thing on that ground, if it can start there. Either may be the empty tile.
    std::optional<Tile> stacked(Tile thing, Tile ground) const { return findStackedTile(tiles(), thing, ground); }
    /// The cells that hold a tile of the palette, alone or as a part of a thing on a floor, in reading order.
    QList<QPoint> cellsWith(const Grid& grid, Tile part) const;
    Tile transformed(Tile tile, TileTransform transform) const;
    /// What Level::rules must be for a level with this grid.
    int rulesNeeded(const Grid& grid) const;
    int movingThings(const Grid& grid) const;
};

} // namespace lc
