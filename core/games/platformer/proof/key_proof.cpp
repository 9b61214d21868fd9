#include "core/games/platformer/proof/order_proofs.h"
#include "core/games/platformer/proof/reasons.h"
#include "core/games/platformer/rules_adapter.h"

#include <bit>

namespace lc::platformer {
namespace {

/// Those that were taken, and those in reach.
int keyCountOf(const Survey& survey, int colour) {
    const ProofModel& model = *survey.model;
    int count = 0;
    // The keys' triggers are in reading order, as the keys are.
    for (int number = 0, key = 0; number < std::ssize(model.triggers); ++number) {
        const Trigger& trigger = model.triggers[number];
        if (trigger.kind != Trigger::Key)
            continue;
        count += trigger.number == colour && (survey.reach.touches(number) || model.from.pieces->takenKeys.test(key))
                     ? 1
                     : 0;
        ++key;
    }
    return count;
}

/// The targets that are missed in one choice or another, or nothing if some choice may win.
std::optional<std::vector<int>> missedInEveryChoice(const Survey& survey, const std::vector<int>& doors, int keys,
                                                    Budget& budget) {
    const ProofModel& model = *survey.model;
    std::set<int> missed;
    for (unsigned opened = 0; opened < 1U << doors.size(); ++opened) {
        if (std::popcount(opened) != keys)
            continue;
        Unlocked unlocked = model.unlocked;
        bool isPast = false;
        for (size_t index = 0; index < doors.size(); ++index) {
            if ((opened >> index & 1U) != 0)
                continue;
            unlocked.shutDoors.insert(doors[index]);
            // Only a death shuts a door again.
            isPast = isPast || (model.from.pieces->openDoors.test(doors[index]) && !model.from.checkpoint);
        }
        if (isPast)
            continue;
        const std::optional<Survey> choice = surveyOf(model.compiled, model.from, unlocked, survey.bandHeight, budget);
        const std::vector<int> targets = choice ? choice->missed() : std::vector<int>();
        if (targets.empty())
            return std::nullopt;
        missed.insert(targets.begin(), targets.end());
    }
    return std::vector(missed.begin(), missed.end());
}

} // namespace

std::optional<Proof> proveTooFewKeys(const Survey& survey, Budget& budget) {
    // Every choice of doors costs a survey.
    constexpr int mostDoors = 6;
    const CompiledLevel& compiled = survey.model->compiled;
    const std::vector<Door>& all = compiled.pieces().doors();
    for (int colour = 0; colour < keyColours && !all.empty(); ++colour) {
        std::vector<int> doors;
        for (int door = 0; door < std::ssize(all); ++door) {
            if (all[door].colour == colour)
                doors.push_back(door);
        }
        const int keys = keyCountOf(survey, colour);
        if (keys == 0 || keys >= std::ssize(doors) || doors.size() > mostDoors)
            continue;
        const std::optional<std::vector<int>> missed = missedInEveryChoice(survey, doors, keys, budget);
        if (!missed)
            continue;
        QList<QPoint> cells;
        for (const int door : doors)
            cells.append(QList<QPoint>(all[door].cells.begin(), all[door].cells.end()));
        Proof proof = proofOf(
            Obstacle::Door,
            PlatformerStrings::tr("These doors need more keys than the player can get: each uses one up."), cells);
        proof.obstacle.targets = cellsOfTargets(compiled, *missed);
        return proof;
    }
    return std::nullopt;
}

} // namespace lc::platformer
