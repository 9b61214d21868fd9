#include "core/files/saving.h"
#include "tests/support/file_faults.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/stat.h>
#endif

using namespace lc;

class SavingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    QString m_path;

    bool isAsItWas() const {
        return test::contentsOf(m_path) == "old" &&
               QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden | QDir::System).size() == 1;
    }

private slots:
    void init() {
        m_folder = std::make_unique<QTemporaryDir>();
        m_path = m_folder->filePath("мой уровень.json");
        LC_VERIFY_OK(saveBytes(m_path, "old"));
    }

    void aCopyOfManyPiecesIsWhole() {
        QByteArray bytes;
        for (int number = 0; bytes.size() < 3'000'000; ++number)
            bytes += QByteArray::number(number);
        LC_VERIFY_OK(saveBytes(m_folder->filePath("source"), bytes));
        LC_VERIFY_OK(saveCopy(m_folder->filePath("source"), m_path));
        QVERIFY(test::contentsOf(m_path) == bytes);
    }

    void aMissingSourceOrFolderIsNamed() {
        QVERIFY(saveCopy(m_folder->filePath("absent"), m_path).message().contains("absent” cannot be read"));
        QVERIFY(saveBytes(m_folder->filePath("gone/a.json"), "x").message().contains("a.json” cannot be written"));
        QVERIFY(isAsItWas());
    }

    void cancellingAfterTheLastByteLeavesTheOldFile() {
        Cancellation cancellation;
        const auto writeThenCancel = [&](const AppendBytes& append) {
            const Status appended = append("new");
            cancellation.cancel();
            return appended;
        };
        QVERIFY(saveStream(m_path, writeThenCancel, cancellation).message().contains("cancelled"));
        QVERIFY(isAsItWas());
    }

    void anErrorOfTheCallersLeavesTheOldFile() {
        const Status saved = saveStream(m_path, [](const AppendBytes& append) {
            return append("half") ? Error{"No more."} : Error{"Not even half."};
        });
        QCOMPARE(saved.message(), "No more.");
        QVERIFY(isAsItWas());
    }

#ifdef Q_OS_UNIX
    void aFullDiskLeavesTheOldFile() {
        // Around the 16 KiB that Qt buffers.
        for (const int size : {1, 100, 16'383, 16'384, 16'385, 100'000}) {
            for (const int room : {0, size / 2, size - 1}) {
                Status saved;
                {
                    const test::FullDisk full(room);
                    saved = saveBytes(m_path, QByteArray(size, 'n'));
                }
                QVERIFY2(saved.message().endsWith(qt_error_string(EFBIG)), qPrintable(saved.message()));
                QVERIFY(isAsItWas());
            }
        }
    }

    void aDroppedErrorStillFailsTheSave() {
        Status saved;
        {
            const test::FullDisk full(2);
            saved = saveStream(m_path, [](const AppendBytes& append) {
                std::ignore = append("too long");
                return Status();
            });
        }
        QVERIFY(!saved);
        QVERIFY(isAsItWas());
    }

    void aReadOnlyFolderLeavesTheOldFile() {
        const test::ReadOnlyFolder readOnly(m_folder->path());
        QVERIFY(saveBytes(m_path, "new").message().contains("cannot be written"));
        QVERIFY(saveBytes(m_folder->filePath("other"), "new").message().endsWith(qt_error_string(EACCES)));
        QVERIFY(isAsItWas());
    }

    void aLinkAndPermissionsStay() {
        const QString link = m_folder->filePath("link.json");
        QVERIFY(QFile::link(m_path, link));
        QVERIFY(QFile::setPermissions(m_path, QFile::ReadOwner | QFile::WriteOwner));
        const QFile::Permissions before = QFile::permissions(m_path);
        LC_VERIFY_OK(saveBytes(link, "new"));
        QVERIFY(QFileInfo(link).isSymLink());
        QCOMPARE(test::contentsOf(m_path), "new");
        QCOMPARE(QFile::permissions(m_path), before);
    }

    void aPipeIsWrittenTo() {
        const QString path = m_folder->filePath("pipe");
        QCOMPARE(mkfifo(QFile::encodeName(path).constData(), 0600), 0);
        QFile reader;
        QVERIFY(reader.open(open(QFile::encodeName(path).constData(), O_RDONLY | O_NONBLOCK), QIODevice::ReadOnly,
                            QFile::AutoCloseHandle));
        LC_VERIFY_OK(saveBytes(path, "through"));
        QCOMPARE(reader.readAll(), "through");
        QVERIFY(!QFileInfo(path).isFile());
    }
#endif
};

LC_TEST_SUITE(SavingTest)
#include "saving_test.moc"
