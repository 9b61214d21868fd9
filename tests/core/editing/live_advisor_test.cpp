#include "core/editing/level_improver.h"
#include "core/editing/live_advisor.h"
#include "core/editing/suggestions.h"
#include "tests/support/drawn_level.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

namespace lc {
namespace {

constexpr int advicePatienceMs = 120'000;

struct AdvisedBoard {
    explicit AdvisedBoard(const QStringList& rows) : model(test::drawnLevel(rows)) { advisor.setWanted(true); }

    void put(const char* id, QPoint cell) { model.place(id, {{cell, model.game().schema->tileNamed(id).value_or(0)}}); }
    [[nodiscard]] bool waitForAdvice() const {
        return QTest::qWaitFor([this] { return advisor.isFinished(); }, advicePatienceMs);
    }

    LevelModel model;
    EditSession session{model};
    LiveSolver solver{model};
    LiveAdvisor advisor{model, solver};
};

} // namespace

class LiveAdvisorTest : public QObject {
    Q_OBJECT

    static QStringList walledOff() { return {"P.#..", "..#..", "..#..", "..#..", "..#.E"}; }

private slots:
    void aChangeTakesTheAdviceAwayAtOnceAndItCannotBeApplied() {
        AdvisedBoard board(walledOff());
        QVERIFY(board.waitForAdvice());
        QVERIFY(!board.advisor.advice().repairs.isEmpty());
        const Suggestion repair = board.advisor.advice().repairs.first();
        const Level advised = board.advisor.level();

        board.put("coin", {0, 4});
        QVERIFY(board.advisor.advice().repairs.isEmpty());
        const Level painted = board.model.level();
        QVERIFY(!applySuggestion(board.session, board.solver, advised, repair));
        QCOMPARE(board.model.level(), painted);

        QVERIFY(board.waitForAdvice());
        QVERIFY(!board.advisor.advice().repairs.isEmpty());
        for (const Suggestion& fresh : board.advisor.advice().repairs)
            QCOMPARE(fresh.level.grid.at({0, 4}), painted.grid.at({0, 4}));
    }

    void aRepairKeepsANameThatWasTypedSinceAndBecomesTheProof() {
        AdvisedBoard board(walledOff());
        QVERIFY(board.waitForAdvice());
        Level renamed = board.model.level();
        renamed.name = "Typed since";
        board.model.replace("Rename", renamed);
        QVERIFY(!board.advisor.advice().repairs.isEmpty());
        const Suggestion repair = board.advisor.advice().repairs.first();

        QVERIFY(applySuggestion(board.session, board.solver, board.advisor.level(), repair));
        QCOMPARE(board.model.grid(), repair.level.grid);
        QCOMPARE(board.model.level().name, "Typed since");
        QCOMPARE(board.solver.proof(), std::optional(repair.win.replay));
        board.session.undo();
        QCOMPARE(board.model.level(), renamed);
    }

    void itSearchesOnlyWhileItIsWantedAndNeverTwice() {
        AdvisedBoard hidden(walledOff());
        hidden.advisor.setWanted(false);
        // Two searches of another advisor are time enough for one of its own.
        AdvisedBoard shown(walledOff());
        const auto letTimePass = [&shown](int column) {
            shown.put("coin", {column, 3});
            const bool hasFinished = shown.waitForAdvice();
            shown.put("coin", {column, 4});
            return hasFinished && shown.waitForAdvice();
        };
        QVERIFY(letTimePass(0));
        QVERIFY(!hidden.advisor.isFinished() && hidden.advisor.advice().repairs.isEmpty());
        hidden.advisor.setWanted(true);
        QVERIFY(hidden.waitForAdvice());

        const QSignalSpy updates(&hidden.advisor, &LiveAdvisor::updated);
        hidden.advisor.setWanted(false);
        hidden.advisor.setWanted(true);
        QVERIFY(letTimePass(1));
        QCOMPARE(updates.size(), 0);
        QVERIFY(!hidden.advisor.advice().repairs.isEmpty());
    }

    void improvementsHoldOnlyForTheirLevelAndSpareWhatIsLockedSince() {
        AdvisedBoard board({"P....", ".###.", ".....", ".###.", "....E"});
        LevelImprover improver(board.model, board.session.locks());
        improver.start({.length = 12, .seed = 1});
        QTRY_VERIFY_WITH_TIMEOUT(!improver.isRunning(), advicePatienceMs);
        const qsizetype found = improver.results().size();
        QVERIFY(found > 0);

        board.put("coin", {1, 0});
        QVERIFY(improver.results().isEmpty());
        board.session.undo();
        QCOMPARE(improver.results().size(), found);
        board.session.locks().setLocked(*changedCells(improver.results().first()).begin(), true);
        QVERIFY(improver.results().size() < found);

        improver.start({.length = 12, .seed = 2});
        board.put("coin", {1, 0});
        QVERIFY(!improver.isRunning());
    }
};

LC_TEST_SUITE(LiveAdvisorTest)

} // namespace lc

#include "live_advisor_test.moc"
