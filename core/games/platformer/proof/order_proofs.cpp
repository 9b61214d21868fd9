#include "core/games/platformer/proof/order_proofs.h"

#include "core/games/platformer/proof/reasons.h"
#include "core/games/platformer/rules_adapter.h"

#include <QLocale>

namespace lc::platformer {
namespace {

/// A thing after which some targets are out of reach.
struct LastThing {
    int thing = 0;
    /// In order.
    std::vector<int> missed;
    bool isSurvived = false;

    bool misses(int target) const { return std::binary_search(missed.begin(), missed.end(), target); }
};

/// Adds it to the others. Gives the one or two that no order of collecting allows, if there now are any.
std::vector<LastThing> conflictOf(std::vector<LastThing>& others, LastThing last, int goal) {
    if (last.misses(goal))
        return {last};
    for (const LastThing& other : others) {
        if (other.misses(last.thing) && last.misses(other.thing))
            return {other, last};
    }
    others.push_back(std::move(last));
    return {};
}

std::vector<int> thingsOf(const ProofModel& model) {
    std::vector<int> things = model.targets();
    std::erase(things, model.goalTrigger());
    return things;
}

Proof noWayBackProof(const CompiledLevel& compiled, const std::vector<LastThing>& conflict) {
    std::vector<int> things;
    int fatal = 0;
    bool areCoins = true;
    for (const LastThing& last : conflict) {
        things.push_back(last.thing);
        fatal += last.isSurvived ? 0 : 1;
        areCoins = areCoins && compiled.collectibles()[last.thing].kind == Collectible::Coin;
    }
    const bool isOne = things.size() == 1;
    if (fatal == std::ssize(things)) {
        return proofAbout(compiled, things, Obstacle::Fatal,
                          isOne
                              ? PlatformerStrings::tr("The player can touch this, but dies before getting to the goal.")
                              : PlatformerStrings::tr("The player can touch either of these, but dies before getting "
                                                      "to the other."));
    }
    const QString one = areCoins ? PlatformerStrings::tr("There is no way back out from this coin to the goal.")
                                 : PlatformerStrings::tr("There is no way back out from here to the goal.");
    const QString two = areCoins ? PlatformerStrings::tr("There is no way back out from either coin to the other.")
                                 : PlatformerStrings::tr("There is no way back out from either of these to the other.");
    return proofAbout(compiled, things, Obstacle::NoWayBack, isOne ? one : two);
}

/// Rounded down to a tenth.
QString secondsText(qint64 ticks) {
    const qint64 tenths = ticks * 10 / ticksPerSecond;
    return QLocale().toString(static_cast<double>(tenths) / 10, 'f', tenths % 10 == 0 ? 0 : 1);
}

} // namespace

std::optional<Proof> proveNoWayBack(const Survey& survey, Budget& budget) {
    const ProofModel& model = *survey.model;
    if (model.targets().size() < 2)
        return std::nullopt;
    // Grounds from which every target is in reach, so that an exploration that finds one can stop.
    std::set<Ground> free;
    std::set<Ground> tried;
    const Exploration::Options options{
        .bandHeight = survey.bandHeight, .wanted = model.targets(), .wantedGrounds = &free};
    const auto tryFirstGround = [&](const Reach& reach) {
        if (reach.grounds.empty() || !tried.insert(reach.grounds.front()).second)
            return;
        Exploration onward(model, options, budget);
        onward.beginOn(reach.grounds.front());
        if (onward.run() == Exploration::FoundWanted)
            free.insert(reach.grounds.front());
    };
    tryFirstGround(survey.reach);

    std::vector<int> things = thingsOf(model);
    const auto distanceTo = [&](int thing) {
        return QPoint(model.triggers[thing].places.centre() - model.from.player().centre()).manhattanLength();
    };
    std::stable_sort(things.begin(), things.end(), [&](int a, int b) { return distanceTo(a) < distanceTo(b); });
    std::vector<LastThing> lasts;
    for (const int thing : things) {
        Exploration after(model, options, budget);
        after.beginAtTouch(*survey.exploration, thing, model.from.tick);
        const Exploration::End end = after.run();
        if (end == Exploration::GaveUp)
            return std::nullopt;
        if (end == Exploration::FoundWanted) {
            tryFirstGround(after.reach());
            continue;
        }
        const std::vector<LastThing> conflict =
            conflictOf(lasts, {thing, after.reach().untouched(options.wanted), after.hasStood()}, model.goalTrigger());
        if (!conflict.empty())
            return noWayBackProof(model.compiled, conflict);
    }
    return std::nullopt;
}

std::optional<Proof> proveTooFar(const ProofModel& model) {
    const CompiledLevel& compiled = model.compiled;
    const std::optional<int> lastTick = compiled.goal().lastTick;
    const std::vector<int> targets = model.targets();
    if (!lastTick || targets.empty() || !compiled.movingPlatforms().empty() || !compiled.pieces().portals().empty() ||
        compiled.pieces().has(Role::Saves))
        return std::nullopt;
    const auto xsOfTarget = [&](int target) { return xsOf(model.triggers[target].places); };
    const int leftmost = *std::min_element(targets.begin(), targets.end(),
                                           [&](int a, int b) { return xsOfTarget(a).end < xsOfTarget(b).end; });
    const int rightmost = *std::max_element(targets.begin(), targets.end(),
                                            [&](int a, int b) { return xsOfTarget(a).begin < xsOfTarget(b).begin; });
    const auto lengthBy = [&](std::vector<int> stops) {
        if (compiled.goal().area)
            stops.push_back(model.goalTrigger());
        qint64 length = 0;
        int x = model.from.x;
        for (const int stop : stops) {
            const int next = std::clamp(x, xsOfTarget(stop).begin, xsOfTarget(stop).end - 1);
            length += std::abs(next - x);
            x = next;
        }
        return length;
    };
    const qint64 length = std::min(lengthBy({leftmost, rightmost}), lengthBy({rightmost, leftmost}));
    const qint64 ticks = model.from.tick + (length + model.runSpeed - 1) / model.runSpeed;
    if (ticks <= *lastTick)
        return std::nullopt;
    std::vector<int> ends;
    if (xsOfTarget(leftmost).end <= model.from.x)
        ends.push_back(leftmost);
    if (xsOfTarget(rightmost).begin > model.from.x)
        ends.push_back(rightmost);
    const QString reason =
        secondsText(ticks) == secondsText(*lastTick)
            ? PlatformerStrings::tr("The time limit is %1 s, and no run wins that quickly.").arg(secondsText(*lastTick))
            : PlatformerStrings::tr("The time limit is %1 s, and running this far takes at least %2 s.")
                  .arg(secondsText(*lastTick), secondsText(ticks));
    return proofAbout(compiled, ends, Obstacle::TimeLimit, reason);
}

std::optional<Proof> proveTooLate(const Survey& survey, int bandHeight, Budget& budget) {
    const ProofModel& model = *survey.model;
    const Exploration::Options options{bandHeight, model.compiled.goal().lastTick, model.targets()};
    const auto tooLate = [&](const std::vector<int>& targets) {
        return proofAbout(model.compiled, targets, Obstacle::TimeLimit,
                          PlatformerStrings::tr("The time limit is %1 s, and no run wins that quickly.")
                              .arg(secondsText(options.lastTick.value_or(0))));
    };
    Exploration timed(model, options, budget);
    timed.beginAtStart();
    const Exploration::End end = timed.run();
    if (end == Exploration::Complete && !options.wanted.empty())
        return tooLate(timed.reach().untouched(options.wanted));
    const std::vector<int> things = thingsOf(model);
    if (end == Exploration::GaveUp || options.wanted.size() < 2)
        return std::nullopt;

    // Each thing costs an exploration, so only the outermost and the latest are tried.
    std::set<int> outermost;
    const auto addEnds = [&](auto measure) {
        const auto [least, most] =
            std::minmax_element(things.begin(), things.end(), [&](int a, int b) { return measure(a) < measure(b); });
        outermost.insert({*least, *most});
    };
    addEnds([&](int thing) { return model.triggers[thing].places.left; });
    addEnds([&](int thing) { return model.triggers[thing].places.top; });
    addEnds([&](int thing) { return timed.reach().firstTicks[thing]; });
    std::vector<LastThing> lasts;
    for (const int thing : outermost) {
        Exploration after(model, options, budget);
        after.beginAtTouch(*survey.exploration, thing, timed.reach().firstTicks[thing]);
        if (after.run() != Exploration::Complete)
            continue;
        const std::vector<LastThing> conflict =
            conflictOf(lasts, {thing, after.reach().untouched(options.wanted)}, model.goalTrigger());
        if (!conflict.empty())
            return tooLate(conflict.size() == 1 ? std::vector{thing, model.goalTrigger()}
                                                : std::vector{conflict.front().thing, thing});
    }
    return std::nullopt;
}

} // namespace lc::platformer
