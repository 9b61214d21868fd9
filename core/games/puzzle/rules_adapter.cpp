#include "core/games/puzzle/rules_adapter.h"

namespace lc::puzzle {
namespace {

QString messageOf(const RulesError& error) {
    const auto at = [&](const QString& text) { return text.arg(error.input).arg(error.tick); };
    switch (error.code) {
    case RulesError::UnknownAction:
        return PuzzleStrings::tr("Input %1 is not U, D, L, R, or V with a column and a row.").arg(error.input);
    case RulesError::InputTooEarly:
        return at(PuzzleStrings::tr("Input %1, at tick %2, is inside the preview, which ends at tick %3."))
            .arg(error.otherTick);
    case RulesError::InputOutOfOrder:
        return at(PuzzleStrings::tr("Input %1, at tick %2, does not come after the one before it, at tick %3."))
            .arg(error.otherTick);
    case RulesError::IllegalMove:
        return at(PuzzleStrings::tr("Input %1, at tick %2, is not a jump from a vent to another vent."));
    case RulesError::ReplayTooLong:
        return PuzzleStrings::tr("The replay is longer than the limit of 2 hours.");
    default:
        return unwordedError(error).message;
    }
}

} // namespace

std::shared_ptr<const Board> boardOf(const Level& level) {
    return std::make_shared<const Board>(plainLevel(level));
}

Input inputOf(const Move& move, int tick) {
    Input input{tick, QChar(move.letter())};
    if (move.kind == Move::VentJump)
        input.target = QPoint(move.target);
    return input;
}

Result<RunResult> resultOfReplay(const std::shared_ptr<const Board>& board, const Replay& replay, Budget* budget) {
    const Checked<Run> run =
        playReplay(board, plainReplay(replay), [&](qint64 steps) { return !budget || budget->spend(steps); });
    if (!run)
        return Error{messageOf(run.error())};
    return runResult(run->summary());
}

ReplayCursor<Run> cursorOf(const std::shared_ptr<const Board>& board, const Replay& replay) {
    const Checked<Timeline<Run::Action>> timeline = timelineOf(*board, plainReplay(replay));
    return {Run(board), timeline ? *timeline : Timeline<Run::Action>(), 60 * ticksPerSecond};
}

} // namespace lc::puzzle
