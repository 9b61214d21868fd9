#include "core/games/puzzle/solver/state_search.h"

#include <map>
#include <set>

namespace lc::puzzle {
namespace {

constexpr qint64 maxStateBytes = qint64{192} << 20;

std::vector<int> keyOf(const Run& run) {
    Position at;
    run.save(at);
    std::vector<int> key = at.crates;
    for (const auto& [cell, tile] : at.changedTiles)
        key.push_back(cell * 256 + tile);
    for (const Danger& danger : at.dangers)
        key.insert(key.end(), {danger.cell, danger.heading});
    const bool isTimed = !at.dangers.empty();
    key.insert(key.end(), {static_cast<int>(at.crates.size()), int{at.areBlocksSwitched}, at.hero,
                           isTimed ? at.tick % ticksPerPhase : 0, int{isTimed && at.areChasersAwake},
                           std::min(at.tick + 1, run.board().firstInputTick())});
    return key;
}

class StateSearch {
public:
    StateSearch(const Run& from, int pace, Budget& budget)
        : m_board(from.board()), m_pace(pace), m_budget(budget),
          m_runBytes(qint64{sizeof(Run)} + 2 * m_board.cellCount() +
                     std::ssize(m_board.dangers()) * qint64{sizeof(Danger)}) {
        offer(from, {});
    }

    StateSearchResult run() {
        while (!m_open.empty() && !m_winner) {
            const auto next = m_open.extract(m_open.begin());
            for (const Run::Action& move : choicesOf(next.mapped())) {
                if (!m_budget.spend(m_runBytes / 16) || m_keyBytes + std::ssize(m_open) * m_runBytes > maxStateBytes)
                    return {};
                play(next.mapped(), next.key().second, move);
            }
        }
        if (m_winner)
            return winAt(*m_winner);
        return {m_wasCutShort ? Verdict::Unknown : Verdict::Unwinnable};
    }

private:
    struct Step {
        int parent = -1;
        Run::Action move;
        Arrival arrival;
    };

    std::vector<Run::Action> choicesOf(const Run& run) const {
        std::vector<Run::Action> choices{std::nullopt};
        const auto add = [&](const Move& move) {
            if (run.allows(move))
                choices.emplace_back(move);
        };
        for (const Move::Kind kind : {Move::Up, Move::Down, Move::Left, Move::Right})
            add({kind});
        for (size_t vent = 0; run.isOnVent() && vent < m_board.vents().size(); ++vent)
            add({Move::VentJump, m_board.pointOf(m_board.vents()[vent])});
        return choices;
    }

    void play(Run run, int parent, const Run::Action& move) {
        run.advance(move);
        const Step step{parent, move, {m_board.cellOf(run.hero()), run.tick(), move && move->kind == Move::VentJump}};
        for (int rest = move ? m_pace - 1 : 0; rest > 0; --rest)
            run.advance();
        offer(std::move(run), step);
    }

    void offer(Run run, const Step& step) {
        if (run.outcome() == Outcome::Died || m_winner)
            return;
        // A run that was merged with this one may have had the time that this one lacks.
        if (run.tick() > lastPossibleTick) {
            m_wasCutShort = true;
            return;
        }
        const int number = static_cast<int>(m_steps.size());
        if (run.outcome() == Outcome::Won) {
            m_winner = number;
        } else if (const auto [key, isNew] = m_seen.insert(keyOf(run)); isNew) {
            m_keyBytes += 128 + std::ssize(*key) * qint64{sizeof(int)};
            const int priority = priorityOf(run);
            m_open.emplace(std::pair(priority, number), std::move(run));
        } else {
            return;
        }
        m_steps.push_back(step);
    }

    /// In ticks; the lowest is tried first. A coin is worth a short detour.
    int priorityOf(const Run& run) const {
        int distance = m_board.width() + m_board.height();
        for (const int exit : m_board.exits())
            distance = std::min(distance, manhattanDistance(run.hero(), m_board.pointOf(exit)));
        const Score score = run.score();
        return run.tick() + m_pace * (score.moves + 3 * distance - 10 * score.coins);
    }

    StateSearchResult winAt(int number) const {
        StateSearchResult win{Verdict::Winnable};
        for (; number > 0; number = m_steps[number].parent) {
            if (const Step& step = m_steps[number]; step.move) {
                win.inputs.prepend(inputOf(*step.move, step.arrival.tick));
                win.route.push_back(step.arrival);
            }
        }
        std::reverse(win.route.begin(), win.route.end());
        return win;
    }

    const Board& m_board;
    int m_pace;
    Budget& m_budget;
    qint64 m_runBytes;
    qint64 m_keyBytes = 0;
    std::vector<Step> m_steps;
    /// By priority, then by the number of the step that led there.
    std::map<std::pair<int, int>, Run> m_open;
    std::set<std::vector<int>> m_seen;
    std::optional<int> m_winner;
    bool m_wasCutShort = false;
};

} // namespace

StateSearchResult searchStates(const Run& from, int pace, Budget& budget) {
    return StateSearch(from, pace, budget).run();
}

} // namespace lc::puzzle
