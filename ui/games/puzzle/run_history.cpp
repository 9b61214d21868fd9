#include "ui/games/puzzle/run_history.h"

namespace lc::puzzle {
namespace {

constexpr size_t mostSavedStates = 24;
/// Playing this much again takes well under a millisecond.
constexpr std::int64_t effortBetweenSaves = 10'000;

/// What it takes to play the run from its beginning.
std::int64_t effortOf(const Run& run) {
    return run.tick() + run.work();
}

} // namespace

bool hasMove(const Events& events) {
    return happened(events, Event::Stepped) || happened(events, Event::Bumped) || happened(events, Event::Jumped);
}

void RunHistory::reset(const Run& start) {
    m_run = start;
    m_saved = {start};
    m_moves.clear();
    m_made = 0;
}

Events RunHistory::advance(const Run::Action& move) {
    Events events;
    m_run.advance(move, &events);
    if (move && hasMove(events)) {
        if (!m_isRedoing) {
            m_moves.resize(m_made);
            m_moves.push_back({m_run.tick(), *move});
        }
        ++m_made;
    }
    m_isRedoing = false;
    saveIfDue();
    return events;
}

bool RunHistory::canUndo() const {
    return m_made > 0 || (m_run.isOver() && m_run.tick() > m_run.board().firstInputTick());
}

Run::Action RunHistory::undo() {
    if (m_made == 0) {
        goBackTo(std::max(m_run.board().firstInputTick() - 1, m_saved.front().tick()));
        return std::nullopt;
    }
    const TimedMove undone = m_moves[--m_made];
    goBackTo(undone.tick - 1);
    return undone.move;
}

Move RunHistory::prepareRedo() {
    goBackTo(m_moves[m_made].tick - 1);
    m_isRedoing = true;
    return m_moves[m_made].move;
}

void RunHistory::rewindTo(int tick) {
    while (m_made > 0 && m_moves[m_made - 1].tick > tick)
        --m_made;
    goBackTo(std::max({tick, m_run.board().firstInputTick() - 1, m_saved.front().tick()}));
}

void RunHistory::goBackTo(int tick) {
    while (m_saved.back().tick() > tick)
        m_saved.pop_back();
    m_run = m_saved.back();
    auto next = std::upper_bound(m_moves.begin(), m_moves.end(), m_run.tick(),
                                 [](int now, const TimedMove& made) { return now < made.tick; });
    while (m_run.tick() < tick && !m_run.isOver()) {
        const bool moves = next != m_moves.end() && next->tick == m_run.tick() + 1;
        m_run.advance(moves ? Run::Action((next++)->move) : std::nullopt);
        saveIfDue();
    }
}

void RunHistory::saveIfDue() {
    if (effortOf(m_run) - effortOf(m_saved.back()) < effortBetweenSaves)
        return;
    m_saved.push_back(m_run);
    if (m_saved.size() > mostSavedStates)
        dropOneSavedState();
}

void RunHistory::dropOneSavedState() {
    // Gaps grow with their age, so that going back costs about as much as playing what is taken back.
    const auto gapForItsAge = [this](size_t index) {
        const std::int64_t before = effortOf(m_saved[index - 1]);
        return static_cast<double>(effortOf(m_saved[index + 1]) - before) /
               static_cast<double>(effortOf(m_run) - before);
    };
    size_t leastMissed = 1;
    for (size_t index = 2; index + 1 < m_saved.size(); ++index) {
        if (gapForItsAge(index) < gapForItsAge(leastMissed))
            leastMissed = index;
    }
    m_saved.erase(m_saved.begin() + static_cast<std::ptrdiff_t>(leastMissed));
}

Replay RunHistory::replay() const {
    Replay replay{modeId, m_run.board().rulesVersion(), {}};
    for (size_t index = 0; index < m_made; ++index)
        replay.inputs.append(inputOf(m_moves[index].move, m_moves[index].tick));
    if (replay.lastTick() < m_run.tick())
        replay.endTick = m_run.tick();
    return replay;
}

} // namespace lc::puzzle
