#include "app/wasm/dungeon_view.h"

namespace lc::wasm {
namespace {

using dungeon::Direction;
using dungeon::KnownMap;

/// The first step of the shortest way over plain floor to a cell that passes the test. That cell may hold anything.
template <typename Test>
std::optional<Direction> firstStepTo(const dungeon::Run& run, const KnownMap& known, Test isGoal) {
    std::vector<bool> isReached(run.board().cellCount());
    std::vector<std::pair<int, std::optional<Direction>>> queue{{run.cell(), std::nullopt}};
    isReached[run.cell()] = true;
    for (size_t next = 0; next < queue.size(); ++next) {
        const auto [cell, first] = queue[next];
        for (const Direction direction : dungeon::allDirections) {
            const int beside = run.board().beside(cell, direction);
            if (isReached[beside] || !run.board().contains(run.board().pointOf(beside)))
                continue;
            isReached[beside] = true;
            if (isGoal(beside))
                return first.value_or(direction);
            if (const Tile tile = known.tileAt(beside); tile != dungeon::Unseen && run.walksOver(tile))
                queue.emplace_back(beside, first.value_or(direction));
        }
    }
    return std::nullopt;
}

/// As in the studio, gear and keys that have been seen come before the fog.
std::optional<Direction> firstStepExploring(const dungeon::Run& run, const KnownMap& known) {
    const std::optional<Direction> toItem = firstStepTo(run, known, [&](int cell) {
        return dungeon::isGear(known.tileAt(cell)) || dungeon::isKey(known.tileAt(cell));
    });
    return toItem ? toItem : firstStepTo(run, known, [&](int cell) { return known.tileAt(cell) == dungeon::Unseen; });
}

void writeHero(const dungeon::Run& run, StateWriter& writer) {
    const dungeon::Hero& hero = run.hero();
    writer.number("fullHealth", hero.fullHealth());
    writer.number("experience", hero.experienceGained());
    writer.number("experienceNeeded", hero.experienceNeeded());
    writer.number("least", hero.damage().low);
    writer.number("most", hero.damage().high);
    writer.number("armour", hero.armour);
    writer.number("isSwitched", run.isSwitched() ? 1 : 0);
    writer.list("keys", hero.keys, [&](int count) { writer.item(count); });
}

void writeCells(const dungeon::Run& run, const KnownMap& known, const PlainValue& request, StateWriter& writer) {
    const auto side = [&](const char* name) {
        return static_cast<int>(std::clamp<std::int64_t>(request[name].integerOr(0), -16, 528));
    };
    std::vector<Point> cells;
    for (int y = side("top"); y <= side("bottom"); ++y) {
        for (int x = side("left"); x <= side("right"); ++x)
            cells.emplace_back(x, y);
    }
    writer.list("cells", cells,
                [&](Point cell) { writer.item(known.tileAt(cell) == dungeon::Unseen ? -1 : known.tileAt(cell)); });
    writer.list("enemies", cells, [&](Point place) {
        const Tile tile = known.tileAt(place);
        if (tile == dungeon::Unseen || dungeon::tileTable[tile].behaviour.stats.health == 0 ||
            run.tileAt(run.board().cellOf(place)) != tile)
            return;
        const int cell = run.board().cellOf(place);
        const dungeon::EnemyStats& stats = dungeon::tileTable[tile].behaviour.stats;
        const dungeon::StalkerState* stalker = run.stalkerAt(cell);
        const dungeon::Range blow = run.hero().damageFrom(stats);
        writer.item({place.x(), place.y(), run.entityAt(cell).left, stats.health, blow.low, blow.high,
                     stalker != nullptr && !stalker->isAwake ? 1 : 0});
    });
}

} // namespace

void DungeonView::write(const dungeon::Run& run, const PlainValue& request, StateWriter& writer) {
    if (!m_known || run.tick() == 0)
        m_known.emplace(run);
    KnownMap& known = *m_known;
    writer.number("newlySeen", std::ssize(known.reveal(run)));
    writeHero(run, writer);
    if (request.has("left"))
        writeCells(run, known, request, writer);
    if (!request.has("x") && !request.has("explores"))
        return;
    const auto isGoal = [&](int cell) {
        const Point place = run.board().pointOf(cell);
        return place.x() == request["x"].integerOr(-1) && place.y() == request["y"].integerOr(-1);
    };
    const std::optional<Direction> step =
        request.has("x") ? firstStepTo(run, known, isGoal) : firstStepExploring(run, known);
    if (step)
        writer.word("step", std::string(1, dungeon::letterOf(*step)));
}

} // namespace lc::wasm
