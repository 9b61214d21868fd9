#include "core/games/puzzle/solver/general/position_graph.h"

namespace lc::puzzle {
namespace {

constexpr int mostGraphPositions = 150'000;
constexpr std::int64_t mostGraphBytes = std::int64_t{64} << 20;
/// The first tick of a phase, past every preview.
constexpr int phaseStartTick = longestPreview * ticksPerSecond * ticksPerPhase;

} // namespace

PositionGraph::PositionGraph(const Run& start, Budget& budget, const Observer& observe)
    : m_table(PositionCodec::longestKey(start.board()) + 1) {
    Run run = start;
    while (!run.takesInput() && !run.isOver())
        run.advance();
    if (!run.isOver())
        numberOf(run);
    for (int next = 0; next < m_table.size(); ++next) {
        if (m_table.size() > mostGraphPositions ||
            m_table.bytes() + std::ssize(m_edges) * std::int64_t{sizeof(Edge)} > mostGraphBytes)
            return;
        expand(next, run, budget, observe);
        if (budget.isUsedUp())
            return;
    }
    m_isComplete = true;
}

int PositionGraph::numberOf(const Run& run) {
    run.save(m_position);
    const KeyTable::Key packed = m_codec.pack(m_position);
    m_key.assign(packed.begin(), packed.end());
    m_key.push_back(m_position.dangers.empty() ? 0 : run.tick() % ticksPerPhase);
    const KeyTable::Entry entry = m_table.insert(m_key);
    if (m_table.valueOf(entry) < 0) {
        m_table.setValue(entry, static_cast<int>(m_entries.size()));
        m_entries.push_back(entry);
        m_heroCells.push_back(run.heroCell());
        m_firstEdgesIn.push_back(-1);
    }
    return m_table.valueOf(entry);
}

void PositionGraph::expand(int number, Run& run, Budget& budget, const Observer& observe) {
    const Board& board = run.board();
    Position from;
    const KeyTable::Key key = m_table.keyOf(m_entries[number]);
    PositionCodec::unpack(key, board, from);
    from.tick = phaseStartTick + static_cast<int>(key.back());
    const auto things = std::ssize(from.crates) + std::ssize(from.dangers) + std::ssize(from.changedTiles);
    Events events;
    const auto play = [&](const Run::Action& action) {
        if (!budget.spend(6 + things))
            return;
        run.restore(from);
        const std::int64_t workBefore = run.work();
        events.clear();
        run.advance(action, observe ? &events : nullptr);
        budget.spend((run.work() - workBefore) / 4);
        if (observe)
            observe(run, events);
        if (run.outcome() == Outcome::Won)
            m_beforeWins.push_back(number);
        if (run.isOver())
            return;
        const int next = numberOf(run);
        m_edges.push_back({number, m_firstEdgesIn[next]});
        m_firstEdgesIn[next] = static_cast<int>(m_edges.size()) - 1;
    };
    if (!from.dangers.empty())
        play(std::nullopt);
    for (const Move::Kind side : {Move::Up, Move::Down, Move::Left, Move::Right})
        play(Move{side});
    for (size_t vent = 0; board.at(from.hero) == Vent && vent < board.vents().size(); ++vent) {
        if (board.vents()[vent] != from.hero)
            play(Move{Move::VentJump, board.pointOf(board.vents()[vent])});
    }
}

std::vector<bool> PositionGraph::leadsToWin() const {
    std::vector<bool> leads(m_entries.size());
    for (std::vector<int> pending = m_beforeWins; !pending.empty();) {
        const int number = pending.back();
        pending.pop_back();
        if (leads[number])
            continue;
        leads[number] = true;
        for (int edge = m_firstEdgesIn[number]; edge >= 0; edge = m_edges[edge].next)
            pending.push_back(m_edges[edge].from);
    }
    return leads;
}

} // namespace lc::puzzle
