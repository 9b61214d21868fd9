#include "core/files/saving.h"
#include "core/files/settings_file.h"
#include "tests/support/file_faults.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QSettings>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace lc;

class SettingsFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void whatQSettingsWroteSurvivesAChange() {
        const QVariantMap old{{"plain", "; a, \"b\" = \\ @é路😀\n"},
                              {"window/geometry", QByteArray("\x01\0\xff,", 4)},
                              {"files/recent", QStringList{"/a, b.json", "/路.json"}},
                              {"endless/7/best3", "1200"}};
        {
            QSettings released(m_folder.filePath("released.ini"), QSettings::IniFormat);
            for (const auto& [key, value] : old.asKeyValueRange())
                released.setValue(key, value);
        }
        const QString path = m_folder.filePath("kept.ini");
        QVERIFY(QFile::rename(m_folder.filePath("released.ini"), path));
        SettingsFile(path).setValue("look/theme", "light");
        const SettingsFile settings(path);
        QCOMPARE(settings.value("look/theme"), "light");
        for (const auto& [key, value] : old.asKeyValueRange())
            QCOMPARE(settings.value(key), value);
    }

    void aValueThatIsUnchangedIsNotWritten() {
        const QString path = m_folder.filePath("same.ini");
        SettingsFile(path).setValue("look/theme", "light");
        {
            SettingsFile settings(path);
            QVERIFY(QFile::remove(path));
            settings.setValue("look/theme", "light");
        }
        QVERIFY(!QFile::exists(path));
    }

    void twoCopiesKeepEachOthersChanges() {
        const QString path = m_folder.filePath("new folder/both.ini");
        SettingsFile(path).setValue("look/gone", 1);
        {
            SettingsFile first(path);
            SettingsFile second(path);
            first.setValue("look/theme", "light");
            second.setValue("sound/muted", true);
            second.remove("look/gone");
        }
        QCOMPARE(test::contentsOf(path).replace("\r", ""), "[look]\ntheme=light\n\n[sound]\nmuted=true\n");
    }

#ifdef Q_OS_UNIX
    void aFullDiskLeavesTheFileWholeAndTheChangeIsWrittenLater() {
        // Longer than the lock file that QSettings writes, so that the settings themselves are cut.
        const QByteArray before = "[look]\ntheme=" + QByteArray(300, 'x') + '\n';
        const QByteArray after = before + "\n[sound]\nmuted=true\n";
        for (const qsizetype room :
             {qsizetype{0}, before.size() - 1, before.size(), after.size() - 3, after.size() - 1}) {
            const QTemporaryDir folder;
            const QString path = folder.filePath("settings.ini");
            LC_VERIFY_OK(saveBytes(path, before));
            {
                SettingsFile settings(path);
                QSignalSpy failures(&settings, &SettingsFile::failed);
                {
                    const test::FullDisk full(room);
                    settings.setValue("sound/muted", true);
                    failures.wait(60'000);
                }
                QVERIFY(failures.value(0).value(0).toString().contains("The disk is full"));
                QCOMPARE(test::contentsOf(path), before);
                QVERIFY(settings.value("sound/muted").toBool());
            }
            QCOMPARE(test::contentsOf(path), after);
            QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                     QStringList("settings.ini"));
        }
    }

    void aReadOnlyFolderIsNamedAsTheCause() {
        const QTemporaryDir folder;
        SettingsFile settings(folder.filePath("settings.ini"));
        QSignalSpy failures(&settings, &SettingsFile::failed);
        {
            const test::ReadOnlyFolder readOnly(folder.path());
            settings.setValue("sound/muted", true);
            failures.wait(60'000);
        }
        QVERIFY(failures.value(0).value(0).toString().endsWith(qt_error_string(EACCES)));
    }
#endif
};

LC_TEST_SUITE(SettingsFileTest)
#include "settings_file_test.moc"
