#include "tests/core/library/raw_library.h"
#include "tests/support/backend.h"
#include "tests/support/child_program.h"
#include "tests/support/foreign_lock.h"

#include <QDir>

#ifdef Q_OS_UNIX
using namespace lc;
using namespace lc::test;

/// A win and a backup when the disk is full, the folder is read-only or gone, or the program is killed.
class LibraryFaultsTest : public QObject {
    Q_OBJECT

    static bool limitFileSize(rlim_t bytes) {
        const rlimit limit{bytes, RLIM_INFINITY};
        return std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR && setrlimit(RLIMIT_FSIZE, &limit) == 0;
    }

    struct DelayedWin {
        explicit DelayedWin(Library& library) {
            library.recordAttempt(
                walk(room("Late", 1), {}, "RRRR"), &context,
                [this](const Result<RecordedAttempt>& recorded) { isStored = static_cast<bool>(recorded); },
                [this](const QString& given) { notice = given; });
        }
        bool isAnnouncedAs(const QString& outlook, const QString& cause) const {
            return eventually([this] { return !notice.isEmpty(); }) && notice.contains(outlook) &&
                   notice.contains(cause) && !isStored;
        }
        bool getsStored() const {
            return eventually([this] { return isStored; });
        }

        QObject context;
        QString notice;
        bool isStored = false;
    };

    static int lateWinsAtNextStart(const QString& folder) {
        BlockingLibrary library;
        must(library.open(folder));
        return rawSql(library.filePath(), {"SELECT count(*) FROM runs WHERE level_name = 'Late'"}).toInt();
    }

private slots:
    void aWinSurvivesAKillWhileTheLibraryIsLocked() {
        const QTemporaryDir folder;
        closedLibrary(folder.path());
        const ChildProgram child([&](const ChildProgram::Confirm& confirm) {
            BlockingLibrary library;
            must(library.open(folder.path()));
            const ForeignLock lock(library.filePath());
            confirm(DelayedWin(library).isAnnouncedAs("is safe", "locked") ? 1 : 0);
            return pause() == 0;
        });
        const std::optional<int> announced = child.next();
        child.kill();
        QCOMPARE(child.wait(), SIGKILL);
        QCOMPARE(announced, 1);
        QCOMPARE(lateWinsAtNextStart(folder.path()), 1);
        QCOMPARE(lateWinsAtNextStart(folder.path()), 1);
    }

    void aWinWaitsInMemoryWhileTheDiskTakesNothing() {
        const QTemporaryDir folder;
        closedLibrary(folder.path());
        const ChildProgram child([&](const ChildProgram::Confirm&) {
            BlockingLibrary library;
            if (!library.open(folder.path()) || !limitFileSize(0))
                return false;
            const DelayedWin win(library);
            return win.isAnnouncedAs("lost if you quit", "full") && limitFileSize(RLIM_INFINITY) && win.getsStored();
        });
        QCOMPARE(child.wait(), 0);
        QCOMPARE(lateWinsAtNextStart(folder.path()), 1);
    }

    void aWinOutlastsQuittingWhereOnlyASmallFileFits() {
        const QTemporaryDir folder;
        closedLibrary(folder.path());
        const ChildProgram child([&](const ChildProgram::Confirm&) {
            BlockingLibrary library;
            return library.open(folder.path()) && limitFileSize(4096) &&
                   DelayedWin(library).isAnnouncedAs("is safe", "full");
        });
        QCOMPARE(child.wait(), 0);
        QCOMPARE(lateWinsAtNextStart(folder.path()), 1);
    }

    void aFullDiskLeavesTheOldBackupAndTheLibraryWhole() {
        const QTemporaryDir folder;
        const QString path = closedLibrary(folder.path());
        const QString backup = closedLibrary(folder.filePath("elsewhere"));
        const QList<QByteArray> before{contentsOf(path), contentsOf(backup)};
        const ChildProgram child([&](const ChildProgram::Confirm&) {
            LibraryStore store;
            return store.open(folder.path()) && limitFileSize(4096) &&
                   store.backUp(backup).message().contains("full") &&
                   store.restore(backup).message().contains("Nothing was restored");
        });
        QCOMPARE(child.wait(), 0);
        QCOMPARE(QList({contentsOf(path), contentsOf(backup)}), before);
        QCOMPARE(QDir(folder.filePath("elsewhere")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 {"library.sqlite"});
    }

    void aWinWaitsForAReadOnlyFolder() {
        const QTemporaryDir parent;
        QVERIFY(QFile::setPermissions(parent.path(), QFile::Permissions(0x7777)));
        const QString folder = parent.filePath("data");
        const ChildProgram child([&](const ChildProgram::Confirm&) {
            // Permissions do not stop root.
            constexpr uid_t nobody = 65534;
            if (geteuid() == 0 && setuid(nobody) != 0)
                return false;
            BlockingLibrary library;
            if (!library.open(folder) || !QFile::setPermissions(folder, QFile::ReadOwner | QFile::ExeOwner))
                return false;
            const DelayedWin win(library);
            const bool isExplained = win.isAnnouncedAs("lost if you quit", "library") &&
                                     !library.levels().save(room("A")) && !library.backUp(folder + "/backup");
            return QFile::setPermissions(folder, QFile::Permissions(0x7000)) && isExplained && win.getsStored();
        });
        QCOMPARE(child.wait(), 0);
        QCOMPARE(lateWinsAtNextStart(folder), 1);
    }

    void aWinOutlastsAFolderThatVanishes() {
        const QTemporaryDir parent;
        const QString folder = parent.filePath("data");
        {
            BlockingLibrary library;
            LC_VERIFY_OK(library.open(folder));
            QVERIFY(QDir(folder).removeRecursively());
            LC_VERIFY_REFUSED(library.levels().save(room("A")), "moved or replaced");
            QVERIFY(DelayedWin(library).isAnnouncedAs("is safe", "moved or replaced"));
        }
        QCOMPARE(lateWinsAtNextStart(folder), 1);
    }
};

LC_TEST_SUITE(LibraryFaultsTest)
#include "library_faults_test.moc"
#endif
