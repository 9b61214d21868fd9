#include "core/games/games.h"
#include "tests/ui/studio.h"
#include "ui/editor/palette_view.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>

namespace lc::test {

class PaletteTest : public QObject {
    Q_OBJECT

    static void openSmall(const Studio& studio, const Game& game) {
        studio.window().resize(1024, 640);
        studio.edit(game.blankLevel(Difficulty::Easy, {20, 14}));
        QCoreApplication::processEvents();
    }
    static QString inHand(const Studio& studio) {
        EditSession& session = studio.window().editor().session();
        return session.tool() == ToolKind::Objects ? session.objects().model().kindOf(session.objects().kind()).title
                                                   : session.titleOf(session.tile());
    }
    static void search(const QString& text) {
        Studio::press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), text);
    }

private slots:
    void theArrowsReachEveryEntryAndEachIsInViewInASmallWindow() {
        const Studio studio;
        for (const Game* game : levelGames()) {
            openSmall(studio, *game);
            auto& view = studio.find<PaletteView>();
            view.setFocus();
            Studio::press(Qt::Key_End);
            Studio::press(Qt::Key_Home);
            QSet<QString> reached;
            for (const PaletteEntry& entry : view.entries()) {
                QVERIFY2(!entry.group.isEmpty(), qPrintable(entry.title));
                QCOMPARE(inHand(studio), view.currentItem()->text());
                QVERIFY(view.viewport()->rect().contains(view.visualItemRect(view.currentItem())));
                reached.insert(inHand(studio));
                Studio::press(Qt::Key_Right);
            }
            QCOMPARE(reached.size(), view.entries().size());
        }
    }

    void everyTileIsReachedByItsKeyAndHasItsHelpInView() {
        const Studio studio;
        openSmall(studio, defaultGame());
        const QLabel& help = studio.find<QLabel>("paletteHelp");
        for (const PaletteEntry& entry : studio.find<PaletteView>().entries()) {
            for (int presses = 0; presses < 5 && inHand(studio) != entry.title; ++presses)
                Studio::press(static_cast<Qt::Key>(entry.key.front().unicode()));
            QCOMPARE(inHand(studio), entry.title);
            QCOMPARE(help.text(), entry.tip);
            QVERIFY2(help.isVisible() && help.heightForWidth(help.width()) <= help.height(), qPrintable(entry.tip));
        }
    }

    void manyEntriesBecomeAGridInWhichDownSkipsNoGroup() {
        QList<PaletteEntry> entries;
        for (int number = 0; number < 45; ++number)
            entries.append({.title = QString::number(number), .group = number < 4 ? "A" : number == 4 ? "B" : "C"});
        PaletteView view;
        view.resize(204, 480);
        view.setRoomForRows(480);
        view.setEntries(entries);
        view.show();
        QVERIFY(view.isGrid());
        QVERIFY(view.viewport()->rect().contains(view.visualItemRect(view.item(view.count() - 1))));
        view.showChosen(3);
        for (const char* expected : {"4", "5", "10"}) {
            QTest::keyClick(&view, Qt::Key_Down);
            QCOMPARE(view.currentItem()->text(), expected);
        }
    }

    void aSearchChoosesATileOrAnObjectAndReturnsToTheBoard() {
        const Studio studio;
        openSmall(studio, *findLevelGame("platformer"));
        const QList<std::pair<QString, QString>> searches{
            {"DRIP lava", "Lava, dripping"}, {"shutt", "Shuttle"}, {"dangers", "Lava"}, {"100 points", "Coin"}};
        for (const auto& [typed, title] : searches) {
            search(typed);
            Studio::press(Qt::Key_Return);
            QCOMPARE(inHand(studio), title);
            QVERIFY(studio.find<Canvas>().hasFocus());
        }
        search("zzz");
        QVERIFY(studio.says("Nothing matches"));
        Studio::press(Qt::Key_Return);
        Studio::press(Qt::Key_Escape);
        QCOMPARE(inHand(studio), "Coin");
        QVERIFY(studio.find<QLineEdit>("paletteSearch").text().isEmpty());
        QVERIFY(studio.find<Canvas>().hasFocus());
    }
};

LC_TEST_SUITE(PaletteTest)

} // namespace lc::test

#include "palette_test.moc"
