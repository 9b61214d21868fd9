#include "core/games/platformer/solver/hash_counter.h"
#include "core/games/platformer/solver/reachability_map.h"
#include "tests/support/platformer_levels.h"
#include "tests/support/suite.h"

namespace lc::test {

namespace {

bool isInsideSolid(const platformer::CompiledLevel& compiled, const platformer::Box& box, std::optional<int> tick) {
    using namespace platformer;
    bool isInside = false;
    const PlainGrid& grid = compiled.grid();
    for (int index = 0; index < grid.cellCount(); ++index)
        isInside = isInside || (grid.at(index) == Wall && Box::ofCell(grid.cellAt(index)).overlaps(box));
    for (const Platform& platform : tick ? compiled.allPlatforms() : compiled.platforms())
        isInside = isInside || platform.boxAt(tick.value_or(0)).overlaps(box);
    return isInside || box.left < 0 || box.right > compiled.bounds().right;
}

/// Whether two boxes changed sides while they stayed in line, which they can only do by passing through each other.
bool haveCrossed(const platformer::Box& a, const platformer::Box& b, const platformer::Box& aAfter,
                 const platformer::Box& bAfter) {
    return (a.sharesColumns(b) && aAfter.sharesColumns(bAfter) && (a.top < b.top) != (aAfter.top < bAfter.top)) ||
           (a.sharesRows(b) && aAfter.sharesRows(bAfter) && (a.left < b.left) != (aAfter.left < bAfter.left));
}

/// Plays random keys on seeded levels, and shows each tick to `look`.
template <typename Look>
void wander(int levels, bool hasDangers, Look look) {
    for (int seed = 0; seed < levels && !QTest::currentTestFailed(); ++seed) {
        Random random(seed);
        platformer::Run run = runOn(randomPlatformer(random, hasDangers));
        platformer::Keys keys;
        while (run.compiled().start() && !run.isOver() && run.tick() < 600 && !QTest::currentTestFailed()) {
            const platformer::Run before = run;
            keys = random.chance(12) ? anyKeys(random) : keys;
            run.advance(keys);
            look(before, run, QString("seed %1, tick %2").arg(seed).arg(run.tick()));
        }
    }
}

} // namespace

class PlatformerPropertyTest : public QObject {
    Q_OBJECT

    using Run = platformer::Run;

private slots:
    void thePlayerIsNeverInsideASolidAndNeverPassesThroughOne() {
        int ticks = 0;
        int crushes = 0;
        wander(200, false, [&](const Run& before, const Run& after, const QString& place) {
            using namespace platformer;
            const CompiledLevel& compiled = after.compiled();
            const bool isCrushed = after.state().death == Death::Crushed;
            ++ticks;
            crushes += isCrushed ? 1 : 0;
            QVERIFY2(!isInsideSolid(compiled, after.player(), isCrushed ? std::nullopt : std::optional(after.tick())),
                     qPrintable(place));
            for (const Platform& solid : compiled.allPlatforms()) {
                QVERIFY2(isCrushed || !haveCrossed(before.player(), solid.boxAt(before.tick()), after.player(),
                                                   solid.boxAt(after.tick())),
                         qPrintable(place));
            }
        });
        QVERIFY(ticks > 50'000);
        QVERIFY(crushes > 5);
    }

    void theFastestFallStopsOnTheThinnestPlatform() {
        Run run = runOn(
            platformerOfText("{playerStart: {x: 99, y: 30}, platforms: [{x: 99, y: 16000.5, width: 1, height: 1}]}"));
        hold(run, "", 400);
        QCOMPARE(run.player().bottom, 16000 * platformer::unitsPerPixel);
    }

    void aRiderStaysPutThroughAHundredCycles() {
        Random random(7);
        for (int round = 0; round < 24; ++round) {
            const char* const type = std::array{"horizontal", "vertical", "circular", "path"}.at(round % 4);
            const int speed = random.between(90, round < 12 ? 300 : 5000);
            const int distance = random.between(10, 90);
            const QString text =
                "{physics: '%1', playerStart: {x: %2, y: 380}, movingPlatforms: [{x: 400, y: 400, width: 30, "
                "height: 9, movement: {type: '%3', speed: %4, distance: %5, pause: 0.1, "
                "points: [{x: 437, y: 311}, {x: 351, y: 459}]}}]}";
            Run run = runOn(platformerOfText(text.arg(round % 3 == 0 ? "classic" : "athletic")
                                                 .arg(round % 4 == 2 ? 400 + distance : 400)
                                                 .arg(type)
                                                 .arg(speed)
                                                 .arg(distance)
                                                 .toUtf8()));
            const platformer::Platform& platform = run.compiled().movingPlatforms().front();
            const auto seat = [&] { return run.player().centre() - platform.boxAt(run.tick()).centre(); };
            const QPoint first = seat();
            QVERIFY(platform.motion.period() > 1);
            while (run.tick() < 100 * platform.motion.period())
                QVERIFY2(run.advance({}).empty() && seat() == first && run.state().isGrounded,
                         qPrintable(QString::number(round)));
        }
    }

    /// Every proof of "unwinnable" rests on this.
    void noRunLeavesTheTerritory() {
        std::optional<platformer::ReachabilityMap> reachability;
        wander(400, true, [&](const Run& before, const Run& after, const QString& place) {
            if (before.tick() == 0)
                reachability.emplace(after.compiled());
            const QPoint centre = after.player().centre();
            QVERIFY2(after.isOver() || !reachability->spotsInside(platformer::Box().moved(centre)).empty(),
                     qPrintable(place));
        });
    }

    /// Pins rules 1, in every build and on every machine.
    void everyStateOfManyRunsIsAsReleased() {
        quint64 hash = 0;
        wander(300, true, [&](const Run& /*before*/, const Run& run, const QString& /*place*/) {
            const platformer::State& state = run.state();
            for (const int number :
                 {state.x, state.y, state.fallSpeed, state.collectedValue, static_cast<int>(state.death)})
                hash = platformer::mixed(hash, number);
            for (const platformer::MonsterState& monster : state.monsters)
                hash = platformer::mixed(hash, monster.isAlive ? monster.left : -1);
        });
        QCOMPARE(QString::number(hash, 16), "3b5644a78df0714b");
    }

    void aRecordedRunPlaysBackToTheSameStateAtAnyTick() {
        Random random(3);
        Run run = runOn(flatLevel());
        Replay replay = {.mode = platformer::modeId};
        while (run.tick() < 300) {
            const platformer::Keys keys = anyKeys(random);
            run.advance(keys);
            record(replay, run.tick(), keys);
            QVERIFY(*playReplay(platformer::compiledOf(flatLevel()), replay) == run);
        }
    }
};

LC_TEST_SUITE(PlatformerPropertyTest);

} // namespace lc::test

#include "platformer_property_test.moc"
