#include "core/formats/parsing/tile_names.h"

#include "core/formats/parsing/messages.h"

namespace lc::formats {

Result<Tile> TileNames::find(const QString& typed) {
    if (const auto seen = m_seen.constFind(typed); seen != m_seen.cend())
        return *seen;

    const QString name = folded(typed).remove(u'_').remove(u'-');
    const QList<TileKind>& kinds = m_game.schema->tiles();
    // The palette calls some tiles by another word than files do, such as Bomb for hazard.
    QStringList names;
    for (int index = 0; index < kinds.size(); ++index) {
        if (folded(kinds[index].id) == name)
            return *m_seen.insert(typed, static_cast<Tile>(index));
        names << kinds[index].id << kinds[index].title;
    }
    const QString nearest = kinds[names.indexOf(nearestName(name, names)) / 2].id;
    return Error{FormatText::tr("“%1” is not a tile. The nearest name is “%2”.").arg(excerpt(typed), nearest)};
}

} // namespace lc::formats
