#include "core/games/dungeon/rules_adapter.h"

namespace lc::dungeon {

quint32 seedOf(const Level& level) {
    return static_cast<quint32>(level.properties.value(seedKey).toInteger());
}

std::shared_ptr<const Board> boardOf(const Level& level) {
    return std::make_shared<const Board>(plainLevel(level));
}

Replay replayOf(const Board& board, const QList<Direction>& ways) {
    Replay replay{.mode = modeId, .rules = board.rulesVersion()};
    replay.inputs.reserve(ways.size());
    for (const Direction way : ways)
        replay.inputs.append({static_cast<int>(replay.inputs.size()) + 1, QChar(letterOf(way))});
    return replay;
}

Result<QList<Direction>> waysOf(const Replay& replay) {
    const Checked<std::vector<Direction>> ways = stepsOf(plainReplay(replay));
    if (ways)
        return QList<Direction>(ways->begin(), ways->end());
    const RulesError& error = ways.error();
    if (error.code == RulesError::InputOutOfOrder) {
        return Error{DungeonText::tr("Input %1 is at turn %2, but a dungeon takes one input a turn, from 1.")
                         .arg(error.input)
                         .arg(error.tick)};
    }
    if (error.code == RulesError::UnknownAction)
        return Error{DungeonText::tr("Input %1 must be U, D, L or R, with no cell.").arg(error.input)};
    return unwordedError(error);
}

} // namespace lc::dungeon
