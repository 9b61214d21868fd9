#include "core/games/daily.h"
#include "core/games/games.h"
#include "tests/ui/studio.h"
#include "ui/games/game_ui_list.h"
#include "ui/home/playable_levels.h"
#include "ui/library/common/level_list_model.h"
#include "ui/play/scene/game_view.h"
#include "ui/shell/import_controller.h"
#include "ui/widgets/card_grid.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QGraphicsItem>

namespace lc::test {

class PlayTest : public QObject {
    Q_OBJECT

    /// Saved, ranked, and at the end of its preview.
    static void begin(const Studio& studio, const Level& level) {
        studio.edit(level);
        Studio::press(Qt::Key_F6);
        QCoreApplication::processEvents();
        Studio::press(Qt::Key_R);
        Studio::press(Qt::Key_Space);
    }
    static Level corridor() { return drawnLevel({"P..........#", "............", "...........E"}); }
    static GameView& view(const Studio& studio) { return *studio.page()->findChild<GameView*>(); }
    static QPoint placeOf(const Studio& studio, QPoint cell) {
        return studio.find<PlayPage>().scene()->camera().pixelOf(cell + QPointF(0.5, 0.5)).toPoint();
    }
    static void sendKey(QEvent::Type type, int key, bool repeated, quint32 scanCode = 0) {
        QKeyEvent event(type, key, {}, scanCode, 0, 0, {}, repeated);
        QApplication::sendEvent(QApplication::focusWidget(), &event);
    }

private slots:
    void aCardStartsItsLevelAndNextLevelGoesOn() {
        const Studio studio;
        auto* cards = studio.page()->findChild<CardGrid*>();
        QTest::mouseClick(cards->viewport(), Qt::LeftButton, {},
                          cards->visualRect(cards->model()->index(0, 0)).center());
        Studio::press(Qt::Key_Space);
        studio.walk("RRRRDDDDLLUU");
        QVERIFY(studio.run().won());
        studio.tick(20);
        Studio::press(Qt::Key_Return);
        QCOMPARE(studio.run().outcome, Outcome::Playing);
        QVERIFY(studio.text("prompt").startsWith("Remember the bombs"));
    }

    void movesWhileBombsShowAreDroppedAndFastOnesAllCount() {
        const Studio studio;
        begin(studio, room("Previewed"));
        Studio::press(Qt::Key_R);
        Studio::press(Qt::Key_Right);
        studio.tick(25);
        QCOMPARE(studio.run().cell, QPoint(0, 0));
        for (const Qt::Key key : {Qt::Key_D, Qt::Key_Right, Qt::Key_S, Qt::Key_D})
            Studio::press(key);
        studio.tick(4);
        QCOMPARE(studio.run().cell, QPoint(3, 1));
    }

    void aHeldKeyRepeatsAtOurRateWhateverTheSystemSends() {
        const Studio studio;
        begin(studio, corridor());
        sendKey(QEvent::KeyPress, Qt::Key_Right, false);
        for (int tick = 0; tick < 19; ++tick) {
            studio.tick();
            sendKey(QEvent::KeyRelease, Qt::Key_Right, true);
            sendKey(QEvent::KeyPress, Qt::Key_Right, true);
        }
        // At ticks 1, 7, 11, 15 and 19.
        QCOMPARE(studio.run().cell, QPoint(5, 0));
        sendKey(QEvent::KeyRelease, Qt::Key_Right, false);
        studio.tick(20);
        QCOMPARE(studio.run().cell, QPoint(5, 0));
    }

    void keysCanBeReboundAndArrowsStay() {
        Studio studio;
        KeyMap keys;
        keys.bind(Control::Right, Qt::Key_L);
        studio.window().preferences().set(&PreferenceValues::keys, keys);
        studio.start();
        begin(studio, corridor());
        for (const Qt::Key key : {Qt::Key_L, Qt::Key_D, Qt::Key_Right})
            Studio::press(key);
        studio.tick(3);
        QCOMPARE(studio.run().cell, QPoint(2, 0));
    }

#ifdef Q_OS_LINUX
    void wasdWorksUnderACyrillicLayout() {
        const Studio studio;
        begin(studio, corridor());
        constexpr quint32 placeOfD = 40;
        sendKey(QEvent::KeyPress, u'В', false, placeOfD);
        sendKey(QEvent::KeyRelease, u'В', false, placeOfD);
        studio.tick(20);
        QCOMPARE(studio.run().cell, QPoint(1, 0));
    }
#endif

    void losingFocusPausesHidesTheBoardAndLetsGoOfKeys() {
        const Studio studio;
        begin(studio, corridor());
        const QRect hero(placeOf(studio, {0, 0}) + view(studio).pos() - QPoint(20, 20), QSize(40, 40));
        const auto isBare = [&] {
            const QImage picture = studio.page()->grab(hero).toImage();
            QImage plain = picture;
            plain.fill(picture.pixel(0, 0));
            return picture == plain;
        };
        QVERIFY(!isBare());
        sendKey(QEvent::KeyPress, Qt::Key_Down, false);
        studio.tick();

        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_COMPARE(studio.find<PlayPage>().phase(), PlayPage::Phase::Paused);
        const RunResult paused = studio.run();
        studio.tick(40);
        QCOMPARE(studio.run(), paused);
        QVERIFY(isBare());

        other.hide();
        studio.click("Resume");
        studio.tick(40);
        QVERIFY(studio.run().tick >= paused.tick + 40);
        QCOMPARE(studio.run().cell, paused.cell);
    }

    void theHeroIsDraggedThroughNeighbouringCells() {
        const Studio studio;
        begin(studio, room("Dragged"));
        QWidget* board = view(studio).viewport();
        QTest::mousePress(board, Qt::LeftButton, {}, placeOf(studio, {0, 0}));
        for (const QPoint cell : {QPoint(1, 0), QPoint(1, 1), QPoint(4, 1), QPoint(4, 0)})
            QTest::mouseMove(board, placeOf(studio, cell));
        QTest::mouseRelease(board, Qt::LeftButton);
        studio.tick(6);
        QVERIFY(studio.run().won());
        QCOMPARE(studio.run().figures["coins"].toInt(), 1);
    }

    void ventsAreChosenByDigitTabAndClick() {
        const Studio studio;
        begin(studio, drawnLevel({"Pv#v#", "#####", "v#v.E", "#####", "#####"}));
        studio.walk("R");
        Studio::press(Qt::Key_3);
        studio.tick();
        QCOMPARE(studio.run().cell, QPoint(0, 2));
        Studio::press(Qt::Key_Tab);
        Studio::press(Qt::Key_Space);
        studio.tick();
        QCOMPARE(studio.run().cell, QPoint(1, 0));
        QTest::mouseClick(view(studio).viewport(), Qt::LeftButton, {}, placeOf(studio, {2, 2}));
        studio.tick();
        QCOMPARE(studio.run().cell, QPoint(2, 2));
        QCOMPARE(studio.run().figures["moves"].toInt(), 1);
    }

    void aBombShowsInThePreviewAndThenLeavesNoTrace() {
        const auto pictureOf = [](const QStringList& rows, int ticks) {
            const std::unique_ptr<GameScene> scene = allGameUis().of(drawnLevel(rows)).makeScene(drawnLevel(rows), {});
            GameView view;
            view.resize(400, 300);
            view.showScene(scene.get());
            for (int tick = 0; tick < ticks; ++tick)
                scene->tick();
            scene->frame(0, 0);
            return view.grab().toImage();
        };
        const QStringList mined{"P#*", ".*.", "..E"};
        const QStringList clear{"P#*", "...", "..E"};
        QVERIFY(pictureOf(mined, 10) != pictureOf(clear, 10));
        QCOMPARE(pictureOf(mined, 30), pictureOf(clear, 30));
    }

    void everyAttemptIsCountedOnce() {
        const Studio studio;
        begin(studio, room("Counted"));
        studio.walk("DD");
        QVERIFY(studio.text("prompt").startsWith("That was a bomb."));
        Studio::press(Qt::Key_Space);
        QCOMPARE(studio.run().tick, 0);
        Studio::press(Qt::Key_Space);
        studio.walk("R");
        Studio::press(Qt::Key_R);
        Studio::press(Qt::Key_Space);
        studio.walk("RRRR");
        studio.click("Done");
        const AttemptTally tally = must(studio.library().runs().tally(revisionHash(room("Counted"))));
        QCOMPARE(tally.attempts, 3);
        QCOMPARE(tally.wins, 1);
    }

    void aHintMakesOnlyThatRunUnranked() {
        const Studio studio;
        begin(studio, room("Hinted"));
        Studio::press(Qt::Key_H);
        QTRY_VERIFY(studio.find<PlayPage>().scene()->usedHint());
        studio.walk("RRRR");
        QTRY_VERIFY(studio.text("standing").contains("not ranked"));
        studio.click("Play again");
        Studio::press(Qt::Key_Space);
        studio.walk("DRRRRU");
        const QList<RunEntry> board = must(studio.library().rankings().leaderboard(revisionHash(room("Hinted"))));
        QCOMPARE(board.size(), 1);
        QCOMPARE(board.first().result.figures["coins"].toInt(), 1);
    }

    void theGhostOfMyBestRunsAhead() {
        const Studio studio;
        begin(studio, corridor());
        studio.walk("DDRRRRRRRRRRR");
        const auto ghostCell = [&]() -> std::optional<QPoint> {
            const GameScene* scene = studio.find<PlayPage>().scene();
            for (const QGraphicsItem* item : scene->items()) {
                if (item->isVisible() && item->opacity() < 1)
                    return scene->camera().cellAt(item->sceneBoundingRect().center());
            }
            return std::nullopt;
        };
        Studio::press(Qt::Key_R);
        Studio::press(Qt::Key_Space);
        studio.tick(20);
        QCOMPARE(ghostCell(), QPoint(3, 2));
        studio.click("Race the ghost of your best run");
        studio.tick();
        QCOMPARE(ghostCell(), std::nullopt);
    }

    void aLargeBoardIsPreviewedWholeAndThenFollowed() {
        const Studio studio;
        QStringList rows(100, QString(100, '.'));
        rows.first().replace(0, 3, "PvE");
        rows.last().replace(99, 1, "v");
        begin(studio, drawnLevel(rows));
        Studio::press(Qt::Key_R);
        const Camera& camera = studio.find<PlayPage>().scene()->camera();
        QVERIFY(camera.showsAll());
        studio.tick(40);
        studio.walk("R");
        QVERIFY(camera.visibleCells().contains(1, 0) && !camera.visibleCells().contains(99, 99));

        // The far vent's marker lies at the edge of the view, on the way to it.
        QWidget* board = view(studio).viewport();
        for (int x = board->width() / 2; x < board->width() && studio.run().cell == QPoint(1, 0); x += 8) {
            QTest::mouseClick(board, Qt::LeftButton, {}, {x, board->height() - 36});
            studio.tick();
        }
        QCOMPARE(studio.run().cell, QPoint(99, 99));
        studio.tick(40);
        QVERIFY(camera.visibleCells().contains(99, 99));
    }

    void theDailyPuzzleIsTodaysAndKeptOnce() {
        const Studio studio;
        const QDate before = QDateTime::currentDateTimeUtc().date();
        studio.click("Daily puzzle");
        QTRY_COMPARE_WITH_TIMEOUT(studio.page(), &studio.find<PlayPage>(), 60'000);
        const LevelEntry daily = must(studio.library().levels().list()).last();
        const QDate today = daily.id == Levels::dailyId(defaultGame(), before) ? before : before.addDays(1);
        QCOMPARE(daily.revision, revisionHash(must(dailyLevel(defaultGame(), today))));
    }

    void thePickerOffersNoDraftAndNothingDeleted() {
        TestLibrary library;
        LevelListModel levels(library);
        PlayableLevels playable(levels, {"puzzle"});
        const QAbstractItemModelTester tester(&playable, QAbstractItemModelTester::FailureReportingMode::QtTest);
        const QString kept = library.add(room("Kept"));
        const QString gone = library.add(room("Gone", 1));
        library.add(drawnLevel({"P....", ".....", ".....", ".....", "....."}));
        library.play(kept, "RRRR");
        levels.setContents(must(inStore(library, &LevelListModel::readContents)));
        QCOMPARE(playable.rowCount(), 2);
        LC_VERIFY_OK(library.levels().remove({gone}));
        levels.setContents(must(inStore(library, &LevelListModel::readContents)));
        QCOMPARE(playable.progressIn({"puzzle"}).cleared, 1);
        QCOMPARE(playable.idsFrom(playable.index(0, 0)), {kept});
    }
};

LC_TEST_SUITE(PlayTest)

} // namespace lc::test

#include "play_test.moc"
