#include "core/formats/reading.h"
#include "core/formats/writing.h"
#include "core/games/maze/maze_file.h"
#include "core/level/theme.h"
#include "tests/support/solved_level.h"
#include "tests/support/suite.h"
#include "tests/ui/studio.h"
#include "ui/games/maze/maze_view.h"
#include "ui/games/maze/solo_screen.h"
#include "ui/pictures/sprite_artwork.h"
#include "ui/shell/import_controller.h"
#include "ui/widgets/banner.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QMenu>
#include <QSpinBox>

namespace lc::test {

/// A maze leaves the studio as a page, a link or part of a pack, and is a maze when it comes back.
class MazeSharingTest : public QObject {
    Q_OBJECT

    static Pack smallMaze() { return must(maze::toPack({2, 1})); }

    static QString pageOf(const Studio& studio, const Pack& pack) {
        return studio.write("page.html", must(writePackBytes(pack, Format::Html, {.artwork = &artwork()})));
    }

    static bool showsMaze(const Studio& studio) {
        const auto* solo = studio.window().findChild<race::SoloScreen*>();
        return solo != nullptr && solo->isVisible();
    }

    /// Holding both directions takes whichever of the two corners is open.
    static void winSmallMaze(const Studio& studio) {
        auto& solo = studio.find<race::SoloScreen>();
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down})
            QTest::keyPress(&solo, key);
        for (int tick = 0; tick < 4 * maze::ticksPerSecond; ++tick)
            solo.ticker().pass(1.0 / maze::ticksPerSecond);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down})
            QTest::keyRelease(&solo, key);
    }

    static void chooseInPopup(const Studio& studio, const QString& text) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu != nullptr);
        const QList<QAction*> actions = menu->actions();
        const auto found =
            std::ranges::find(actions, text, [](const QAction* action) { return action->text().remove('&'); });
        QVERIFY2(found != actions.end(), qPrintable(text));
        menu->close();
        (*found)->trigger();
        studio.regainFocus();
    }

private slots:
    void aMazesPageOpensAsThatMaze() {
        const Studio studio;
        const QWidget* before = studio.page();
        Pack pack = smallMaze();
        pack.levels.first().name = "<b>Hedge</b>";
        studio.window().importController().open({pageOf(studio, pack)});
        QTRY_VERIFY(showsMaze(studio));
        QVERIFY(studio.says("<b>Hedge</b>"));
        winSmallMaze(studio);
        studio.click("Done");
        QCOMPARE(studio.page(), before);
    }

    void itsOwnFileOpensAsAPuzzleAndOffersTheMaze() {
        const Studio studio;
        studio.window().importController().open({studio.write("maze.json", maze::toJsonText({2, 1}))});
        QTRY_COMPARE(studio.level(), smallMaze().levels.first());
        studio.click("Play the Original");
        QTRY_VERIFY(showsMaze(studio));
        studio.click("Back");
        QCOMPARE(studio.page(), &studio.find<EditorPage>());
    }

    void aPacksMazesArePlayedAndExportedAsMazes() {
        const Studio studio;
        const Level level = smallMaze().levels.first();
        const QJsonObject board = smallMaze().boards.first();
        const Pack pack{"Trip",
                        {level, room("Between"), level, level},
                        {.texts = {{2, "Into the hedges"}}, .ending = "Home again"},
                        {{0, board}, {2, board}, {3, board}}};
        studio.window().importController().open({pageOf(studio, pack)});
        QTRY_VERIFY2(studio.banner().startsWith("Added 4 levels"), qPrintable(studio.banner()));
        const QWidget* library = studio.page();
        studio.click("Play", &studio.window().navigator().banner());
        QTRY_VERIFY(showsMaze(studio));
        winSmallMaze(studio);
        studio.click("Next level");
        QTRY_COMPARE(studio.find<PlayPage>().phase(), PlayPage::Phase::Running);
        QCOMPARE(studio.page(), &studio.find<PlayPage>());
        QCOMPARE(studio.find<PlayPage>().level().name, "Between");
        studio.find<PlayPage>().playNext();
        QTRY_VERIFY(studio.says("Into the hedges"));
        QVERIFY(showsMaze(studio));
        studio.click("Play");
        winSmallMaze(studio);
        studio.click("Next level");
        QTRY_VERIFY(showsMaze(studio) && studio.says("Trip, 4 of 4"));
        winSmallMaze(studio);
        QVERIFY(studio.says("Home again"));
        studio.click("Done");
        QCOMPARE(studio.page(), library);

        const QList<StoredPack> packs = must(studio.library().packs().list());
        Pack stored{.name = packs.last().name, .details = packs.last().details};
        for (const QString& id : packs.last().levelIds)
            stored.levels.append(must(studio.library().levels().load(id)).level);
        const ReadContents again = must(readFile(pageOf(studio, stored)));
        QCOMPARE(again.boards, pack.boards);
        QCOMPARE(again.levels.first(), level);
    }

    void theWorkshopsThemeTravelsInTheLink() {
        const Studio studio;
        studio.click("Maze race");
        studio.click("Workshop");
        studio.find<QSpinBox>("mazeSize").setValue(4);
        studio.find<QDoubleSpinBox>("mazeSeed").setValue(9);
        studio.find<QComboBox>("mazeTheme").setCurrentText("Forest");
        studio.click("Run this maze");
        studio.click("Share this maze");
        chooseInPopup(studio, "Link and QR Code…");
        studio.type("siteAddress", "example.org/play/");
        studio.click("Copy Link");
        const ReadContents linked = must(readText(QApplication::clipboard()->text()));
        QCOMPARE(linked.boards, must(maze::toPack({4, 9})).boards);
        QCOMPARE(themeOf(linked.levels.first()), (QJsonObject{{"name", "forest"}}));
    }

    void everyThemeHasWallsOfItsOwn() {
        QSet<QRgb> tops;
        for (const char* name : {"", "forest", "frost", "ember", "candy"}) {
            QCOMPARE(race::MazeTheme::named(name).name, name);
            tops.insert(race::MazeTheme::named(name).top.rgb());
        }
        QCOMPARE(tops.size(), 5);
    }
};

LC_TEST_SUITE(MazeSharingTest)

} // namespace lc::test

#include "maze_sharing_test.moc"
