#include "core/engine/random.h"
#include "tests/support/stocked_library.h"
#include "tests/ui/studio.h"
#include "ui/editor/solver_badges.h"

#include <QAccessible>
#include <QApplication>
#include <QLineEdit>
#include <QScreen>
#include <QSlider>

namespace lc::test {

class EditorTest : public QObject {
    Q_OBJECT

    static Level blank() { return drawnLevel({".....", ".....", ".....", ".....", "....."}); }
    static QUndoStack& history(const Studio& studio) { return studio.window().document().model().undoStack(); }
    /// A smoothed line that is cut off comes out a shade different.
    static bool areAlike(const QImage& one, const QImage& other) {
        return std::equal(one.constBits(), one.constBits() + one.sizeInBytes(), other.constBits(),
                          [](int a, int b) { return std::abs(a - b) < 24; });
    }

private slots:
    void twoFarApartMouseEventsPaintALineAsOneStep() {
        const Studio studio;
        studio.edit(blank());
        studio.paint({0, 2}, {4, 2});
        QCOMPARE(studio.rows()[2], "#####");
        Studio::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.level(), blank());
    }

    void repaintingOnlyWhatChangedLeavesNoTrace_data() {
        QTest::addColumn<QString>("levelId");
        QTest::newRow("puzzle") << "builtin-09";
        QTest::newRow("platformer") << "builtin-athletic-03";
    }

    void repaintingOnlyWhatChangedLeavesNoTrace() {
        QFETCH(QString, levelId);
        const Studio studio;
        studio.edit(must(studio.library().levels().load(levelId)).level);
        QVERIFY(studio.waitForSolver());
        auto& canvas = studio.find<Canvas>();
        EditSession& session = studio.window().editor().session();
        const auto onScreen = [&] {
            QCoreApplication::sendPostedEvents(&studio.window(), QEvent::UpdateRequest);
            return canvas.screen()->grabWindow(studio.window().winId()).toImage();
        };
        Random random(8);
        const auto anyCell = [&] {
            return session.model().grid().cellAt(random.next() % session.model().grid().cellCount());
        };
        const std::array tools{ToolKind::Brush,  ToolKind::Line,   ToolKind::Rectangle,
                               ToolKind::Select, ToolKind::Eraser, ToolKind::Lock};
        for (int step = 0; step < 80; ++step) {
            if (step % 4 == 0) {
                session.chooseTile(random.next() % session.model().game().schema->tiles().size());
                session.setTool(tools.at(step / 4 % tools.size()));
                session.setMirrors(Qt::Orientations::fromInt(step / 20));
            }
            const QPoint cell = anyCell();
            onScreen();
            canvas.setPointer(cell);
            step % 4 == 0 ? session.press(cell) : step % 4 == 3 ? session.release() : session.moveTo(cell);
            const QImage patched = onScreen();
            QVERIFY(!patched.isNull());
            canvas.viewport()->update();
            QVERIFY2(areAlike(patched, onScreen()), qPrintable(QString::number(step)));
        }
    }

    void undoWithTheButtonHeldEndsTheStroke() {
        const Studio studio;
        studio.edit(blank());
        QWidget* board = studio.find<Canvas>().viewport();
        QTest::mousePress(board, Qt::LeftButton, {}, studio.placeOf({0, 0}));
        QTest::mouseMove(board, studio.placeOf({2, 0}));
        Studio::press(Qt::Key_Z, Qt::ControlModifier);
        QTest::mouseMove(board, studio.placeOf({2, 4}));
        QTest::mouseRelease(board, Qt::LeftButton, {}, studio.placeOf({2, 4}));
        QCOMPARE(studio.level(), blank());
        Studio::press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(studio.rows()[0], "###..");
    }

    void aLevelThatIsDeletedWhileOpenIsNotCalledSaved() {
        const Studio studio;
        studio.edit(blank());
        studio.choose("Save");
        studio.click("Library");
        must(studio.library().levels().remove({studio.window().document().source().levelId}));
        studio.click("Create");
        QVERIFY(studio.text("saveState").startsWith("Deleted"));
        studio.choose("Save");
        QCOMPARE(studio.text("saveState"), "Saved in your library");
    }

    void theCodeOfOnesOwnLevelOpensThatLevel() {
        const Studio studio;
        studio.edit(room("Mine"));
        studio.choose("Save");
        const QString id = studio.window().document().source().levelId;
        studio.choose("Copy Share Code");
        studio.edit(blank());
        studio.choose("Paste");
        QTRY_COMPARE(studio.window().document().source().levelId, id);
        QVERIFY(!studio.window().document().isModified());
    }

    void thePanelsComeBackAsWideAsTheyWereLeft() {
        Studio studio;
        const auto boardSize = [&studio] {
            studio.click("Create");
            QCoreApplication::processEvents();
            return studio.find<Canvas>().size();
        };
        const QSize left = boardSize();
        studio.window().close();
        studio.start();
        QCOMPARE(boardSize(), left);
    }

    void closingInMidStrokeKeepsTheStroke() {
        Studio studio;
        studio.edit(blank());
        Studio::press(Qt::Key_L);
        QWidget* board = studio.find<Canvas>().viewport();
        QTest::mousePress(board, Qt::LeftButton, {}, studio.placeOf({0, 0}));
        QTest::mouseMove(board, studio.placeOf({3, 0}));
        studio.window().close();
        QTRY_VERIFY(!studio.window().isVisible());
        QTest::mouseRelease(board, Qt::LeftButton);
        studio.start();
        QCOMPARE(studio.rows()[0], "####.");
    }

    void aLevelIsMadeByKeyboardAlone() {
        const Studio studio;
        studio.edit(blank());
        for (const Qt::Key key : {Qt::Key_5, Qt::Key_Space, Qt::Key_End, Qt::Key_6, Qt::Key_Return, Qt::Key_Down,
                                  Qt::Key_7, Qt::Key_7, Qt::Key_Space, Qt::Key_Down, Qt::Key_1, Qt::Key_L,
                                  Qt::Key_Space, Qt::Key_Home, Qt::Key_Space, Qt::Key_Delete})
            Studio::press(key);
        QCOMPARE(studio.rows(), QStringList({"P...E", "....|", ".####", ".....", "....."}));
    }

    void aScreenReaderHearsTheCursorsCell() {
        const Studio studio;
        studio.edit(room("Heard"));
        Studio::press(Qt::Key_Right);
        Studio::press(Qt::Key_Down);
        QAccessibleInterface* board = QAccessible::queryAccessibleInterface(&studio.find<Canvas>());
        const QAccessibleInterface* focused = board->focusChild();
        QVERIFY(focused != nullptr);
        const QString said = focused->text(QAccessible::Name);
        QVERIFY2(said.contains("Coin") && said.count('2') == 2, qPrintable(said));
    }

    void levelHistorySelectionAndZoomSurviveAWonPlayTest() {
        const Studio studio;
        studio.edit(room("Tested"));
        studio.paint({0, 4}, {4, 4});
        Studio::press(Qt::Key_S);
        studio.paint({1, 1}, {2, 3});
        Studio::press(Qt::Key_Minus);
        const Level before = studio.level();
        const int zoom = studio.find<Canvas>().zoomPercent();

        Studio::press(Qt::Key_F5);
        Studio::press(Qt::Key_Space);
        studio.walk("RRRR");
        QTRY_VERIFY(studio.text("standing").contains("not ranked"));
        Studio::press(Qt::Key_F5);
        QCoreApplication::processEvents();

        QCOMPARE(studio.page(), &studio.window().editor());
        QCOMPARE(studio.level(), before);
        QCOMPARE(history(studio).index(), 1);
        QCOMPARE(studio.window().editor().session().selectedArea(), QRect(1, 1, 2, 3));
        QCOMPARE(studio.find<Canvas>().zoomPercent(), zoom);
        QVERIFY(must(studio.library().rankings().leaderboard(revisionHash(before))).isEmpty());
        QVERIFY(ownNames(studio.library()).isEmpty());
    }

    void aDraftSaysWhyItCannotBePlayedAndStillSaves() {
        const Studio studio;
        studio.edit(drawnLevel({"v....", ".....", ".....", ".....", "....E"}));
        Studio::press(Qt::Key_F5);
        QCOMPARE(studio.page(), &studio.window().editor());
        QVERIFY2(studio.banner().contains("start"), qPrintable(studio.banner()));
        QVERIFY(studio.waitForSolver());
        QCOMPARE(studio.page()->findChildren<ProblemButton*>().size(), 2);
        QCOMPARE(studio.find<Canvas>().overlays().problemCells, QList<QPoint>({{0, 0}}));

        Studio::press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(must(studio.library().levels().entry(studio.window().document().source().levelId)).validity,
                 Validity::Draft);
    }

    void typingANameIsOneStepAndChoosesNoTool() {
        const Studio studio;
        studio.edit(room("Old"));
        auto& name = studio.find<QLineEdit>("name");
        name.setFocus();
        name.selectAll();
        QTest::keyClicks(&name, "flex 3z");
        QCOMPARE(studio.level().name, "flex 3z");
        QCOMPARE(studio.level().grid, room("Old").grid);
        QCOMPARE(studio.window().editor().session().tool(), ToolKind::Brush);
        Studio::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(name.text(), "Old");
        Studio::press(Qt::Key_Escape);
        QVERIFY(studio.find<Canvas>().hasFocus());
    }

    void tilesAreCopiedAndPastedThroughTheClipboard() {
        const Studio studio;
        studio.edit(drawnLevel({"c-...", ".....", ".....", ".....", "....."}));
        Studio::press(Qt::Key_S);
        studio.paint({0, 0}, {1, 0});
        Studio::press(Qt::Key_X, Qt::ControlModifier);
        Studio::press(Qt::Key_V, Qt::ControlModifier);
        Studio::press(Qt::Key_Z);
        studio.paint({3, 3});
        QCOMPARE(studio.rows(), QStringList({".....", ".....", ".....", "...c.", "...|."}));
    }

    void overlaysShowTheRoutePatrolsAndTime() {
        const Studio studio;
        studio.edit(drawnLevel({"Pv#vE", "#####", "-....", "#####", "..c.."}));
        QVERIFY(studio.waitForSolver());
        const Overlays& overlays = studio.find<Canvas>().overlays();
        QCOMPARE(overlays.route.size(), 4);
        QVERIFY(overlays.route[2].jumped);
        QCOMPARE(overlays.patrols, QList<QLine>({{0, 2, 4, 2}}));
        QCOMPARE(overlays.unreachable.prizes, QList<QPoint>({{2, 4}}));

        studio.page()->findChild<QSlider*>()->setValue(27);
        QVERIFY(overlays.movers.has_value());
        QCOMPARE(overlays.movers.value_or(QList<Mover>(1)).first().cell, QPoint(3, 2));
    }

    void theTimeSliderShowsTheSolverPushingCrates() {
        const Studio studio;
        studio.edit(drawnLevel({"P$.x", "####", "...."}));
        QVERIFY(studio.waitForSolver());
        QSlider& slider = *studio.page()->findChild<QSlider*>();
        slider.setValue(slider.maximum());
        QCOMPARE(rowsOf(studio.find<Canvas>().overlays().board.value_or(Grid())).value(0), "...$");
        Studio::press(Qt::Key_1);
        studio.paint({2, 0});
        QVERIFY(!studio.find<Canvas>().overlays().board);
    }

    void pointingAtAKeyLightsUpItsDoorsAlone() {
        const Studio studio;
        studio.edit(drawnLevel({"P.r.E", ".....", "R...B", ".....", "....."}));
        QVERIFY(studio.waitForSolver());
        auto& canvas = studio.find<Canvas>();
        const auto brightnessOf = [&](QPoint cell) {
            const QRect area = canvas.visualRect(studio.window().editor().session().model().indexOf(cell));
            const QImage picture = canvas.viewport()->grab(area).toImage();
            return qGray(picture.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0));
        };
        const int red = brightnessOf({0, 2});
        const int blue = brightnessOf({4, 2});
        canvas.setPointer(QPoint(2, 0));
        QVERIFY(brightnessOf({0, 2}) > red + 10);
        QCOMPARE(brightnessOf({4, 2}), blue);
        QTRY_VERIFY(studio.says("There is no blue key"));
    }

    void aNoticeThatFadesDoesNotMoveTheBoard() {
        const Studio studio;
        studio.edit(room("Still"));
        const auto place = [&] { return studio.find<Canvas>().viewport()->mapToGlobal(studio.placeOf({0, 0})); };
        const QPoint before = place();
        studio.choose("Copy Share Code");
        QCoreApplication::processEvents();
        QVERIFY(studio.banner().startsWith("Copied"));
        QCOMPARE(place(), before);
    }

    void everyPageFitsASmallScreen() {
        const Studio studio;
        for (QAction* place : studio.window().navigator().places()) {
            place->trigger();
            QCoreApplication::processEvents();
            const QSize least = studio.window().minimumSizeHint();
            QVERIFY2(least.width() <= 1024 && least.height() <= 570,
                     qPrintable(QString("%1: %2×%3").arg(place->text()).arg(least.width()).arg(least.height())));
        }
    }

    void deathsBecomeAHeatMap() {
        const Studio studio;
        studio.edit(room("Hot"));
        Studio::press(Qt::Key_F5);
        for (const char* moves : {"DD", "DD", "DD", "RRRR"}) {
            Studio::press(Qt::Key_R);
            Studio::press(Qt::Key_Space);
            studio.walk(moves);
        }
        Studio::press(Qt::Key_Escape);
        studio.choose("Deaths");
        QCOMPARE(studio.find<Canvas>().overlays().deaths, QList<DeathCount>({{{0, 2}, 3}}));
        QCOMPARE(studio.text("tally"), "4 attempts on this board, 25% cleared");
    }
};

LC_TEST_SUITE(EditorTest)

} // namespace lc::test

#include "editor_test.moc"
