#include "core/formats/parsing/tile_names.h"

#include "core/formats/parsing/messages.h"

namespace lc::formats {

namespace {

QString foldedTileName(const QString& typed) {
    constexpr qsizetype longerThanAnyName = 100;
    return folded(QStringView(typed).trimmed().left(longerThanAnyName)).remove(u'_').remove(u'-');
}

std::optional<Tile> paletteTileNamed(const LevelSchema& schema, QStringView name) {
    const QList<TileKind>& kinds = schema.tiles();
    for (int index = 0; index < kinds.size() && !kinds[index].isStacked(); ++index) {
        if (kinds[index].id.compare(name, Qt::CaseInsensitive) == 0)
            return static_cast<Tile>(index);
    }
    return std::nullopt;
}

bool isThing(const LevelSchema& schema, Tile tile) {
    return schema.tiles()[tile].layer == TileTraits::Layer::Thing;
}

Error unknownTile(const LevelSchema& schema, const QString& typed) {
    const QList<TileKind>& kinds = schema.tiles();
    // The palette calls some tiles by another word than files do, such as Bomb for hazard.
    QStringList names;
    for (int index = 0; index < kinds.size() && !kinds[index].isStacked(); ++index)
        names << kinds[index].id << kinds[index].title;
    const QString nearest = kinds[names.indexOf(nearestName(foldedTileName(typed), names)) / 2].id;
    return {FormatStrings::tr("“%1” is not a tile. The nearest name is “%2”.").arg(excerpt(typed), nearest)};
}

/// Why two names with a plus between them are no tile.
QString faultOfPair(const LevelSchema& schema, const QStringList& parts) {
    if (parts.size() > 2)
        return FormatStrings::tr("A cell holds one thing on one floor.");
    const std::optional<Tile> thing = paletteTileNamed(schema, parts.first());
    const std::optional<Tile> floor = paletteTileNamed(schema, parts.last());
    if (!thing || !floor)
        return unknownTile(schema, thing ? parts.last() : parts.first()).message;
    if (const std::optional<Tile> turned = schema.stacked(*floor, *thing); turned && isThing(schema, *floor))
        return FormatStrings::tr("The thing comes first, as in “%1”.").arg(schema.tiles()[*turned].id);
    return isThing(schema, *thing) ? FormatStrings::tr("Nothing can start on “%1”.").arg(schema.tiles()[*floor].id)
                                   : FormatStrings::tr("“%1” cannot stand on a floor.").arg(schema.tiles()[*thing].id);
}

} // namespace

std::optional<Tile> tileByName(const Game& game, const QString& typed) {
    const LevelSchema& schema = *game.schema;
    const QString name = foldedTileName(typed);
    const qsizetype plus = name.indexOf(u'+');
    const std::optional<Tile> first = paletteTileNamed(schema, QStringView(name).left(plus));
    if (!first || plus < 0)
        return first;
    const std::optional<Tile> floor = paletteTileNamed(schema, QStringView(name).sliced(plus + 1));
    return floor && isThing(schema, *first) ? schema.stacked(*first, *floor) : std::nullopt;
}

QStringList tileNamesOf(const Game& game) {
    QStringList names;
    for (const TileKind& kind : game.schema->tiles()) {
        if (!kind.isStacked())
            names.append(kind.id);
    }
    return names;
}

Result<Tile> TileNames::find(const QString& typed) {
    if (const auto seen = m_seen.constFind(typed); seen != m_seen.cend())
        return *seen;
    if (const std::optional<Tile> tile = tileByName(m_game, typed))
        return *m_seen.insert(typed, *tile);
    const QStringList parts = foldedTileName(typed).split(u'+');
    if (parts.size() == 1 || parts.contains(QString()))
        return unknownTile(*m_game.schema, typed);
    return Error{FormatStrings::tr("“%1” is not a thing on a floor. %2")
                     .arg(excerpt(typed), faultOfPair(*m_game.schema, parts))};
}

} // namespace lc::formats
