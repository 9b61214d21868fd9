#include "tests/support/drawn_platformer.h"

#include "tests/support/platformer_levels.h"

namespace lc::test {

Level drawnPlatformer(const QStringList& rows, const QString& physics, QJsonObject keys) {
    // In the order of the tile table.
    const QString characters = ".#+@o=|vMS-%rbgRBG!Uu<>~H^C{}wfO";
    const Game& game = platformer::game();
    Level level =
        game.blankLevel(Difficulty::Custom, {static_cast<int>(rows.first().size()), static_cast<int>(rows.size())});
    for (int index = 0; index < level.grid.cellCount(); ++index) {
        const QPoint cell = level.grid.cellAt(index);
        const qsizetype tile = characters.indexOf(rows[cell.y()].mid(cell.x(), 1));
        if (tile < 0 || rows[cell.y()].size() != level.grid.width())
            qFatal("Not a row of a level: %s", qPrintable(rows[cell.y()]));
        level.grid.set(index, static_cast<Tile>(tile));
    }
    keys["physics"] = physics;
    QStringList warnings;
    level.properties = *game.schema->readKeys(keys, level.grid, warnings);
    level.rules = game.schema->rulesNeeded(level.grid);
    return level;
}

Level jumbledPlatformer(Random& random) {
    Level level = randomPlatformer(random, random.chance(50));
    for (int index = 0; index < level.grid.cellCount(); ++index) {
        if (random.chance(level.grid.at(index) == platformer::Wall ? 40 : 7))
            level.grid.set(index, static_cast<Tile>(random.between(platformer::Spring, platformer::Portal)));
    }
    level.rules = platformer::game().schema->rulesNeeded(level.grid);
    return level;
}

platformer::Keys anyKeysWithClimbing(Random& random) {
    platformer::Keys keys = anyKeys(random);
    keys.up = random.chance(30);
    keys.down = random.chance(20);
    return keys;
}

} // namespace lc::test
