#include "tests/support/mechanic_need.h"

#include "core/games/puzzle/rules_adapter.h"

#include <deque>
#include <unordered_set>

namespace lc::test {
namespace {

using IsForbidden = std::function<bool(const puzzle::Event&)>;

/// The keys and coins that the hero holds follow from the tiles.
std::string stateOf(const puzzle::Run& run) {
    std::string state(reinterpret_cast<const char*>(run.tiles().tiles().data()), run.tiles().tiles().size());
    const auto add = [&state](int number) { state.append(reinterpret_cast<const char*>(&number), sizeof number); };
    add(run.heroCell());
    add(int{run.isSolidNow(puzzle::Solid::OnceSwitched)});
    for (const puzzle::Danger& danger : run.dangers().all()) {
        for (const int part :
             {danger.cell, danger.heading, run.tick() % puzzle::ticksPerPhase, int{run.areChasersAwake()}})
            add(part);
    }
    for (const int crate : run.crates())
        add(crate);
    return state;
}

std::optional<int> fewestInputsWithout(puzzle::Run start, int pace, const IsForbidden& isForbidden) {
    using namespace puzzle;
    while (!start.takesInput() && !start.isOver())
        start.advance();
    const bool isTimed = !start.dangers().all().empty();
    std::unordered_set<std::string> seen;
    std::deque<std::pair<Run, int>> pending{{start, 0}};
    Events events;
    for (; !pending.empty(); pending.pop_front()) {
        for (int action = 0; action < (isTimed ? 5 : 4); ++action) {
            Run run = pending.front().first;
            events.clear();
            run.advance(action < 4 ? Run::Action(Move{static_cast<Move::Kind>(action)}) : std::nullopt, &events);
            for (int tick = 1; isTimed && tick < pace; ++tick)
                run.advance();
            if (run.outcome() == Outcome::Died || std::any_of(events.begin(), events.end(), std::cref(isForbidden)))
                continue;
            if (run.outcome() == Outcome::Won)
                return pending.front().second + 1;
            if (seen.insert(stateOf(run)).second)
                pending.emplace_back(std::move(run), pending.front().second + 1);
        }
    }
    return std::nullopt;
}

bool isLitAtStart(const puzzle::Run& start, int cell) {
    return std::ranges::any_of(start.board().lasers(), [&](int laser) {
        const QRect beam = QRect::span(start.board().pointOf(laser), start.board().pointOf(start.beamEnd(laser)));
        return beam.contains(start.board().pointOf(cell));
    });
}

IsForbidden useOf(const QString& mechanic, const puzzle::Run& start) {
    using namespace puzzle;
    const Board& board = start.board();
    const auto is = [](Event::Kind kind) { return [kind](const Event& event) { return event.kind == kind; }; };
    const auto isHeros = [](const Event& event) { return event.kind == Event::Stepped || event.kind == Event::Slid; };
    const auto enters = [&board, isHeros](Tile tile) {
        return [&board, isHeros, tile](const Event& event) {
            return board.at(event.cell) == tile &&
                   (isHeros(event) || event.kind == Event::CratePushed || event.kind == Event::CrateSlid);
        };
    };
    const auto slides = [&board](bool onIce) {
        return [&board, onIce](const Event& event) {
            return (event.kind == Event::Slid || event.kind == Event::CrateSlid) &&
                   (groundOf(board.at(event.from)) == Ice) == onIce;
        };
    };
    const QHash<QString, IsForbidden> uses{
        {"crates", is(Event::TargetFilled)},
        {"pits", is(Event::CrateFell)},
        {"cracks", is(Event::FloorCollapsed)},
        {"keys", is(Event::DoorOpened)},
        {"coins", enters(CoinDoor)},
        {"ice", slides(true)},
        {"belts", slides(false)},
        {"plates", enters(Gate)},
        {"switches", enters(BlockUp)},
        {"lasers", [&start, isHeros](const Event& it) { return isHeros(it) && isLitAtStart(start, it.cell); }},
        {"chasers",
         [&board, isHeros](const Event& it) { return isHeros(it) && thingOf(board.at(it.cell)) == Chaser; }}};
    if (!uses.contains(mechanic))
        qFatal("There is no mechanic %s.", qPrintable(mechanic));
    return uses[mechanic];
}

} // namespace

std::optional<int> fewestInputsAtPace(const Level& level, int pace) {
    return fewestInputsWithout(puzzle::Run(puzzle::boardOf(level)), pace, [](const puzzle::Event&) { return false; });
}

bool needsMechanic(const Level& level, const QString& mechanic) {
    const puzzle::Run start(puzzle::boardOf(level));
    return !fewestInputsWithout(start, 1, useOf(mechanic, start));
}

} // namespace lc::test
