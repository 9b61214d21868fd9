#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

/// Only core/files may write a file, since no other way checks every step.
class SingleWriterTest : public QObject {
    Q_OBJECT

    static bool mayWriteAFile(const QString& line) {
        static const QRegularExpression writes(
            R"(\b(QSaveFile|QLockFile|QTemporaryFile|QImageWriter|QPdfWriter|ofstream|fstream|fopen|QFile::copy|)"
            R"(WriteOnly|ReadWrite|O_WRONLY|O_RDWR)\b|::Append\b|(?<!const )\bQSettings\b(?![>:])|)"
            R"((?i:image|pixmap|picture)\w*(\(\))?\.save\((?!&))");
        // These write to memory, or to a stream that the program was given.
        static const QRegularExpression harmless(R"(^\s*//|(?i:buffer)|QDataStream \w+\(&|\bstd(out|err)\b)");
        return line.contains(writes) && !line.contains(harmless);
    }

private slots:
    void theCheckKnowsTheUsualWays() {
        for (const char* line : {"QSaveFile file(path);", "file.open(QIODevice::WriteOnly);", "image.save(path);",
                                 "QSettings settings(path, QSettings::IniFormat);", "QFile::copy(a, b);"})
            QVERIFY2(mayWriteAFile(line), line);
    }

    void nothingElseOpensAFileForWriting() {
        QStringList found;
        int files = 0;
        for (const QString top : {"/app", "/core", "/ui"}) {
            QDirIterator sources(LC_SOURCE_DIR + top, {"*.cpp", "*.h"}, QDir::Files, QDirIterator::Subdirectories);
            for (; sources.hasNext(); ++files) {
                const QString path = sources.next();
                for (const QString& line : QString::fromUtf8(lc::test::contentsOf(path)).split('\n')) {
                    if (!path.contains("/core/files/") && mayWriteAFile(line))
                        found.append(path + ": " + line.trimmed());
                }
            }
        }
        QVERIFY(files > 100);
        QVERIFY2(found.isEmpty(), qPrintable(found.join('\n')));
    }
};

LC_TEST_SUITE(SingleWriterTest)
#include "single_writer_test.moc"
