#include "tests/core/puzzle/brute_force.h"

#include "core/games/puzzle/rules_adapter.h"

#include <map>

namespace lc::test {
namespace {

struct Attempt {
    puzzle::Run run;
    /// Ticks that must still pass without an input.
    int rest = 0;
    int firstInput = std::numeric_limits<int>::max();

    bool isNoWorseThan(const Attempt& other) const {
        return run.score().moves <= other.run.score().moves && firstInput >= other.firstInput;
    }
};

/// Attempts with the same cell, coins and rest have the same future.
using Attempts = std::map<std::tuple<int, int, int>, std::vector<Attempt>>;

void keepAttempt(Attempts& attempts, Attempt attempt) {
    const puzzle::Board& board = attempt.run.board();
    int coins = 0;
    for (const int coin : board.coins())
        coins = 2 * coins + (attempt.run.tiles().at(coin) != puzzle::Coin ? 1 : 0);
    std::vector<Attempt>& rivals = attempts[{board.cellOf(attempt.run.hero()), coins, attempt.rest}];
    if (std::any_of(rivals.begin(), rivals.end(), [&](const Attempt& rival) { return rival.isNoWorseThan(attempt); }))
        return;
    std::erase_if(rivals, [&](const Attempt& rival) { return attempt.isNoWorseThan(rival); });
    rivals.push_back(std::move(attempt));
}

std::vector<std::optional<puzzle::Move>> everyChoice(const Level& level) {
    using puzzle::Move;
    std::vector<std::optional<Move>> choices{std::nullopt, Move{Move::Up}, Move{Move::Down}, Move{Move::Left},
                                             Move{Move::Right}};
    for (const QPoint vent : level.grid.find(puzzle::Vent))
        choices.emplace_back(Move{Move::VentJump, vent});
    return choices;
}

} // namespace

EveryRun tryEveryRun(const Level& level, int pace, int lastTick) {
    const auto choices = everyChoice(level);
    EveryRun every;
    Attempts next;
    const auto playOn = [&](Attempt attempt, const std::optional<puzzle::Move>& move) {
        attempt.run.advance(move);
        attempt.rest = move ? pace - 1 : std::max(0, attempt.rest - 1);
        if (move)
            attempt.firstInput = std::min(attempt.firstInput, attempt.run.tick());
        if (attempt.run.outcome() == Outcome::Died)
            return;
        every.visited.insert(level.grid.indexOf(attempt.run.hero()));
        if (attempt.run.outcome() == Outcome::Won)
            every.bestMerit = std::max(every.bestMerit, std::optional(attempt.run.score().merit()));
        else
            keepAttempt(next, std::move(attempt));
    };

    keepAttempt(next, {puzzle::Run(puzzle::boardOf(level))});
    for (int tick = 1; tick <= lastTick; ++tick) {
        for (const auto& [state, attempts] : std::exchange(next, {})) {
            for (const Attempt& attempt : attempts) {
                for (const auto& move : choices) {
                    if (!move || (attempt.rest == 0 && attempt.run.allows(*move)))
                        playOn(attempt, move);
                }
            }
        }
    }
    return every;
}

} // namespace lc::test
