#include "core/games/puzzle/advisor/variations.h"

#include "core/games/puzzle/advisor/cell_edits.h"
#include "core/games/puzzle/puzzle_game.h"

namespace lc::puzzle {
namespace {

/// Of each kind of edit that is not tried in every cell.
constexpr int placesTried = 16;
constexpr int longestWallArm = 3;
constexpr int longestZigzagArm = 24;

/// Proposes kinds of edits in turn. Each function returns false once no more are wanted.
class Variations {
public:
    Variations(const Level& level, const ShownRun& win, const OfferEdit& offer)
        : m_grid(level.grid), m_offer(offer), m_isUsed(m_grid.cellCount()) {
        for (const Waypoint& waypoint : win.route) {
            if (use(waypoint.cell))
                m_route.append(waypoint.cell);
        }
        Run run(boardOf(level));
        if (run.crates().empty())
            return;
        Events events;
        for (const Input& input : win.replay.inputs) {
            while (run.tick() + 1 < input.tick && !run.isOver())
                run.advance();
            events.clear();
            run.advance(Move::fromInput(plainInput(input)), &events);
            for (const Event& event : events) {
                const bool isCrate = event.kind == Event::CratePushed || event.kind == Event::CrateSlid;
                if (isCrate && use(run.board().pointOf(event.cell)))
                    m_crateWays.append(run.board().pointOf(event.cell));
            }
        }
    }

    bool wallsInTheWay() const {
        return std::ranges::all_of(m_route + m_crateWays, [&](QPoint cell) { return wallAt(cell); });
    }

    /// Off the way of the hero and the crates, a wall matters only if it takes a piece's place or turns a danger.
    bool wallsElsewhere() const {
        const bool hasDangers = std::ranges::any_of(m_grid.tiles(), isDanger);
        return std::ranges::all_of(cellsNearest(m_grid, m_route), [&](QPoint cell) {
            return m_isUsed[m_grid.indexOf(cell)] || (m_grid.at(cell) == Empty && !hasDangers) || wallAt(cell);
        });
    }

    /// In an open room, one wall only makes the hero step round it.
    bool wallLines() const {
        for (const QPoint cell : spreadOver(emptyAmong(m_route), placesTried)) {
            for (const QPoint along : {QPoint(1, 0), QPoint(0, 1)}) {
                const QList<CellChange> before = wallArm(cell, -along, longestWallArm);
                const QList<CellChange> after = wallArm(cell, along, longestWallArm);
                for (const QList<CellChange>& arms : {before, after, before + after}) {
                    const Edit line{.title = PuzzleStrings::tr("Add a line of walls here"),
                                    .cells = arms + QList<CellChange>{{cell, Wall}},
                                    .cost = EditCost::changesWalls};
                    if (!arms.isEmpty() && !m_offer(line))
                        return false;
                }
            }
        }
        return true;
    }

    /// Two lines from opposite sides that overlap. Only these lengthen a way that may wander over a whole open room.
    bool zigzags() const {
        for (const QPoint cell : spreadOver(emptyAmong(m_route), placesTried / 2)) {
            for (const QPoint along : sideSteps) {
                for (const int overlap : {0, 1, 3}) {
                    const QPoint otherEnd =
                        cell + 2 * QPoint(std::abs(along.y()), std::abs(along.x())) + overlap * along;
                    const QList<CellChange> first = wallArm(cell - along, along, longestZigzagArm);
                    const QList<CellChange> second = wallArm(otherEnd + along, -along, longestZigzagArm);
                    const Edit zigzag{.title = PuzzleStrings::tr("Add a zigzag of walls here"),
                                      .cells = first + second,
                                      .cost = EditCost::changesWalls};
                    if (first.size() > 1 && second.size() > 1 && !m_offer(zigzag))
                        return false;
                }
            }
        }
        return true;
    }

    bool dangersBesideTheWay() const {
        QList<QPoint> beside = emptyAmong(cellsNearest(m_grid, m_route).mid(m_route.size(), 2 * m_route.size()));
        beside.removeIf([&](QPoint cell) { return m_isUsed[m_grid.indexOf(cell)]; });
        return std::ranges::all_of(spreadOver(beside, placesTried), [&](QPoint cell) {
            const bool isInRow = m_route.contains(cell + QPoint(1, 0)) || m_route.contains(cell - QPoint(1, 0));
            return m_offer(cellEdit(m_grid, cell, Bomb)) &&
                   m_offer(cellEdit(m_grid, cell, isInRow ? EnemyHorizontal : EnemyVertical));
        });
    }

    /// To the empty cells of the further half of the level, the furthest first.
    bool exitFurtherAway() const {
        const QList<QPoint> open = emptyAmong(reversed(cellsWalkedFrom(m_grid, m_route.first())));
        return exitTo(spreadOver(open.first(open.size() / 2), placesTried));
    }

    bool exitNearer() const { return exitTo(spreadOver(emptyAmong(reversed(m_route)), placesTried)); }

    bool cratesNudged() const {
        for (const QPoint crate : spreadOver(game().schema->cellsWith(m_grid, Crate), placesTried / 2)) {
            for (const QPoint side : sideSteps) {
                const std::optional<Edit> edit = moveEdit(m_grid, crate, crate + side);
                if (edit && !m_offer(*edit))
                    return false;
            }
        }
        return true;
    }

    bool removals() const {
        return std::ranges::all_of(cellsNearest(m_grid, m_route), [&](QPoint cell) {
            const Tile there = m_grid.at(cell);
            const Tile left = thingOf(there) != Empty ? groundOf(there) : Tile{Empty};
            return there == Empty || thingOf(there) == Start || isGoal(there) || m_offer(cellEdit(m_grid, cell, left));
        });
    }

    /// A level with coins was probably meant to be won with them.
    bool coinDoors() const {
        return game().schema->cellsWith(m_grid, Coin).isEmpty() ||
               std::ranges::all_of(spreadOver(emptyAmong(reversed(m_route)), 2), [&](QPoint cell) {
                   Edit edit = cellEdit(m_grid, cell, CoinDoor);
                   edit.title = PuzzleStrings::tr("Add a coin door here, so that every coin is needed");
                   return m_offer(edit);
               });
    }

private:
    /// False if the cell was used already.
    bool use(QPoint cell) {
        const bool isNew = !m_isUsed[m_grid.indexOf(cell)];
        m_isUsed[m_grid.indexOf(cell)] = true;
        return isNew;
    }

    QList<QPoint> emptyAmong(QList<QPoint> cells) const {
        cells.removeIf([&](QPoint cell) { return m_grid.at(cell) != Empty; });
        return cells;
    }

    bool wallAt(QPoint cell) const {
        return m_grid.at(cell) == Wall || thingOf(m_grid.at(cell)) == Start || m_offer(cellEdit(m_grid, cell, Wall));
    }

    QList<CellChange> wallArm(QPoint from, QPoint step, int longest) const {
        QList<CellChange> arm;
        for (QPoint cell = from + step; arm.size() < longest && m_grid.contains(cell) && m_grid.at(cell) == Empty;
             cell += step)
            arm.append({cell, Wall});
        return arm;
    }

    bool exitTo(const QList<QPoint>& cells) const {
        const QList<QPoint> exits = m_grid.find(Exit);
        return exits.isEmpty() || std::ranges::all_of(cells, [&](QPoint cell) {
                   const std::optional<Edit> edit = moveEdit(m_grid, exits.first(), cell);
                   return !edit || m_offer(*edit);
               });
    }

    const Grid& m_grid;
    const OfferEdit& m_offer;
    std::vector<bool> m_isUsed;
    /// Each cell once: those of the hero from the start on, and the others that a crate enters.
    QList<QPoint> m_route;
    QList<QPoint> m_crateWays;
};

void offerInTurn(const Variations& variations, std::initializer_list<bool (Variations::*)() const> kinds) {
    for (const auto kind : kinds) {
        if (!(variations.*kind)())
            return;
    }
}

} // namespace

void offerHarder(const Level& level, const ShownRun& win, const OfferEdit& offer) {
    offerInTurn({level, win, offer}, {&Variations::wallsInTheWay, &Variations::wallsElsewhere, &Variations::wallLines,
                                      &Variations::exitFurtherAway, &Variations::cratesNudged,
                                      &Variations::dangersBesideTheWay, &Variations::zigzags});
}

void offerEasier(const Level& level, const ShownRun& win, const OfferEdit& offer) {
    offerInTurn({level, win, offer}, {&Variations::removals, &Variations::cratesNudged, &Variations::exitNearer});
}

void offerRemedies(const Level& level, const ShownRun& shortcut, const OfferEdit& offer) {
    offerInTurn({level, shortcut, offer}, {&Variations::wallsInTheWay, &Variations::coinDoors,
                                           &Variations::exitFurtherAway, &Variations::wallLines});
}

} // namespace lc::puzzle
