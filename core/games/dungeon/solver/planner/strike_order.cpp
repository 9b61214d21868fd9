#include "core/games/dungeon/solver/planner/strike_order.h"

#include <set>

namespace lc::dungeon {
namespace {

constexpr size_t mostOrdersTried = 400;

struct OrderSearch {
    const std::vector<std::vector<int>>& answers;
    int fullHealth = 0;
    std::vector<size_t> made;
    std::set<std::vector<size_t>> tried;
    std::vector<int> order;

    bool finish(int health, int toPay) {
        if (toPay < health)
            return true;
        const bool drinks = health + balance::potion <= fullHealth;
        if (!drinks && (tried.size() > mostOrdersTried || !tried.insert(made).second))
            return false;
        if (drinks)
            return tryNext(drinkNow, health + balance::potion, toPay);
        for (size_t foe = 0; foe < answers.size(); ++foe) {
            if (made[foe] == answers[foe].size() || answers[foe][made[foe]] >= health)
                continue;
            const int answer = answers[foe][made[foe]++];
            if (tryNext(static_cast<int>(foe), health - answer, toPay - answer))
                return true;
            --made[foe];
        }
        return false;
    }

    bool tryNext(int next, int health, int toPay) {
        order.push_back(next);
        if (finish(health, toPay))
            return true;
        order.pop_back();
        return false;
    }
};

} // namespace

std::vector<int> orderWithoutWaste(const Hero& hero, const std::vector<std::vector<int>>& answers, Budget& budget) {
    int toPay = 0;
    int hardest = 0;
    for (const std::vector<int>& blows : answers) {
        for (const int blow : blows) {
            toPay += blow;
            hardest = std::max(hardest, blow);
        }
    }
    if (hardest + balance::potion <= hero.fullHealth())
        return {};
    OrderSearch search{answers, hero.fullHealth(), std::vector<size_t>(answers.size())};
    search.finish(hero.health, toPay);
    budget.spend(16 * std::ssize(search.tried));
    return search.order;
}

} // namespace lc::dungeon
