#include "core/games/puzzle/solver/solver.h"
#include "core/games/puzzle/solver/state_search.h"
#include "tests/support/drawn_level.h"
#include "tests/support/puzzle_cases.h"
#include "tests/support/suite.h"

namespace lc::test {

class StateSearchTest : public QObject {
    Q_OBJECT

private slots:
    void itAgreesWithTheSearchesOverTheModel() {
        Random random(8);
        QMap<Verdict, int> seen;
        for (int round = 0; round < 300; ++round) {
            const Level level = jumbledLevel(random);
            const int pace = round % 2 == 0 ? 1 : puzzle::humanPace;
            Budget budget = Budget::ofSteps(Budget::endlessSteps);
            const auto board = puzzle::boardOf(level);
            const puzzle::StateSearchResult found = puzzle::searchStates(puzzle::Run(board), pace, budget);
            QVERIFY2(found.verdict == puzzle::findWin(level, pace, budget).verdict, pictureOf(level));
            ++seen[found.verdict];
            if (found.verdict != Verdict::Winnable)
                continue;
            const Replay replay{.mode = level.mode, .inputs = found.inputs};
            const Result<RunResult> result = puzzle::resultOfReplay(board, replay);
            LC_VERIFY_OK(result);
            QVERIFY2(winsAsClaimed(level, {found.verdict, replay, *result}, pace), pictureOf(level));
        }
        QVERIFY(seen[Verdict::Winnable] > 50 && seen[Verdict::Unwinnable] > 50);
    }

    void aSearchThatIsCutShortProvesNothing() {
        const puzzle::Run run(puzzle::boardOf(drawnLevel({"Pcc#.", "ccc#E"})));
        Budget little = Budget::ofSteps(1000);
        QCOMPARE(puzzle::searchStates(run, 1, little).verdict, Verdict::Unknown);
        Budget plenty = Budget::ofSteps(10'000'000);
        QCOMPARE(puzzle::searchStates(run, 1, plenty).verdict, Verdict::Unwinnable);
    }
};

LC_TEST_SUITE(StateSearchTest);

} // namespace lc::test

#include "state_search_test.moc"
