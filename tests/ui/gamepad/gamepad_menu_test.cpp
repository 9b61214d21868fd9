#include "tests/support/solved_level.h"
#include "tests/support/suite.h"
#include "tests/ui/gamepad/virtual_pad.h"
#include "ui/gamepad/focus_search.h"
#include "ui/gamepad/pad_focus_frame.h"
#include "ui/widgets/card_grid.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QScrollBar>
#include <QTabBar>
#include <QWindow>

namespace lc::test {

class GamepadMenuTest : public QObject {
    Q_OBJECT

    /// The controls of the active window that no chain of directions leads to from the focus.
    static QStringList unreachable() {
        const QWidget& window = *QApplication::activeWindow();
        QWidgetList reached{QApplication::focusWidget()};
        for (qsizetype index = 0; index < reached.size(); ++index) {
            for (const QPoint direction : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)}) {
                if (QWidget* next = padControlBeside(window, *reached[index], direction);
                    next && !reached.contains(next))
                    reached.append(next);
            }
        }
        QStringList missed;
        for (QWidget* control : window.findChildren<QWidget*>()) {
            if (control->window() == &window && isPadControl(*control) && !reached.contains(control))
                missed.append(control->metaObject()->className() + (' ' + control->property("text").toString()));
        }
        return missed;
    }

private slots:
    void aCampaignIsPlayedFromTheFirstScreenAndLeft() {
        const PadStudio studio;
        VirtualPad pad(studio);
        auto* cards = qobject_cast<CardGrid*>(QApplication::focusWidget());
        QVERIFY(cards != nullptr);
        pad.move("RL");
        QVERIFY(cards->findChild<PadFocusFrame*>() != nullptr);
        pad.tap(padA);
        QVERIFY(studio.says("Basics, 1 of 12"));
        pad.tap(padA);
        for (const Input& input : winningRun(studio.playPage().level()).inputs) {
            pad.move(input.action);
            studio.pass(4);
        }
        studio.pass(40);
        QCOMPARE(PadStudio::focusText(), "Next level");
        pad.tap(padA);
        QVERIFY(studio.says("Basics, 2 of 12"));
        pad.tap(padB);
        QVERIFY(pad.choose("How to play"));
        pad.tap(padRightShoulder);
        QCOMPARE(QApplication::activeModalWidget()->findChild<QTabBar*>()->currentIndex(), 1);
        pad.tap(padB);
        studio.regainFocus();
        QVERIFY(pad.choose("Leave the level"));
        QVERIFY(studio.page()->inherits("lc::HomePage"));
    }

    void aNewDungeonIsEnteredThroughItsHelp() {
        const PadStudio studio;
        VirtualPad pad(studio);
        QVERIFY(pad.choose("Dungeon"));
        QVERIFY(pad.choose("Easy"));
        QVERIFY(pad.choose("Enter the dungeon"));
        QVERIFY(eventually([] { return QApplication::activeModalWidget() != nullptr; }));
        studio.regainFocus();
        QVERIFY(pad.choose("Got it"));
        QTRY_COMPARE(studio.playPage().phase(), PlayPage::Phase::Running);
        QCOMPARE(studio.playPage().gameId(), "dungeon");
    }

    void everyControlOnTheWayToPlayingCanBeReached() {
        const PadStudio studio;
        VirtualPad pad(studio);
        for (const char* place : {"Puzzle", "Platformer", "Dungeon", "Maze race", "Library", "Profile", "Settings"}) {
            QVERIFY2(pad.choose(place), place);
            QTest::qWait(1);
            QCOMPARE(place + (": " + unreachable().join(", ")), place + QString(": "));
        }
    }

    void aHeldDirectionRepeatsAndScrollsTheLibrary() {
        const PadStudio studio;
        VirtualPad pad(studio);
        QVERIFY(pad.choose("Library"));
        auto* cards = studio.page()->findChild<CardGrid*>();
        QTRY_VERIFY(cards->verticalScrollBar()->maximum() > 0);
        QCOMPARE(QApplication::focusWidget(), cards);
        pad.tilt({0, 1});
        QTRY_VERIFY(cards->verticalScrollBar()->value() > cards->height());
        pad.tilt({});
        QVERIFY(cards->viewport()->rect().contains(cards->visualRect(cards->currentIndex())));
        const QString name = cards->currentIndex().data().toString();
        pad.tap(padA);
        QCOMPARE(studio.playPage().level().name, name);
        pad.tap(padStart);
        QVERIFY(pad.choose("Leave the level"));
        QVERIFY(studio.page()->inherits("lc::LibraryPage"));
        pad.tap(padB);
        QVERIFY(studio.page()->inherits("lc::HomePage"));
    }

    void choicesSlidersAndOtherWindowsAreWorkedAndLeft() {
        const PadStudio studio;
        VirtualPad pad(studio);
        QVERIFY(pad.choose("Settings"));
        pad.move("D");
        QVERIFY(qobject_cast<QComboBox*>(QApplication::focusWidget()) != nullptr);
        pad.tap(padA);
        pad.move("D");
        pad.tap(padB);
        QVERIFY(QApplication::activePopupWidget() == nullptr);
        QCOMPARE(studio.window().preferences()->theme, ThemeChoice::Dark);
        studio.regainFocus();
        pad.tap(padA);
        pad.move("D");
        pad.tap(padA);
        QCOMPARE(studio.window().preferences()->theme, ThemeChoice::Light);
        studio.regainFocus();
        pad.move("DRR");
        QCOMPARE(studio.window().preferences()->musicPercent, 60);
        pad.tap(padB);
        QVERIFY(QApplication::activeModalWidget() == nullptr);
        studio.regainFocus();

        QVERIFY(pad.reach("Ranks"));
        pad.tap(padA);
        QTRY_VERIFY(QApplication::activeWindow() != nullptr && QApplication::activeWindow() != &studio.window());
        const QWidget* ranks = QApplication::activeWindow();
        pad.tap(padB);
        QVERIFY(!ranks->isVisible());
    }

    void aFileDialogOnTheWayIsLeft() {
        const PadStudio studio;
        VirtualPad pad(studio);
        studio.play(drawnLevel({"PE...", ".....", "....."}));
        pad.move("R");
        studio.pass(40);
        QVERIFY(pad.choose("Save replay…"));
        QVERIFY(QApplication::activeModalWidget() != nullptr);
        QVERIFY(QCoreApplication::testAttribute(Qt::AA_DontUseNativeDialogs));
        pad.tap(padB);
        QVERIFY(QApplication::activeModalWidget() == nullptr);
        studio.regainFocus();
        Studio::press(Qt::Key_Shift);
        QVERIFY(!QCoreApplication::testAttribute(Qt::AA_DontUseNativeDialogs));
    }

    void aPadNeitherEditsNorTypes() {
        const PadStudio studio;
        VirtualPad pad(studio);
        const Level level = room("Mine");
        studio.edit(level);
        for (const auto button : {padA, padX, padY, padStart, padBack, padLeftShoulder, padRightShoulder})
            pad.tap(button);
        for (const QChar direction : QString("RDRULDR")) {
            pad.move(direction);
            QVERIFY(!studio.window().editor().isAncestorOf(QApplication::focusWidget()));
        }
        QCOMPARE(studio.level(), level);
        pad.tap(padB);

        QVERIFY(pad.choose("Maze race"));
        QVERIFY(pad.choose("Join a race"));
        studio.type("invitation", "ws:");
        for (const auto button : {padX, padY, padStart, padA})
            pad.tap(button);
        QCOMPARE(studio.find<QLineEdit>("invitation").text(), "ws:");
        QCOMPARE(PadStudio::focusText(), "Join");
        pad.tap(padB);
        QVERIFY(studio.page()->inherits("lc::HomePage"));
    }

    void nothingHappensWhileTheWindowIsNotActive() {
        const PadStudio studio;
        VirtualPad pad(studio);
        studio.play(room("Mine"));
        {
            // Not a widget, so for the widgets it is as another program's.
            QWindow other;
            other.show();
            other.requestActivate();
            QTRY_VERIFY(QApplication::activeWindow() == nullptr);
            pad.tap(padStart);
            pad.tap(padA);
            pad.move("D");
            QCOMPARE(studio.playPage().phase(), PlayPage::Phase::Paused);
        }
        studio.regainFocus();
        QCOMPARE(PadStudio::focusText(), "Resume");
        pad.tap(padA);
        QCOMPARE(studio.playPage().phase(), PlayPage::Phase::Running);
    }
};

LC_TEST_SUITE(GamepadMenuTest)

} // namespace lc::test

#include "gamepad_menu_test.moc"
