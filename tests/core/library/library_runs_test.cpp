#include "core/games/games.h"
#include "tests/core/library/raw_library.h"

#include <QRandomGenerator>

using namespace lc;
using namespace lc::test;

class LibraryRunsTest : public QObject {
    Q_OBJECT

    static QStringList leaders(LibraryStore& library, const Level& level) {
        QStringList names;
        for (const RunEntry& run : must(library.rankings().leaderboard(revisionHash(level))))
            names.append(run.username);
        return names;
    }

private slots:
    void aWinIsReplayedKeptAndPlaced() {
        TestStore library;
        const QString id = library.add(room("A"));
        const RecordedAttempt plain = library.play(id, "RRRR");
        QCOMPARE(plain.result.score, 1960);
        QVERIFY(plain.isPersonalBest);
        QCOMPARE(plain.rank, 1);
        QVERIFY(!library.play(id, "RRRR").isPersonalBest);
        QVERIFY(library.play(id, "DRRRRU").isPersonalBest);
        QCOMPARE(must(library.runs().ofLevel(id)).size(), 3);
        QCOMPARE(must(library.rankings().myBests()).value(revisionHash(room("A"))).score, 2136);

        const StoredRun ghost = must(library.runs().myBest(revisionHash(room("A")))).value_or(StoredRun());
        QCOMPARE(ghost.replay, walk(room("A"), id, "DRRRRU").replay);
        QCOMPARE(must(defaultGame().rules->play(ghost.level, ghost.replay)), ghost.entry.result);

        library.become("Bo");
        QVERIFY(!must(library.runs().myBest(revisionHash(room("A")))));
        QCOMPARE(library.play(id, "RRRR").rank, 2);
    }

    void anIllegalReplayStoresNothing() {
        TestStore library;
        Attempt early = walk(room("A"), {}, "RRRR");
        early.replay.inputs.first().tick = 1;
        QVERIFY(!library.runs().record(early));
        QCOMPARE(must(library.runs().tally(revisionHash(room("A")))).attempts, 0);
    }

    void playTestsHintsAndDraftsAreKeptButNotRanked() {
        TestStore library;
        Level draft = drawnLevel({"P...E", ".....", "v....", ".....", "....."});
        QList<Attempt> attempts{walk(room("A"), {}, "RRRR"), walk(room("A"), {}, "RRRR"), walk(draft, {}, "RRRR")};
        attempts[0].isPlayTest = true;
        attempts[1].usedHint = true;
        const QList<RunKind> kinds{RunKind::PlayTest, RunKind::Hinted, RunKind::Draft};
        for (int index = 0; index < attempts.size(); ++index) {
            const RecordedAttempt recorded = must(library.runs().record(attempts[index]));
            QCOMPARE(must(library.runs().load(recorded.run.value_or(RunEntry()).id)).entry.kind, kinds[index]);
            QCOMPARE(recorded.rank, 0);
            QVERIFY(!recorded.isPersonalBest);
            QCOMPARE(leaders(library, attempts[index].level), QStringList());
        }
        QVERIFY(must(library.rankings().myBests()).isEmpty());
        QCOMPARE(must(library.revisions().find(revisionHash(draft))).validity, Validity::Draft);
    }

    void undoAmongHiddenTilesClearsALevelButIsNotRanked() {
        TestStore library;
        const QString hash = revisionHash(room("Bombs"));
        Attempt undone = walk(room("Bombs"), library.add(room("Bombs")), "RRRR");
        undone.usedUndo = true;
        QCOMPARE(must(library.runs().record(undone)).run.value_or(RunEntry()).kind, RunKind::Undone);
        QCOMPARE(leaders(library, undone.level), QStringList());
        QCOMPARE(must(library.rankings().myBests()).value(hash), PersonalBest{.isRanked = false});
        QCOMPARE(must(library.revisions().find(hash)).validity, Validity::Valid);

        const int score = library.play(undone.levelId, "DRRRRU").result.score;
        QCOMPARE(must(library.rankings().myBests()).value(hash).score, score);

        Attempt open = walk(drawnLevel({"P...E", ".....", ".....", ".....", "....."}), {}, "RRRR");
        open.usedUndo = true;
        QCOMPARE(must(library.runs().record(open)).rank, 1);
    }

    void aWinSettlesWhatTheSearchCouldNot() {
        TestStore library;
        const QString id = library.add(room("A"));
        const QString hash = revisionHash(room("A"));
        const Validation undecided{.problems = {{"undecided"}}};
        QCOMPARE(must(library.levels().entry(id)).validity, Validity::Unknown);
        LC_VERIFY_OK(library.revisions().setValidation(hash, undecided));
        QCOMPARE(must(library.levels().entry(id)).validity, Validity::Draft);
        QCOMPARE(library.play(id, "RRRR").rank, 1);
        LC_VERIFY_OK(library.revisions().setValidation(hash, undecided));
        const RevisionAnalysis revision = must(library.revisions().find(hash));
        QCOMPARE(revision.validity, Validity::Valid);
        QCOMPARE(revision.proof, walk(room("A"), id, "RRRR").replay);
    }

    void medalsComeWithParWheneverItIsFound() {
        TestStore library;
        const QString id = library.add(room("A"));
        const QString hash = revisionHash(room("A"));
        library.play(id, "RRRR");
        QCOMPARE(must(library.rankings().myBests())[hash].medal, Medal::None);
        const RunResult par = findPar(defaultGame(), room("A")).value_or(RunResult());
        LC_VERIFY_OK(library.revisions().setPar(room("A"), par));
        QCOMPARE(must(library.revisions().find(hash)).par, par);
        QCOMPARE(must(library.rankings().myBests())[hash].medal, Medal::Silver);
        QCOMPARE(library.play(id, "DRRRRU").run.value_or(RunEntry()).medal, Medal::Gold);
        const PlayerTotal total = must(library.rankings().global()).first();
        QCOMPARE(QList<int>({total.gold, total.silver, total.bronze}), QList<int>({1, 0, 0}));
    }

    void tiesGoToFewerTicksThenToTheEarlierRun() {
        TestStore library;
        const QString id = library.add(room("A"));
        library.play(id, "RRRR", 4);
        library.become("Later");
        library.play(id, "RRRR", 4);
        library.become("Quick");
        library.play(id, "RRRR", 2);
        QCOMPARE(leaders(library, room("A")), QStringList({"Quick", "Player", "Later"}));
        QStringList overall;
        for (const PlayerTotal& total : must(library.rankings().global()))
            overall.append(total.profile.username);
        QCOMPARE(overall, QStringList({"Quick", "Player", "Later"}));
    }

    void scoresBelongToTheBoard() {
        TestStore library;
        const QString id = library.add(room("A"));
        const qint64 run = library.play(id, "RRRR").run.value_or(RunEntry()).id;
        LC_VERIFY_OK(library.levels().rename(id, "B"));
        QCOMPARE(must(library.rankings().global()).size(), 1);

        LC_VERIFY_OK(library.levels().save(room("B", 1), id, 2));
        QCOMPARE(leaders(library, room("B", 1)), QStringList());
        QCOMPARE(must(library.rankings().global()).size(), 0);
        QCOMPARE(must(library.runs().ofLevel(id)).first().id, run);
        QCOMPARE(must(library.runs().load(run)).level, room("B"));

        LC_VERIFY_OK(library.levels().save(room("B"), id, 3));
        QCOMPARE(must(library.rankings().global()).first().score, 1960);
    }

    void theGlobalRankingLeavesOutCopiesCustomLevelsAndRemovedPlayers() {
        TestStore library;
        Level custom = room("Custom");
        custom.difficulty = Difficulty::Custom;
        for (const QString& id :
             must(library.levels().import({.levels = {room("A"), room("Copy of A"), room("B", 1), custom}})))
            library.play(id, "RRRR");
        const qint64 gone = library.become("Gone");
        library.play(library.add(room("C", 2)), "RRRR");
        LC_VERIFY_OK(library.profiles().remove(gone));

        const QList<PlayerTotal> totals = must(library.rankings().global());
        QCOMPARE(totals.size(), 1);
        QCOMPARE(totals.first().score, 2 * 1960);
        QCOMPARE(totals.first().levels, 2);
        QCOMPARE(leaders(library, custom), {"Player"});
        QCOMPARE(leaders(library, room("C", 2)), QStringList());
    }

    void rankingsAgreeWithAPlainCountOfRandomPlay() {
        TestStore library;
        const QStringList ids = must(library.levels().import({.levels = {room("A"), room("B", 1), room("C", 2)}}));
        const QList<qint64> players{library.become("Ann"), library.become("Bo"), library.become("Cy")};
        const QStringList ways{"RRRR", "DRRRRU", "URRRR", "DD", "R"};
        QRandomGenerator random(7);
        QHash<qint64, QHash<QString, int>> bests;
        for (int round = 0; round < 60; ++round) {
            const qint64 player = players[random.bounded(3)];
            const QString& id = ids[random.bounded(3)];
            LC_VERIFY_OK(library.profiles().setCurrent(player));
            const QString& way = ways[random.bounded(5)];
            const int score = library.play(id, way, 1 + random.bounded(30)).result.score;
            bests[player][id] = std::max(bests[player][id], score);
        }
        const QList<PlayerTotal> totals = must(library.rankings().global());
        QCOMPARE(totals.size(), players.size());
        QVERIFY(std::ranges::is_sorted(totals, std::greater(), &PlayerTotal::score));
        for (const PlayerTotal& total : totals) {
            const QHash<QString, int> mine = bests[total.profile.id];
            QCOMPARE(total.score, std::accumulate(mine.begin(), mine.end(), 0));
        }
    }

    void attemptsAndDeathsAreCounted() {
        TestStore library;
        const QString id = library.add(room("A"));
        for (const char* moves : {"DD", "RDDL", "R", "RRRR"})
            library.play(id, moves);
        Attempt tested = walk(room("A"), id, "DD");
        tested.isPlayTest = true;
        LC_VERIFY_OK(library.runs().record(tested));

        const AttemptTally all = must(library.runs().tally(revisionHash(room("A"))));
        QCOMPARE(all.attempts, 5);
        QCOMPARE(all.clearPercent(), 20);
        QCOMPARE(all.deaths, QList<DeathCount>({{{0, 2}, 3}}));
        QCOMPARE(must(library.runs().tally(revisionHash(room("A")), PlayTests::LeftOut)).clearPercent(), 25);
        QCOMPARE(must(library.runs().recent(must(library.profiles().current()).id, 10)).size(), 1);
    }
};

LC_TEST_SUITE(LibraryRunsTest)
#include "library_runs_test.moc"
