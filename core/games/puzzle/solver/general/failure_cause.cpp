#include "core/games/puzzle/solver/general/failure_cause.h"

#include "core/games/puzzle/solver/general/obstacles.h"
#include "core/games/puzzle/solver/general/position_graph.h"

namespace lc::puzzle {
namespace {

/// The verdict waits for its cause, so this is what a stroke can afford.
constexpr qint64 causeSteps = 1'000'000;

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

Solution whyTargetsStayOpen(const Run& start, const Achievements& best) {
    const Board& board = start.board();
    std::vector<int> stuck = start.crates();
    std::erase_if(stuck, [&](int crate) { return best.wasLeftByCrate[crate] || start.tiles().at(crate) == Target; });
    if (!stuck.empty() && start.crates().size() - stuck.size() < board.targets().size()) {
        return unwinnableAt(board,
                            stuck.size() == 1
                                ? PuzzleStrings::tr("This crate can never be pushed.")
                                : PuzzleStrings::tr("These %1 crates can never be pushed.").arg(stuck.size()),
                            stuck);
    }
    std::vector<int> missed = board.targets();
    std::erase_if(missed, [&](int target) { return best.hadCrate[target]; });
    if (!missed.empty())
        return targetsOutOfReach(board, missed);
    return unwinnableAt(board,
                        PuzzleStrings::tr("At most %1 of the %2 targets can be filled at once.")
                            .arg(std::ssize(board.targets()) - best.openTargets)
                            .arg(board.targets().size()),
                        best.lastTargets);
}

/// Empty if nothing in the cell itself explains it.
QString whatStopsTheHero(const Run& start, int cell) {
    const TileBehaviour& tile = behaviourOf(start.tiles().at(cell));
    if (start.hasCrate(cell))
        return PuzzleStrings::tr("A crate bars the way to the exit, and cannot be pushed aside.");
    if (tile.solid == Solid::UntilUnlocked)
        return PuzzleStrings::tr("A door bars the way to the exit, and the player never gets to it with its key.");
    if (tile.solid == Solid::WhileCoinsLeft)
        return PuzzleStrings::tr(
            "A coin door bars the way to the exit, and the player never gets to it with every coin.");
    if (tile.solid == Solid::UnlessPlatePressed)
        return PuzzleStrings::tr("A gate bars the way to the exit, and is shut whenever the player gets to it.");
    if (tile.solid == Solid::UntilSwitched || tile.solid == Solid::OnceSwitched)
        return PuzzleStrings::tr("A block bars the way to the exit, and is raised whenever the player gets to it.");
    if (tile.solid == Solid::WhileTargetsOpen && !start.board().targets().empty())
        return PuzzleStrings::tr("Once every target is filled, the player can no longer get to the exit.");
    if (tile.isDeadly)
        return PuzzleStrings::tr("A pit or a bomb bars the way to the exit, and the player never gets past it.");
    if (start.board().beamSidesOf(cell) != 0)
        return PuzzleStrings::tr("A beam bars the way to the exit, and shines whenever the player gets to it.");
    return {};
}

std::optional<Solution> whyExitIsMissed(const Run& start, const Achievements& best) {
    const Board& board = start.board();
    const std::vector<int> cells = cellsInTheWay(board, [&](int cell) { return best.wasEntered[cell]; });
    for (const int cell : cells) {
        if (const QString reason = whatStopsTheHero(start, cell); !reason.isEmpty()) {
            std::vector<int> alike = cells;
            std::erase_if(alike, [&](int other) { return whatStopsTheHero(start, other) != reason; });
            return unwinnableAt(board, reason, alike);
        }
    }
    if (!cells.empty() && std::ranges::all_of(cells, [&](int cell) { return best.hadCrate[cell]; })) {
        return unwinnableAt(
            board, PuzzleStrings::tr("To get to the exit, the player must push a crate here, where it bars the way."),
            cells);
    }
    const auto isBesideSlide = [&](int cell) {
        return std::ranges::any_of(board.sides(), [&](int side) {
            return best.wasEntered[cell + side] && behaviourOf(groundOf(board.at(cell + side))).slides;
        });
    };
    if (cells.empty() || (board.dangers().empty() && !std::ranges::any_of(cells, isBesideSlide)))
        return std::nullopt;
    return unwinnableAt(board,
                        board.dangers().empty() || std::ranges::all_of(cells, isBesideSlide)
                            ? PuzzleStrings::tr("Ice or belts carry the player past the way to the exit.")
                            : PuzzleStrings::tr("There is never a gap in the moving dangers to get through."),
                        cells);
}

} // namespace

std::optional<Solution> findFailureCause(const Run& lost, Budget& budget) {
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
