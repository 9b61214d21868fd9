#include "core/games/puzzle/rules/run.h"

namespace lc::puzzle {
namespace {

constexpr std::array<char16_t, 5> moveLetters{u'U', u'D', u'L', u'R', u'V'};
constexpr std::array stepOffsets{QPoint(0, -1), QPoint(0, 1), QPoint(-1, 0), QPoint(1, 0)};

Status checkInputs(const Board& board, const Replay& replay) {
    int previous = -1;
    int number = 0;
    for (const Input& input : replay.inputs) {
        ++number;
        if (!Move::fromInput(input))
            return Error{PuzzleText::tr("Input %1 is not U, D, L, R, or V with a column and a row.").arg(number)};
        if (input.tick < board.firstInputTick()) {
            return Error{PuzzleText::tr("Input %1, at tick %2, is inside the preview, which ends at tick %3.")
                             .arg(number)
                             .arg(input.tick)
                             .arg(board.firstInputTick())};
        }
        if (input.tick <= previous) {
            return Error{PuzzleText::tr("Input %1, at tick %2, does not come after the one before it, at tick %3.")
                             .arg(number)
                             .arg(input.tick)
                             .arg(previous)};
        }
        previous = input.tick;
    }
    if (replay.lastTick() > lastPossibleTick)
        return Error{PuzzleText::tr("The replay is longer than the limit of 2 hours.")};
    return {};
}

} // namespace

std::optional<Move> Move::fromInput(const Input& input) {
    for (size_t kind = 0; kind < moveLetters.size(); ++kind) {
        if (input.action == QChar(moveLetters[kind]) && input.target.has_value() == (kind == VentJump))
            return Move{static_cast<Kind>(kind), input.target.value_or(QPoint())};
    }
    return std::nullopt;
}

Move Move::between(QPoint from, QPoint to) {
    for (size_t kind = 0; kind < stepOffsets.size(); ++kind) {
        if (from + stepOffsets[kind] == to)
            return {static_cast<Kind>(kind)};
    }
    return {VentJump, to};
}

Input Move::toInput(int tick) const {
    static const std::array<QString, 5> actions{QChar(moveLetters[0]), QChar(moveLetters[1]), QChar(moveLetters[2]),
                                                QChar(moveLetters[3]), QChar(moveLetters[4])};
    return {tick, actions[kind], kind == VentJump ? std::optional(target) : std::nullopt};
}

QPoint Move::destination(QPoint from) const {
    return kind == VentJump ? target : from + stepOffsets[kind];
}

Run::Run(std::shared_ptr<const Board> board)
    : m_board(std::move(board)), m_patrols(*m_board), m_collected(m_board->cellCount()), m_hero(m_board->start()) {}

bool Run::allows(const Move& move) const {
    if (!takesInput())
        return false;
    return move.kind != Move::VentJump || (isOnVent() && move.target != hero() && m_board->contains(move.target) &&
                                           m_board->at(m_board->cellOf(move.target)) == Vent);
}

Events Run::advance(const std::optional<Move>& move) {
    if (isOver())
        return {};
    const bool moving = move && allows(*move);
    Events events;
    ++m_tick;
    if (m_tick % ticksPerPhase == 0) {
        m_patrols.step(*m_board);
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
    events.bumped = m_board->at(next) == Wall;
    events.stepped = !events.jumped && !events.bumped;
    if (!events.jumped)
        ++m_moves;
    if (!events.bumped)
        m_hero = next;

    const Tile tile = m_board->at(m_hero);
    if (tile == Bomb || m_patrols.isOn(m_hero)) {
        m_outcome = Outcome::Died;
    } else if (tile == Coin && !m_collected[m_hero]) {
        m_collected[m_hero] = true;
        ++m_coins;
        events.collected = true;
    } else if (tile == Exit) {
        m_outcome = Outcome::Won;
    }
}

Score Run::score() const {
    return {m_coins, m_moves, elapsedTicks() / ticksPerSecond, m_board->difficulty(), m_board->preview()};
}

RunResult Run::result() const {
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

Result<RunResult> playReplay(const std::shared_ptr<const Board>& board, const Replay& replay) {
    Budget endless = Budget::ofSteps(Budget::endlessSteps);
    return playReplay(board, replay, endless);
}

Result<RunResult> playReplay(const std::shared_ptr<const Board>& board, const Replay& replay, Budget& budget) {
    if (const Status legal = checkInputs(*board, replay); !legal)
        return legal.error();

    Run run(board);
    qsizetype next = 0;
    while (!run.isOver() && run.tick() < replay.lastTick()) {
        if (run.tick() % ticksPerPhase == 0 && !budget.spend(run.patrolState().stepCost()))
            break;
        std::optional<Move> move;
        if (next < replay.inputs.size() && replay.inputs[next].tick == run.tick() + 1)
            move = Move::fromInput(replay.inputs[next++]);
        const bool illegal = move && !run.allows(*move);
        run.advance(move);
        // A danger that kills on this tick does so before the input, which is then never played.
        if (illegal && !run.isOver()) {
            return Error{PuzzleText::tr("Input %1, at tick %2, is not a jump from a vent to another vent.")
                             .arg(next)
                             .arg(run.tick())};
        }
    }
    return run.result();
}

} // namespace lc::puzzle
