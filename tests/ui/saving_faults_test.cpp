#include "core/editing/level_file.h"
#include "core/files/saving.h"
#include "core/formats/writing.h"
#include "tests/support/file_faults.h"
#include "tests/support/foreign_lock.h"
#include "tests/ui/studio.h"
#include "ui/editor/editor_actions.h"
#include "ui/shell/import_controller.h"
#include "ui/widgets/banner.h"

#include <QApplication>
#include <QDir>
#include <QMenu>
#include <QMenuBar>

namespace lc::test {

/// What the window says and asks when saving meets a fault or another program.
class SavingFaultsTest : public QObject {
    Q_OBJECT

    static QString openFile(const Studio& studio, const QString& name = "mine.json") {
        const QString path = studio.write(name, levelJson(room("Mine")));
        studio.window().importController().open({path});
        if (!eventually([&] { return studio.window().document().source().filePath == path; }))
            qFatal("The file does not open");
        return path;
    }
    static QString lastRowIn(const QString& path) { return rowsOf(must(readFileVersion(path).level).grid).last(); }

private slots:
    void theStatusBarSaysWhereTheLevelIsSaved() {
        const Studio studio;
        openFile(studio);
        QCOMPARE(studio.text("saveState"), "Saved in “mine.json”");
        studio.paint({4, 4});
        QCOMPARE(studio.text("saveState"), "Unsaved changes");
        studio.choose("Save");
        QCOMPARE(studio.text("saveState"), "Saved in “mine.json” and in your library");
    }

    void aDiscardedBoardThatUndoBringsBackIsUnsaved() {
        const Studio studio;
        studio.edit(room("Mine"));
        studio.choose("Save");
        studio.paint({4, 4});
        studio.choose("Surprise me");
        QVERIFY(eventually([] { return QApplication::activeModalWidget() != nullptr; }));
        studio.click("Discard Changes");
        Studio::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.rows().last(), "....#");
        QCOMPARE(studio.text("saveState"), "Unsaved changes");
        Studio::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.text("saveState"), "Saved in your library");
    }

    void anotherProgramsChangeIsReloadedOrAskedAbout() {
        const Studio studio;
        const QString path = openFile(studio);
        studio.write("mine.json", levelJson(room("Theirs")));
        QTRY_VERIFY_WITH_TIMEOUT(studio.banner().contains("has been reloaded"), 60'000);
        QCOMPARE(studio.level().name, "Theirs");

        studio.paint({4, 4});
        studio.write("mine.json", levelJson(room("Again")));
        studio.click("Reload");
        QCOMPARE(studio.level(), room("Again"));

        studio.paint({3, 4});
        studio.write("mine.json", "no level");
        studio.choose("Save");
        QVERIFY2(studio.banner().contains("cannot be read"), qPrintable(studio.banner()));
        QCOMPARE(contentsOf(path), "no level");
        studio.click("Overwrite");
        QCOMPARE(lastRowIn(path), "...#.");
        QCOMPARE(studio.banner(), "");

        QVERIFY(QFile::remove(path));
        studio.click("Save It Again");
        QCOMPARE(lastRowIn(path), "...#.");
    }

    void theNoticeOfADeletedFileGoesWhenTheFileIsBack() {
        const Studio studio;
        const QString path = openFile(studio);
        studio.paint({4, 4});
        QVERIFY(QFile::rename(path, path + '~'));
        QTRY_VERIFY_WITH_TIMEOUT(studio.banner().contains("has been deleted"), 60'000);
        QVERIFY(QFile::rename(path + '~', path));
        QTRY_COMPARE_WITH_TIMEOUT(studio.banner(), "", 60'000);
        QCOMPARE(studio.text("saveState"), "Unsaved changes");
    }

    void discardingPromisesTheLastSavedVersionOnlyIfThereIsOne() {
        const Studio studio;
        const QString path = openFile(studio);
        studio.paint({4, 4});
        QVERIFY(!studio.window().close() && studio.says("stays as it was last saved"));
        studio.click("Cancel");
        QVERIFY(QFile::remove(path));
        QTRY_VERIFY_WITH_TIMEOUT(studio.banner().contains("has been deleted"), 60'000);
        QVERIFY(!studio.window().close() && studio.says("this work is lost"));
    }

    void openingTheOpenFileKeepsItsChanges() {
        const Studio studio;
        const QString path = openFile(studio);
        studio.paint({4, 4});
        studio.click("Library");
        studio.window().importController().open({path});
        QTRY_COMPARE(studio.page(), &studio.window().editor());
        QCOMPARE(studio.window().document().tabs().size(), 1);
        QCOMPARE(studio.rows().last(), "....#");
        QCOMPARE(studio.text("saveState"), "Unsaved changes");
    }

    void theNoticeOfAnUnreadableAutosaveOutlastsTheStart() {
        Studio studio;
        studio.edit(room("Last"));
        studio.choose("Save");
        QVERIFY(QDir().mkpath(studio.folder() + "/autosave"));
        LC_VERIFY_OK(saveBytes(studio.folder() + "/autosave/old.draft", "rubbish"));
        studio.start();
        QCOMPARE(studio.level().name, "Last");
        studio.choose("Create");
        QVERIFY2(studio.banner().contains("old.draft.unreadable"), qPrintable(studio.banner()));
    }

    void twoCopiesKeepEachOthersPreferences() {
        const QTemporaryDir folder;
        {
            Preferences first(folder.path());
            Preferences second(folder.path());
            first.set(&PreferenceValues::musicPercent, 5);
            second.set(&PreferenceValues::muted, true);
        }
        const Preferences both(folder.path());
        QVERIFY(both->musicPercent == 5 && both->muted);
    }

    void savingOnTheWayOutAsksBeforeItOverwrites() {
        const Studio studio;
        const QString path = openFile(studio);
        studio.paint({4, 4});
        QVERIFY(!studio.window().close());
        studio.write("mine.json", levelJson(room("Theirs")));
        studio.click("Save");
        QVERIFY(studio.window().isVisible() && studio.says("changed by another program"));
        QCOMPARE(contentsOf(path), levelJson(room("Theirs")));
        studio.click("Overwrite");
        QVERIFY(!studio.window().isVisible());
        QCOMPARE(lastRowIn(path), "....#");
    }

    void aRecentFileThatIsGoneSaysSoAndLeavesTheList() {
        const Studio studio;
        const QString gone = openFile(studio, "gone.json");
        openFile(studio);
        QVERIFY(QFile::remove(gone));
        QMenu* file = studio.window().menuBar()->actions().first()->menu();
        const auto recentEntries = [file] {
            emit file->aboutToShow();
            QList<QAction*> entries = file->findChild<QMenu*>()->actions();
            entries.removeIf([](const QAction* entry) { return !entry->text().endsWith(".json"); });
            return entries;
        };
        QCOMPARE(recentEntries().size(), 2);
        recentEntries().last()->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(studio.banner().contains("gone.json” is no longer there"), 60'000);
        QCOMPARE(recentEntries().size(), 1);
    }

    void aLockedLibraryHoldsUpNeitherTheFileNorTheEditor() {
        const Studio studio;
        const QString path = openFile(studio);
        studio.paint({4, 4});
        {
            const ForeignLock lock(studio.library().filePath());
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_S, Qt::ControlModifier);
            QCOMPARE(studio.text("saveState"), "Saving…");
            QTRY_VERIFY_WITH_TIMEOUT(lastRowIn(path) == "....#", 60'000);
            QTRY_VERIFY_WITH_TIMEOUT(studio.banner().startsWith("Saved to its file, but not to the library."), 60'000);
            QCOMPARE(studio.text("saveState"), "Unsaved changes");
        }
        studio.choose("Save");
        QCOMPARE(studio.text("saveState"), "Saved in “mine.json” and in your library");
        QCOMPARE(studio.banner(), "");
    }

    void aGeneratedBoardWaitsForTheSaveInFlightAndUndoBringsTheSavedOneBack() {
        const Studio studio;
        studio.edit(room("Mine"));
        studio.paint({4, 4});
        const Level mine = studio.level();
        {
            const ForeignLock lock(studio.library().filePath());
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_S, Qt::ControlModifier);
            emit studio.window().editor().commands().generated("Generate", room("Generated", 1));
            QCOMPARE(studio.level(), mine);
        }
        Studio::settle();
        QCOMPARE(studio.level().name, "Generated");
        QCOMPARE(studio.text("saveState"), "Unsaved changes");
        Studio::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.level(), mine);
        QCOMPARE(studio.text("saveState"), "Saved in your library");
    }

    void quittingAndStartingWithALockedLibraryLosesNothing() {
        Studio studio;
        studio.edit(room("Locked out"));
        studio.paint({4, 4});
        {
            const ForeignLock lock(studio.library().filePath());
            QVERIFY(!studio.window().close());
            QCOMPARE(studio.text("saveState"), "Saving…");
            studio.click("Keep for the Next Start");
            QVERIFY(!studio.window().isVisible());
            studio.start();
            QCOMPARE(studio.rows().last(), "....#");
        }
        QTRY_VERIFY_WITH_TIMEOUT(studio.library().isOpen(), 60'000);
        studio.choose("Save");
        QCOMPARE(studio.text("saveState"), "Saved in your library");
    }

#ifdef Q_OS_UNIX
    void aFullDiskKeepsTheWindowOpenUntilTheWorkIsStored() {
        const Studio studio;
        const QString path = openFile(studio);
        studio.paint({4, 4});
        bool namesTheCause = false;
        {
            const FullDisk full;
            studio.window().close();
            studio.click("Save");
            studio.click("Keep for the Next Start");
            namesTheCause = studio.says(qt_error_string(EFBIG));
        }
        QVERIFY(namesTheCause && studio.window().isVisible());
        QCOMPARE(contentsOf(path), levelJson(room("Mine")));
        studio.click("Save As…");
        studio.chooseFile("rescued");
        QVERIFY(!studio.window().isVisible());
        QCOMPARE(lastRowIn(studio.pathOf("rescued.json")), "....#");
    }

    void aSaveThatFailedOnTheWayOutCanBeTriedAgain() {
        const Studio studio;
        const QString path = openFile(studio);
        studio.paint({4, 4});
        {
            const FullDisk full;
            studio.window().close();
            studio.click("Save");
        }
        QVERIFY(studio.window().isVisible());
        studio.click("Try Again");
        QVERIFY(!studio.window().isVisible());
        QCOMPARE(lastRowIn(path), "....#");
    }

    void aReadOnlyFolderIsNamedAndTheLevelStaysChanged() {
        const Studio studio;
        const QString path = openFile(studio);
        studio.paint({4, 4});
        {
            const ReadOnlyFolder readOnly(QFileInfo(path).path());
            studio.choose("Save");
        }
        QVERIFY2(studio.banner().contains("mine.json” cannot be written"), qPrintable(studio.banner()));
        QCOMPARE(studio.text("saveState"), "Unsaved changes");
        QCOMPARE(contentsOf(path), levelJson(room("Mine")));
    }

    void settingsThatCannotBeWrittenGetANotice() {
        const Studio studio;
        bool isTold = false;
        {
            const FullDisk full;
            studio.choose("Mute");
            isTold = eventually([&] { return studio.banner().startsWith("Your settings could not be saved."); });
        }
        QVERIFY(isTold && studio.banner().contains("The disk is full"));
    }

    void eachSpellOfFailingAutosavesIsToldAndItsNoticeEndsWithIt() {
        const Studio studio;
        openFile(studio);
        const auto paintOnAFullDisk = [&studio](QPoint cell) {
            const FullDisk full;
            studio.paint(cell);
            return eventually([&] { return studio.banner().startsWith("Autosave failed."); });
        };
        QVERIFY(paintOnAFullDisk({4, 4}));
        studio.choose("Save");
        QCOMPARE(studio.banner(), "");
        QVERIFY(paintOnAFullDisk({3, 4}));
        QTRY_COMPARE_WITH_TIMEOUT(studio.banner(), "", 60'000);
    }
#endif
};

LC_TEST_SUITE(SavingFaultsTest)

} // namespace lc::test

#include "saving_faults_test.moc"
