#pragma once

#include "core/games/puzzle/rules/run.h"
#include "core/level/rules_adapter.h"

#include <QCoreApplication>

/// The puzzle's rules in Qt's types, with their errors in words.
namespace lc::puzzle {

struct PuzzleStrings {
    Q_DECLARE_TR_FUNCTIONS(Puzzle)
};

std::shared_ptr<const Board> boardOf(const Level& level);
Input inputOf(const Move& move, int tick);

/// Plays a whole replay; an illegal one is an error that names the input. With a budget, it stops where that does.
Result<RunResult> resultOfReplay(const std::shared_ptr<const Board>& board, const Replay& replay,
                                 Budget* budget = nullptr);
/// An illegal replay gives a run with no inputs.
ReplayCursor<Run> cursorOf(const std::shared_ptr<const Board>& board, const Replay& replay);

} // namespace lc::puzzle
