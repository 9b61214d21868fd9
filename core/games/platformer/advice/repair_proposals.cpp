#include "core/games/platformer/advice/repair_proposals.h"

#include "core/games/platformer/advice/level_edits.h"
#include "core/games/platformer/advice/way_planner.h"
#include "core/games/platformer/checks.h"
#include "core/games/platformer/level_keys.h"
#include "core/games/platformer/object_entries.h"
#include "core/games/platformer/objects.h"
#include "core/games/platformer/proof/proof.h"

namespace lc::platformer {
namespace {

constexpr qint64 stepsPerPlan = 2'500'000;

QString titleOfPlan(const Grid& grid, const QList<CellChange>& changes) {
    const auto countOf = [&](Tile tile) {
        return static_cast<int>(std::ranges::count(changes, tile, &CellChange::tile));
    };
    QStringList parts;
    if (const int count = countOf(Wall); count > 0)
        parts << PlatformerStrings::tr("Add %n stepping stone(s)", nullptr, count);
    if (const int count = countOf(Spring); count > 0)
        parts << PlatformerStrings::tr("Add %n spring(s)", nullptr, count);
    if (countOf(Air) > 0) {
        const bool isWall =
            std::ranges::any_of(changes, [&](const CellChange& change) { return isSolid(grid.at(change.cell)); });
        parts << (isWall ? PlatformerStrings::tr("Make an opening") : PlatformerStrings::tr("Take this danger away"));
    }
    return parts.join(" + ");
}

/// Each step gives false once no more edits are wanted.
class RepairProposer {
public:
    RepairProposer(const Level& level, const Solution& verdict, Budget& budget, const OfferEdit& offer)
        : m_level(level), m_grid(level.grid), m_compiled(compiledOf(level)), m_verdict(verdict), m_budget(budget),
          m_offer(offer), m_way(verdict.cells) {}

    bool propose() {
        if (!m_compiled->start())
            return mendStart();
        m_budget.lend(stepsPerPlan, [&](Budget& part) { m_standing = standingCells(*m_compiled, false, part); });
        if (checkGoal(*m_compiled))
            return addGoal();
        return raiseTimeLimit() && addKeysAndSwitches() && openWay({.addsSteps = true, .digs = true}) && moveMissed() &&
               openWay({.addsSteps = true}) && openWay({.digs = true}) && removeDangers() && lengthenPlatforms() &&
               openWay({.addsSprings = true}) && offerLater();
    }

private:
    bool offerAll(const QList<Edit>& edits) const { return std::ranges::all_of(edits, m_offer); }
    bool offerLater() const { return offerAll(m_later); }

    bool mendStart() const {
        const QList<QPoint> starts = m_grid.find(Start);
        QList<Edit> edits;
        for (const QPoint kept : starts.size() > 1 ? starts.mid(0, 4) : QList<QPoint>()) {
            Edit& edit =
                edits.emplace_back(Edit{.title = PlatformerStrings::tr("Keep only this start"), .places = {kept}});
            for (const QPoint other : starts) {
                if (other != kept)
                    edit.cells.append(CellChange{other, Air});
            }
        }
        if (starts.size() == 1)
            edits.append(
                Edit{PlatformerStrings::tr("Make room for the player"), {{starts.first() - QPoint(0, 1), Air}}});
        QList<QPoint> free;
        for (const QPoint cell : starts.size() > 1 ? QList<QPoint>() : m_grid.find(Air)) {
            const QPoint below = cell + QPoint(0, 1);
            if (cell.y() > 0 && m_grid.at(cell - QPoint(0, 1)) == Air &&
                (!m_grid.contains(below) || isSolid(m_grid.at(below))))
                free.append(cell);
        }
        for (const QPoint cell : nearestTo(starts.value(0, QPoint(1, m_grid.height())), free, 4)) {
            Edit& edit = edits.emplace_back(Edit{PlatformerStrings::tr("Start here"), {{cell, Start}}});
            if (!starts.isEmpty())
                edit.cells.append(CellChange{starts.first(), Air});
        }
        return offerAll(edits);
    }

    bool addGoal() const {
        QList<Edit> edits;
        for (const QPoint cell : nearestTo(m_standing.value(m_standing.size() - 1), m_standing, 2)) {
            if (m_compiled->goal().needsAll)
                edits.append(Edit{PlatformerStrings::tr("Add a coin here"), {{cell, CoinTile}}});
            if (const Result<FreeObjects::Added> added = freeObjects().add(m_level, "goal", cell + QPointF(0.5, 0)))
                edits.append(editInto(m_level, added->level, PlatformerStrings::tr("Put the goal here"), {cell}, 1));
        }
        return offerAll(edits);
    }

    bool raiseTimeLimit() {
        const std::optional<int>& last = m_compiled->goal().lastTick;
        if (!last)
            return true;
        Level untimed = m_level;
        untimed.properties = timeLimitEdit(m_level, 0, {}).properties.value_or(QJsonObject());
        Solution win;
        m_budget.lend(stepsPerPlan, [&](Budget& part) { win = findQuickWin(untimed, part); });
        // People hesitate, so they get a third more than the search took.
        const int ticks = win.isWinnable() ? std::max(win.result.tick, *last) * 4 / 3 : 3 * *last;
        const int seconds = ticks / ticksPerSecond + 1;
        Edit edit = timeLimitEdit(m_level, seconds, PlatformerStrings::tr("Raise the time limit to %1 s").arg(seconds));
        if (!win.isWinnable()) {
            m_later.append(edit);
            return true;
        }
        edit.known = win;
        return m_offer(edit);
    }

    bool addKeysAndSwitches() {
        QList<Edit> edits;
        QList<QPoint> before;
        for (const auto& [lock, opener] :
             {std::pair(DoorRed, KeyRed), std::pair(DoorBlue, KeyBlue), std::pair(DoorGreen, KeyGreen),
              std::pair(BlockUp, Switch), std::pair(BlockDown, Switch)}) {
            const QList<QPoint> locks = m_grid.find(lock);
            if (locks.isEmpty())
                continue;
            if (before.isEmpty())
                m_budget.lend(stepsPerPlan, [&](Budget& part) { before = standingCells(*m_compiled, true, part); });
            const QString title = opener == Switch ? PlatformerStrings::tr("Add a switch here")
                                                   : PlatformerStrings::tr("Add the missing key here");
            const bool isMissing = m_grid.find(opener).isEmpty();
            // Not right at the lock, where it would be no task to fetch.
            const QList<QPoint> cells = nearestTo(locks.last(), before, 2);
            if (!cells.isEmpty())
                edits.insert(isMissing ? 0 : edits.size(),
                             Edit{.title = title, .cells = {{cells.last(), opener}}, .cost = isMissing ? 0 : 3});
        }
        return offerAll(edits);
    }

    /// Of the plans with as few changes as the longest jumps need, the one with the easiest jumps is offered first.
    bool openWay(PlanStyle style) {
        QList<Edit> edits;
        for (const int percent : {100, 80, 60, 45}) {
            style.jumpPercent = percent;
            std::optional<WayPlan> plan;
            m_budget.lend(stepsPerPlan + 64 * qint64{m_grid.cellCount()},
                          [&](Budget& part) { plan = planWay(*m_compiled, style, part); });
            if (!plan)
                break;
            if (m_way == m_verdict.cells)
                m_way += plan->way;
            if (plan->changes.isEmpty())
                continue;
            const Edit edit{.title = titleOfPlan(m_grid, plan->changes),
                            .cells = plan->changes,
                            .cost = percent / 25 + (style.addsSprings ? 5 : 0)};
            if (!edits.isEmpty() && edit.cells.size() > edits.first().cells.size()) {
                m_later.append(edit);
                break;
            }
            edits.prepend(edit);
        }
        if (edits.size() > 1)
            m_later = edits.mid(1) + m_later;
        // The model may ask for a change where a piece or a skilled jump does without.
        for (const CellChange& change :
             edits.value(0).cells.size() > 1 ? edits.first().cells.mid(0, 4) : QList<CellChange>()) {
            if (change.tile != Air && style.digs)
                m_later.append(Edit{.title = titleOfPlan(m_grid, {change}), .cells = {change}, .cost = 4});
        }
        if (edits.isEmpty() || m_offered.contains(edits.first().cells))
            return !m_budget.isUsedUp();
        m_offered.append(edits.first().cells);
        return m_offer(edits.first());
    }

    /// Brings what is out of reach, or else what the verdict marks, to the nearest places to stand.
    bool moveMissed() const {
        constexpr int farthestGoalMove = 4;
        const QList<FreeObject> objects = freeObjects().list(m_level);
        const QList<ObjectSlot> places = slotsOf(m_level);
        Level moved = m_level;
        QList<QPoint> free = m_standing;
        QList<QPoint> touched;
        int distance = 0;
        const auto targetFor = [&](QPoint cell) {
            const QPoint target = nearestTo(cell, free, 1).value(0, cell);
            free.removeOne(target);
            distance += (target - cell).manhattanLength();
            touched << cell << target;
            return target;
        };
        QList<QPoint> missed;
        m_budget.lend(stepsPerPlan, [&](Budget& part) { missed = findOutOfReach(*m_compiled, part); });
        missed = (missed.isEmpty() ? m_verdict.cells : missed).mid(0, 32);
        for (const QPoint cell : missed) {
            if (m_grid.contains(cell) && m_grid.at(cell) == CoinTile) {
                moved.grid.set(cell, Air);
                moved.grid.set(targetFor(cell), CoinTile);
            }
        }
        QString title = PlatformerStrings::tr("Move what is out of reach");
        for (int index = 0; index < objects.size() && touched.size() < 64; ++index) {
            QRectF box = objects[index].box;
            const bool isGoal = places[index].group == ObjectCategory::Goal;
            const QPoint cell = cellHolding(box.center());
            if ((!isGoal && places[index].group != ObjectCategory::Collectible) || !missed.contains(cell))
                continue;
            const QPoint target = targetFor(cell);
            // A goal that is brought across the obstacle would leave no level.
            if (isGoal && std::abs(target.x() - cell.x()) > farthestGoalMove)
                return true;
            box.moveCenter(target + QPointF(0.5, 1 - box.height() / 2));
            moved = freeObjects().withBox(moved, index, box);
            title = isGoal && touched.size() == 2 ? PlatformerStrings::tr("Put the goal here") : title;
        }
        Edit edit = editInto(m_level, moved, title, touched, 5 + distance / 4);
        if (moved.properties == m_level.properties)
            edit.properties.reset();
        return m_offer(edit);
    }

    bool removeDangers() const {
        return std::ranges::all_of(dangersNear(m_grid, m_way, 6),
                                   [&](QPoint cell) { return m_offer(dangerRemoval(m_grid, cell)); });
    }

    bool lengthenPlatforms() const {
        QList<Edit> edits;
        for (int index = 0; index < std::min<qsizetype>(3, std::ssize(m_compiled->movingPlatforms())); ++index) {
            const ObjectSlot slot{ObjectCategory::MovingPlatform, index};
            QJsonObject entry = entryAt(m_level, slot);
            QJsonObject movement = entry[key::movement].toObject();
            const double distance = movement["distance"].toDouble();
            if (movement["type"] != "horizontal" && movement["type"] != "vertical")
                continue;
            for (const int tiles : {3, 6, 12, 20}) {
                movement["distance"] = distance + std::copysign(tiles * pixelsPerTile, distance);
                entry[key::movement] = movement;
                edits.append(editInto(m_level, withEntry(m_level, slot, entry),
                                      PlatformerStrings::tr("Let this platform go further"),
                                      {cellNear(*m_compiled, m_compiled->movingPlatforms()[index].box)}, tiles / 6));
            }
        }
        return offerAll(edits);
    }

    const Level& m_level;
    const Grid& m_grid;
    std::shared_ptr<const CompiledLevel> m_compiled;
    const Solution& m_verdict;
    Budget& m_budget;
    const OfferEdit& m_offer;
    /// What the verdict marks, and the way of the first plan.
    QList<QPoint> m_way;
    QList<QPoint> m_standing;
    QList<QList<CellChange>> m_offered;
    /// Second choices, which wait until each kind of repair has had its turn.
    QList<Edit> m_later;
};

} // namespace

void offerRepairs(const Level& level, const Solution& verdict, Budget& budget, const OfferEdit& offer) {
    RepairProposer(level, verdict, budget, offer).propose();
}

} // namespace lc::platformer
