#include "core/games/games.h"
#include "tests/support/drawn_dungeon.h"
#include "tests/support/drawn_platformer.h"
#include "tests/support/stocked_library.h"
#include "tests/ui/studio.h"
#include "ui/editor/advice/advice_button.h"
#include "ui/editor/advice/advice_list.h"
#include "ui/editor/solver_badges.h"

#include <QLayout>
#include <QSpinBox>
#include <QToolBar>

namespace lc::test {

class AdvicePanelTest : public QObject {
    Q_OBJECT

    static QUndoStack& history(const Studio& studio) { return studio.window().document().model().undoStack(); }
    static QString verdict(const Studio& studio) {
        return studio.waitForSolver() ? studio.find<VerdictBadge>().text() : QString();
    }
    /// From the top down.
    static QList<AdviceButton*> cards(const QWidget& place, std::optional<AdviceRow::Section> section = {}) {
        QCoreApplication::processEvents();
        QList<AdviceButton*> found = place.findChildren<AdviceButton*>();
        found.removeIf([&](const AdviceButton* card) {
            return !card->isVisible() || card->row().section != section.value_or(card->row().section);
        });
        std::ranges::sort(found, {}, &QWidget::y);
        return found;
    }
    /// Through the window, so that widgets are entered and left as by a real mouse.
    static void pointAt(const QWidget& widget) {
        for (const int x : {12, 14})
            QTest::mouseMove(widget.window()->windowHandle(), widget.mapTo(widget.window(), QPoint(x, 12)));
    }
    static Level walledOff() { return drawnLevel({"P.#..", "..#..", "..#..", "..#..", "..#.E"}); }

private slots:
    void aBrokenLevelIsMendedFromThePanelAlone_data() {
        QTest::addColumn<Level>("level");
        QTest::newRow("puzzle") << drawnLevel({"$....", ".....", "..P..", "...x.", "....."});
        QTest::newRow("platformer") << drawnPlatformer({"........................", "........................",
                                                        "........................", "........................",
                                                        "........................", ".@....................o.",
                                                        "####++++++++++++++++####", "########################"});
        QTest::newRow("dungeon") << drawnDungeon({"########", "#P....B#", "#......#", "#......#", "########"});
    }

    void aBrokenLevelIsMendedFromThePanelAlone() {
        QFETCH(Level, level);
        const Studio studio;
        studio.edit(level);
        QCOMPARE(verdict(studio), "Cannot be won");
        const Solution reason = studio.window().editor().solver().analysis().validation.solution;
        const Canvas& canvas = studio.find<Canvas>();
        QTRY_VERIFY(!reason.reason.isEmpty() && studio.says(reason.reason));
        QVERIFY(!reason.cells.isEmpty());
        QCOMPARE(canvas.overlays().problemCells, reason.cells);
        QCOMPARE(canvas.overlays().reasonLines, reason.lines);

        QVERIFY(studio.waitForAdvice());
        AdviceButton* repair = cards(*studio.page(), AdviceRow::Repairs).value(0);
        QVERIFY(repair != nullptr && !repair->visibleRegion().isEmpty());
        pointAt(*repair);
        const AdvicePreview preview = canvas.advice().value_or(AdvicePreview());
        QVERIFY(preview.level && !preview.marks.isEmpty() && preview.route.size() + preview.trail.size() > 1);
        QCOMPARE(studio.level(), level);

        QTest::mouseClick(repair, Qt::LeftButton);
        QCOMPARE(std::optional(studio.level()), preview.level);
        QCOMPARE(history(studio).count(), 1);
        QVERIFY(!canvas.advice() && cards(*studio.page()).isEmpty());
        const Replay proof = studio.window().editor().solver().proof().value_or(Replay());
        QVERIFY(must(gameOf(level).rules->play(studio.level(), proof)).won());
        QCOMPARE(verdict(studio), "Proved winnable");
    }

    void theKeyboardPreviewsScrollsToAndAppliesARepair() {
        const Studio studio;
        const QString open(30, '.');
        studio.edit(drawnLevel({"P" + open + "#.", "." + open + "#.", "." + open + "#E"}));
        QVERIFY(studio.waitForAdvice());
        auto& canvas = studio.find<Canvas>();
        canvas.zoomBy(4);
        canvas.centreOn({0, 0});
        for (int stop = 0; stop < 40 && !canvas.advice(); ++stop)
            Studio::press(Qt::Key_Tab);
        const AdvicePreview preview = canvas.advice().value_or(AdvicePreview());
        QVERIFY(preview.level && canvas.visibleArea().contains(preview.marks.first()));
        QVERIFY(!canvas.visibleArea().contains(QPointF(0.5, 0.5)));
        Studio::press(Qt::Key_Return);
        QCOMPARE(std::optional(studio.level()), preview.level);
        QVERIFY(canvas.hasFocus());
    }

    void aStrokeTakesTheSuggestionsAwayAtOnce() {
        const Studio studio;
        studio.edit(walledOff());
        QVERIFY(studio.waitForAdvice());
        QVERIFY(!cards(*studio.page()).isEmpty());
        pointAt(*cards(*studio.page()).first());
        studio.window().document().model().setData(studio.window().document().model().indexOf({0, 4}), 1,
                                                   LevelModel::TileRole);
        QVERIFY(cards(*studio.page()).isEmpty() && !studio.find<Canvas>().advice());
    }

    void aShortcutAndIdlePiecesAreShownAndTheShortcutIsClosed() {
        const Studio studio;
        studio.edit(
            drawnLevel({"P.E......", ".........", ".#####.#.", ".r.R.$.O.", ".#######.", "..b.B.~~.", "........."}));
        QVERIFY(studio.waitForAdvice());
        const QList<AdviceButton*> idle = cards(*studio.page(), AdviceRow::Idle);
        QCOMPARE(idle.size(), 1);
        idle.first()->setFocus();
        QVERIFY(studio.find<Canvas>().advice().value_or(AdvicePreview()).marks.contains(QRectF(1, 3, 1, 1)));

        const QList<AdviceButton*> shortcut = cards(*studio.page(), AdviceRow::Shortcut);
        QVERIFY(shortcut.size() > 1);
        shortcut.first()->setFocus();
        QCOMPARE(studio.find<Canvas>().advice().value_or(AdvicePreview()).route.size(), 3);
        shortcut.at(1)->click();
        QVERIFY(studio.waitForAdvice());
        QVERIFY(studio.window().editor().advisor().advice().shortest.value_or(ShownRun()).length > 2);
    }

    void theShortestWinIsToldApartFromParsRun() {
        const Studio studio;
        studio.edit(drawnLevel({"P.E", "...", "c.."}));
        QVERIFY(studio.waitForAdvice());
        QTRY_VERIFY(studio.text("parDetail").contains("6 moves"));
        QTRY_VERIFY(studio.says("Shortest win found: 2 moves. Par goes for points, so it may differ."));
    }

    void repairsOfOneKindLeaveRoomForOthers() {
        Advice advice;
        for (const char* title : {"remove", "remove", "remove", "remove", "remove", "turn", "move"})
            advice.repairs.append(Suggestion{.level = walledOff(), .title = title});
        QStringList shown;
        for (const AdviceRow& row : adviceRows(walledOff(), advice, true)) {
            if (row.kind == AdviceRow::Edit)
                shown.append(row.title);
        }
        QCOMPARE(shown.join(' '), "remove remove turn move");
    }

    void nothingMovesUnderThePointerAsMoreArrives() {
        const Studio studio;
        AdviceList list(studio.find<Canvas>(), studio.page());
        list.setGeometry(400, 100, 260, 300);
        list.layout()->setAlignment(Qt::AlignTop);
        list.show();
        const auto row = [](AdviceRow::Section section, const char* title) {
            return AdviceRow{section, AdviceRow::Edit, title};
        };
        const auto titles = [&list] {
            QStringList shown;
            for (const AdviceButton* card : cards(list))
                shown.append(card->row().title);
            return shown.join(' ');
        };
        list.setRows({row(AdviceRow::Harder, "fair"), row(AdviceRow::Harder, "poor")});
        const AdviceButton* pointed = cards(list).first();
        const QRect place = pointed->geometry();
        pointAt(*pointed);
        list.setRows({row(AdviceRow::Shortcut, "shortcut"), row(AdviceRow::Harder, "best"),
                      row(AdviceRow::Harder, "good"), row(AdviceRow::Easier, "easier")});
        QCOMPARE(titles(), "fair best shortcut easier");
        QCOMPARE(pointed->geometry(), place);
        pointAt(studio.find<Canvas>());
        QCOMPARE(titles(), "shortcut best good easier");
    }

    void improvingSparesLockedCellsAndUndoOffersTheOthersAgain() {
        const Studio studio;
        const Level level = drawnLevel({"P......", ".#.#.#.", ".......", ".#.#.#.", ".......", ".#.#.#.", "E......"});
        studio.edit(level);
        studio.click("Improve this…");
        studio.click("Lock cells");
        studio.paint({0, 0}, {6, 0});
        studio.find<QSpinBox>("goal").setValue(14);
        auto& search = studio.find<QAbstractButton>("findVersions");
        search.click();
        QCOMPARE(search.text(), "Stop");
        search.click();
        QVERIFY(!studio.says("Searching…"));
        studio.click("Find others");
        QTRY_VERIFY_WITH_TIMEOUT(!studio.says("Searching…"), 120'000);

        const QList<AdviceButton*> results = cards(*studio.page(), AdviceRow::Results);
        QVERIFY(results.size() > 1);
        for (const AdviceButton* result : results) {
            const Suggestion version = result->row().suggestion.value_or(Suggestion());
            QCOMPARE(rowsOf(version.level.grid).first(), "P......");
            QCOMPARE(result->row().title, QString("%1 moves").arg(version.win.length));
            QVERIFY(version.win.length > 6);
        }
        const Suggestion chosen = results.first()->row().suggestion.value_or(Suggestion());
        QTest::mouseClick(results.first(), Qt::LeftButton);
        QCOMPARE(studio.level(), chosen.level);
        QVERIFY(cards(*studio.page(), AdviceRow::Results).isEmpty());
        studio.find<Canvas>().setFocus();
        Studio::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.level(), level);
        QCOMPARE(cards(*studio.page(), AdviceRow::Results).size(), results.size());
    }

    void aSmallWindowStillShowsPlayAndTheFirstRepair() {
        const Studio studio;
        studio.window().resize(1024, 570);
        studio.edit(walledOff());
        QVERIFY(studio.waitForAdvice());
        const AdviceButton* repair = cards(*studio.page()).value(0);
        QVERIFY(repair != nullptr);
        QTRY_COMPARE(repair->visibleRegion(), QRegion(repair->rect()));
        const auto& tools = studio.find<QToolBar>("tools");
        QVERIFY(tools.widgetForAction(tools.actions().last())->isVisible());
    }

    void mirrorsAndLocksHaveKeys() {
        const Studio studio;
        studio.edit(drawnLevel({".....", ".....", ".....", ".....", "....."}));
        Studio::press(Qt::Key_X, Qt::ShiftModifier);
        Studio::press(Qt::Key_Y, Qt::ShiftModifier);
        studio.paint({0, 0}, {1, 0});
        Studio::press(Qt::Key_Y, Qt::ShiftModifier);
        Studio::press(Qt::Key_Delete);
        QCOMPARE(studio.rows(), QStringList({".#.#.", ".....", ".....", ".....", "##.##"}));
        Studio::press(Qt::Key_Right, Qt::ShiftModifier);
        Studio::press(Qt::Key_L, Qt::ControlModifier);
        QCOMPARE(studio.window().editor().session().locks().region(), QRegion(0, 0, 2, 1));
    }
};

LC_TEST_SUITE(AdvicePanelTest)

} // namespace lc::test

#include "advice_panel_test.moc"
