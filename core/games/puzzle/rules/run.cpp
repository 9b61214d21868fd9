#include "core/games/puzzle/rules/run.h"

namespace lc::puzzle {
namespace {

constexpr std::string_view moveLetters = "UDLRV";
constexpr std::array stepOffsets{Point(0, -1), Point(0, 1), Point(-1, 0), Point(1, 0)};

} // namespace

std::optional<Move> Move::fromInput(const UncheckedInput& input) {
    const std::size_t kind = input.action.size() == 1 ? moveLetters.find(input.action) : std::string_view::npos;
    if (kind == std::string_view::npos || input.target.has_value() != (kind == VentJump))
        return std::nullopt;
    return Move{static_cast<Kind>(kind), input.target.value_or(Point())};
}

Move Move::between(Point from, Point to) {
    for (size_t kind = 0; kind < stepOffsets.size(); ++kind) {
        if (from + stepOffsets[kind] == to)
            return {static_cast<Kind>(kind)};
    }
    return {VentJump, to};
}

char Move::letter() const {
    return moveLetters[kind];
}

Point Move::destination(Point from) const {
    return kind == VentJump ? target : from + stepOffsets[kind];
}

Run::Run(std::shared_ptr<const Board> board)
    : m_board(std::move(board)), m_patrols(*m_board), m_tiles(m_board->grid()), m_hero(m_board->start()) {}

bool Run::allows(const Move& move) const {
    if (!takesInput())
        return false;
    return move.kind != Move::VentJump || (isOnVent() && move.target != hero() && m_board->contains(move.target) &&
                                           m_tiles.at(m_board->cellOf(move.target)) == Vent);
}

Events Run::advance(const std::optional<Move>& move) {
    if (isOver())
        return {};
    const bool moving = move && allows(*move);
    Events events;
    ++m_tick;
    if (m_tick % ticksPerPhase == 0) {
        m_patrols.step(m_tiles);
        if (m_patrols.isOn(m_hero))
            m_outcome = Outcome::Died;
    }
    if (moving && !isOver())
        apply(*move, events);
    events.ended = isOver();
    return events;
}

void Run::apply(const Move& move, Events& events) {
    if (!m_firstInput)
        m_firstInput = m_tick;
    const int next = m_board->cellOf(move.destination(hero()));
    events.jumped = move.kind == Move::VentJump;
    events.bumped = behaviourOf(m_tiles.at(next)).isSolid;
    events.stepped = !events.jumped && !events.bumped;
    if (!events.jumped)
        ++m_moves;
    if (!events.bumped)
        enter(next, events);
}

void Run::enter(int cell, Events& events) {
    m_hero = cell;
    const Tile tile = m_tiles.at(cell);
    if (behaviourOf(tile).isDeadly || m_patrols.isOn(cell)) {
        m_outcome = Outcome::Died;
    } else if (tile == Coin) {
        changeTile(cell, Empty);
        ++m_coins;
        events.collected = true;
    } else if (tile == Exit) {
        m_outcome = Outcome::Won;
    }
}

void Run::changeTile(int cell, Tile tile) {
    m_tiles.set(cell, tile);
    m_changedCells.push_back(cell);
}

Tile Run::killer() const {
    for (const Danger& danger : m_patrols.dangers()) {
        if (danger.cell == m_hero)
            return danger.tile;
    }
    return m_tiles.at(m_hero);
}

Score Run::score() const {
    return {m_coins, m_moves, elapsedTicks() / ticksPerSecond, m_board->difficulty(), m_board->preview()};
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
    std::erase_if(key, [&](int cell) { return m_tiles.at(cell) == m_board->at(cell); });
    for (int& cell : key)
        cell = cell * 256 + m_tiles.at(cell);
    for (const Danger& danger : m_patrols.dangers())
        key.insert(key.end(), {danger.cell, danger.heading});
    const int phase = m_patrols.dangers().empty() ? 0 : m_tick % ticksPerPhase;
    key.insert(key.end(), {m_hero, phase, std::min(m_tick + 1, m_board->firstInputTick())});
    return key;
}

void Run::writeSetup(StateWriter& writer) const {
    writer.number("firstInputTick", m_board->firstInputTick());
    writer.number("ticksPerPhase", ticksPerPhase);
    writer.number("coinCount", std::ssize(m_board->coins()));
    writer.list("vents", m_board->vents(), [&](int vent) {
        writer.item({m_board->pointOf(vent).x(), m_board->pointOf(vent).y()});
    });
    writer.list("solidTiles", tileTable, [&](const auto& row) {
        if (row.behaviour.isSolid)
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
                           -Score::perSecond * parts.seconds, parts.difficultyPercent(), parts.previewPercent()},
                [&](int part) { writer.item(part); });
    writer.list("changedTiles", m_changedCells, [&](int cell) {
        writer.item({m_board->pointOf(cell).x(), m_board->pointOf(cell).y(), m_tiles.at(cell)});
    });
    writer.list("dangers", m_patrols.dangers(), [&](const Danger& danger) {
        const Point at = m_board->pointOf(danger.cell);
        const Point from = m_board->pointOf(danger.previous);
        writer.item({danger.tile, at.x(), at.y(), from.x(), from.y(), danger.heading > 0 ? 1 : -1});
    });
}

Checked<Timeline<Run::Action>> timelineOf(const Board& board, const UncheckedReplay& replay) {
    Timeline<Run::Action> timeline{.lastTick = replay.lastTick()};
    timeline.entries.reserve(replay.inputs.size());
    int previous = -1;
    for (const UncheckedInput& input : replay.inputs) {
        const int number = static_cast<int>(timeline.entries.size()) + 1;
        const std::optional<Move> move = Move::fromInput(input);
        if (!move)
            return RulesError{RulesError::UnknownAction, number, input.tick};
        if (input.tick < board.firstInputTick())
            return RulesError{RulesError::InputTooEarly, number, input.tick, board.firstInputTick()};
        if (input.tick <= previous)
            return RulesError{RulesError::InputOutOfOrder, number, input.tick, previous};
        timeline.entries.push_back({input.tick, move});
        previous = input.tick;
    }
    if (timeline.lastTick > lastPossibleTick)
        return RulesError{RulesError::ReplayTooLong};
    return timeline;
}

Checked<Run> playReplay(const std::shared_ptr<const Board>& board, const UncheckedReplay& replay,
                        const std::function<bool(std::int64_t)>& spend) {
    const Checked<Timeline<Run::Action>> timeline = timelineOf(*board, replay);
    if (!timeline)
        return timeline.error();

    Run run(board);
    int played = 0;
    while (!run.isOver() && run.tick() < timeline->lastTick) {
        if (spend && run.tick() % ticksPerPhase == 0 && !spend(run.patrols().stepCost()))
            break;
        std::optional<Move> move;
        if (played < std::ssize(timeline->entries) && timeline->entries[played].tick == run.tick() + 1)
            move = timeline->entries[played++].action;
        const bool illegal = move && !run.allows(*move);
        run.advance(move);
        // A danger that kills on this tick does so before the input, which is then never played.
        if (illegal && !run.isOver())
            return RulesError{RulesError::IllegalMove, played, run.tick()};
    }
    return run;
}

} // namespace lc::puzzle
