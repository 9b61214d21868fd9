#include "core/files/saving.h"
#include "core/formats/writing.h"
#include "tests/ui/studio.h"
#include "ui/shell/document_controller.h"
#include "ui/shell/import_controller.h"

#include <QApplication>
#include <QDir>
#include <QJsonDocument>

namespace lc::test {

/// Whatever happens to the window, no work is lost.
class UnsavedWorkTest : public QObject {
    Q_OBJECT

    static QString savedAndChanged(const Studio& studio) {
        studio.edit(room("Saved"));
        Studio::press(Qt::Key_S, Qt::ControlModifier);
        studio.paint({4, 4});
        return studio.window().document().source().levelId;
    }
    static QString lastRowOf(const Studio& studio, const QString& id) {
        return rowsOf(must(studio.library().levels().load(id)).level.grid).last();
    }
    static bool isAutosaved(const Studio& studio, int count) {
        return QDir(studio.folder() + "/autosave").entryList({"*.draft"}).size() == count;
    }

private slots:
    void anUntitledLevelComesBackAfterACrash() {
        Studio studio;
        studio.edit(room(""));
        studio.paint({0, 4}, {3, 4});
        const Level painted = studio.level();
        QTRY_VERIFY(isAutosaved(studio, 1));
        studio.crash();
        for (int start = 0; start < 2; ++start) {
            studio.start();
            QCOMPARE(studio.page(), &studio.window().editor());
            QCOMPARE(studio.level(), painted);
            QVERIFY(studio.banner().contains("is back"));
            QVERIFY(studio.window().document().isModified());
            QVERIFY(ownNames(studio.library()).isEmpty());
        }
    }

    void theWorkOfTwoCrashedCopiesBothComesBack() {
        Studio studio;
        {
            StudioWindow second(studio.folder());
            second.document().openUnsaved({room("Second", 1)});
            studio.window().document().openUnsaved({room("First", 2)});
        }
        studio.start();
        QStringList names;
        for (const TabState& tab : studio.window().document().tabs())
            names.append(tab.level.name);
        names.sort();
        QCOMPARE(names, QStringList({"First", "Second"}));
    }

    void closingANewLevelPutsItInTheLibrary() {
        const Studio studio;
        const QString other = must(studio.library().levels().save(room("Other", 1))).id;
        studio.edit(room("New"));
        studio.paint({4, 4});
        studio.window().documentController().openStored(other);
        Studio::settle();
        studio.showTab("New •");
        Studio::press(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(studio.level().name, "Other");
        QCOMPARE(ownNames(studio.library()), QStringList({"Other", "New"}));
    }

    void closingWithChangesAsks_data() {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<bool>("closes");
        QTest::addColumn<QString>("lastRow");
        QTest::newRow("save") << "Save" << true << "....#";
        QTest::newRow("discard") << "Discard Changes" << true << ".....";
        QTest::newRow("cancel") << "Cancel" << false << ".....";
    }

    void closingWithChangesAsks() {
        QFETCH(const QString, answer);
        QFETCH(const bool, closes);
        QFETCH(const QString, lastRow);
        Studio studio;
        const QString id = savedAndChanged(studio);
        QTRY_VERIFY(isAutosaved(studio, 1));
        QVERIFY(!studio.window().close());
        studio.click(answer);
        QCOMPARE(studio.window().isVisible(), !closes);
        QCOMPARE(lastRowOf(studio, id), lastRow);
        studio.start();
        QCOMPARE(studio.window().document().isModified(), !closes);
    }

    void aRenameInTheLibraryReachesTheEditorAndMakesNoCopy() {
        const Studio studio;
        const QString id = savedAndChanged(studio);
        Studio::press(Qt::Key_S, Qt::ControlModifier);
        LC_VERIFY_OK(studio.library().levels().rename(id, "Renamed"));
        QTRY_COMPARE(studio.level().name, "Renamed");
        studio.paint({3, 4});
        Studio::press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(ownNames(studio.library()), QStringList("Renamed"));
        QCOMPARE(lastRowOf(studio, id), "...##");
    }

    void aRenameDuringUnsavedChangesJoinsThem() {
        const Studio studio;
        const QString id = savedAndChanged(studio);
        LC_VERIFY_OK(studio.library().levels().rename(id, "Renamed"));
        QTRY_COMPARE(studio.level().name, "Renamed");
        Studio::press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(ownNames(studio.library()), QStringList("Renamed"));
        QCOMPARE(lastRowOf(studio, id), "....#");
    }

    void aSurpriseNeverTakesThePlaceOfASavedLevel() {
        const Studio studio;
        const QString path = studio.write("mine.json", levelJson(room("Mine")));
        studio.window().importController().open({path});
        QTRY_COMPARE(studio.level().name, "Mine");
        Studio::press(Qt::Key_S, Qt::ControlModifier);
        const LevelSource mine = studio.window().document().source();
        for (const int steps : {1, 2}) {
            studio.choose("Surprise me");
            QTRY_COMPARE_WITH_TIMEOUT(studio.window().document().model().undoStack().index(), steps, 60'000);
        }
        Studio::press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(ownNames(studio.library()), QStringList({"Mine", studio.level().name}));
        QCOMPARE(contentsOf(path), levelJson(room("Mine")));

        Studio::press(Qt::Key_Z, Qt::ControlModifier);
        Studio::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.level(), room("Mine"));
        QCOMPARE(studio.window().document().source(), mine);
    }

    void anotherProfileSavesACopy() {
        const Studio studio;
        const QString id = savedAndChanged(studio);
        LC_VERIFY_OK(studio.library().profiles().setCurrent(must(studio.library().profiles().add("Ann"))));
        Studio::press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(lastRowOf(studio, id), ".....");
        QCOMPARE(must(studio.library().levels().entry(studio.window().document().source().levelId)).authorName, "Ann");
    }

    void aRemovedProfileComesBackAfterARestart() {
        Studio studio;
        const qint64 ann = must(studio.library().profiles().add("Ann"));
        LC_VERIFY_OK(studio.library().profiles().remove(ann));
        studio.start();
        studio.click("Profile");
        studio.choose("Ann");
        QCOMPARE(must(studio.library().profiles().current()).id, ann);
    }

    void aChangeByAnotherCopyKeepsBoth() {
        const Studio studio;
        const QString id = savedAndChanged(studio);
        BlockingLibrary other;
        LC_VERIFY_OK(other.open(studio.folder()));
        LC_VERIFY_OK(other.levels().save(room("Theirs", 1), id, must(other.levels().entry(id)).version));
        Studio::press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(ownNames(studio.library()).size(), 2);
        QCOMPARE(must(other.levels().load(id)).level.name, "Theirs");
        QCOMPARE(lastRowOf(studio, studio.window().document().source().levelId), "....#");
        QVERIFY(!studio.banner().isEmpty());
    }

    void aFileThatIsOpenedTwiceIsOneLevelAndKeepsUnknownKeys() {
        Studio studio;
        Level level = room("Filed");
        level.extras["author"] = "Zoë";
        const QString path = studio.write("Größe 大.json", levelJson(level));
        for (const int x : {0, 1}) {
            studio.window().importController().open({path});
            QTRY_COMPARE(studio.window().document().source().filePath, path);
            studio.paint({x, 4});
            Studio::press(Qt::Key_S, Qt::ControlModifier);
            QVERIFY(studio.window().close());
            studio.start();
        }
        QCOMPARE(ownNames(studio.library()), QStringList("Filed"));
        const Level filed = must(readFile(path)).levels.first();
        QCOMPARE(rowsOf(filed.grid).last(), "##...");
        QCOMPARE(filed.extras, level.extras);
    }

    void playingAnUnchangedFileLeavesItsBytes() {
        const Studio studio;
        const QByteArray bytes = QJsonDocument::fromJson(levelJson(room("Terse"))).toJson(QJsonDocument::Compact);
        const QString path = studio.write("terse.json", bytes);
        studio.window().importController().open({path});
        QTRY_COMPARE(studio.level().name, "Terse");
        Studio::press(Qt::Key_F6);
        QCOMPARE(ownNames(studio.library()), QStringList("Terse"));
        QCOMPARE(contentsOf(path), bytes);
    }

    void aDamagedLibraryIsLeftAloneAndWorkIsStillKept() {
        Studio studio;
        const QString path = studio.library().filePath();
        studio.crash();
        const QByteArray rubbish(5000, 'x');
        LC_VERIFY_OK(saveBytes(path, rubbish));
        studio.start();
        QVERIFY2(studio.banner().contains("damaged"), qPrintable(studio.banner()));

        studio.edit(room("Homeless"));
        studio.paint({4, 4});
        QVERIFY(!studio.window().close());
        studio.click("Keep for the Next Start");
        QVERIFY(!studio.window().isVisible());
        studio.start();
        QCOMPARE(studio.rows().last(), "....#");

        studio.choose("Save As…");
        studio.chooseFile("rescued");
        QVERIFY(!studio.window().document().isModified());
        QCOMPARE(must(readFile(studio.pathOf("rescued.json"))).levels.first(), studio.level());
        QCOMPARE(contentsOf(path), rubbish);
    }
};

LC_TEST_SUITE(UnsavedWorkTest)

} // namespace lc::test

#include "unsaved_work_test.moc"
