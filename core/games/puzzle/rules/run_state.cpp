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

std::vector<int> Run::futureKey() const {
    std::vector<int> key = m_changedCells;
    std::sort(key.begin(), key.end());
    key.erase(std::unique(key.begin(), key.end()), key.end());
    std::erase_if(key, [&](int cell) { return m_tiles.at(cell) == m_board->fixedTileAt(cell); });
    for (int& cell : key)
        cell = cell * 256 + m_tiles.at(cell);
    key.insert(key.end(), m_crates.begin(), m_crates.end());
    for (const Danger& danger : m_dangers.all())
        key.insert(key.end(), {danger.cell, danger.heading});
    const bool isTimed = !m_dangers.all().empty();
    key.insert(key.end(), {static_cast<int>(m_crates.size()), int{m_areBlocksSwitched}, m_hero,
                           isTimed ? m_tick % ticksPerPhase : 0, int{isTimed && areChasersAwake()},
                           std::min(m_tick + 1, m_board->firstInputTick())});
    return key;
}

void Run::writeSetup(StateWriter& writer) const {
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
