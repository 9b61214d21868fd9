#include "ui/games/dungeon/dungeon_ui.h"

#include "core/games/dungeon/dungeon_game.h"
#include "ui/art/sprites.h"
#include "ui/games/dungeon/dungeon_scene.h"
#include "ui/widgets/theme.h"

namespace lc::dungeon {
namespace {

/// One of everything, on the way to the boss.
Level sampleLevel() {
    const QHash<QChar, QString> tiles{{'#', "wall"},     {'@', "player"},   {'1', "monster1"},
                                      {'2', "monster2"}, {'3', "monster3"}, {'B', "boss"},
                                      {'+', "health"},   {'/', "weapon"},   {'D', "door"}};
    const QStringList rows{"###########", "#.+..2.#..#", "#@..1..D.B#", "#../..3#..#", "###########"};
    Level level =
        game().blankLevel(Difficulty::Custom, {static_cast<int>(rows.first().size()), static_cast<int>(rows.size())});
    const QString cells = rows.join(QString());
    for (int index = 0; index < cells.size(); ++index)
        level.grid.set(index, game().schema->tileNamed(tiles.value(cells[index])).value_or(emptyTile));
    return level;
}

} // namespace

GameUi gameUi() {
    return {.game = &game(),
            .button = {.tagline = [] { return DungeonScene::tr("Grow strong, find the boss"); },
                       .background = mixed(art_colours::ink, art_colours::orange, 0.2),
                       .sprites = {"dungeon-monster1", "dungeon-health", "dungeon-weapon", "dungeon-monster2",
                                   "dungeon-boss"}},
            .help = DungeonScene::helpEntries,
            .levels = {.makeScene = makeScene<DungeonScene>,
                       .generatedLevels =
                           GeneratedLevelOffer{.generator = "dungeon",
                                               .heading = [] { return DungeonScene::tr("New dungeon"); },
                                               .playText = [] { return DungeonScene::tr("Enter the dungeon"); },
                                               .sampleLevel = sampleLevel},
                       .winTitle = [] { return DungeonScene::tr("Victory!"); },
                       .lossCardSprite = "dungeon-grave",
                       // One mistake ends a long run.
                       .showsHelpFirst = true}};
}

} // namespace lc::dungeon
