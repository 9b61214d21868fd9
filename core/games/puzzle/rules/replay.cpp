#include "core/games/puzzle/rules/run.h"

#include <utility>

namespace lc::puzzle {

Checked<Timeline<Run::Action>> timelineOf(const Board& board, const UncheckedReplay& replay) {
    Timeline<Run::Action> timeline{.lastTick = replay.lastTick()};
    timeline.entries.reserve(replay.inputs.size());
    int previous = -1;
    for (const UncheckedInput& input : replay.inputs) {
        const int number = static_cast<int>(timeline.entries.size()) + 1;
        const std::optional<Move> move = Move::fromInput(input);
        if (!move)
            return RulesError{RulesError::UnknownAction, number, input.tick};
        if (input.tick < board.firstInputTick())
            return RulesError{RulesError::InputTooEarly, number, input.tick, board.firstInputTick()};
        if (input.tick <= previous)
            return RulesError{RulesError::InputOutOfOrder, number, input.tick, previous};
        timeline.entries.push_back({input.tick, move});
        previous = input.tick;
    }
    if (timeline.lastTick > lastPossibleTick)
        return RulesError{RulesError::ReplayTooLong};
    return timeline;
}

Checked<Run> playReplay(const std::shared_ptr<const Board>& board, const UncheckedReplay& replay,
                        const std::function<bool(std::int64_t)>& spend) {
    const Checked<Timeline<Run::Action>> timeline = timelineOf(*board, replay);
    if (!timeline)
        return timeline.error();

    Run run(board);
    int played = 0;
    std::int64_t spent = 0;
    while (!run.isOver() && run.tick() < timeline->lastTick) {
        // The dangers' step is paid for as its phase begins. Released pars and generators depend on that count.
        const std::int64_t due = run.work() + (run.tick() % ticksPerPhase == 0 ? run.dangers().stepCost() : 0);
        if (spend && due > spent && !spend(due - std::exchange(spent, due)))
            break;
        std::optional<Move> move;
        if (played < std::ssize(timeline->entries) && timeline->entries[played].tick == run.tick() + 1)
            move = timeline->entries[played++].action;
        const bool illegal = move && !run.allows(*move);
        run.advance(move);
        // A danger that kills on this tick does so before the input, which is then never played.
        if (illegal && !run.isOver())
            return RulesError{RulesError::IllegalMove, played, run.tick()};
    }
    return run;
}

} // namespace lc::puzzle
