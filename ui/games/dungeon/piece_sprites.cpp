#include "ui/games/dungeon/piece_sprites.h"

#include "core/games/dungeon/names.h"

namespace lc::dungeon {

QString weaponSprite(int weapons) {
    return "dungeon-weapon-" + QString::number(std::min(weapons, namedWeapons - 1));
}

QString spriteOfEntity(Tile tile, int weapons) {
    return tile == Weapon ? weaponSprite(weapons + 1) : "dungeon-" + QString::fromLatin1(tileTable[tile].name);
}

Tile knownGroundAt(const Run& run, const KnownMap& known, QPoint cell) {
    const Tile tile = known.tileAt(cell);
    return tile == Stalker ? run.groundAt(run.board().cellOf(cell)) : tile;
}

QString fixtureSpriteAt(const Run& run, const KnownMap& known, QPoint cell) {
    const Tile ground = knownGroundAt(run, known, cell);
    if (ground == Switch && run.isSwitched())
        return QStringLiteral("dungeon-switch-on");
    if (isFixture(ground))
        return spriteOfEntity(ground, 0);
    const Tile atStart = ground == Empty ? run.board().at(run.board().cellOf(cell)) : emptyTile;
    return atStart == Chest    ? QStringLiteral("dungeon-chest-open")
           : atStart == Shrine ? QStringLiteral("dungeon-shrine-spent")
                               : QString();
}

QString thingSpriteAt(const Run& run, const KnownMap& known, QPoint cell) {
    const StalkerState* stalker = run.stalkerAt(run.board().cellOf(cell));
    if (known.tileAt(cell) == Stalker && stalker != nullptr && !stalker->isAwake)
        return QStringLiteral("dungeon-stalker-asleep");
    return spriteOfEntity(known.tileAt(cell), run.hero().weapons);
}

} // namespace lc::dungeon
