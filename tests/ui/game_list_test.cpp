#include "core/games/games.h"
#include "tests/ui/studio.h"
#include "ui/art/sprites.h"
#include "ui/games/game_ui_list.h"
#include "ui/games/maze/carving_screen.h"

#include <QApplication>

namespace lc::test {

class GameListTest : public QObject {
    Q_OBJECT

private slots:
    void everyGameHasAWholeUserInterface() {
        QList<const Game*> listed;
        for (const GameUi& ui : allGameUis()) {
            listed.append(ui.game);
            QCOMPARE(ui.levels.makeScene != nullptr, ui.game->hasLevels());
            QCOMPARE(ui.screens.make == nullptr, ui.game->hasLevels());
            QVERIFY(!ui.button.tagline().isEmpty());
            QStringList sprites = ui.button.sprites;
            for (const HelpEntry& entry : ui.help(KeyMap()))
                sprites.append(entry.sprite);
            for (const QString& name : std::as_const(sprites))
                QVERIFY2(frameCount(name) > 0, qPrintable(name));
        }
        QCOMPARE(listed, allGames());
    }

    void makingSomethingForTheMazeOpensItsWorkshop() {
        const Studio studio;
        studio.click("Maze race");
        studio.click("Make a maze");
        QVERIFY(studio.find<race::CarvingScreen>().isVisible());
        Studio::press(Qt::Key_Escape);
        studio.click("Dungeon");
        studio.click("Make a level");
        QVERIFY(QApplication::activeModalWidget() != nullptr);
    }
};

LC_TEST_SUITE(GameListTest)

} // namespace lc::test

#include "game_list_test.moc"
