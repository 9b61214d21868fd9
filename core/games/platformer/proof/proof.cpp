#include "core/games/platformer/proof/proof.h"

#include "core/games/platformer/checks.h"
#include "core/games/platformer/proof/order_proofs.h"
#include "core/games/platformer/proof/reasons.h"
#include "core/games/platformer/rules/rules.h"

#include <numeric>

namespace lc::platformer {
namespace {

/// What the first round may cost. Each later one may cost twice as much.
constexpr qint64 firstRoundSteps = 3'000'000;
constexpr qint64 exactRoundSteps = 500'000;
/// After a round that costs less, the next follows at once.
constexpr qint64 cheapRoundSteps = 200'000;
constexpr int mostCutRounds = 5;

/// Under classic physics no jump begins in the air, so bands matter only at ladders and the like.
std::vector<int> bandHeightsOf(const CompiledLevel& compiled) {
    if (compiled.physics() == Physics::Classic)
        return {unitsPerTile / 8};
    return {unitsPerTile / 2, unitsPerTile / 8, unitsPerTile / 32, Exploration::exactly};
}

bool diesAtOnce(const CompiledLevel& compiled, const State& from) {
    for (const int across : {-1, 0, 1}) {
        for (const int down : {-1, 0, 1}) {
            for (const bool jump : {false, true}) {
                State state = from;
                step(compiled, state, {across == -1, across == 1, jump, down == -1, down == 1});
                if (state.outcome != Outcome::Died || state.death == Death::OutOfTime)
                    return false;
            }
        }
    }
    return true;
}

std::optional<Survey> surveyFrom(const CompiledLevel& compiled, const State& from, int bandHeight, Budget& budget) {
    if (!canModel(compiled) || from.outcome == Outcome::Won)
        return std::nullopt;
    return surveyOf(compiled, from, unlockedIn(compiled, from), bandHeight, budget);
}

State startStateOf(const CompiledLevel& compiled) {
    return firstState(compiled, compiled.start().value_or(Box()));
}

} // namespace

std::optional<Proof> Prover::proveQuickly(Budget& budget) const {
    if (diesAtOnce(m_compiled, m_from)) {
        return proofOf(Obstacle::DeadlyStart,
                       m_from.tick == 0
                           ? PlatformerStrings::tr("The player dies on the first tick, whatever is pressed.")
                           : PlatformerStrings::tr("The player dies here, whatever is pressed."),
                       {cellNear(m_compiled, m_from.player())});
    }
    const std::optional<Survey> survey = surveyFrom(m_compiled, m_from, Survey::byFlood, budget);
    if (!survey)
        return std::nullopt;
    return survey->missed().empty() ? proveTooFar(*survey->model) : explainMissed(*survey, budget);
}

bool Prover::hasNextRound() const {
    const auto rounds = std::ssize(bandHeightsOf(m_compiled));
    return m_cutRounds < mostCutRounds &&
           (m_finishedRounds < rounds || (m_compiled.goal().lastTick && m_finishedTimedRounds < rounds));
}

std::optional<Proof> Prover::proveNextRound(Budget& budget) {
    const qint64 spentBefore = budget.stepsSpent();
    std::optional<Proof> proof;
    while (!proof && hasNextRound() && !budget.isUsedUp() && budget.stepsSpent() - spentBefore < cheapRoundSteps)
        proof = playRound(budget);
    return proof;
}

std::optional<Proof> Prover::playRound(Budget& budget) {
    const std::vector<int> heights = bandHeightsOf(m_compiled);
    const qint64 share = firstRoundSteps << (m_finishedRounds + m_cutRounds);
    bool isCut = false;
    // Counts the round as finished, unless it is worth trying again with a larger share.
    const auto tryRound = [&](int& finished, auto work) {
        const bool isExact = heights[finished] == Exploration::exactly;
        budget.lend(isExact ? exactRoundSteps : share, [&](Budget& part) {
            work(heights[finished], part);
            const bool isFinished = isExact || !part.isUsedUp();
            finished += isFinished ? 1 : 0;
            isCut = isCut || !isFinished;
        });
    };
    std::optional<Survey> survey;
    std::optional<Proof> proof;
    if (m_finishedRounds < std::ssize(heights)) {
        tryRound(m_finishedRounds, [&](int bandHeight, Budget& part) {
            survey = surveyFrom(m_compiled, m_from, bandHeight, part);
            if (survey && survey->missed().empty())
                proof = proveTooFewKeys(*survey, part);
            if (survey && !proof && survey->missed().empty())
                proof = proveNoWayBack(*survey, part);
        });
        if (survey && !survey->missed().empty())
            return explainMissed(*survey, budget);
    }
    if (!proof && (survey || !isCut) && m_compiled.goal().lastTick && m_finishedTimedRounds < std::ssize(heights)) {
        tryRound(m_finishedTimedRounds, [&](int bandHeight, Budget& part) {
            if (!survey)
                survey = surveyFrom(m_compiled, m_from, heights.front(), part);
            if (survey)
                proof = proveTooLate(*survey, bandHeight, part);
        });
    }
    m_cutRounds += isCut ? 1 : 0;
    return proof;
}

std::optional<Proof> proveLost(const CompiledLevel& compiled, const State& from, Budget& budget) {
    Prover prover(compiled, from);
    std::optional<Proof> proof = prover.proveQuickly(budget);
    while (!proof && prover.hasNextRound() && !budget.isUsedUp())
        proof = prover.proveNextRound(budget);
    return proof;
}

QList<QPoint> findDeadEnds(const CompiledLevel& compiled, Budget& budget) {
    const State from = startStateOf(compiled);
    const std::optional<Survey> survey = surveyFrom(compiled, from, bandHeightsOf(compiled).front(), budget);
    // With a checkpoint, a death may be the way out.
    if (!survey || compiled.pieces().has(Role::Saves))
        return {};
    const ProofModel& model = *survey->model;
    // A win ends in the goal, or else at whichever thing was left for last.
    const std::vector<int> ends = compiled.goal().area ? std::vector{model.goalTrigger()} : model.targets();
    std::set<Ground> free;
    std::set<Ground> lost;
    // The last that were found lie nearest to the ends, and the others lead to them.
    for (auto ground = survey->reach.grounds.rbegin(); ground != survey->reach.grounds.rend(); ++ground) {
        if (lost.contains(*ground))
            continue;
        Exploration onward(
            model, {.bandHeight = survey->bandHeight, .wanted = ends, .wantsAll = false, .wantedGrounds = &free},
            budget);
        onward.beginOn(*ground);
        const Exploration::End end = onward.run();
        if (end == Exploration::GaveUp)
            break;
        if (end == Exploration::FoundWanted)
            free.insert(*ground);
        else
            lost.insert(onward.reach().grounds.begin(), onward.reach().grounds.end());
    }
    QList<QPoint> cells;
    for (const Ground& ground : lost) {
        // Only where the player's middle is over the ground itself.
        const Spans& borne = model.space.floors.at(ground.y).mayStop;
        const Span middles = borne.firstAfter(ground.xs.begin)->grown(-playerWidth / 2).within(ground.xs);
        for (int column = cellOf(middles.begin + playerWidth / 2); column <= cellOf(middles.end - 1 + playerWidth / 2);
             ++column) {
            if (const Point cell(column, cellOf(ground.y + playerHeight - 1)); compiled.grid().contains(cell))
                cells.append(cell);
        }
    }
    return cells;
}

QList<QPoint> findOutOfReach(const CompiledLevel& compiled, Budget& budget) {
    const State from = startStateOf(compiled);
    std::vector<int> things(compiled.collectibles().size());
    std::iota(things.begin(), things.end(), 0);
    if (things.empty())
        return {};
    std::optional<Survey> survey = surveyFrom(compiled, from, Survey::byFlood, budget);
    if (!survey)
        return {};
    std::vector<int> missed = survey->reach.untouched(things);
    budget.lend(firstRoundSteps,
                [&](Budget& part) { survey = surveyFrom(compiled, from, bandHeightsOf(compiled).front(), part); });
    if (survey) {
        std::erase_if(things, [&](int thing) {
            return survey->reach.touches(thing) && !std::binary_search(missed.begin(), missed.end(), thing);
        });
        missed = things;
    }
    return cellsOfTargets(compiled, missed);
}

} // namespace lc::platformer
