#include "core/formats/reading.h"
#include "core/level/limits.h"
#include "tests/support/stocked_library.h"
#include "tests/ui/studio.h"
#include "ui/library/collection_list.h"
#include "ui/library/difficulty_plot.h"
#include "ui/library/pack_editor.h"

#include <QApplication>
#include <QListWidget>
#include <QPlainTextEdit>

namespace lc::test {

class PackEditorTest : public QObject {
    Q_OBJECT

    static void openEditor(const Studio& studio) {
        Level walled = drawnLevel({"P.#.E", "..#..", "..#.."});
        walled.name = "<b>Walled</b> %1";
        must(studio.library().levels().import({"Trip", {room("First"), room("Second", 1), walled}}));
        studio.click("Library");
        studio.find<CollectionList>().choose(Collection::OfPack, must(studio.library().packs().list()).last().id);
        studio.choose("Edit pack…");
    }
    static StoredPack stored(const Studio& studio) { return must(studio.library().packs().list()).last(); }
    static QPlainTextEdit& textField(const Studio& studio, int index) {
        return *studio.find<PackEditor>().findChildren<QPlainTextEdit*>().at(index);
    }

private slots:
    void theOrderAndTheTextsReachThePackFile() {
        const Studio studio;
        openEditor(studio);
        studio.type("packTitle", " Größe & <i>Reise</i> ");
        studio.type("packAuthor", "Zoë");
        textField(studio, 0).setPlainText("Before the first");
        textField(studio, 1).setPlainText("The end");
        studio.click("Move later");
        studio.click("Move later");
        studio.click("Move later");
        studio.click("Move earlier");
        studio.click("Done");
        QVERIFY(QApplication::activeModalWidget() == nullptr);

        studio.choose("Export pack…");
        studio.choose("Export Pack File…");
        studio.chooseFile("trip.pack");
        QTRY_VERIFY(studio.banner().startsWith("Saved"));
        const ReadContents read = must(readFile(studio.pathOf("trip.pack")));
        QCOMPARE(read.packName, "Größe & <i>Reise</i>");
        QCOMPARE(read.levels.at(0).name, "Second");
        QCOMPARE(read.levels.at(1).name, "First");
        QCOMPARE(read.packDetails, PackDetails({"Zoë", {{1, "Before the first"}}, "The end"}));
    }

    void thePlotFollowsTheOrderAndChoosesALevel() {
        const Studio studio;
        openEditor(studio);
        auto& plot = studio.find<DifficultyPlot>();
        QTRY_COMPARE_WITH_TIMEOUT(plot.ratings().last(), DifficultyPlot::NoRating, 60'000);
        QVERIFY(plot.ratings().first() > 0);
        QTest::mouseClick(&plot, Qt::LeftButton, {}, {plot.width() - 20, 40});
        const QListWidget& order = *studio.find<PackEditor>().findChild<QListWidget*>();
        QCOMPARE(order.currentItem()->text(), "3. <b>Walled</b> %1\nNo win is known");
        const QString walled = stored(studio).levelIds.last();
        studio.click("Move earlier");
        QCOMPARE(plot.ratings().at(1), DifficultyPlot::NoRating);
        QCOMPARE(stored(studio).levelIds.at(1), walled);
    }

    void escapeKeepsWhatWasTyped() {
        const Studio studio;
        openEditor(studio);
        studio.type("packTitle", "");
        studio.type("packAuthor", "Ann");
        Studio::press(Qt::Key_Escape);
        QVERIFY(QApplication::activeModalWidget() == nullptr);
        QCOMPARE(stored(studio).name, "Trip");
        QCOMPARE(stored(studio).details.author, "Ann");
    }

    void aTextOverTheLimitKeepsTheEditorOpen() {
        const Studio studio;
        openEditor(studio);
        textField(studio, 1).setPlainText(QString("x ").repeated(limits::maxDescriptionLength));
        studio.click("Done");
        QVERIFY(studio.says("The pack is not saved. A text can have up to"));
        textField(studio, 1).setPlainText("Short");
        studio.click("Done");
        QVERIFY(QApplication::activeModalWidget() == nullptr);
        QCOMPARE(stored(studio).details.ending, "Short");
    }
};

LC_TEST_SUITE(PackEditorTest)

} // namespace lc::test

#include "pack_editor_test.moc"
