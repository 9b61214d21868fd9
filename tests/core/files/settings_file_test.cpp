#include "core/files/settings_file.h"
#include "tests/support/file_faults.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QSettings>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace lc;

class SettingsFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static QString awkwardText(QRandomGenerator& random) {
        const QStringList pieces{
            "a", "F", "0", " ", ";",  ",", "=", "\"",        "\\", "@", "\n", "\t", "\x01", QString(QChar(0)),
            "[", "#", "%", "é", "路", "😀", "x", "@Invalid()"};
        QString text;
        for (int count = random.bounded(8); count > 0; --count)
            text += pieces.at(random.bounded(pieces.size()));
        return text;
    }

    static QVariant anyValue(QRandomGenerator& random) {
        QByteArray bytes;
        QStringList texts;
        for (int count = random.bounded(4); count > 0; --count) {
            bytes += QByteArray(2, static_cast<char>(random.bounded(256))) + awkwardText(random).toUtf8();
            texts.append(awkwardText(random));
        }
        return QVariantList{awkwardText(random), bytes, texts, random.bounded(2) == 0, random.bounded(-99, 99)}.at(
            random.bounded(5));
    }

private slots:
    void qtReadsOurFileAsItReadsItsOwn() {
        QRandomGenerator random(13);
        {
            SettingsFile ours(m_folder.filePath("ours.ini"));
            QSettings qts(m_folder.filePath("qts.ini"), QSettings::IniFormat);
            for (int number = 0; number < 2000; ++number) {
                const QString key = QStringList{"", "look/", "maze/7/", "é 路/"}.at(random.bounded(4)) +
                                    QString::number(number) + awkwardText(random).remove('\\');
                const QVariant value = anyValue(random);
                ours.setValue(key, value);
                qts.setValue(key, value);
            }
        }
        // Under another name, or Qt would answer from its cache.
        QVERIFY(QFile::rename(m_folder.filePath("qts.ini"), m_folder.filePath("moved.ini")));
        const QSettings expected(m_folder.filePath("moved.ini"), QSettings::IniFormat);
        const QSettings actual(m_folder.filePath("ours.ini"), QSettings::IniFormat);
        QCOMPARE(expected.allKeys().size(), 2000);
        QCOMPARE(actual.allKeys(), expected.allKeys());
        for (const QString& key : expected.allKeys()) {
            // Qt gives a list of text back as one of variants if a text has a null character.
            const QVariant value = expected.value(key);
            QCOMPARE(actual.value(key), value.typeId() == QMetaType::QVariantList ? value.toStringList() : value);
        }
    }

    void twoCopiesKeepEachOthersChanges() {
        const QString path = m_folder.filePath("new folder/both.ini");
        {
            SettingsFile first(path);
            SettingsFile second(path);
            first.setValue("look/theme", "light");
            first.setValue("look/gone", 1);
            QVERIFY(QSignalSpy(&first, &SettingsFile::written).wait(60'000));
            second.setValue("sound/muted", true);
            second.remove("look/gone");
        }
        QCOMPARE(test::contentsOf(path), "[look]\ntheme=light\n\n[sound]\nmuted=true\n");
    }

#ifdef Q_OS_UNIX
    void aFullDiskLeavesTheFileWholeAndTheChangeIsWrittenLater() {
        const QString path = m_folder.filePath("full.ini");
        SettingsFile(path).setValue("look/theme", "light");
        {
            SettingsFile settings(path);
            QSignalSpy failures(&settings, &SettingsFile::failed);
            {
                const test::FullDisk full(10);
                settings.setValue("sound/muted", true);
                failures.wait(60'000);
            }
            QVERIFY(failures.value(0).value(0).toString().endsWith(qt_error_string(EFBIG)));
            QCOMPARE(test::contentsOf(path), "[look]\ntheme=light\n");
            QVERIFY(settings.value("sound/muted").toBool());
        }
        QVERIFY(SettingsFile(path).value("sound/muted").toBool());
    }
#endif
};

LC_TEST_SUITE(SettingsFileTest)
#include "settings_file_test.moc"
