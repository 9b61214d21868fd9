#include "core/games/platformer/advice/tuning_proposals.h"

#include "core/games/platformer/advice/level_edits.h"
#include "core/games/platformer/advice/way_planner.h"
#include "core/games/platformer/level_keys.h"
#include "core/games/platformer/settings.h"

namespace lc::platformer {
namespace {

constexpr int mostPlacesOnWay = 24;
constexpr QPoint oneDown(0, 1);

/// What a run passes over.
struct WayOverGround {
    WayOverGround(const Level& level, const Replay& replay) : compiled(compiledOf(level)), grid(level.grid) {
        const ReplayCursor<Run> cursor = cursorOf(compiled, replay);
        QSet<QPoint> seen;
        for (Run run(compiled); !run.isOver() && run.tick() < cursor.lastTick();) {
            run.advance(cursor.actionAt(run.tick() + 1));
            QPoint cell(run.player().centreCell().x(), std::max(0, cellOf(run.player().bottom - 1)));
            if (cells.isEmpty() || cells.last() != cell)
                cells.append(cell);
            while (grid.contains(cell + oneDown) && !isSolid(grid.at(cell)) && grid.at(cell) != Lava)
                cell += oneDown;
            if (grid.contains(cell) && isSolid(grid.at(cell)) && !seen.contains(cell))
                floors.append(cell);
            seen.insert(cell);
        }
    }

    Tile at(QPoint cell) const { return grid.contains(cell) ? grid.at(cell) : Tile{Wall}; }
    bool isPit(QPoint cell) const { return (at(cell) == Air || at(cell) == Lava) && at(cell - oneDown) == Air; }

    /// Some floor cells with room above, away from the start, in an order that spreads them over the way.
    QList<QPoint> openFloors() const {
        QList<QPoint> open = floors.mid(3);
        open.removeIf([&](QPoint cell) { return at(cell - oneDown) != Air; });
        QList<QPoint> spread;
        for (int count = 1; count <= mostPlacesOnWay && !open.isEmpty(); ++count)
            spread.append(open.takeAt(count * 618 % 1000 * open.size() / 1000));
        return spread;
    }

    /// Each floor cell at an edge, with the cell of the pit beside it.
    QList<std::pair<QPoint, QPoint>> edges() const {
        QList<std::pair<QPoint, QPoint>> found;
        for (const QPoint cell : floors) {
            for (const QPoint side : {QPoint(-1, 0), QPoint(1, 0)}) {
                if (isPit(cell + side) && found.size() < mostPlacesOnWay)
                    found.emplace_back(cell, cell + side);
            }
        }
        return found;
    }

    std::shared_ptr<const CompiledLevel> compiled;
    const Grid& grid;
    /// Of the feet.
    QList<QPoint> cells;
    QList<QPoint> floors;
};

/// One of each kind in turn, so that the first few suggestions differ.
void offerInTurn(const QList<QList<Edit>>& kinds, const OfferEdit& offer) {
    for (int round = 0; round < mostPlacesOnWay; ++round) {
        for (const QList<Edit>& edits : kinds) {
            if (round < edits.size() && !offer(edits[round]))
                return;
        }
    }
}

/// Coins where the player can stand, the farthest from the way first.
QList<Edit> coinsAwayFrom(const WayOverGround& way, Budget& budget) {
    QList<QPoint> cells;
    if (way.compiled->goal().needsAll)
        budget.lend(1'000'000, [&](Budget& part) { cells = standingCells(*way.compiled, false, part); });
    std::vector<std::pair<int, qsizetype>> remote;
    for (qsizetype at = 0; at < cells.size(); at += cells.size() / 128 + 2) {
        const auto distanceOf = [&](QPoint cell) { return (cell - cells[at]).manhattanLength(); };
        if (const int distance = distanceOf(std::ranges::min(way.cells, {}, distanceOf)); distance > 2)
            remote.emplace_back(-distance, at);
    }
    std::ranges::sort(remote);
    QList<Edit> edits;
    for (const auto& entry : remote)
        edits.append(Edit{
            .title = PlatformerStrings::tr("Add a coin here"), .cells = {{cells[entry.second], CoinTile}}, .cost = 2});
    return edits;
}

} // namespace

void offerHarder(const Level& level, const ShownRun& win, Budget& budget, const OfferEdit& offer) {
    const WayOverGround way(level, win.replay);
    const bool hasPieces = way.compiled->hasPieces();
    QList<Edit> gaps;
    for (const auto& [edge, pit] : way.edges()) {
        if (way.at(edge) == Wall && way.at(edge - oneDown) == Air)
            gaps.append(Edit{PlatformerStrings::tr("Widen this gap"), {{edge, way.at(pit)}}});
    }
    QList<Edit> hazards;
    QList<Edit> enemies;
    QList<Edit> obstacles;
    const QList<QPoint> floors = way.openFloors();
    for (qsizetype at = 0; at < floors.size(); ++at) {
        const QPoint floor = floors[at];
        if (hasPieces)
            hazards.append(Edit{PlatformerStrings::tr("Add spikes here"), {{floor - oneDown, Spikes}}});
        else if (way.at(floor) == Wall)
            hazards.append(Edit{PlatformerStrings::tr("Add lava here"), {{floor, Lava}}});
        // Each kind begins at another place, since two edits of one cell count as one suggestion.
        const QPoint next = floors[(at + 1) % floors.size()] - oneDown;
        if (way.at(next - oneDown) == Air)
            enemies.append(Edit{PlatformerStrings::tr("Add an enemy here"), {{next, hasPieces ? Walker : Monster}}});
        const QPoint third = floors[(at + 2) % floors.size()] - oneDown;
        if (at % 2 == 0 && way.at(third - 3 * oneDown) == Air)
            obstacles.append(Edit{PlatformerStrings::tr("Add dripping lava here"), {{third - 3 * oneDown, LavaDrip}}});
        else
            obstacles.append(Edit{PlatformerStrings::tr("Add a hurdle here"), {{third, Wall}}});
    }
    QList<Edit> others;
    for (const QPoint cell : level.grid.find(Checkpoint).mid(0, 4))
        others.append(Edit{PlatformerStrings::tr("Take this checkpoint away"), {{cell, Air}}});
    for (const int percent : {160, 130}) {
        const int seconds = win.length * percent / 100 / ticksPerSecond + 1;
        if (seconds * ticksPerSecond < way.compiled->goal().lastTick.value_or(std::numeric_limits<int>::max()))
            others.append(
                timeLimitEdit(level, seconds, PlatformerStrings::tr("Set the time limit to %1 s").arg(seconds)));
    }
    offerInTurn({gaps, hazards, enemies, obstacles, coinsAwayFrom(way, budget), others}, offer);
}

void offerEasier(const Level& level, const ShownRun& win, const OfferEdit& offer) {
    const WayOverGround way(level, win.replay);
    QList<Edit> dangers;
    for (const QPoint cell : dangersNear(level.grid, way.cells, mostPlacesOnWay))
        dangers.append(dangerRemoval(level.grid, cell));
    QList<Edit> gaps;
    for (const auto& [edge, pit] : way.edges())
        gaps.append(Edit{PlatformerStrings::tr("Narrow this gap"), {{pit, Wall}}});
    QList<Edit> ground;
    for (const QPoint cell : way.floors) {
        if (way.at(cell) == Crumble || way.at(cell) == Ice)
            ground.append(
                Edit{.title = PlatformerStrings::tr("Make this ground firm"), .cells = {{cell, Wall}}, .cost = 2});
    }
    QList<Edit> others;
    if (const std::optional<int>& last = way.compiled->goal().lastTick) {
        const int seconds = *last * 3 / 2 / ticksPerSecond + 1;
        others.append(
            timeLimitEdit(level, seconds, PlatformerStrings::tr("Raise the time limit to %1 s").arg(seconds)));
    }
    for (const QPoint floor : way.compiled->hasPieces() ? way.openFloors().mid(0, 2) : QList<QPoint>())
        others.append(Edit{PlatformerStrings::tr("Add a checkpoint here"), {{floor - oneDown, Checkpoint}}});
    QList<Edit> coins;
    if (way.compiled->goal().needsAll && way.compiled->collectibles().size() > 1) {
        for (const QPoint cell : nearestTo(way.cells.value(way.cells.size() - 1), level.grid.find(CoinTile), 8))
            coins.append(
                Edit{.title = PlatformerStrings::tr("Take this coin away"), .cells = {{cell, Air}}, .cost = 9});
    }
    offerInTurn({gaps, dangers, others, ground, coins}, offer);
}

void offerRemedies(const Level& level, const ShownRun& shortcut, Budget& budget, const OfferEdit& offer) {
    const Level strict = withLevelSetting(level, key::needsAll, true);
    const Edit requiring = editInto(level, strict, PlatformerStrings::tr("Turn on “Collect everything”"), {}, 0);
    QList<Edit> coins = coinsAwayFrom(WayOverGround(strict, shortcut.replay), budget).mid(0, 8);
    for (Edit& coin : coins) {
        if (!compiledOf(level)->goal().needsAll) {
            coin.properties = strict.properties;
            coin.title += " + " + requiring.title;
        }
    }
    offerInTurn({{requiring}, coins}, offer);
}

} // namespace lc::platformer
