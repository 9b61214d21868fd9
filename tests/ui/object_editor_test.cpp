#include "core/games/games.h"
#include "tests/ui/studio.h"
#include "ui/editor/editor_actions.h"
#include "ui/editor/palette_view.h"
#include "ui/editor/solver_badges.h"
#include "ui/editor/time_slider.h"
#include "ui/shell/import_controller.h"

#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QDoubleSpinBox>
#include <QJsonArray>
#include <QMenu>
#include <QSlider>

namespace lc::test {

class ObjectEditorTest : public QObject {
    Q_OBJECT

    static Tile tileOf(const Level& level, const char* id) {
        return gameOf(level).schema->tileNamed(id).value_or(emptyTile);
    }

    /// A floor, a start and a coin.
    static Level meadow() {
        Level level = findLevelGame("platformer")->blankLevel(Difficulty::Easy, {20, 14});
        level.grid.fill({0, 13, 20, 1}, tileOf(level, "wall"));
        level.grid.set({1, 12}, tileOf(level, "player"));
        level.grid.set({9, 12}, tileOf(level, "coin"));
        return level;
    }

    static ObjectEditor& objects(const Studio& studio) { return studio.window().editor().session().objects(); }
    static FreeObject only(const Studio& studio) { return objects(studio).model().objects().value(0); }
    static int steps(const Studio& studio) { return studio.window().document().model().undoStack().index(); }
    static QWidget* board(const Studio& studio) { return studio.find<Canvas>().viewport(); }
    static QPoint at(const Studio& studio, QPointF place) {
        const Canvas& canvas = studio.find<Canvas>();
        const QPointF corner = canvas.placeAt({0, 0});
        return ((place - corner) / (canvas.placeAt({1, 0}).x() - corner.x())).toPoint();
    }
    static void hold(const Studio& studio, QPointF from, QPointF to) {
        QTest::mousePress(board(studio), Qt::LeftButton, {}, at(studio, from));
        QTest::mouseMove(board(studio), at(studio, to));
    }
    static void drag(const Studio& studio, QPointF from, QPointF to) {
        hold(studio, from, to);
        QTest::mouseRelease(board(studio), Qt::LeftButton, {}, at(studio, to));
    }
    static void hover(const Studio& studio, QPointF place) {
        const QPoint point = at(studio, place);
        QMouseEvent move(QEvent::MouseMove, point, board(studio)->mapToGlobal(point), Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(board(studio), &move);
    }
    static void pick(const Studio& studio, const QString& title) {
        for (QListWidget* palette : studio.page()->findChildren<QListWidget*>()) {
            for (const QListWidgetItem* item : palette->findItems(title, Qt::MatchExactly)) {
                palette->scrollToItem(item);
                return QTest::mouseClick(palette->viewport(), Qt::LeftButton, {},
                                         palette->visualItemRect(item).center());
            }
        }
        QFAIL(qPrintable("No palette offers " + title));
    }
    static QString verdict(const Studio& studio) {
        return studio.waitForSolver() ? studio.find<VerdictBadge>().text() : QString();
    }

private slots:
    void aPlatformIsDrawnShapedAndSetWithTheMouse() {
        const Studio studio;
        studio.edit(meadow());
        pick(studio, "Shuttle");
        drag(studio, {4, 8}, {7, 9});
        QCOMPARE(only(studio).box, QRectF(4, 8, 3, 1));
        hover(studio, {7, 8.5});
        QCOMPARE(board(studio)->cursor().shape(), Qt::SizeHorCursor);
        drag(studio, {7, 8.5}, {8, 8.5});
        drag(studio, only(studio).handles.first(), {15, 8.5});
        QCOMPARE(studio.find<QDoubleSpinBox>("distance").value(), 9 * 32);
        QCOMPARE(steps(studio), 3);

        auto& speed = studio.find<QDoubleSpinBox>("speed");
        speed.setFocus();
        speed.selectAll();
        QTest::keyClicks(&speed, "125");
        QCOMPARE(studio.level().properties["movingPlatforms"][0]["movement"]["speed"].toInt(), 125);
        QCOMPARE(steps(studio), 4);
        auto& movement = studio.find<QComboBox>("type");
        movement.setFocus();
        Studio::press(Qt::Key_Down);
        QCOMPARE(only(studio).kind, "vertical");
        QVERIFY(movement.hasFocus());
        for (int step = 0; step < 5; ++step)
            Studio::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.level(), meadow());
        QVERIFY(studio.find<QComboBox>("physics").isVisible());
    }

    void objectsAreMadeByKeyboardAlone() {
        const Studio studio;
        studio.edit(meadow());
        while (objects(studio).kind() != "path") {
            Studio::press(Qt::Key_O);
            QVERIFY(!objects(studio).kind().isEmpty());
        }
        Studio::press(Qt::Key_Right, Qt::ControlModifier);
        Studio::press(Qt::Key_Down, Qt::ControlModifier);
        Studio::press(Qt::Key_Space);
        const FreeObject placed = only(studio);
        QVERIFY(placed.box.intersects({8, 8, 1, 1}));
        for (const Qt::Key key : {Qt::Key_N, Qt::Key_Left, Qt::Key_Left})
            Studio::press(key);
        Studio::press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(only(studio).box, placed.box.adjusted(-1, 0, -0.5, 0));
        QVERIFY(studio.find<Canvas>().accessibleName().startsWith("Platform on a path in column"));

        const QList<QPointF> points = only(studio).handles;
        for (const Qt::Key key : {Qt::Key_G, Qt::Key_Up, Qt::Key_A, Qt::Key_G, Qt::Key_Delete})
            Studio::press(key);
        const QPointF raised = points[0] - QPointF(0, 0.5);
        QCOMPARE(only(studio).handles, QList<QPointF>({raised, (raised + points[1]) / 2}));
        Studio::press(Qt::Key_Return);
        QCOMPARE(QApplication::focusWidget(), &studio.find<QDoubleSpinBox>("x"));
        Studio::press(Qt::Key_Escape);
        Studio::press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(objects(studio).model().rowCount(), 2);
        Studio::press(Qt::Key_Delete);
        QCOMPARE(objects(studio).model().rowCount(), 1);
    }

    void undoOrClosingInMidDragEndsTheDrag() {
        Studio studio;
        studio.edit(meadow());
        pick(studio, "Protein");
        drag(studio, {5, 5}, {5, 5});
        hold(studio, {5, 5}, {9, 5});
        Studio::press(Qt::Key_Z, Qt::ControlModifier);
        QTest::mouseRelease(board(studio), Qt::LeftButton, {}, at(studio, {12, 9}));
        QCOMPARE(only(studio).box.center(), QPointF(5, 5));

        hold(studio, {5, 5}, {7, 3});
        studio.window().close();
        QTRY_VERIFY(!studio.window().isVisible());
        QTest::mouseRelease(board(studio), Qt::LeftButton);
        studio.start();
        QCOMPARE(only(studio).box.center(), QPointF(7, 3));
    }

    void objectsComeBackAfterACrash() {
        Studio studio;
        studio.edit(meadow());
        pick(studio, "Lift");
        drag(studio, {5, 5}, {5, 5});
        const Level made = studio.level();
        QTRY_VERIFY(!QDir(studio.folder() + "/autosave").entryList({"*.draft"}).isEmpty());
        studio.crash();
        studio.start();
        QCOMPARE(studio.level(), made);
        QCOMPARE(only(studio).kind, "vertical");
    }

    void savingLeavesAPlanOrAnObjectFileAlone() {
        const QByteArray plan = "#......#\n#......#\n#.@..o.#\n########\n";
        const QByteArray objectLevel = R"({"playerStart": {"x": 99, "y": 600}, "ground": {"width": 900, "height": 40,
            "y": 700}, "completionTrigger": {"x": 700, "y": 640, "width": 90, "height": 90}})";
        for (const auto& [name, bytes] : {std::pair("plan.txt", plan), std::pair("objects.json", objectLevel)}) {
            const Studio studio;
            QFile file(studio.write(name, bytes));
            studio.window().importController().open({file.fileName()});
            QTRY_COMPARE(studio.level().mode, "platformer");
            QCoreApplication::processEvents();
            studio.paint({3, 0});
            Studio::press(Qt::Key_S, Qt::ControlModifier);
            QCOMPARE(steps(studio), 1);
            QCOMPARE(ownNames(studio.library()).size(), 1);
            QVERIFY(file.open(QIODevice::ReadOnly));
            QCOMPARE(file.readAll(), bytes);
        }
    }

    void thePreviewRunsOnlyWhileItIsWatched() {
        const Studio studio;
        Level level = meadow();
        level.grid.set({4, 3}, tileOf(level, "lavaHorizontal"));
        studio.edit(level);
        const auto& time = studio.find<TimeSlider>();
        const QTimer& frames = *time.findChild<QTimer*>({}, Qt::FindDirectChildrenOnly);
        QVERIFY(!frames.isActive());
        Studio::press(Qt::Key_P);
        QTRY_VERIFY(time.tick() > 0);
        studio.window().showLibrary();
        QVERIFY(!frames.isActive());
        studio.choose("Create");
        QVERIFY(frames.isActive());
        studio.find<QTimer>("idle").start(0);
        QTRY_VERIFY(!frames.isActive());
        hover(studio, {3, 3});
        QVERIFY(frames.isActive());
        Studio::press(Qt::Key_P);
        QVERIFY(!frames.isActive());
        QCOMPARE(time.tick(), 0);

        time.findChild<QSlider*>()->setValue(45);
        QCOMPARE(studio.text("clock"), "0.75 s");
        const Mover lava = studio.find<Canvas>().overlays().movers.value_or(QList<Mover>()).value(0);
        QCOMPARE(lava.cell + lava.offset, QPointF(5.5, 3));
    }

    void theRunAndTheReachOfAJumpAreDrawn() {
        const Studio studio;
        studio.edit(meadow());
        QCOMPARE(verdict(studio), "Proved winnable");
        const Canvas& canvas = studio.find<Canvas>();
        QVERIFY(canvas.overlays().trail.value(0).x() < 2 && canvas.overlays().trail.last().x() > 8);
        hover(studio, {12.5, 12.5});
        QTRY_VERIFY(!canvas.reach().isEmpty());
        QCOMPARE(canvas.reach().first().first().x(), 12.5);
        Studio::press(Qt::Key_J);
        QVERIFY(canvas.reach().isEmpty());
    }

    void anUndecidedLevelMarksWhatWasNotReached() {
        // Either coin lies in a pit with no way out. A platform inside the wall between them is too much for the proof.
        Level level = gameOf(meadow()).schema->withSetting(meadow(), "physics", "classic");
        level.grid.fill({0, 4, 20, 10}, tileOf(level, "wall"));
        level.grid.set({1, 3}, tileOf(level, "player"));
        for (const int x : {6, 12}) {
            level.grid.fill({x, 4, 2, 9}, emptyTile);
            level.grid.set({x, 12}, tileOf(level, "coin"));
        }
        const QJsonObject movement{
            {"type", "path"}, {"speed", 60}, {"points", QJsonArray{QJsonObject{{"x", 368}, {"y", 400}}}}};
        const QJsonObject platform{{"x", 272}, {"y", 400}, {"width", 32}, {"height", 16}, {"movement", movement}};
        level.properties["movingPlatforms"] = QJsonArray{platform};
        QStringList warnings;
        level.properties = *gameOf(level).schema->readKeys(level.properties, level.grid, warnings);
        const Studio studio;
        studio.edit(level);
        QCOMPARE(verdict(studio), "Not decided");
        const Overlays& overlays = studio.find<Canvas>().overlays();
        QCOMPARE(overlays.missedCells.size(), 1);
        QCOMPARE(level.grid.at(overlays.missedCells.first()), tileOf(level, "coin"));
        QVERIFY(overlays.problemCells.isEmpty());
    }

    void aPlayTestStartsFromTheCursor() {
        const Studio studio;
        studio.edit(meadow());
        std::optional<Level> tested;
        connect(&studio.window().editor(), &EditorPage::testFromRequested, this,
                [&](const Level& level) { tested = level; });
        hover(studio, {14.5, 13.5});
        Studio::press(Qt::Key_F5, Qt::ShiftModifier);
        QVERIFY2(!tested && studio.banner().contains("room"), qPrintable(studio.banner()));

        QTest::mouseClick(board(studio), Qt::RightButton, Qt::ControlModifier, at(studio, {14.5, 12.5}));
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu != nullptr);
        QTest::keyClick(menu, Qt::Key_Down);
        QTest::keyClick(menu, Qt::Key_Return);
        QVERIFY2(tested.has_value(), qPrintable(studio.banner()));
        const Level started = tested.value_or(meadow());
        QCOMPARE(must(gameOf(started).rules->play(started, {started.mode, started.rules})).cell, QPoint(14, 12));
        QCOMPARE(studio.level(), meadow());
    }

    void newLevelOffersEveryGameAndTheEditorFollows() {
        const Studio studio;
        const EditorActions& commands = studio.window().editor().commands();
        for (const Game* game : {findLevelGame("platformer"), findLevelGame("dungeon"), &defaultGame()}) {
            Studio::press(Qt::Key_N, Qt::ControlModifier);
            studio.regainFocus();
            studio.click(game->title());
            studio.click("Create");
            QCOMPARE(studio.level().mode, game->id);
            QCOMPARE(studio.level().grid.size(), game->schema->usualSize(Difficulty::Medium));
            QCOMPARE(verdict(studio), "Proved winnable");
            QCOMPARE(studio.find<PaletteView>().entries().size(),
                     std::ranges::count(game->schema->tiles(), false, &TileKind::isStacked) +
                         objects(studio).model().kinds().size());
            QCOMPARE(std::ranges::count(commands.generators, true, &QAction::isVisible),
                     game->generator->kinds().size());
            QCOMPARE(commands.generators.last()->text(), game->generator->kinds().last().title);
            QCOMPARE(studio.find<QListView>("objects").isVisible(), objects(studio).model().rowCount() > 0);
            QCOMPARE(studio.find<QAction>("reach").isVisible(), game->id == "platformer");
            QCOMPARE(studio.text("clock"), game->traits.clock == TimeMode::Turns ? "Turn 0" : "0.00 s");
            const QSize least = studio.window().minimumSizeHint();
            QVERIFY2(least.width() <= 1024 && least.height() <= 570, qPrintable(game->id));
        }
    }

    void aDungeonIsPaintedFromNothing() {
        const Studio studio;
        Studio::press(Qt::Key_N, Qt::ControlModifier);
        studio.regainFocus();
        for (const char* button : {"Dungeon", "Empty", "Hard", "Create"})
            studio.click(button);
        QCOMPARE(studio.level().grid.size(), QSize(32, 24));
        studio.window().editor().session().resize({12, 8}, Qt::AlignCenter);
        QCOMPARE(verdict(studio), "Not finished yet");
        QCOMPARE(studio.page()->findChildren<ProblemButton*>().size(), 2);
        const auto put = [&](const char* id, QPoint from, QPoint to) {
            pick(studio, gameOf(studio.level()).schema->tiles()[tileOf(studio.level(), id)].title);
            studio.paint(from, to);
        };
        put("player", {0, 0}, {0, 0});
        put("boss", {11, 7}, {11, 7});
        put("wall", {8, 0}, {8, 7});
        QCOMPARE(verdict(studio), "Cannot be won");
        put("door", {8, 4}, {8, 4});
        put("weapon", {1, 1}, {6, 1});
        put("health", {1, 3}, {6, 3});
        put("armour", {1, 2}, {6, 2});
        put("monster1", {1, 5}, {6, 5});
        QCOMPARE(verdict(studio), "Proved winnable");
        const Overlays& overlays = studio.find<Canvas>().overlays();
        QVERIFY(std::ranges::count(overlays.route, QPoint(8, 4), &Waypoint::cell) > 0);
        studio.page()->findChild<QSlider*>()->setValue(1);
        QCOMPARE(overlays.hero, std::optional(overlays.route.at(1).cell));
        studio.window().editor().session().resize({14, 9}, Qt::AlignCenter);
        QCOMPARE(studio.level().difficulty, Difficulty::Hard);
    }
};

LC_TEST_SUITE(ObjectEditorTest)

} // namespace lc::test

#include "object_editor_test.moc"
