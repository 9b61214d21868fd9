#include "tests/support/platformer_levels.h"
#include "tests/support/suite.h"

namespace lc::test {

class ReplayCursorTest : public QObject {
    Q_OBJECT

private slots:
    void anActionLastsOneTickUnlessItIsHeld() {
        Timeline<int> timeline{{{2, 7}, {4, 9}}, 5};
        const auto actions = [&] {
            return QList{timeline.at(1), timeline.at(2), timeline.at(3), timeline.at(4), timeline.at(5)};
        };
        QCOMPARE(actions(), QList({0, 7, 0, 9, 0}));
        timeline.isHeld = true;
        QCOMPARE(actions(), QList({0, 7, 7, 9, 9}));
    }

    /// Monsters and coins are in lists that the saved runs share with those played on from them.
    void seekingInAnyOrderGivesTheRunThatPlayingGives() {
        Random random(5);
        for (int round = 0; round < 40; ++round) {
            const Level level = randomPlatformer(random, true);
            if (!platformer::compiledOf(level)->start())
                continue;
            Timeline<platformer::Keys> timeline{.isHeld = true};
            for (int tick = 1; tick < 200; tick += random.between(1, 20))
                timeline.entries.push_back({tick, anyKeys(random)});
            ReplayCursor cursor(runOn(level), timeline, 16);
            for (int seek = 0; seek < 10; ++seek) {
                timeline.lastTick = random.below(200);
                QVERIFY(cursor.runAt(timeline.lastTick) == playTimeline(runOn(level), timeline));
            }
        }
    }
};

LC_TEST_SUITE(ReplayCursorTest);

} // namespace lc::test

#include "replay_cursor_test.moc"
