#include "core/engine/budget.h"
#include "tests/support/drawn_level.h"
#include "tests/support/suite.h"

namespace lc::test {

class LevelTest : public QObject {
    Q_OBJECT

private slots:
    /// Scores are stored under it. This is the SHA-256 of 'puzzle 1 custom 3 3{"bombPreviewSeconds":4}' and the tiles.
    void theRevisionHashNeverChanges() {
        QCOMPARE(revisionHash(drawnLevel({"P#c", "*vv", "-FE"}, 4)),
                 "dbc5805a22d65c97c76ec47c8668512ea1684a920f9b0e3b189a8248ac02bc3b");
    }

    void theRevisionIsWhatAffectsPlay() {
        const Level level = drawnLevel({"P...", "....", "...E"});
        Level renamed = level;
        renamed.name = "Other";
        renamed.description = "Words";
        renamed.extras["id"] = "7";
        QCOMPARE(revisionHash(renamed), revisionHash(level));

        QList<Level> others(2, level);
        others[0].rules = 2;
        others[1].difficulty = Difficulty::Hard;
        others << drawnLevel({"P...", "....", "...E"}, 2) << drawnLevel({"P...", ".c..", "...E"})
               << drawnLevel({"P..", "...", "...", "..E"});
        for (const Level& other : std::as_const(others))
            QVERIFY(revisionHash(other) != revisionHash(level));
    }

    void anEmojiIsOneCharacter() {
        const QString text = QString::fromUtf8("a😀b");
        QCOMPARE(characterCount(text), 3);
        QCOMPARE(leftCharacters(text, 2), QString::fromUtf8("a😀"));
        QCOMPARE(leftCharacters(text, 9), text);
    }

    void areasAreClippedToTheGrid() {
        Grid grid = drawnLevel({"P.c", "..E"}).grid;
        grid.fill(QRect(-5, 1, 7, 9), 1);
        QCOMPARE(rowsOf(grid.copy(QRect(1, -1, 3, 3))), QStringList({"...", ".c.", "#E."}));
    }

    void aLoanIsPaidForAndCannotExceedTheBudget() {
        Budget budget = Budget::ofSteps(100);
        budget.lend(30, [](Budget& part) { QVERIFY(part.spend(30) && !part.spend(1)); });
        QCOMPARE(budget.stepsLeft(), 69);
        budget.lend(500, [](Budget& part) { QVERIFY(!part.spend(70)); });
        QVERIFY(budget.isUsedUp());
        QVERIFY(!Budget::ofMilliseconds(0).spend());
    }
};

LC_TEST_SUITE(LevelTest);

} // namespace lc::test

#include "level_test.moc"
