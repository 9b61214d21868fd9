#include "core/games/puzzle/rules/run.h"

namespace lc::puzzle {

Score Run::score() const {
    return {m_coins,
            m_moves,
            elapsedTicks() / ticksPerSecond,
            m_board->difficulty(),
            m_board->preview(),
            static_cast<int>(m_board->targets().size())};
}

RunSummary Run::summary() const {
    const Score parts = score();
    const bool won = m_outcome == Outcome::Won;
    return {.outcome = m_outcome,
            .tick = m_tick,
            .score = won ? parts.total() : 0,
            .elapsedTicks = elapsedTicks(),
            .merit = won ? parts.merit() : 0,
            .cell = hero(),
            .figures = {{"moves", parts.moves}, {"coins", parts.coins}, {"seconds", parts.seconds}}};
}

void Run::save(Position& position) const {
    position.hero = m_hero;
    position.tick = m_tick;
    position.areBlocksSwitched = m_areBlocksSwitched;
    position.areChasersAwake = areChasersAwake();
    position.crates = m_crates;
    position.dangers = m_dangers.all();
    auto& changed = position.changedTiles;
    changed.clear();
    for (const int cell : m_changedCells)
        changed.emplace_back(cell, m_tiles.at(cell));
    // After `restore`, all but the last few are in order already.
    const auto unsorted = std::is_sorted_until(changed.begin(), changed.end());
    if (changed.end() - unsorted == 1)
        std::rotate(std::upper_bound(changed.begin(), unsorted, *unsorted), unsorted, changed.end());
    else if (unsorted != changed.end())
        std::sort(changed.begin(), changed.end());
    changed.erase(std::unique(changed.begin(), changed.end()), changed.end());
}

void Run::restore(const Position& position) {
    for (const int cell : m_changedCells)
        m_tiles.set(cell, m_board->fixedTileAt(cell));
    m_changedCells.clear();
    m_keys = {};
    m_coins = 0;
    for (const auto& [cell, tile] : position.changedTiles) {
        const Tile thing = thingOf(m_tiles.at(cell));
        if (isPickup(thing))
            ++(thing == Coin ? m_coins : m_keys[behaviourOf(thing).keyColour]);
        else if (const TileBehaviour& door = behaviourOf(m_tiles.at(cell)); door.solid == Solid::UntilUnlocked)
            --m_keys[door.keyColour];
        changeTile(cell, tile);
    }
    m_crates = position.crates;
    m_openTargets = static_cast<int>(m_board->targets().size());
    m_cratesOnPlates = 0;
    for (const int crate : m_crates)
        countCrate(crate, 1);
    m_dangers.restore(*m_board, position.dangers);
    m_hero = position.hero;
    m_areBlocksSwitched = position.areBlocksSwitched;
    m_tick = position.tick;
    m_firstInput = position.areChasersAwake ? std::optional(m_tick) : std::nullopt;
    m_moves = 0;
    m_outcome = Outcome::Playing;
    m_killer = Empty;
}

void Run::writeSetup(StateWriter& writer) const {
    // A draft can be played, but a server must not list it. A win shows that there are crates enough, and a goal.
    if (m_board->exits().size() > 1 || m_board->vents().size() == 1)
        writer.word("problem", m_board->exits().size() > 1 ? "exit-count" : "lone-vent");
    writer.number("firstInputTick", m_board->firstInputTick());
    writer.number("ticksPerPhase", ticksPerPhase);
    writer.number("coinCount", std::ssize(m_board->coins()));
    writer.number("targetCount", std::ssize(m_board->targets()));
    writer.list("vents", m_board->vents(), [&](int vent) {
        writer.item({m_board->pointOf(vent).x(), m_board->pointOf(vent).y()});
    });
    writer.list("solidTiles", tileTable, [&](const auto& row) {
        if (row.behaviour.solid == Solid::Always)
            writer.item(row.tile);
    });
    writer.list("causesOfDeath", paletteTiles, [&](const auto& row) { writer.item(row.behaviour.causeOfDeath); });
}

void Run::writeState(StateWriter& writer) const {
    const Score parts = score();
    writer.summary(summary());
    writer.number("takesInput", takesInput() ? 1 : 0);
    writer.number("isOnVent", isOnVent() ? 1 : 0);
    writer.number("firstInput", m_firstInput.value_or(0));
    writer.list("scoreParts",
                std::array{Score::base, Score::perCoin * parts.coins, -Score::perMove * parts.moves,
                           -Score::perSecond * parts.seconds, parts.difficultyPercent(), parts.previewPercent(),
                           Score::perTarget * parts.targets},
                [&](int part) { writer.item(part); });
    writer.list("changedTiles", m_changedCells, [&](int cell) {
        writer.item({m_board->pointOf(cell).x(), m_board->pointOf(cell).y(), m_tiles.at(cell)});
    });
    writer.number("killer", m_killer);
    writer.number("openTargets", m_openTargets);
    writer.list("keys", m_keys, [&](int count) { writer.item(count); });
    writer.list("solidTiles", paletteTiles, [&](const auto& row) {
        if (isSolidNow(row.behaviour.solid))
            writer.item(row.tile);
    });
    writer.list("crates", m_crates, [&](int cell) {
        writer.item({m_board->pointOf(cell).x(), m_board->pointOf(cell).y()});
    });
    writer.list("beams", m_board->lasers(), [&](int laser) {
        const Point from = m_board->pointOf(laser);
        const Point to = m_board->pointOf(beamEnd(laser));
        writer.item({from.x(), from.y(), to.x(), to.y()});
    });
    writer.list("dangers", m_dangers.all(), [&](const Danger& danger) {
        const Point at = m_board->pointOf(danger.cell);
        const Point from = m_board->pointOf(danger.previous);
        writer.item({danger.tile, at.x(), at.y(), from.x(), from.y(), danger.heading > 0 ? 1 : -1});
    });
}

} // namespace lc::puzzle
