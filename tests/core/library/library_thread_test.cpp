#include "tests/core/library/raw_library.h"
#include "tests/support/backend.h"
#include "tests/support/foreign_lock.h"
#include "tests/support/solved_level.h"

#include <QDir>

using namespace lc;
using namespace lc::test;

/// The library's thread, and what it does while another program has the file locked.
class LibraryThreadTest : public QObject {
    Q_OBJECT

    static QStringList pendingFiles(const QString& folder) { return QDir(folder + "/pending").entryList(QDir::Files); }
    static int rowsOf(const QString& folder, const QString& table) {
        return rawSql(LibraryStore::filePathIn(folder), {"SELECT count(*) FROM " + table}).toInt();
    }
    static auto saving(const QString& name) {
        return [name](LibraryStore& store) { return store.levels().save(room(name)); };
    }
    static QStringList listing(LibraryStore& store) { return ownNames(store); }

private slots:
    void workRunsInOrderOnAnotherThread() {
        TestLibrary library;
        QStringList seen;
        library.write(saving("First"));
        library.read(this, listing, [&](const QStringList& names) { seen = names; });
        library.write(saving("Second"));
        const QThread* worker = nullptr;
        library.read(
            this, [](LibraryStore&) { return QThread::currentThread(); },
            [&](const QThread* used) { worker = QThread::currentThread() == thread() ? used : nullptr; });
        QVERIFY(seen.isEmpty());
        library.settle();
        QCOMPARE(seen, {"First"});
        QVERIFY(worker != nullptr && worker != thread());
    }

    void aWriteOutlastsItsContextAndTheLibrary() {
        const QTemporaryDir folder;
        bool isAnswered = false;
        {
            BlockingLibrary library;
            LC_VERIFY_OK(library.open(folder.path()));
            auto context = std::make_unique<QObject>();
            library.write(context.get(), saving("No context"), [&](const auto&) { isAnswered = true; });
            context.reset();
            library.settle();
            library.write(saving("At exit"));
        }
        QVERIFY(!isAnswered);
        LibraryStore store;
        LC_VERIFY_OK(store.open(folder.path()));
        QCOMPARE(ownNames(store), QStringList({"No context", "At exit"}));
    }

    void onlyTheLatestReadIsAnswered() {
        TestLibrary library;
        QList<int> answers;
        const auto start = [&](LatestRead& reading, int number) {
            reading.start([number](LibraryStore&) { return number; }, [&](int answer) { answers.append(answer); });
        };
        LatestRead reading(library);
        for (int number = 1; number <= 3; ++number)
            start(reading, number);
        {
            LatestRead destroyed(library);
            start(destroyed, 4);
        }
        QVERIFY(reading.isRunning());
        library.settle();
        QCOMPARE(answers, {3});
        QVERIFY(!reading.isRunning());
    }

    void readsPassAWriteThatWaits_data() {
        QTest::addColumn<QStringList>("lock");
        QTest::newRow("behind a writer") << QStringList{"BEGIN IMMEDIATE"};
        QTest::newRow("behind a reader") << QStringList{"BEGIN", "SELECT * FROM levels"};
    }
    void readsPassAWriteThatWaits() {
        QFETCH(QStringList, lock);
        TestLibrary library;
        std::optional<Status> saved;
        {
            const ForeignLock held(library.filePath(), lock);
            library.write(this, saving("Late"), [&](const Result<SavedLevel>& level) { saved = level.status(); });
            std::optional<QStringList> seen;
            library.read(this, listing, [&](const QStringList& names) { seen = names; });
            QVERIFY(eventually([&] { return seen.has_value(); }));
            QCOMPARE(seen, QStringList());
            QVERIFY(!saved);
        }
        library.settle();
        LC_VERIFY_OK(saved.value_or(Error{"No answer"}));
        QCOMPARE(ownNames(library), {"Late"});
    }

    void aWinOutwaitsALockThatOtherWritesGiveUpOn() {
        TestLibrary library;
        const qint64 ada = library.become("Ada");
        const AccountLink account{"https://example.com", "u1", "Ada"};
        LC_VERIFY_OK(library.accountLinks().set(ada, account));
        const Level level = badgeWalk("Stroll");
        const LevelLink link{.kind = LinkKind::Download, .server = account.server, .onlineId = "abc", .revision = 1};
        const QString id = must(library.links().receive(link, level)).id;

        QList<RecordedAttempt> recorded;
        QStringList notices;
        QDateTime afterPlaying;
        {
            const ForeignLock lock(library.filePath());
            std::optional<Status> saved;
            library.write(this, saving("Refused"), [&](const Result<SavedLevel>& done) { saved = done.status(); });
            library.recordAttempt(
                {.level = level, .levelId = id, .replay = {level.mode, 1, {{1, "R"}}, 120}}, this,
                [&](const Result<RecordedAttempt>& attempt) { recorded.append(must(attempt)); },
                [&](const QString& notice) { notices.append(notice); });
            afterPlaying = QDateTime::currentDateTime();
            QVERIFY(eventually([&] { return !notices.isEmpty(); }));
            QCOMPARE(pendingFiles(library.folder()).size(), 1);
            QVERIFY(eventually([&] { return saved.has_value(); }));
            LC_VERIFY_REFUSED(saved.value_or(Status()), "locked by another program");
            QVERIFY(recorded.isEmpty());
        }
        QVERIFY(eventually([&] { return !recorded.isEmpty(); }));
        QCOMPARE(notices.size(), 1);
        QVERIFY2(notices.first().contains("is safe") && notices.first().contains("locked"),
                 qPrintable(notices.first()));
        const RunEntry run = recorded.first().run.value_or(RunEntry());
        QCOMPARE(run.profileId, ada);
        QVERIFY(run.playedAt <= afterPlaying);
        QCOMPARE(recorded.first().rank, 1);
        QCOMPARE(recorded.first().newBadges.size(), 1);
        QCOMPARE(must(library.badges().of(ada)).value(0).earnedAt, run.playedAt);
        QCOMPARE(must(library.outboxStore().waiting(account)).size(), 1);
        QCOMPARE(rowsOf(library.folder(), "attempts"), 1);
        QCOMPARE(pendingFiles(library.folder()), QStringList());
    }

    void aWinThatWaitsGoesInBeforeALaterWrite() {
        TestLibrary library;
        const auto winsStored = [](LibraryStore& store) {
            return store.levels().save(room("Later")) ? must(store.runs().recent(1, 10)).size() : -1;
        };
        qsizetype seenByTheWrite = -1;
        {
            const ForeignLock lock(library.filePath(), {"BEGIN IMMEDIATE"});
            library.recordAttempt(walk(room("A"), {}, "RRRR"), this, {});
            library.write(this, winsStored, [&](qsizetype wins) { seenByTheWrite = wins; });
            // A read passes only once the write is waiting.
            bool isWaiting = false;
            library.read(this, listing, [&](const QStringList&) { isWaiting = true; });
            QVERIFY(eventually([&] { return isWaiting; }));
        }
        library.settle();
        QCOMPARE(seenByTheWrite, 1);
    }

    void aWinThatWaitsStaysWithItsPlayer_data() {
        QTest::addColumn<QString>("meanwhile");
        QTest::addColumn<QString>("winner");
        QTest::newRow("renamed") << "UPDATE profiles SET username = 'Countess' WHERE id = 2"
                                 << "Countess";
        QTest::newRow("a backup in which the id is someone else's")
            << "UPDATE profiles SET username = 'Bob', uuid = 'other' WHERE id = 2"
            << "Ada";
        QTest::newRow("a backup from before UUIDs")
            << "UPDATE profiles SET username = iif(id = 1, 'ADA', 'Bob'), uuid = id"
            << "ADA";
    }
    void aWinThatWaitsStaysWithItsPlayer() {
        QFETCH(QString, meanwhile);
        QFETCH(QString, winner);
        const QTemporaryDir folder;
        const QString path = LibraryStore::filePathIn(folder.path());
        Level unnamed = room({});
        unnamed.extras.insert("note", "kept");
        {
            auto library = std::make_unique<BlockingLibrary>();
            LC_VERIFY_OK(library->open(folder.path()));
            LC_VERIFY_OK(library->profiles().setCurrent(must(library->profiles().add("Ada"))));
            const ForeignLock lock(path);
            library->recordAttempt(walk(unnamed, {}, "RRRR"), this, {});
            library.reset();
        }
        rawSql(path, {meanwhile});
        BlockingLibrary library;
        LC_VERIFY_OK(library.open(folder.path()));
        QCOMPARE(must(library.rankings().leaderboard(revisionHash(unnamed))).value(0).username, winner);
    }

    void resultsOutlastQuittingAndTwoCopiesStoreThemOnce() {
        const QTemporaryDir folder;
        const Level dungeon = smallDungeon(3);
        const Attempt unfinished{.level = dungeon, .replay = firstTurns(winningRun(dungeon), 5), .usedHint = true};
        qint64 ada = 0;
        {
            auto library = std::make_unique<BlockingLibrary>();
            LC_VERIFY_OK(library->open(folder.path()));
            ada = must(library->profiles().add("Ada"));
            LC_VERIFY_OK(library->profiles().setCurrent(ada));
            const ForeignLock lock(library->filePath());
            for (int pace = 4; pace < 14; ++pace)
                library->recordAttempt(walk(room("A"), {}, "RRRR", pace), this, {});
            library->saveGame(unfinished, revisionHash(dungeon), this, {});
            library->recordEndlessTime({1, 9000}, this, {});
            QCOMPARE(library->endlessProgress().levelReached(), 2);
            library.reset();
        }
        const QStringList files = pendingFiles(folder.path());
        QCOMPARE(files.size(), 12);
        QHash<QString, QByteArray> copies;
        for (const QString& file : files)
            copies.insert(folder.filePath("pending/" + file), contentsOf(folder.filePath("pending/" + file)));
        rawSql(LibraryStore::filePathIn(folder.path()), {"UPDATE profiles SET chosen = (username <> 'Ada')"});

        // The second round is a crash between storing a result and removing its file.
        for (int round = 0; round < 2; ++round) {
            std::array<Library, 2> running;
            for (Library& library : running)
                library.open(folder.path(), this, [](const Status&) {});
            QVERIFY(eventually([&] { return pendingFiles(folder.path()).isEmpty(); }));
            for (const auto& [path, bytes] : copies.asKeyValueRange()) {
                if (round == 0)
                    overwrite(path, 0, bytes);
            }
        }
        LibraryStore store;
        LC_VERIFY_OK(store.open(folder.path()));
        QCOMPARE(rowsOf(folder.path(), "attempts"), 10);
        QCOMPARE(must(store.runs().recent(ada, 100)).size(), 10);
        QCOMPARE(must(store.endlessTimes().of(ada)).bestTime(1), 9000);
        LC_VERIFY_OK(store.profiles().setCurrent(ada));
        const Attempt saved = must(store.savedGames().find(revisionHash(dungeon))).value_or(Attempt());
        QCOMPARE(saved.replay, unfinished.replay);
        QVERIFY(saved.usedHint);
    }

    void aSavedGameThatWaitsCanBeContinuedAndEnded() {
        TestLibrary library;
        const Level level = smallDungeon(3);
        const QString revision = revisionHash(level);
        const auto after = [&](int turns) {
            return Attempt{.level = level, .replay = firstTurns(winningRun(level), turns)};
        };
        const auto savedTurns = [&] {
            qsizetype turns = -1;
            library.findSavedGame(revision, this, [&](const Result<std::optional<Attempt>>& found) {
                turns = must(found).value_or(Attempt()).replay.inputs.size();
            });
            library.settle();
            return turns;
        };
        library.saveGame(after(2), revision, this, {});
        {
            QCOMPARE(savedTurns(), 2);
            const ForeignLock lock(library.filePath());
            library.saveGame(after(5), revision, this, {});
            library.saveGame(after(9), revision, this, {});
            QCOMPARE(savedTurns(), 9);
            QCOMPARE(pendingFiles(library.folder()).size(), 1);
            library.recordAttempt({.level = level, .replay = winningRun(level)}, this, {});
            QCOMPARE(savedTurns(), 0);
        }
        QVERIFY(eventually([&] { return pendingFiles(library.folder()).isEmpty(); }));
        QCOMPARE(savedTurns(), 0);
        QCOMPARE(rowsOf(library.folder(), "runs"), 1);
    }

    void aLibraryThatIsLockedAtTheStartOpensByItself() {
        const QTemporaryDir folder;
        const QString path = closedLibrary(folder.path());
        BlockingLibrary library;
        {
            const ForeignLock lock(path);
            LC_VERIFY_REFUSED(library.open(folder.path()), "locked");
            QVERIFY(!library.isOpen());
            LC_VERIFY_REFUSED(library.levels().list(), "locked");
            library.recordAttempt(walk(room("A", 1), {}, "RRRR"), this, {});
            library.settle();
        }
        QVERIFY(eventually([&] { return library.isOpen(); }));
        QCOMPARE(must(library.runs().recent(library.currentProfile().id, 10)).size(), 2);
    }

    void winsOnAStandInLibraryReachTheRestoredOne() {
        const QTemporaryDir folder;
        const QString backup = closedLibrary(folder.filePath("elsewhere"));
        overwrite(closedLibrary(folder.path()), 0, "Damaged");
        BlockingLibrary library;
        LC_VERIFY_REFUSED(library.open(folder.path()), "damaged");
        QVERIFY(library.isInMemory());
        library.recordAttempt(walk(room("A", 1), {}, "RRRR"), this, {});
        LC_VERIFY_OK(library.restore(backup));
        QCOMPARE(must(library.runs().recent(library.currentProfile().id, 10)).size(), 2);
    }

    void winsOnAStandInLibraryWaitForAFolderToo() {
        const QTemporaryDir parent;
        const QString folder = parent.filePath("data");
        overwrite(folder, 0, "A file in the folder's place");
        BlockingLibrary library;
        LC_VERIFY_REFUSED(library.open(folder), "cannot be made");
        library.recordAttempt(walk(room("A"), {}, "RRRR"), this, {});
        library.settle();
        QVERIFY(QFile::remove(folder));
        LC_VERIFY_OK(library.open(folder));
        QCOMPARE(rowsOf(folder, "runs"), 1);
        QCOMPARE(pendingFiles(folder), QStringList());
    }

    void aDamagedPendingFileStaysAndBlocksNothing() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("pending"));
        overwrite(folder.filePath("pending/cut.json"), 0, R"({"version": 1, "kind": )");
        BlockingLibrary library;
        LC_VERIFY_OK(library.open(folder.path()));
        Status refused;
        library.recordAttempt(walk(room("A"), {}, "?"), this, [&](const auto& attempt) { refused = attempt.status(); });
        library.recordAttempt(walk(room("A"), {}, "RRRR"), this, {});
        library.settle();
        QVERIFY(!refused);
        QCOMPARE(rowsOf(folder.path(), "runs"), 1);
        QCOMPARE(pendingFiles(folder.path()), {"cut.json"});
    }
};

LC_TEST_SUITE(LibraryThreadTest)
#include "library_thread_test.moc"
