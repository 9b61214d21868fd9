#include "core/games/platformer/rules/terrain.h"
#include "core/games/platformer/solver/hash_counter.h"
#include "tests/support/drawn_platformer.h"
#include "tests/support/platformer_levels.h"
#include "tests/support/suite.h"

namespace lc::test {

/// Seeded random play among all the pieces.
class PlatformerJumbleTest : public QObject {
    Q_OBJECT

    template <typename Look>
    static void playJumbles(int levels, Look look) {
        for (int seed = 0; seed < levels && !QTest::currentTestFailed(); ++seed) {
            Random random(seed);
            platformer::Run run = runOn(jumbledPlatformer(random));
            platformer::Keys keys;
            while (run.compiled().start() && !run.isOver() && run.tick() < 400 && !QTest::currentTestFailed()) {
                keys = random.chance(12) ? anyKeysWithClimbing(random) : keys;
                const platformer::Run before = run;
                run.advance(keys);
                look(before, keys, run, QString("seed %1, tick %2").arg(seed).arg(run.tick()));
            }
        }
    }

private slots:
    void nothingEntersALastingSolid() {
        playJumbles(200, [](const auto& /*before*/, auto /*keys*/, const platformer::Run& run, const QString& place) {
            const platformer::Terrain lasting = platformer::Terrain::lastingOf(run.compiled());
            QVERIFY2(!lasting.isBlocked(run.player()), qPrintable(place));
            for (const platformer::WalkerState& walker : run.state().pieces->walkers)
                QVERIFY2(!lasting.touchesSolidTile(walker.box()), qPrintable(place));
        });
    }

    void aCopyIsNotChangedByTheRunThatItCameFrom() {
        playJumbles(100, [](platformer::Run before, platformer::Keys keys, const auto& run, const QString& place) {
            before.advance(keys);
            QVERIFY2(before == run, qPrintable(place));
        });
    }

    /// Pins rules 2, in every build and on every machine.
    void everyStateOfManyRunsIsAsReleased() {
        quint64 hash = 0;
        playJumbles(300,
                    [&](const auto& /*before*/, auto /*keys*/, const platformer::Run& run, const QString& /*place*/) {
                        const platformer::State& state = run.state();
                        for (const int number : {state.x, state.y, state.fallSpeed, state.collectedValue,
                                                 state.respawns, static_cast<int>(state.death),
                                                 state.pieces->openDoors.count(), int{state.pieces->isSwitched}})
                            hash = platformer::mixed(hash, number);
                        for (const platformer::WalkerState& walker : state.pieces->walkers)
                            hash = platformer::mixed(hash, walker.isAlive ? walker.place.x() ^ walker.place.y() : -1);
                        for (const platformer::Shot& shot : state.pieces->shots)
                            hash = platformer::mixed(hash, shot.place.x());
                    });
        QCOMPARE(QString::number(hash, 16), "616890e0d1325ff2");
    }
};

LC_TEST_SUITE(PlatformerJumbleTest);

} // namespace lc::test

#include "platformer_jumble_test.moc"
