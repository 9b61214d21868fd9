#include "core/games/games.h"
#include "tests/core/library/raw_library.h"
#include "tests/support/child_program.h"

#include <QRandomGenerator>

#ifdef Q_OS_UNIX
using namespace lc;
using namespace lc::test;

namespace {

Level numberedRoom(int step) {
    Level level = room(QString::number(step), step % 1024);
    level.description = QString(1500, QChar('a' + step % 26));
    return level;
}

/// Each step saves over one level and records a win on it.
bool saveForEver(const QString& folder, const QString& id, const ChildProgram::Confirm& confirm) {
    LibraryStore library;
    if (!library.open(folder))
        return false;
    for (;;) {
        const LevelEntry entry = must(library.levels().entry(id));
        const int step = entry.name.toInt() + 1;
        must(library.levels().save(numberedRoom(step), id, entry.version));
        confirm(step);
        confirm(-static_cast<int>(
            must(library.runs().record(walk(numberedRoom(step), id, "RRRR"))).run.value_or(RunEntry()).id));
    }
}

} // namespace

class LibraryProcessTest : public QObject {
    Q_OBJECT

private slots:
    void killingASavingProgramLosesNoConfirmedSave() {
        const QTemporaryDir folder;
        const QString path = closedLibrary(folder.path());
        const QString id = rawSql(path, {"SELECT id FROM levels WHERE name = 'Kept'"}).toString();
        QRandomGenerator random(2);
        int interrupted = 0;
        for (int round = 0; round < 100; ++round) {
            const ChildProgram child([&](const auto& confirm) { return saveForEver(folder.path(), id, confirm); });
            std::optional<int> confirmed = child.next();
            QVERIFY(confirmed);
            usleep(random.bounded(20'000));
            child.kill();
            QCOMPARE(child.wait(), SIGKILL);
            int lastSave = 0;
            QList<int> runs;
            for (; confirmed; confirmed = child.next()) {
                if (*confirmed > 0)
                    lastSave = *confirmed;
                else
                    runs.append(-*confirmed);
            }
            interrupted += QFile::exists(path + "-journal") ? 1 : 0;

            LibraryStore library;
            LC_VERIFY_OK(library.open(folder.path()));
            const Level level = must(library.levels().load(id)).level;
            QVERIFY(level == numberedRoom(lastSave) || level == numberedRoom(lastSave + 1));
            for (const int run : runs)
                LC_VERIFY_OK(library.runs().load(run));
            QCOMPARE(rawSql(path, {"PRAGMA integrity_check"}).toString(), "ok");
            QVERIFY(rawSql(path, {"PRAGMA foreign_key_check"}).isNull());
            QVERIFY(rawSql(path, {"SELECT (SELECT count(*) FROM runs) = count(*) FROM attempts"}).toBool());
        }
        qInfo("%d of 100 kills fell inside a transaction", interrupted);
        QVERIFY(interrupted > 0);
    }

    void twoProgramsMakeAndFillOneLibrary() {
        const QTemporaryDir folder;
        const auto fill = [&](const ChildProgram::Confirm&) {
            LibraryStore library({.timeout = std::chrono::minutes(1)});
            if (!library.open(folder.path()))
                return false;
            for (int step = 0; step < 40; ++step)
                must(library.runs().record(
                    walk(room("A", step), must(library.levels().save(room("A", step))).id, "RRRR")));
            return true;
        };
        const ChildProgram first(fill);
        const ChildProgram second(fill);
        QCOMPARE(first.wait(), 0);
        QCOMPARE(second.wait(), 0);

        LibraryStore library;
        LC_VERIFY_OK(library.open(folder.path()));
        QCOMPARE(ownNames(library).size(), 80);
        QCOMPARE(must(library.profiles().list()).size(), 1);
        QCOMPARE(must(library.runs().recent(1, 1000)).size(), 80);
    }

    void aDiskThatTakesNoMoreLeavesTheFileAsItWas() {
        const QTemporaryDir folder;
        const QString path = closedLibrary(folder.path());
        const QByteArray before = contentsOf(path);
        const ChildProgram child([&](const ChildProgram::Confirm&) {
            const rlimit limit{static_cast<rlim_t>(before.size()), static_cast<rlim_t>(before.size())};
            if (std::signal(SIGXFSZ, SIG_IGN) == SIG_ERR || setrlimit(RLIMIT_FSIZE, &limit) != 0)
                return false;
            LibraryStore library;
            return library.open(folder.path()) &&
                   library.levels()
                       .save(defaultGame().blankLevel(Difficulty::Custom, {99, 99}))
                       .message()
                       .contains("full") &&
                   ownNames(library) == QStringList{"Kept"};
        });
        QCOMPARE(child.wait(), 0);
        QCOMPARE(contentsOf(path), before);
    }
};

LC_TEST_SUITE(LibraryProcessTest)
#include "library_process_test.moc"
#endif
