#include "core/files/worker_pool.h"
#include "core/formats/writing.h"
#include "tests/support/file_faults.h"
#include "tests/ui/studio.h"
#include "ui/play/replay_page.h"
#include "ui/shell/export_controller.h"
#include "ui/shell/import_controller.h"
#include "ui/shell/tile_meaning_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QSemaphore>

namespace lc::test {

class ImportExportTest : public QObject {
    Q_OBJECT

    static TileMeaningDialog* question() { return qobject_cast<TileMeaningDialog*>(QApplication::activeModalWidget()); }
    static void paste(const QString& text) {
        QApplication::clipboard()->setText(text);
        Studio::press(Qt::Key_V, Qt::ControlModifier);
    }
    static void answer(const QStringList& tiles) {
        const QList<QComboBox*> choices = question()->findChildren<QComboBox*>();
        QCOMPARE(choices.size(), tiles.size());
        for (qsizetype index = 0; index < tiles.size(); ++index)
            choices[index]->setCurrentIndex(choices[index]->findData(tiles[index]));
        QTest::keyClick(question(), Qt::Key_Return);
    }
    static QStringList ownLevelNames(const Studio& studio) {
        std::optional<QStringList> names;
        studio.window().library().read(
            &studio.window(), [](LibraryStore& store) { return ownNames(store); },
            [&](const QStringList& found) { names = found; });
        Studio::settle();
        return names.value_or(QStringList{"no answer"});
    }
    static QStringList filesIn(const QString& folder) { return QDir(folder).entryList(QDir::Files | QDir::Hidden); }

    /// Keeps every worker thread busy, so that an export waits until this is gone.
    struct BusyWorkers {
        QSemaphore gate;
        int count = workerPool()->maxThreadCount();

        BusyWorkers() {
            for (int index = 0; index < count; ++index)
                workerPool()->start([this] { gate.acquire(); });
        }
        ~BusyWorkers() {
            gate.release(count);
            workerPool()->waitForDone();
        }
    };

    static void startExport(const Studio& studio, const QString& command, const QString& fileName) {
        if (command == "Export Pack File…")
            studio.window().findChild<ExportController*>()->savePack({"Trip", {room("A")}}, {});
        if (command == "replay")
            studio.window().findChild<ExportController*>()->saveReplay(room("A"), {"puzzle", 1, {{60, "R"}}});
        else
            studio.choose(command);
        // Without its extension, so that the question about replacing it is ours.
        studio.chooseFile("out/" + QFileInfo(fileName).baseName());
        studio.click("Replace");
    }

private slots:
    void asksOnceWhatACharacterStandsFor() {
        const Studio studio;
        const QString other = studio.write("other.txt", "..&..\n.@.k.\n#####");
        studio.window().importController().open({dataPath("typed/own-character.js"), other});
        QTRY_VERIFY(question());
        QVERIFY(studio.says("What does “&” stand for?"));
        QVERIFY(studio.says("Row 5, column 14"));
        QVERIFY(ownLevelNames(studio).isEmpty());
        answer({"monster", "coin"});
        QTRY_VERIFY(studio.banner().startsWith("Added 4 levels"));
        QVERIFY(!question());
    }

    void opensAPastedSheetOnceItsCharacterIsKnown() {
        const Studio studio;
        paste("\t\t\n@\t\t&\n#\t#\t#\n");
        QTRY_VERIFY(question());
        studio.click("Cancel");
        QVERIFY(studio.page() != &studio.window().editor());
        paste("\t\t\n@\t\t&\n#\t#\t#\n");
        QTRY_VERIFY(question());
        answer({"coin"});
        QTRY_COMPARE(studio.page(), &studio.window().editor());
        QCOMPARE(writeBytes(studio.level(), Format::Plan).valueOr({}), "...\n@.o\n###\n");
    }

    void opensTheOtherPlansWithoutAnAnswer() {
        const Studio studio;
        studio.window().importController().open({dataPath("typed/own-character.js")});
        QTRY_VERIFY(question());
        studio.click("Open Only the Other Levels");
        QTRY_VERIFY(studio.banner().startsWith("Added 2 levels"));
        QVERIFY2(studio.banner().contains("Level 3"), qPrintable(studio.banner()));
        QCOMPARE(ownLevelNames(studio), QStringList({"Plan 1", "Plan 2"}));
    }

    void opensASokobanCollectionWithoutItsBrokenBoard() {
        const Studio studio;
        const QString path = studio.write("Cellars.sok", "; A\n#####\n#@$.#\n#####\n\n; B\n#####\n# $.#\n#####\n\n"
                                                         "; C\n#####\n#.$@#\n#####\n");
        studio.window().importController().open({path});
        QTRY_VERIFY(studio.banner().startsWith("Added 2 levels"));
        LC_VERIFY_HOLDS(studio.banner(), "Level 2, “B”: A Sokoban board has one start");
        QCOMPARE(ownLevelNames(studio), QStringList({"A", "C"}));
    }

    void copiesAndPlaysASolutionAsLurd() {
        const Studio studio;
        paste("#######\n#@ $ .#\n#######");
        QTRY_COMPARE(studio.page(), &studio.window().editor());
        QVERIFY(studio.waitForSolver());
        studio.click("Copy solution");
        QTRY_COMPARE(QApplication::clipboard()->text(), "rRR");

        studio.window().importController().open({studio.write("a.sol", "rl3r")});
        QTRY_COMPARE(studio.page(), &studio.find<ReplayPage>());
        studio.click("Copy solution");
        QTRY_COMPARE(QApplication::clipboard()->text(), "rlrRR");
    }

    void saysWhyARunHasNoLurd() {
        const Studio studio;
        studio.edit(drawnLevel({"Pv#vE", "#####", "#####"}));
        QVERIFY(studio.waitForSolver());
        studio.click("Copy solution");
        QTRY_VERIFY(studio.banner().contains("jumps through a vent"));
    }

    void theNameOfTheFileChoosesAmongSokobansFormats() {
        const Studio studio;
        const Level level = drawnLevel({"#####", "#P$x#", "#####"});
        studio.edit(level);
        studio.choose("Export Sokoban File…");
        studio.chooseFile("one.slc");
        QTRY_COMPARE(readFile(studio.pathOf("one.slc")).valueOr({}).format, Format::Slc);
        studio.window().findChild<ExportController*>()->savePack({"Trip", {level, level}}, {});
        studio.choose("Export Pack File…");
        studio.chooseFile("two.sok");
        QTRY_VERIFY(contentsOf(studio.pathOf("two.sok")).startsWith("Collection: Trip\n\n#####\n#@$.#"));
    }

    void aFailedOrCancelledExportLeavesTheFolderAsItWas_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("fileName");
        for (const auto& [command, fileName] : {std::pair{"Export Playable Page…", "a.html"},
                                                {"Export Picture…", "a.png"},
                                                {"Export Tiled Map…", "a.tmx"},
                                                {"Export Tiled Map as JSON…", "a.tmj"},
                                                {"Export JSON…", "a.json"},
                                                {"Export Pack File…", "a.pack"},
                                                {"Export ZIP for itch.io…", "a.zip"},
                                                {"replay", "a.json"}})
            QTest::newRow(command) << command << fileName;
    }

    void aFailedOrCancelledExportLeavesTheFolderAsItWas() {
#ifdef Q_OS_UNIX
        QFETCH(const QString, command);
        QFETCH(const QString, fileName);
        const Studio studio;
        studio.edit(room("A"));
        const QString folder = studio.pathOf("out");
        QVERIFY(QDir().mkdir(folder));
        const QString path = studio.write("out/" + fileName, "old");
        {
            const BusyWorkers busy;
            startExport(studio, command, fileName);
            QTRY_VERIFY(studio.banner().startsWith("Writing"));
            QCOMPARE(workerPool()->activeThreadCount(), busy.count);
            QVERIFY(!studio.window().grab().isNull());
            studio.click("Cancel");
        }
        {
            std::optional<BusyWorkers> busy(std::in_place);
            startExport(studio, command, fileName);
            const FullDisk full(100);
            busy.reset();
        }
        QTRY_VERIFY2(studio.banner().contains("File too large"), qPrintable(studio.banner()));
        QCOMPARE(filesIn(folder), QStringList{fileName});
        QCOMPARE(contentsOf(path), "old");
        {
            const BusyWorkers busy;
            startExport(studio, command, fileName);
            QVERIFY(QDir(folder).removeRecursively());
        }
        QTRY_VERIFY2(studio.banner().contains("No such file"), qPrintable(studio.banner()));
#else
        QSKIP("The size of files cannot be limited here.");
#endif
    }

    void aMapIsNotReplacedWithoutItsTileset() {
        struct FailingArtwork final : Artwork {
            Result<QByteArray> picture(const Level&, int) const override { return Error{"No picture"}; }
            Result<QByteArray> tileset(const Game&, int) const override { return Error{"No picture"}; }
            QJsonObject pageAssets(const QList<const Game*>& /*games*/,
                                   const std::optional<QStringList>& /*themes*/) const override {
                return {};
            }
        };
        const Studio studio;
        const FailingArtwork failing;
        const QString path = studio.write("map.tmx", "old");
        QCOMPARE(writeFile(path, room("A"), Format::Tmx, {.artwork = &failing}).message(), "No picture");
        QCOMPARE(contentsOf(path), "old");
    }
};

LC_TEST_SUITE(ImportExportTest)

} // namespace lc::test

#include "import_export_test.moc"
