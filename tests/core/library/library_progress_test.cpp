#include "core/games/daily.h"
#include "core/games/games.h"
#include "tests/core/library/raw_library.h"
#include "tests/support/solved_level.h"

using namespace lc;
using namespace lc::test;

class LibraryProgressTest : public QObject {
    Q_OBJECT

    static QList<Badge> myBadges(LibraryStore& library) {
        return must(library.badges().of(must(library.profiles().current()).id));
    }

private slots:
    void everyCampaignIsInTheLibraryInOrder() {
        TestStore library;
        QHash<QString, QStringList> ids;
        for (const Campaign& campaign : findLevelGame("platformer")->traits.campaigns) {
            for (const LevelEntry& entry : must(library.levels().list())) {
                if (entry.id.startsWith(campaign.levelPrefix()) && entry.mode == "platformer")
                    ids[campaign.id].append(entry.id.right(2));
            }
        }
        QCOMPARE(ids["athletic"], QStringList({"01", "02", "03", "04", "05"}));
        QCOMPARE(ids["classic"], QStringList({"01", "02", "03"}));
        QCOMPARE(ids["gadgets"].size(), 20);
        QVERIFY(std::ranges::is_sorted(ids["gadgets"]));
    }

    void aBadgeIsEarnedOnceAndByOneProfile() {
        TestStore library;
        const Level level = badgeWalk("Stroll <b>");
        Attempt attempt{.level = level, .replay = {level.mode, 1, {{1, "R"}}, 120}, .isPlayTest = true};
        QVERIFY(must(library.runs().record(attempt)).result.won());
        QVERIFY(myBadges(library).isEmpty());

        attempt.isPlayTest = false;
        const QStringList earned = must(library.runs().record(attempt)).newBadges;
        QCOMPARE(earned.size(), 1);
        QCOMPARE(must(library.runs().record(attempt)).newBadges, QStringList());
        QCOMPARE(myBadges(library).size(), 1);
        QCOMPARE(myBadges(library).first().name, earned.first());
        QCOMPARE(myBadges(library).first().levelName, "Stroll <b>");
        library.become("Other");
        QVERIFY(myBadges(library).isEmpty());
        QCOMPARE(must(library.runs().record(attempt)).newBadges, earned);
    }

    void aKeptRunOutlivesItsLevelAndEndsWithItsAttempt() {
        TestStore library;
        const Level level = smallDungeon(3);
        const QString revision = revisionHash(level);
        const SavedLevel saved = must(library.levels().save(level));
        Attempt attempt{.level = level, .levelId = saved.id, .replay = firstTurns(winningRun(level), 5)};
        LC_VERIFY_OK(library.savedGames().keep(attempt, revision));
        attempt.replay = firstTurns(winningRun(level), 9);
        LC_VERIFY_OK(library.savedGames().keep(attempt, revision));
        must(library.levels().save(smallDungeon(4), saved.id, saved.version));
        Attempt playTest = attempt;
        playTest.isPlayTest = true;
        must(library.runs().record(playTest));

        LibraryStore reopened;
        LC_VERIFY_OK(reopened.open(library.folder()));
        const Attempt kept = must(reopened.savedGames().find(revision)).value_or(Attempt());
        QCOMPARE(kept.replay, attempt.replay);
        QCOMPARE(revisionHash(kept.level), revision);
        QCOMPARE(must(reopened.savedGames().list()).size(), 1);
        QCOMPARE(must(reopened.savedGames().list()).first().turns, 9);

        library.become("Other");
        QVERIFY(must(library.savedGames().list()).isEmpty());
        must(library.runs().record(attempt));
        QCOMPARE(must(reopened.savedGames().list()).size(), 1);
        must(reopened.runs().record(attempt));
        QVERIFY(must(reopened.savedGames().list()).isEmpty());
        QVERIFY(reopened.revisions().boardJson(revision).valueOr({}).isEmpty());
    }

    void aDayHasAPuzzleAndADungeon() {
        TestStore library;
        const QDate day(2027, 1, 4);
        const Level dungeon = must(dailyLevel(*findLevelGame("dungeon"), day));
        QCOMPARE(must(dailyLevel(*findLevelGame("dungeon"), day)), dungeon);
        QVERIFY(must(dailyLevel(*findLevelGame("dungeon"), day.addDays(1))).grid != dungeon.grid);
        QCOMPARE(must(library.levels().addDaily(day, must(dailyLevel(defaultGame(), day)))), "daily-2027-01-04");
        QCOMPARE(must(library.levels().addDaily(day, dungeon)), "daily-2027-01-04-dungeon");
        QCOMPARE(must(library.levels().load("daily-2027-01-04-dungeon")).level, dungeon);
        LC_VERIFY_REFUSED(dailyLevel(*findLevelGame("platformer"), day), "no daily level");
    }
};

LC_TEST_SUITE(LibraryProgressTest)

#include "library_progress_test.moc"
