#include "core/games/dungeon/fight_odds.h"

#include <QtGlobal>

#include <numeric>
#include <vector>

namespace lc::dungeon {
namespace {

/// The chances of each total after one more roll. Totals past the end are dropped.
std::vector<double> afterRoll(const std::vector<double>& totals, Range range) {
    std::vector<double> next(totals.size());
    const double each = 1.0 / (range.high - range.low + 1);
    for (size_t total = 0; total < totals.size(); ++total) {
        for (size_t sum = total + range.low; sum <= total + range.high && sum < next.size(); ++sum)
            next[sum] += totals[total] * each;
    }
    return next;
}

double sumOf(const std::vector<double>& chances) {
    return std::accumulate(chances.begin(), chances.end(), 0.0);
}

} // namespace

FightOdds oddsOf(const Hero& hero, const EnemyStats& stats, int enemyHealth) {
    const Range strike = hero.damage();
    const Range counterattack = hero.damageFrom(stats);
    FightOdds odds{
        .strikes = {(enemyHealth + strike.high - 1) / strike.high, (enemyHealth + strike.low - 1) / strike.low}};
    odds.cost = {(odds.strikes.low - 1) * counterattack.low, (odds.strikes.high - 1) * counterattack.high};

    std::vector<double> dealt(static_cast<size_t>(std::max(1, enemyHealth)));
    std::vector<double> taken(static_cast<size_t>(std::max(1, hero.health)));
    dealt[0] = taken[0] = 1;
    double win = 0;
    double counterattacks = 0;
    for (int exchange = 0; exchange < odds.strikes.high; ++exchange) {
        const double stood = sumOf(dealt);
        dealt = afterRoll(dealt, strike);
        win += (stood - sumOf(dealt)) * sumOf(taken);
        counterattacks += sumOf(dealt);
        taken = afterRoll(taken, counterattack);
    }
    odds.usualCost = qRound(counterattacks * counterattack.sum() / 2);
    odds.winPercent = odds.cost.high < hero.health   ? 100
                      : odds.cost.low >= hero.health ? 0
                                                     : std::clamp(qRound(win * 100), 1, 99);
    return odds;
}

bool risksDeath(const Hero& hero, const EnemyStats& stats, int enemyHealth) {
    return enemyHealth > hero.damage().low && hero.damageFrom(stats).high >= hero.health;
}

int roughCost(const Hero& hero, const EnemyStats& stats, int enemyHealth) {
    // The last strike gets no counterattack, and half of it is wasted on average.
    const int counterattacks = std::max(0, 32 * enemyHealth / hero.damage().sum() - 8);
    return counterattacks * hero.damageFrom(stats).sum() / 2;
}

} // namespace lc::dungeon
