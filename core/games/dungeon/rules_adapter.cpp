#include "core/games/dungeon/rules_adapter.h"

namespace lc::dungeon {

quint32 seedOf(const Level& level) {
    return static_cast<quint32>(level.properties.value(seedKey).toInteger());
}

std::shared_ptr<const Board> boardOf(const Level& level) {
    return std::make_shared<const Board>(plainLevel(level));
}

Replay replayOf(const Board& board, const QList<Direction>& directions) {
    Replay replay{.mode = modeId, .rules = board.rulesVersion()};
    replay.inputs.reserve(directions.size());
    for (const Direction direction : directions)
        replay.inputs.append({static_cast<int>(replay.inputs.size()) + 1, QChar(letterOf(direction))});
    return replay;
}

Result<QList<Direction>> directionsOf(const Replay& replay) {
    const Checked<std::vector<Direction>> directions = stepsOf(plainReplay(replay));
    if (directions)
        return QList<Direction>(directions->begin(), directions->end());
    const RulesError& error = directions.error();
    if (error.code == RulesError::InputOutOfOrder) {
        return Error{DungeonStrings::tr("Input %1 is at turn %2, but a dungeon takes one input a turn, from 1.")
                         .arg(error.input)
                         .arg(error.tick)};
    }
    if (error.code == RulesError::UnknownAction)
        return Error{DungeonStrings::tr("Input %1 must be U, D, L or R, with no cell.").arg(error.input)};
    return unwordedError(error);
}

} // namespace lc::dungeon
