#include "core/formats/parsing/tile_names.h"

#include "core/formats/parsing/messages.h"

namespace lc::formats {

namespace {

QString foldedTileName(const QString& typed) {
    constexpr qsizetype longerThanAnyName = 100;
    return folded(QStringView(typed).trimmed().left(longerThanAnyName)).remove(u'_').remove(u'-');
}

} // namespace

std::optional<Tile> tileByName(const Game& game, const QString& typed) {
    const QString name = foldedTileName(typed);
    const QList<TileKind>& kinds = game.schema->tiles();
    for (int index = 0; index < kinds.size(); ++index) {
        if (kinds[index].id.compare(name, Qt::CaseInsensitive) == 0)
            return static_cast<Tile>(index);
    }
    return std::nullopt;
}

QStringList tileNamesOf(const Game& game) {
    QStringList names;
    for (const TileKind& kind : game.schema->tiles())
        names.append(kind.id);
    return names;
}

Result<Tile> TileNames::find(const QString& typed) {
    if (const auto seen = m_seen.constFind(typed); seen != m_seen.cend())
        return *seen;
    if (const std::optional<Tile> tile = tileByName(m_game, typed))
        return *m_seen.insert(typed, *tile);

    const QString name = foldedTileName(typed);
    const QList<TileKind>& kinds = m_game.schema->tiles();
    // The palette calls some tiles by another word than files do, such as Bomb for hazard.
    QStringList names;
    for (const TileKind& kind : kinds)
        names << kind.id << kind.title;
    const QString nearest = kinds[names.indexOf(nearestName(name, names)) / 2].id;
    return Error{FormatStrings::tr("“%1” is not a tile. The nearest name is “%2”.").arg(excerpt(typed), nearest)};
}

} // namespace lc::formats
