#include "tests/core/puzzle/every_state.h"

#include <deque>
#include <unordered_map>

namespace lc::test {
namespace {

using puzzle::Event;
using puzzle::Move;

/// `rest` is the ticks that must still pass without an input.
std::string stateOf(const puzzle::Run& run, int rest) {
    std::string state(run.tiles().tiles().begin(), run.tiles().tiles().end());
    const auto put = [&](int number) { state.append({static_cast<char>(number), static_cast<char>(number / 128)}); };
    for (const puzzle::Danger& danger : run.dangers().all()) {
        put(danger.cell);
        put(danger.heading);
    }
    for (const int crate : run.crates())
        put(crate);
    for (const int number : {run.heroCell(), rest, int{run.isSolidNow(puzzle::Solid::OnceSwitched)},
                             int{run.areChasersAwake()}, std::min(run.tick(), run.board().firstInputTick()),
                             run.dangers().all().empty() ? 0 : run.tick() % puzzle::ticksPerPhase})
        put(number);
    return state;
}

void noteEntered(const puzzle::Run& run, const puzzle::Events& events, std::set<int>& entered) {
    for (const Event& event : events) {
        const bool isHero = event.kind == Event::Stepped || event.kind == Event::Slid || event.kind == Event::Jumped;
        if (isHero && (run.outcome() != Outcome::Died || event.cell != run.heroCell()))
            entered.insert(event.cell);
    }
}

} // namespace

std::optional<EveryState> searchEveryState(const puzzle::Run& from, int pace, int mostStates) {
    std::vector<puzzle::Run::Action> choices{std::nullopt, Move{Move::Up}, Move{Move::Down}, Move{Move::Left},
                                             Move{Move::Right}};
    for (const int vent : from.board().vents())
        choices.emplace_back(Move{Move::VentJump, from.board().pointOf(vent)});
    EveryState every{.entered = {from.heroCell()}};
    // For each state, the moves and the elapsed ticks of the runs that were followed from it.
    std::unordered_map<std::string, std::vector<std::pair<int, int>>> seen;
    std::deque<std::pair<puzzle::Run, int>> queue{{from, 0}};
    puzzle::Run run = from;
    puzzle::Events events;
    for (int states = 0; !queue.empty(); queue.pop_front()) {
        if (++states > mostStates)
            return std::nullopt;
        const auto& [before, restBefore] = queue.front();
        for (const puzzle::Run::Action& move : choices) {
            if (move && (restBefore > 0 || !before.allows(*move)))
                continue;
            run = before;
            events.clear();
            run.advance(move, &events);
            noteEntered(run, events, every.entered);
            const int moves = run.score().moves;
            if (run.outcome() == Outcome::Won) {
                every.bestMerit = std::max(every.bestMerit, std::optional(run.score().merit()));
                every.fewestMoves = std::min(every.fewestMoves.value_or(moves), moves);
            }
            if (run.isOver())
                continue;
            const int rest = move ? pace - 1 : std::max(0, restBefore - 1);
            const int elapsed = run.summary().elapsedTicks;
            std::vector<std::pair<int, int>>& rivals = seen[stateOf(run, rest)];
            const auto isNoWorse = [&](const auto& rival) { return rival.first <= moves && rival.second <= elapsed; };
            if (std::none_of(rivals.begin(), rivals.end(), isNoWorse)) {
                rivals.emplace_back(moves, elapsed);
                queue.emplace_back(run, rest);
            }
        }
    }
    return every;
}

} // namespace lc::test
