#include "core/games/puzzle/solver/general/failure_cause.h"

#include "core/games/puzzle/solver/general/obstacles.h"
#include "core/games/puzzle/solver/general/position_graph.h"

namespace lc::puzzle {
namespace {

/// The verdict waits for its cause, so this is what a stroke can afford.
constexpr std::int64_t causeSteps = 1'000'000;

/// The most that any way achieves.
struct Achievements {
    explicit Achievements(const Run& start)
        : wasEntered(start.board().cellCount()), hadCrate(start.board().cellCount()),
          wasLeftByCrate(start.board().cellCount()), openTargets(start.openTargets() + 1) {
        wasEntered[start.heroCell()] = true;
        for (const int crate : start.crates())
            hadCrate[crate] = true;
        note(start, {});
    }

    void note(const Run& run, const Events& events) {
        for (const Event& event : events) {
            const bool isHero =
                event.kind == Event::Stepped || event.kind == Event::Slid || event.kind == Event::Jumped;
            if (isHero && (run.outcome() != Outcome::Died || event.cell != run.heroCell()))
                wasEntered[event.cell] = true;
            if (event.kind == Event::CratePushed || event.kind == Event::CrateSlid)
                wasLeftByCrate[event.from] = hadCrate[event.cell] = true;
        }
        if (run.outcome() == Outcome::Died || run.openTargets() >= openTargets)
            return;
        openTargets = run.openTargets();
        lastTargets = run.board().targets();
        std::erase_if(lastTargets, [&](int target) { return run.hasCrate(target); });
    }

    std::vector<bool> wasEntered;
    std::vector<bool> hadCrate;
    std::vector<bool> wasLeftByCrate;
    /// The fewest that are ever open, and which they are then.
    int openTargets;
    std::vector<int> lastTargets;
};

SearchResult whyTargetsStayOpen(const Run& start, const Achievements& best) {
    const Board& board = start.board();
    std::vector<int> stuck = start.crates();
    std::erase_if(stuck, [&](int crate) { return best.wasLeftByCrate[crate] || start.tiles().at(crate) == Target; });
    if (!stuck.empty() && start.crates().size() - stuck.size() < board.targets().size()) {
        return unwinnableAt(board, stuck.size() == 1 ? Flaw::CrateStuck : Flaw::CratesStuck, stuck);
    }
    std::vector<int> missed = board.targets();
    std::erase_if(missed, [&](int target) { return best.hadCrate[target]; });
    if (!missed.empty())
        return targetsOutOfReach(board, missed);
    SearchResult partial = unwinnableAt(board, Flaw::SomeTargetsOnly, best.lastTargets);
    const int targets = static_cast<int>(board.targets().size());
    partial.reason.numbers = {targets - best.openTargets, targets};
    return partial;
}

/// None if nothing in the cell itself explains it.
Flaw::Kind whatStopsTheHero(const Run& start, int cell) {
    const TileBehaviour& tile = behaviourOf(start.tiles().at(cell));
    if (start.hasCrate(cell))
        return Flaw::CrateInTheWay;
    if (tile.solid == Solid::UntilUnlocked)
        return Flaw::DoorStaysShut;
    if (tile.solid == Solid::WhileCoinsLeft)
        return Flaw::CoinDoorStaysShut;
    if (tile.solid == Solid::UnlessPlatePressed)
        return Flaw::GateStaysShut;
    if (tile.solid == Solid::UntilSwitched || tile.solid == Solid::OnceSwitched)
        return Flaw::BlockStaysRaised;
    if (tile.solid == Solid::WhileTargetsOpen && !start.board().targets().empty())
        return Flaw::CutOffByCrates;
    if (tile.isDeadly)
        return Flaw::PitNeverPassed;
    if (start.board().beamSidesOf(cell) != 0)
        return Flaw::BeamStaysLit;
    return Flaw::None;
}

std::optional<SearchResult> whyExitIsMissed(const Run& start, const Achievements& best) {
    const Board& board = start.board();
    const std::vector<int> cells = cellsInTheWay(board, [&](int cell) { return best.wasEntered[cell]; });
    for (const int cell : cells) {
        if (const Flaw::Kind reason = whatStopsTheHero(start, cell); reason != Flaw::None) {
            std::vector<int> alike = cells;
            std::erase_if(alike, [&](int other) { return whatStopsTheHero(start, other) != reason; });
            return unwinnableAt(board, reason, alike);
        }
    }
    if (!cells.empty() && std::all_of(cells.begin(), cells.end(), [&](int cell) { return best.hadCrate[cell]; })) {
        return unwinnableAt(board, Flaw::CratePushedInTheWay, cells);
    }
    const auto isBesideSlide = [&](int cell) {
        const std::array<int, 4> sides = board.sides();
        return std::any_of(sides.begin(), sides.end(), [&](int side) {
            return best.wasEntered[cell + side] && behaviourOf(groundOf(board.at(cell + side))).slides;
        });
    };
    if (cells.empty() || (board.dangers().empty() && !std::any_of(cells.begin(), cells.end(), isBesideSlide)))
        return std::nullopt;
    return unwinnableAt(board,
                        board.dangers().empty() || std::all_of(cells.begin(), cells.end(), isBesideSlide)
                            ? Flaw::CarriedPast
                            : Flaw::NeverAGap,
                        cells);
}

} // namespace

std::optional<SearchResult> findFailureCause(const Run& lost, Budget& budget) {
    Achievements best(lost);
    bool isComplete = false;
    budget.lend(causeSteps, [&](Budget& part) {
        isComplete = PositionGraph(lost, part, [&](const Run& run, const Events& events) {
                         best.note(run, events);
                     }).isComplete();
    });
    if (!isComplete)
        return std::nullopt;
    return best.openTargets > 0 ? whyTargetsStayOpen(lost, best) : whyExitIsMissed(lost, best);
}

} // namespace lc::puzzle
