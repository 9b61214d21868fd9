#include "core/games/platformer/proof/proof.h"
#include "core/games/platformer/proof/survey.h"
#include "core/games/platformer/rules/rules.h"
#include "core/games/platformer/solver/win_finder.h"
#include "tests/support/beginner_platformers.h"
#include "tests/support/platformer_levels.h"
#include "tests/support/suite.h"

namespace lc::test {

/// Sets the proofs against the real rules. LEVELCRAFTER_PROOF_ROUNDS multiplies the number of levels.
class PlatformerProofPropertyTest : public QObject {
    Q_OBJECT

    static int levelCount(int usual) {
        return usual * std::max(1, qEnvironmentVariableIntValue("LEVELCRAFTER_PROOF_ROUNDS"));
    }

    static Level beginnerLevel(int number, Random& random) {
        const QStringList kinds = beginnerPlatformerKinds();
        return beginnerPlatformer(kinds[number % kinds.size()], random);
    }

    /// Many pieces together let the model go everywhere, so most levels get only a few.
    static Level anyLevel(int seed, Random& random) {
        using namespace platformer;
        if (seed % 8 == 0)
            return jumbledPlatformer(random);
        Level level = seed % 2 == 0 ? randomPlatformer(random, true) : beginnerLevel(seed / 2, random);
        if (seed % 4 == 2)
            level.properties.remove("movingPlatforms");
        for (int kinds = random.below(4); kinds > 0; --kinds) {
            const auto tile = static_cast<Tile>(random.between(LavaHorizontal, Portal));
            for (int count = random.between(1, 8); count > 0; --count) {
                if (const int index = random.below(level.grid.cellCount()); level.grid.at(index) != Start)
                    level.grid.set(index, tile);
            }
        }
        level.rules = game().schema->rulesNeeded(level.grid);
        return level;
    }

    /// The living states of many runs, each of which goes on from a state of an earlier one.
    static std::vector<platformer::State> statesFrom(const platformer::CompiledLevel& compiled,
                                                     const platformer::State& from, Random& random) {
        std::vector<platformer::State> states{from};
        for (int run = 0; run < 30; ++run) {
            platformer::State state = states[random.below(static_cast<int>(states.size()))];
            platformer::Keys keys;
            const int way = random.chance(70) ? 1 : -1;
            const int changes = random.pick(std::array{3, 10, 40});
            for (int tick = 0; tick < 150 && state.outcome == Outcome::Playing; ++tick) {
                if (tick == 0 || random.chance(changes)) {
                    keys = compiled.hasPieces() ? anyKeysWithClimbing(random) : anyKeys(random);
                    if (random.chance(60))
                        keys = {way == -1, way == 1, keys.jump, keys.up, keys.down};
                }
                step(compiled, state, keys);
                if (state.outcome != Outcome::Died)
                    states.push_back(state);
            }
        }
        return states;
    }

    static void verifyHolds(const platformer::Survey& survey, const std::vector<platformer::State>& states,
                            const QString& name) {
        using namespace platformer;
        const BoxTree places(survey.reach.places);
        for (const State& state : states) {
            bool isHeld = false;
            places.forEachIn(Box::at(state.x, state.y, 1, 1), [&](int /*index*/) { isHeld = true; });
            for (int thing = 0; thing < state.collected.size(); ++thing) {
                isHeld = isHeld && (!state.collected.test(thing) || states.front().collected.test(thing) ||
                                    survey.reach.touches(thing));
            }
            if (!isHeld)
                QFAIL(qPrintable(QString("%1: tick %2 at %3, %4").arg(name).arg(state.tick).arg(state.x).arg(state.y)));
        }
    }

private slots:
    void randomPlayStaysInsideEverySurvey() {
        using namespace platformer;
        int surveys = 0;
        for (int seed = 0; seed < levelCount(32) && !QTest::currentTestFailed(); ++seed) {
            Random random(seed);
            const std::shared_ptr<const CompiledLevel> compiled = compiledOf(anyLevel(seed, random));
            if (!compiled->start())
                continue;
            std::vector<State> states = statesFrom(*compiled, Run(compiled).state(), random);
            if (random.chance(50))
                states = statesFrom(*compiled, states[random.below(static_cast<int>(states.size()))], random);
            for (const int bandHeight : {Survey::byFlood, unitsPerTile / random.pick(std::array{2, 2, 8})}) {
                Budget budget = Budget::ofSteps(800'000);
                const State& from = states.front();
                if (const auto survey = surveyOf(*compiled, from, unlockedIn(*compiled, from), bandHeight, budget)) {
                    verifyHolds(*survey, states, QString("seed %1, band %2").arg(seed).arg(bandHeight));
                    ++surveys;
                }
            }
        }
        QVERIFY(surveys > levelCount(40));
    }

    void nothingIsTouchedBeforeItsFirstTick() {
        using namespace platformer;
        int touches = 0;
        for (int seed = 0; seed < levelCount(8); ++seed) {
            Random random(seed);
            Level level = anyLevel(seed, random);
            for (int index = 0; index < level.grid.cellCount(); ++index) {
                if (level.grid.at(index) == Air && random.chance(15))
                    level.grid.set(index, CoinTile);
            }
            level.properties.remove("completionTrigger");
            const std::shared_ptr<const CompiledLevel> compiled = compiledOf(level);
            if (!compiled->start())
                continue;
            const State from = Run(compiled).state();
            Budget budget = Budget::ofSteps(800'000);
            const auto survey = surveyOf(*compiled, from, unlockedIn(*compiled, from), unitsPerTile / 2, budget);
            if (!survey)
                continue;
            constexpr int lastTick = 90;
            Exploration timed(*survey->model, {survey->bandHeight, lastTick}, budget);
            timed.beginAtStart();
            if (timed.run() != Exploration::Complete)
                continue;
            for (const State& state : statesFrom(*compiled, from, random)) {
                for (int thing = 0; state.tick <= lastTick && thing < state.collected.size(); ++thing) {
                    if (!state.collected.test(thing))
                        continue;
                    ++touches;
                    if (!timed.reach().touches(thing) || timed.reach().firstTicks[thing] > state.tick)
                        QFAIL(qPrintable(QString("seed %1, tick %2").arg(seed).arg(state.tick)));
                }
            }
        }
        QVERIFY(touches > 1000);
    }

    /// Each level that the search wins gets the time limit that this win only just keeps.
    void noStateOfAWinIsProvedLost() {
        using namespace platformer;
        int wins = 0;
        for (int seed = 0; seed < levelCount(26); ++seed) {
            Random random(seed);
            Level level = seed % 3 == 2 ? anyLevel(seed / 3, random) : beginnerLevel(seed, random);
            std::shared_ptr<const CompiledLevel> compiled = compiledOf(level);
            if (!compiled->start())
                continue;
            Budget searching = Budget::ofSteps(300'000);
            const Solution win = WinFinder(compiled, searching).findAny();
            if (!win.isWinnable())
                continue;
            ++wins;
            QJsonObject trigger = level.properties["completionTrigger"].toObject();
            const int limitMs = win.result.tick * 1000 / ticksPerSecond + 1;
            trigger["timeLimit"] = limitMs / 1000.0;
            level.properties["completionTrigger"] = trigger;
            compiled = compiledOf(level);
            QCOMPARE(playReplay(compiled, win.replay)->outcome(), Outcome::Won);
            for (const int tick : {0, random.below(win.result.tick), win.result.tick - 1}) {
                const Run run = cursorOf(compiled, win.replay).runAt(tick);
                Budget budget = Budget::ofSteps(400'000);
                if (const std::optional<Proof> proof = proveLost(*compiled, run.state(), budget))
                    QFAIL(qPrintable(QString("seed %1, tick %2: %3").arg(seed).arg(tick).arg(proof->solution.reason)));
            }
        }
        QVERIFY(wins > levelCount(4));
    }
};

LC_TEST_SUITE(PlatformerProofPropertyTest);

} // namespace lc::test

#include "platformer_proof_property_test.moc"
