#include "core/advice/shortcuts.h"

#include <QSet>

#include <cmath>

namespace lc::advice {
namespace {

constexpr int fewestSkipped = 4;
constexpr int skippedPercent = 75;
/// In cells. A piece that is nearer to the way than this is met.
constexpr int skippedDistance = 2;
constexpr int mostRemedies = 4;

/// Each cell that the run is in, in turn.
QList<QPoint> wayOf(const ShownRun& run) {
    QList<QPoint> way;
    for (const Waypoint& waypoint : run.route)
        way.append(waypoint.cell);
    for (const QPointF& place : run.trail)
        way.append(QPoint(static_cast<int>(std::floor(place.x())), static_cast<int>(std::floor(place.y()))));
    way.erase(std::unique(way.begin(), way.end()), way.end());
    return way;
}

/// For each cell, the steps to the nearest cell of the way, through walls too.
std::vector<int> distancesFrom(const Grid& grid, const QList<QPoint>& way) {
    std::vector<int> distances(grid.cellCount(), -1);
    QList<QPoint> queue;
    const auto visit = [&](QPoint cell, int distance) {
        if (grid.contains(cell) && distances[grid.indexOf(cell)] < 0) {
            distances[grid.indexOf(cell)] = distance;
            queue.append(cell);
        }
    };
    for (const QPoint cell : way)
        visit(cell, 0);
    while (!queue.isEmpty()) {
        const QPoint cell = queue.takeFirst();
        for (const QPoint side : {QPoint(0, -1), QPoint(0, 1), QPoint(-1, 0), QPoint(1, 0)})
            visit(cell + side, distances[grid.indexOf(cell)] + 1);
    }
    return distances;
}

} // namespace

QList<QPoint> skippedByShortcut(const Game& game, const Level& level, const ShownRun& win,
                                const QList<QPoint>& needed) {
    const QList<QPoint> way = wayOf(win);
    const std::vector<int> distances = distancesFrom(level.grid, way);
    const QSet<QPoint> isNeeded(needed.begin(), needed.end());
    QList<QPoint> skipped;
    std::vector<int> remoteness;
    for (const Piece& piece : game.advisor->pieces(level)) {
        const bool counts = level.grid.contains(piece.cell) && !isNeeded.contains(piece.cell);
        remoteness.push_back(counts ? distances[level.grid.indexOf(piece.cell)] : 0);
        if (remoteness.back() >= skippedDistance)
            skipped.append(piece.cell);
    }
    if (skipped.size() < fewestSkipped || 100 * skipped.size() < skippedPercent * std::ssize(remoteness))
        return {};
    // A long way past prizes that lie to its sides is a choice that the author offers. A shortcut is shorter than the
    // walk to a typical piece and back.
    const auto median = remoteness.begin() + std::ssize(remoteness) / 2;
    std::nth_element(remoteness.begin(), median, remoteness.end());
    return way.size() - 1 < 2 * qint64{*median} ? skipped : QList<QPoint>();
}

bool findRemedies(const Game& game, const Level& level, const ShownRun& shortcut, Budget& budget,
                  const TellSuggestions& tell) {
    SuggestionList remedies(game, level, mostRemedies, SuggestionList::Likeness::ByTitleAndCellsOrRun, tell);
    int found = 0;
    const auto judge = [&](const Trial& trial) {
        if (!trial.win || trial.win->length <= shortcut.length)
            return true;
        ShownRun traced = *trial.win;
        game.advisor->trace(trial.level, traced);
        budget.spend(level.grid.cellCount());
        if (skippedByShortcut(game, trial.level, traced, {}).isEmpty()) {
            remedies.add(trial, {sizeOf(trial.edit), trial.edit.cost, -traced.length});
            ++found;
        }
        return found < game.advisor->effort().enoughEdits;
    };
    const auto closesIt = [&](const Edit& /*edit*/, const Level& edited, Budget& part) {
        return !playToWin(game, edited, shortcut.replay, part);
    };
    EditTrials trials(game, level,
                      {.judge = judge, .isWorthSearching = closesIt, .needsShortest = shortcut.isShortest});
    game.advisor->proposeRemedies(level, shortcut, budget, trials.offering(budget));
    trials.retry(budget);
    return trials.isSettled();
}

} // namespace lc::advice
