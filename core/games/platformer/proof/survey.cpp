#include "core/games/platformer/proof/survey.h"

namespace lc::platformer {
namespace {

Unlocked unlockedBy(const ProofModel& model, const Reach& reach) {
    Unlocked unlocked = model.unlocked;
    for (int number = 0; number < std::ssize(model.triggers); ++number) {
        const Trigger& trigger = model.triggers[number];
        if (!reach.touches(number))
            continue;
        if (trigger.kind == Trigger::Key)
            unlocked.doors.at(trigger.number) = true;
        if (trigger.kind == Trigger::AtSwitch)
            unlocked.blocks = true;
        if (trigger.kind == Trigger::PastGuard)
            unlocked.guards.insert(trigger.number);
        if (number < model.goalTrigger() && model.compiled.collectibles()[number].kind == Collectible::Dumbbell &&
            !model.from.collected.test(number))
            unlocked.boost = true;
    }
    return unlocked;
}

} // namespace

std::optional<Survey> surveyOf(const CompiledLevel& compiled, const State& from, Unlocked unlocked, int bandHeight,
                               Budget& budget) {
    // A row of guards would otherwise take a pass each.
    constexpr int mostPassesWithGuards = 5;
    const bool isFlood = bandHeight == Survey::byFlood;
    for (int pass = 1;; ++pass) {
        Survey survey{bandHeight,
                      modelOf(compiled, from, unlocked, isFlood ? ProofModel::ForFlood : ProofModel::ForJumps, budget)};
        if (!survey.model)
            return std::nullopt;
        if (isFlood) {
            std::optional<Reach> reach = floodOf(*survey.model, budget);
            if (!reach)
                return std::nullopt;
            survey.reach = std::move(*reach);
        } else {
            survey.exploration = std::make_unique<Exploration>(*survey.model, Exploration::Options{bandHeight}, budget);
            survey.exploration->beginAtStart();
            if (survey.exploration->run() != Exploration::Complete)
                return std::nullopt;
            survey.reach = survey.exploration->reach();
            survey.reach.places = survey.exploration->places();
        }
        unlocked = unlockedBy(*survey.model, survey.reach);
        if (unlocked == survey.model->unlocked)
            return survey;
        unlocked.allGuards = unlocked.allGuards || pass >= mostPassesWithGuards;
    }
}

} // namespace lc::platformer
