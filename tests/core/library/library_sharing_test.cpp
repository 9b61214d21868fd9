#include "tests/core/library/raw_library.h"

using namespace lc;
using namespace lc::test;

/// Runs that others send, and what a pack holds beside its levels.
class LibrarySharingTest : public QObject {
    Q_OBJECT

    static QStringList playersOn(LibraryStore& library, const Level& level) {
        QStringList names;
        for (const RunEntry& run : must(library.rankings().leaderboard(revisionHash(level))))
            names.append(run.username);
        return names;
    }

private slots:
    void aGuestIsOnTheBoardOnceAndIsNoProfile() {
        TestStore library;
        const Level level = room("A");
        const QString id = library.add(level);
        const RecordedAttempt own = library.play(id, "RRRR");
        const QList<Profile> profiles = must(library.profiles().list());

        const RecordedAttempt sent = must(library.runs().recordGuest(walk(level, id, "DRRRRU"), "Ада'; --"));
        QCOMPARE(sent.rank, 1);
        QCOMPARE(must(library.runs().recordGuest(walk(level, id, "DRRRRU"), " АДА'; -- ")).run, sent.run);
        must(library.runs().recordGuest(walk(level, id, "RRRR", 30), "Player"));
        QCOMPARE(playersOn(library, level), (QStringList{"Ада'; --", "Player", "Player"}));
        QCOMPARE(must(library.runs().tally(revisionHash(level))).wins, 3);
        QCOMPARE(must(library.runs().myBest(revisionHash(level))).value_or(StoredRun()).entry.result, own.result);

        QCOMPARE(must(library.profiles().list()), profiles);
        LC_VERIFY_REFUSED(library.profiles().setCurrent(sent.run.value_or(RunEntry()).profileId), "no longer");
        LC_VERIFY_OK(library.profiles().add("Ада'; --", {}));
    }

    void aGuestsRunIsJudgedByTheRules() {
        TestStore library;
        const Level level = room("A");
        QVERIFY(!must(library.runs().recordGuest(walk(level, {}, "DD"), "Ada")).run);
        QVERIFY(!library.runs().recordGuest(walk(level, {}, "X"), "Ada"));
        Attempt undone = walk(level, {}, "RRRR");
        undone.usedUndo = true;
        QCOMPARE(must(library.runs().recordGuest(undone, "Ada")).run.value_or(RunEntry()).kind, RunKind::Undone);
        QCOMPARE(playersOn(library, level), {});
    }

    void onlyAGuestsRunCanBeTakenOut() {
        TestStore library;
        const Level level = room("A");
        const QString id = library.add(level);
        const auto send = [&](const char* moves) {
            return must(library.runs().recordGuest(walk(level, id, moves), "Ada")).run.value_or(RunEntry()).id;
        };
        LC_VERIFY_OK(library.runs().removeGuestRun(library.play(id, "RRRR").run.value_or(RunEntry()).id));
        const qint64 slow = send("RRRR");
        LC_VERIFY_OK(library.runs().removeGuestRun(send("DRRRRU")));
        QCOMPARE(playersOn(library, level), (QStringList{"Player", "Ada"}));
        LC_VERIFY_OK(library.runs().removeGuestRun(slow));
        QCOMPARE(playersOn(library, level), {"Player"});
        QCOMPARE(must(library.runs().tally(revisionHash(level))).attempts, 1);
        QVERIFY(send("RRRR") != 0);
    }

    void aTextStaysWithItsLevel() {
        TestStore library;
        const PackDetails details{"Ada", {{0, "First"}, {2, "Third"}}, "Bye", {{"name", "frost"}}};
        const QStringList ids = must(library.levels().import({"P", {room("A"), room("B"), room("C")}, details}));
        const auto stored = [&] { return must(library.packs().list()).value(0); };
        QCOMPARE(stored().details, details);

        LC_VERIFY_OK(library.packs().setLevels(stored().id, {ids[2], ids[0], ids[1]}));
        QCOMPARE(stored().details.texts, (QMap<qsizetype, QString>{{0, "Third"}, {1, "First"}}));
        LC_VERIFY_OK(library.levels().remove({ids[2]}));
        LC_VERIFY_OK(library.packs().update(stored()));
        QCOMPARE(stored().details.texts.values(), {"First"});
        LC_VERIFY_OK(library.levels().bringBack({ids[2]}));
        QCOMPARE(stored().details.texts.value(stored().levelIds.indexOf(ids[2])), "Third");
    }

    void anUpdateKeepsWhatChangedMeanwhile() {
        TestStore library;
        const QStringList ids = must(library.levels().import({"P", {room("A"), room("B"), room("C")}}));
        StoredPack edited = must(library.packs().list()).value(0);
        const QString added = library.add(room("D"));
        LC_VERIFY_OK(library.packs().setLevels(edited.id, {ids[0], ids[2], added}));
        edited.levelIds = {ids[2], ids[1], ids[0]};
        edited.details.texts = {{2, "For A"}};
        LC_VERIFY_OK(library.packs().update(edited));
        const StoredPack stored = must(library.packs().list()).value(0);
        QCOMPARE(stored.levelIds, (QStringList{ids[2], ids[0], added}));
        QCOMPARE(stored.details.texts, (QMap<qsizetype, QString>{{1, "For A"}}));
    }
};

LC_TEST_SUITE(LibrarySharingTest)
#include "library_sharing_test.moc"
