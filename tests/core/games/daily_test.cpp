#include "core/games/daily.h"
#include "core/games/games.h"
#include "core/level/validation.h"
#include "tests/support/suite.h"

namespace lc::test {

class DailyTest : public QObject {
    Q_OBJECT

private slots:
    void everyDayHasItsOwnValidPuzzle() {
        QList<QDate> dates{QDate(1, 1, 1), QDate(1970, 1, 1), QDate(2028, 2, 29), QDate(9999, 12, 31)};
        for (int day = 0; day < 28; ++day)
            dates << QDate(2026, 12, 21).addDays(day);
        QSet<QString> revisions;
        for (const QDate date : std::as_const(dates)) {
            const Result<Level> level = dailyLevel(defaultGame(), date);
            LC_VERIFY_OK(level);
            QVERIFY(validate(gameOf(*level), *level).isValid());
            revisions << revisionHash(*level);
        }
        QCOMPARE(revisions.size(), dates.size());
    }

    void aDayIsTheSameForEveryone() {
        QStringList days;
        for (const int day : {21, 25, 26}) {
            const Level level = *dailyLevel(defaultGame(), QDate(2026, 12, day));
            days << level.name << difficultyId(level.difficulty) << revisionHash(level).left(8);
        }
        QCOMPARE(days.join(' '),
                 "Daily 2026-12-21 easy 64231cd2 Daily 2026-12-25 medium c008e2df Daily 2026-12-26 hard a0c68367");
    }

    void itFailsOnlyWithoutADateOrWhenCancelled() {
        QVERIFY(!dailyLevel(defaultGame(), QDate()));
        Cancellation cancellation;
        cancellation.cancel();
        QVERIFY(!dailyLevel(defaultGame(), QDate(2026, 12, 25), cancellation));
    }
};

LC_TEST_SUITE(DailyTest);

} // namespace lc::test

#include "daily_test.moc"
