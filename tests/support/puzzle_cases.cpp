#include "tests/support/puzzle_cases.h"

#include "core/games/puzzle/puzzle_game.h"
#include "core/games/puzzle/rules_adapter.h"
#include "tests/support/drawn_level.h"

#include <QRegularExpression>

namespace lc::test {

Level caseLevel(const QJsonObject& line) {
    const QJsonObject json = line["level"].toObject();
    Level level = puzzle::game().blankLevel(difficultyFromId(json["difficulty"].toString()).value(),
                                            {json["width"].toInt(), json["height"].toInt()});
    level.name = json["name"].toString();
    level.properties[puzzle::previewKey] = json[puzzle::previewKey];
    for (int index = 0; index < level.grid.cellCount(); ++index) {
        const QPoint cell = level.grid.cellAt(index);
        level.grid.set(cell, puzzle::game().schema->tileNamed(json["grid"][cell.y()][cell.x()].toString()).value());
    }
    level.rules = puzzle::game().schema->rulesNeeded(level.grid);
    return level;
}

Replay caseReplay(const QJsonArray& inputs, int rules) {
    Replay replay{.mode = "puzzle", .rules = rules};
    for (const QJsonValue input : inputs) {
        replay.inputs.append({input[0].toInt(), input[1].toString()});
        if (!input[2].isUndefined())
            replay.inputs.last().target = QPoint(input[2].toInt(), input[3].toInt());
    }
    return replay;
}

Replay typedReplay(const QString& inputs, int rules) {
    static const QRegularExpression pattern(R"((\d+)([A-Z])(?:(-?\d+),(-?\d+))?)");
    Replay replay{.mode = "puzzle", .rules = rules};
    for (const QRegularExpressionMatch& match : pattern.globalMatch(inputs)) {
        replay.inputs.append({match.captured(1).toInt(), match.captured(2)});
        if (match.hasCaptured(3))
            replay.inputs.last().target = QPoint(match.captured(3).toInt(), match.captured(4).toInt());
    }
    return replay;
}

QString typedInputs(const Replay& replay) {
    QStringList words;
    for (const Input& input : replay.inputs) {
        words << QString::number(input.tick) + input.action;
        if (input.target)
            words.last() += QString("%1,%2").arg(input.target->x()).arg(input.target->y());
    }
    return words.join(' ');
}

Level jumbledLevel(Random& random) {
    using namespace puzzle;
    const int width = random.between(3, 6);
    const int height = random.between(3, 4);
    Level level = game().blankLevel(Difficulty::Custom, {width, height});
    level.properties[previewKey] = random.between(1, 2);

    QList<Tile> tiles{Start, Exit};
    tiles.insert(tiles.size(), random.between(0, 2), Coin);
    tiles.insert(tiles.size(), random.chance(50) ? random.between(2, 3) : 0, Vent);
    for (int dangers = random.between(1, 4); dangers > 0; --dangers)
        tiles.append(static_cast<Tile>(random.between(EnemyHorizontal, FireVertical)));
    tiles.insert(tiles.size(), random.between(0, 1), Bomb);
    tiles.insert(tiles.size(), random.between(0, width * height / 3), Wall);
    tiles.resize(level.grid.cellCount(), Empty);
    random.shuffle(tiles);
    for (int index = 0; index < tiles.size(); ++index)
        level.grid.set(index, tiles[index]);
    return level;
}

Level jumbledMechanicsLevel(Random& random, int mostDangers) {
    using namespace puzzle;
    static const QList<QList<Tile>> mechanics{{Crate, Target},
                                              {Crate, Crate, Pit},
                                              {Crate, Bomb},
                                              {KeyRed, DoorRed},
                                              {KeyBlue, KeyGreen, DoorBlue, DoorGreen},
                                              {Coin, CoinDoor},
                                              {Plate, Gate, Gate, Crate},
                                              {Switch, BlockUp, BlockDown},
                                              {Ice, Ice, Ice, Ice},
                                              {Crate, Crate, Ice, Ice, Ice, Ice, Ice},
                                              {BeltUp, BeltDown, BeltLeft, BeltRight},
                                              {Cracked, Cracked, Cracked},
                                              {LaserRight},
                                              {LaserLeft},
                                              {LaserUp},
                                              {LaserDown, Crate},
                                              {Vent, Vent},
                                              {Wall, Wall, Wall}};
    QList<Tile> pieces{Start, Cracked};
    for (int count = random.between(2, 4); count > 0; --count)
        pieces += mechanics[random.between(0, static_cast<int>(mechanics.size()) - 1)];
    if (!pieces.contains(Target) || random.chance(50))
        pieces.append(Exit);
    for (int dangers = random.between(0, mostDangers); dangers > 0; --dangers)
        pieces.append(random.chance(35) ? Tile{Chaser}
                                        : static_cast<Tile>(random.between(EnemyHorizontal, FireVertical)));

    const int width = random.between(5, 6);
    Level level =
        game().blankLevel(Difficulty::Custom, {width, random.between(4, 5) + static_cast<int>(pieces.size()) / 12});
    level.properties[previewKey] = 1;
    const LevelSchema& schema = *game().schema;
    while (!pieces.isEmpty()) {
        const int index = random.between(0, level.grid.cellCount() - 1);
        const Tile there = level.grid.at(index);
        std::optional<Tile> both = schema.stacked(pieces.last(), there);
        both = both ? both : schema.stacked(there, pieces.last());
        if (both) {
            level.grid.set(index, *both);
            pieces.removeLast();
        }
    }
    level.rules = schema.rulesNeeded(level.grid);
    return level;
}

QByteArray pictureOf(const Level& level) {
    return QString("%1, preview %2\n%3")
        .arg(level.name, QString::number(level.properties[puzzle::previewKey].toInt()), rowsOf(level.grid).join('\n'))
        .toUtf8();
}

bool winsAsClaimed(const Level& level, const Solution& solution, int pace) {
    const QList<Input>& inputs = solution.replay.inputs;
    const auto isHasty = [&](const Input& first, const Input& second) { return second.tick - first.tick < pace; };
    const Result<RunResult> result = puzzle::game().rules->play(level, solution.replay);
    return solution.isWinnable() && result && result->won() && *result == solution.result &&
           std::adjacent_find(inputs.begin(), inputs.end(), isHasty) == inputs.end();
}

} // namespace lc::test
