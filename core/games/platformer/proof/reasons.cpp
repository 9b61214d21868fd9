#include "core/games/platformer/proof/reasons.h"

#include "core/games/platformer/checks.h"

#include <limits>
#include <queue>

namespace lc::platformer {
namespace {

/// The cells that are closed or too low, on the way from the player to `to` that has the fewest.
class CellPath {
public:
    explicit CellPath(const ProofModel& model) : m_model(model), m_grid(model.compiled.grid()) {}

    bool isClosed(Point cell) const {
        return isSolidCell(cell) || isDeadly(m_grid.at(cell)) || behaviourOf(m_grid.at(cell)).role == Role::Stabs;
    }

    QList<QPoint> hindrancesTo(Point to) const {
        const auto indexOf = [&](Point cell) { return cell.y() * m_grid.width() + cell.x(); };
        std::vector<qint64> costs(m_grid.cellCount(), std::numeric_limits<qint64>::max());
        std::vector<int> before(costs.size(), -1);
        using Entry = std::pair<qint64, int>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
        open.emplace(0, indexOf(cellNear(m_model.compiled, m_model.from.player())));
        costs[open.top().second] = 0;
        while (open.top().second != indexOf(to)) {
            const auto [cost, index] = open.top();
            open.pop();
            for (const Point side : {Point(1, 0), Point(-1, 0), Point(0, 1), Point(0, -1)}) {
                const Point cell = m_grid.cellAt(index) + side;
                if (!m_grid.contains(cell) || costs[indexOf(cell)] != std::numeric_limits<qint64>::max())
                    continue;
                costs[indexOf(cell)] = cost + (isClosed(cell) ? qint64{1} << 36 : isLow(cell) ? 1 << 18 : 1);
                before[indexOf(cell)] = index;
                open.emplace(costs[indexOf(cell)], indexOf(cell));
            }
        }
        QList<QPoint> cells;
        for (int index = indexOf(to); index >= 0; index = before[index]) {
            if (const Point cell = m_grid.cellAt(index); isClosed(cell) || isLow(cell))
                cells.prepend(cell);
        }
        return cells;
    }

private:
    bool isSolidCell(Point cell) const {
        if (!m_grid.contains(cell))
            return m_model.compiled.physics() == Physics::Classic;
        return firmnessOf(m_grid.at(cell), m_model.unlocked) == Firmness::Always;
    }
    bool isLow(Point cell) const { return isSolidCell(cell - Point(0, 1)) && isSolidCell(cell + Point(0, 1)); }

    const ProofModel& m_model;
    const PlainGrid& m_grid;
};

} // namespace

Proof proofOf(Obstacle::Kind kind, const QString& reason, const QList<QPoint>& cells,
              const QList<QList<QPointF>>& lines) {
    return {{kind, cells}, {.verdict = Verdict::Unwinnable, .reason = reason, .cells = cells, .lines = lines}};
}

Box boxOfTarget(const CompiledLevel& compiled, int target) {
    return target < std::ssize(compiled.collectibles()) ? compiled.collectibles()[target].box
                                                        : compiled.goal().area.value_or(Box());
}

QList<QPoint> cellsOfTargets(const CompiledLevel& compiled, const std::vector<int>& targets) {
    QList<QPoint> cells;
    for (const int target : targets)
        cells.append(cellNear(compiled, boxOfTarget(compiled, target)));
    return cells;
}

Proof proofAbout(const CompiledLevel& compiled, const std::vector<int>& targets, Obstacle::Kind kind,
                 const QString& reason) {
    Proof proof = proofOf(kind, reason, cellsOfTargets(compiled, targets));
    proof.obstacle.targets = proof.obstacle.cells;
    return proof;
}

std::optional<Proof> explainByEnclosure(const Survey& survey, int target, Budget& budget) {
    const CompiledLevel& compiled = survey.model->compiled;
    const std::unique_ptr<ProofModel> flying =
        modelOf(compiled, survey.model->from, survey.model->unlocked, ProofModel::ForFlood, budget);
    if (!flying)
        return std::nullopt;
    flying->rise = farAway / 2;
    const std::optional<Reach> reach = floodOf(*flying, budget);
    if (!reach || reach->touches(target))
        return std::nullopt;

    const CellPath path(*flying);
    budget.spend(compiled.grid().cellCount());
    QList<QPoint> cells = path.hindrancesTo(cellNear(compiled, boxOfTarget(compiled, target)));
    const auto isOpen = [&](QPoint cell) { return !path.isClosed(cell); };
    if (!cells.isEmpty() && std::all_of(cells.begin(), cells.end(), isOpen)) {
        const QPointF foot = cells.first() + QPointF(0.5, 1);
        return proofOf(Obstacle::LowOpening,
                       PlatformerStrings::tr("This opening is 1 tile high, and the player needs 2."), {cells.first()},
                       {{foot, foot - QPointF(0, 2)}});
    }
    cells.removeIf(isOpen);
    const bool isByDanger = !cells.isEmpty() && std::none_of(cells.begin(), cells.end(), [&](QPoint cell) {
        return isSolid(compiled.grid().at(Point(cell)));
    });
    const bool isGoal = target == flying->goalTrigger();
    return proofOf(Obstacle::Enclosed,
                   isByDanger ? PlatformerStrings::tr("Every way there is walled off, or leads through lava or spikes.")
                   : isGoal   ? PlatformerStrings::tr("The goal cannot be reached: it is closed off on every side.")
                              : PlatformerStrings::tr("This cannot be reached: it is closed off on every side."),
                   cells);
}

Proof explainMissed(const Survey& survey, Budget& budget) {
    const CompiledLevel& compiled = survey.model->compiled;
    const std::vector<int> missed = survey.missed();
    const auto distanceTo = [&](int target) {
        return QPoint(boxOfTarget(compiled, target).centre() - survey.model->from.player().centre()).manhattanLength();
    };
    const int nearest =
        *std::min_element(missed.begin(), missed.end(), [&](int a, int b) { return distanceTo(a) < distanceTo(b); });
    std::optional<Proof> proof = explainByLock(survey, nearest, budget);
    if (!proof)
        proof = explainByEnclosure(survey, nearest, budget);
    if (!proof)
        proof = explainByJump(survey, nearest);
    if (!proof) {
        const bool isGoal = missed.back() == survey.model->goalTrigger();
        return isGoal
                   ? proofAbout(compiled, {missed.back()}, Obstacle::Other,
                                PlatformerStrings::tr("The goal cannot be reached: no jump gets there."))
                   : proofAbout(compiled, missed, Obstacle::Other,
                                PlatformerStrings::tr("%n thing(s) to collect cannot be reached: no jump gets there.",
                                                      nullptr, static_cast<int>(missed.size())));
    }
    proof->obstacle.targets = cellsOfTargets(compiled, missed);
    // Where the sentence is about the target, only that is marked.
    if (proof->obstacle.kind == Obstacle::Enclosed || proof->solution.cells.isEmpty())
        proof->solution.cells = cellsOfTargets(compiled, {nearest});
    return *proof;
}

} // namespace lc::platformer
