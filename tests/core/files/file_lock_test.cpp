#include "core/files/file_lock.h"
#include "core/files/saving.h"
#include "tests/support/file_faults.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QLockFile>
#include <QTemporaryDir>

using namespace lc;

class FileLockTest : public QObject {
    Q_OBJECT

    using Outcome = FileLock::Outcome;

    std::unique_ptr<QTemporaryDir> m_folder;
    QString m_path;

private slots:
    void init() {
        m_folder = std::make_unique<QTemporaryDir>();
        m_path = m_folder->filePath("a.lock");
    }

    void oneOwnerAtATime() {
        FileLock first(m_path);
        FileLock second(m_path);
        QVERIFY(first.tryLock() == Outcome::Locked);
        QVERIFY(first.tryLock() == Outcome::Locked);
        QVERIFY(second.tryLock() == Outcome::HeldByAnother);
        second.unlock();
        QVERIFY(second.tryLock() == Outcome::HeldByAnother);
        first.unlock();
        QVERIFY(!QFile::exists(m_path));
        QVERIFY(second.tryLock() == Outcome::Locked);
    }

    void whatALeftFileSaysDoesNotMatter() {
        for (const char* left : {"", "\xff\xfe rubbish", "1\nlevelcrafter\nanother-host\nabc\ndef\n"}) {
            LC_VERIFY_OK(saveBytes(m_path, left));
            QVERIFY(FileLock(m_path).tryLock() == Outcome::Locked);
        }
    }

    void itAndQLockFileExcludeEachOther() {
        QLockFile released(m_path);
        released.setStaleLockTime(0);
        FileLock ours(m_path);
        QVERIFY(released.tryLock(0));
        QVERIFY(ours.tryLock() == Outcome::HeldByAnother);
        released.unlock();
        QVERIFY(ours.tryLock() == Outcome::Locked);
        QVERIFY(!released.tryLock(0));
    }

    void aMissingFolderHasNoOwner() { QVERIFY(FileLock(m_path + "/gone/a.lock").tryLock() == Outcome::Unavailable); }

#ifdef Q_OS_UNIX
    void aFullDiskStillLocks() {
        const test::FullDisk full;
        FileLock first(m_path);
        QVERIFY(first.tryLock() == Outcome::Locked);
        QVERIFY(FileLock(m_path).tryLock() == Outcome::HeldByAnother);
    }

    void anOwnerIsSeenInAReadOnlyFolder() {
        FileLock owner(m_path);
        QVERIFY(owner.tryLock() == Outcome::Locked);
        const test::ReadOnlyFolder readOnly(m_folder->path());
        QVERIFY(FileLock(m_path).tryLock() == Outcome::HeldByAnother);
        QVERIFY(FileLock(m_folder->filePath("b.lock")).tryLock() == Outcome::Unavailable);
    }

    void aDeletedFileIsLockedAnew() {
        FileLock owner(m_path);
        QVERIFY(owner.tryLock() == Outcome::Locked);
        QVERIFY(QFile::remove(m_path));
        QVERIFY(owner.tryLock() == Outcome::Locked);
        QVERIFY(FileLock(m_path).tryLock() == Outcome::HeldByAnother);
    }
#endif
};

LC_TEST_SUITE(FileLockTest)
#include "file_lock_test.moc"
