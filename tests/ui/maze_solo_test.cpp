#include "core/engine/random.h"
#include "core/games/maze/maze_file.h"
#include "tests/support/suite.h"
#include "tests/ui/studio.h"
#include "ui/games/maze/carving_screen.h"
#include "ui/games/maze/joystick.h"
#include "ui/games/maze/maze_view.h"
#include "ui/games/maze/menu_card.h"
#include "ui/games/maze/solo_screen.h"

#include <QPainter>
#include <QSpinBox>
#include <QtMath>

namespace lc::test {

class MazeSoloTest : public QObject {
    Q_OBJECT

    using Solo = race::SoloScreen;

    static void pass(race::MazeScreen& screen, int ticks) {
        for (int tick = 0; tick < ticks; ++tick)
            screen.ticker().pass(1.0 / maze::ticksPerSecond);
    }

    /// Where the view draws the only runner, in cells.
    static QPointF placeIn(const race::MazeScreen& screen) { return screen.view().runners().first().place; }
    static bool hasWon(const Studio& studio) { return studio.says("You reached the flag"); }

    /// On the first level of Endless.
    static QPoint wayHome(const Solo& solo) {
        const maze::Maze maze(maze::endlessSize(1), 1);
        const QPoint cell(qFloor(placeIn(solo).x()), qFloor(placeIn(solo).y()));
        const QList<QPoint> route = maze::routeThrough(maze, cell, maze.home());
        return route.size() > 1 ? route[1] - route[0] : QPoint();
    }

    /// Holds one arrow at a time, and turns as soon as the runner is in the next cell.
    static void runByKeys(const Studio& studio, Solo& solo) {
        for (int turn = 0; turn < 3000 && !hasWon(studio); ++turn) {
            const QPoint way = wayHome(solo);
            const Qt::Key key = way.x() != 0  ? (way.x() > 0 ? Qt::Key_Right : Qt::Key_Left)
                                : way.y() > 0 ? Qt::Key_Down
                                              : Qt::Key_Up;
            QTest::keyPress(QApplication::focusWidget(), key);
            pass(solo, 1);
            QTest::keyRelease(QApplication::focusWidget(), key);
        }
    }

    static Solo& endless(const Studio& studio) {
        studio.click("Maze race");
        studio.click("Endless");
        return studio.find<Solo>();
    }

    static race::CarvingScreen& workshop(const Studio& studio, int size, quint32 seed) {
        studio.click("Maze race");
        studio.click("Workshop");
        studio.find<QSpinBox>("mazeSize").setValue(maze::maxSize);
        studio.click("Pause");
        studio.find<QSpinBox>("mazeSize").setValue(size);
        studio.find<QDoubleSpinBox>("mazeSeed").setValue(seed);
        return studio.find<race::CarvingScreen>();
    }

private slots:
    void theWorkshopStepsPausesAndFinishes() {
        const Studio studio;
        race::CarvingScreen& workshopScreen = workshop(studio, 9, 4'000'000'000U);
        MazeCarver expected(9, 9, 4'000'000'000U);
        for (int step = 0; step < 40; ++step) {
            studio.click("Step");
            expected.step();
            QCOMPARE(placeIn(workshopScreen), QPoint(expected.trail().back()) + QPointF(0.5, 0.5));
        }
        QVERIFY(!workshopScreen.ticker().isRunning());

        studio.find<QSpinBox>("mazeDelay").setValue(2000);
        studio.click("Resume");
        workshopScreen.ticker().pass(6.1);
        for (int step = 0; step < 3; ++step)
            expected.step();
        const Point carver = expected.trail().back();
        QVERIFY(studio.says(QString("column %1, row %2.").arg(carver.x() + 1).arg(carver.y() + 1)));

        studio.click("Finish at once");
        QVERIFY(studio.says("The maze is whole"));
        QVERIFY(!workshopScreen.ticker().isRunning());
        studio.click("Run this maze");
        QVERIFY(studio.says("9 × 9, seed 4000000000"));
        studio.click("Back");
        QVERIFY(workshopScreen.isVisible());
        studio.click("Open as a puzzle");
        QCOMPARE(studio.level().grid, must(maze::toPuzzle({9, 4'000'000'000U})).grid);
    }

    void theLargestMazeIsFollowedWithAnArrowToItsFlag() {
        const Studio studio;
        workshop(studio, maze::maxSize, 1);
        studio.click("Run this maze");
        Solo& solo = studio.find<Solo>();
        QVERIFY(studio.says("512 × 512"));
        QVERIFY(solo.view().camera().visibleCells().contains(0, 0));
        QVERIFY(solo.view().camera().visibleCells().width() < 40);
        QVERIFY(QRectF(solo.view().rect()).contains(solo.view().finishMarkerPlace().value_or(QPointF(-1, -1))));
    }

    void paintingLooksOnlyAtTheCellsInView() {
        const auto looksAt = [](int size) {
            int looks = 0;
            const maze::Maze maze(size, 1);
            const auto walls = [&](QPoint cell) {
                ++looks;
                return maze.walls(cell);
            };
            QImage picture(640, 480, QImage::Format_RGB32);
            QPainter painter(&picture);
            race::MazeRenderer({size, size}, walls, race::MazeTheme::numbered(1))
                .paint(painter, picture.rect(), {}, 48);
            return looks;
        };
        QVERIFY(looksAt(20) > 0);
        QCOMPARE(looksAt(maze::maxSize), looksAt(20));
    }

    void endlessIsWonByKeysAndSurvivesAKill() {
        Studio studio;
        Solo& solo = endless(studio);
        QVERIFY(studio.says("6 × 6"));
        QVERIFY(!solo.view().finishMarkerPlace());
        runByKeys(studio, solo);
        QVERIFY(hasWon(studio));
        Studio::settle();
        QCOMPARE(must(studio.library().endlessTimes().of(studio.library().currentProfile().id)).levelReached(), 2);
        pass(solo, maze::ticksPerSecond);
        QVERIFY(studio.says("Gold"));
        Studio::press(Qt::Key_Return);
        QVERIFY(studio.says("7 × 7"));

        studio.crash();
        studio.start();
        endless(studio);
        QVERIFY(studio.says("Endless: level 2"));
        studio.click("Back");
        QVERIFY(studio.find<race::MenuCard>().accessibleDescription().contains("Best on level 1"));
        must(studio.library().profiles().setCurrent(must(studio.library().profiles().add("Other"))));
        endless(studio);
        QVERIFY(studio.says("Endless: level 1"));
    }

    void endlessIsWonByJoystick() {
        const Studio studio;
        Solo& solo = endless(studio);
        race::Joystick* stick = &solo.joystick();
        const QPoint base = stick->restingPlace().toPoint();
        QTest::mousePress(stick, Qt::LeftButton, {}, base);
        pass(solo, 10);
        QVERIFY(studio.says("Run to the flag"));
        for (int turn = 0; turn < 3000 && !hasWon(studio); ++turn) {
            // No hand pushes quite straight.
            QTest::mouseMove(stick, base + wayHome(solo) * race::Joystick::reach + QPoint(6, -5));
            pass(solo, 1);
        }
        QVERIFY(hasWon(studio));
        QTest::mouseRelease(stick, Qt::LeftButton);
        QCOMPARE(solo.push(), QPointF());
    }

    void losingTheFocusPausesAndReleasesTheKeys() {
        const Studio studio;
        Solo& solo = endless(studio);
        QTest::keyPress(&solo, Qt::Key_D);
        pass(solo, 2);
        QVERIFY(studio.says("The beads lead back"));
        QWidget other;
        other.show();
        other.activateWindow();
        QVERIFY(eventually([&] { return studio.says("Paused"); }));
        studio.regainFocus();
        studio.click("Resume");
        QCOMPARE(solo.push(), QPointF());
        pass(solo, 1);
        const QPointF before = placeIn(solo);
        pass(solo, 30);
        QVERIFY(!studio.says("Paused"));
        QCOMPARE(placeIn(solo), before);
        Studio::press(Qt::Key_P);
        QVERIFY(studio.says("Paused"));
    }

    void aNearMissTakesTheOpening() {
        int tried = 0;
        const maze::Maze maze(12, 3);
        for (int index = 0; index < 12 * 12; ++index) {
            const QPoint cell(index % 12, index / 12);
            if ((maze.walls(cell) & (MazeCarver::Right | MazeCarver::Bottom)) != 0 ||
                (maze.walls(cell + QPoint(1, 0)) & MazeCarver::Bottom) == 0)
                continue;
            QPoint steered = maze::middleOf(cell) + QPoint(800, 0);
            QPoint plain = steered;
            for (int tick = 0; tick < 25; ++tick) {
                steered = maze::step(maze, steered, maze::steer(maze, steered, 0, 1));
                plain = maze::step(maze, plain, {0, maze::Stick::full});
            }
            QCOMPARE(maze::cellOf(steered), cell + QPoint(0, 1));
            QCOMPARE(maze::cellOf(plain), cell + QPoint(1, 0));
            ++tried;
        }
        QVERIFY(tried > 5);
    }

    void aRunnerIsDrawnWithoutJumpsAlongWalls() {
        const maze::Maze maze(8, 2);
        const race::MazeRenderer renderer(maze, race::MazeTheme::numbered(1));
        Random random(5);
        QPoint position = maze::startPosition;
        maze::Stick stick;
        for (int tick = 0; tick < 20'000; ++tick) {
            if (tick % 25 == 0) {
                stick.x = random.between(-100, 100);
                stick.y = random.between(-100, 100);
            }
            const QPointF before = renderer.clearOfWalls(maze::inCells(position));
            position = maze::step(maze, position, stick);
            // The widest honest step is the one round a wall's end, at two and a half times a tick's 0.05.
            QVERIFY(QLineF(before, renderer.clearOfWalls(maze::inCells(position))).length() < 0.13);
        }
    }
};

LC_TEST_SUITE(MazeSoloTest)

} // namespace lc::test

#include "maze_solo_test.moc"
