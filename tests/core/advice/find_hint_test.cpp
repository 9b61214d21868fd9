#include "core/advice/hint.h"
#include "core/games/puzzle/puzzle_game.h"
#include "core/level/validation.h"
#include "tests/core/puzzle/every_state.h"
#include "tests/support/drawn_level.h"
#include "tests/support/puzzle_cases.h"
#include "tests/support/suite.h"

namespace lc::test {

class FindHintTest : public QObject {
    Q_OBJECT

    static RunHint hintAfter(const Level& level, const Replay& soFar) {
        Budget budget = Budget::ofSteps(parSteps);
        return findHint(puzzle::game(), level, soFar, budget);
    }

    static RunHint hintAfter(const Level& level, const char* inputs) {
        return hintAfter(level, typedReplay(inputs, level.rules));
    }

private slots:
    void theRemainingRouteContinuesTheRun() {
        const RunHint hint = hintAfter(drawnLevel({"P$.x", "....", "...."}), "20R");
        QVERIFY(hint.solution.result.won() && !hint.rewindTick);
        QCOMPARE(typedInputs(hint.solution.replay), "20R 21R");
    }

    void aLostRunGoesBackToJustBeforeItsMistake() {
        const RunHint lost = hintAfter(drawnLevel({".....", "P$.x.", "....."}), "20D 24R 28U 32L 36D");
        QCOMPARE(lost.solution.verdict, Verdict::Unwinnable);
        QCOMPARE(lost.solution.reason, "This crate can reach no target.");
        QCOMPARE(lost.rewindTick, 27);
    }

    void aDeathGoesBackToo() { QCOMPARE(hintAfter(drawnLevel({"P.*", "...", "..E"}), "20R 30R").rewindTick, 29); }

    void aLevelThatCannotBeWonHasNoTickToGoBackTo() {
        const RunHint hint = hintAfter(drawnLevel({"P.#", "..#", "##E"}), "20R");
        QVERIFY(hint.solution.verdict == Verdict::Unwinnable && !hint.rewindTick);
    }

    void anIllegalRunIsUnknown() {
        QCOMPARE(hintAfter(drawnLevel({"P..", "...", "..E"}), "1R").solution.verdict, Verdict::Unknown);
    }

    void verdictsAndTicksAgreeWithAPlainSearch() {
        Random random(4);
        int rewinds = 0;
        for (int board = 0; board < 150; ++board) {
            const Level level = jumbledMechanicsLevel(random, board % 2);
            Replay soFar{.mode = level.mode, .rules = level.rules};
            for (int tick = 20; tick < 60; tick += random.between(2, 6))
                soFar.inputs.append({tick, QString(random.pick(QString("UDLR")))});
            ReplayCursor<puzzle::Run> cursor = puzzle::cursorOf(puzzle::boardOf(level), soFar);
            const auto isWonFrom = [&](int tick) -> std::optional<bool> {
                const puzzle::Run run = cursor.runAt(tick);
                if (run.isOver())
                    return run.outcome() == Outcome::Won;
                const std::optional<EveryState> every = searchEveryState(run, 1, 3000);
                return every ? std::optional(every->fewestMoves.has_value()) : std::nullopt;
            };
            const std::optional<bool> isWinnable = isWonFrom(soFar.lastTick());
            if (!isWinnable)
                continue;
            const RunHint hint = hintAfter(level, soFar);
            QVERIFY2(hint.solution.verdict == (*isWinnable ? Verdict::Winnable : Verdict::Unwinnable),
                     pictureOf(level));
            if (hint.rewindTick) {
                ++rewinds;
                QVERIFY2(isWonFrom(*hint.rewindTick) != false && isWonFrom(*hint.rewindTick + 1) != true,
                         pictureOf(level));
            }
        }
        QVERIFY(rewinds >= 10);
    }
};

LC_TEST_SUITE(FindHintTest);

} // namespace lc::test

#include "find_hint_test.moc"
