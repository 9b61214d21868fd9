#include "core/games/games.h"
#include "core/race/client.h"
#include "tests/ui/studio.h"
#include "ui/games/maze/carving_screen.h"
#include "ui/games/maze/solo_screen.h"
#include "ui/play/cards/win_card.h"
#include "ui/play/scene/game_view.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/card_grid.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QSpinBox>
#include <QWindow>

namespace lc::test {

/// No card takes a press or a key that began before it showed.
class CardInputTest : public QObject {
    Q_OBJECT

    static void sendKey(QEvent::Type type, int key, bool repeated, quint64 time = 0) {
        QKeyEvent event(type, key, {}, key == Qt::Key_Space ? " " : "", repeated);
        event.setTimestamp(time);
        if (QWidget* focused = QApplication::focusWidget())
            QApplication::sendEvent(focused, &event);
    }
    /// A repeat as Qt often delivers it on X11.
    static void sendUnmarkedRepeat(int key) {
        sendKey(QEvent::KeyRelease, key, false, 500);
        sendKey(QEvent::KeyPress, key, false, 500);
    }
    /// What a widget gets of a key that is already down: its repeats, and then its release.
    static void finishHeldKey(int key) {
        sendUnmarkedRepeat(key);
        for (int repeat = 0; repeat < 3; ++repeat) {
            sendKey(QEvent::KeyRelease, key, true);
            sendKey(QEvent::KeyPress, key, true);
        }
        sendKey(QEvent::KeyRelease, key, false);
    }
    static void sendMouse(QWidget* widget, QEvent::Type type, QPoint place) {
        const Qt::MouseButton button = type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton;
        const Qt::MouseButtons held = type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton;
        QMouseEvent event(type, place, widget->mapToGlobal(place), button, held, {});
        QApplication::sendEvent(widget, &event);
    }
    static void finishDoubleClick(QWidget* widget, QPoint place) {
        sendMouse(widget, QEvent::MouseButtonDblClick, place);
        sendMouse(widget, QEvent::MouseButtonRelease, place);
    }

    /// The card of the button that has the focus.
    static QWidget* focusedCard() {
        QWidget* card = QApplication::focusWidget();
        while (card != nullptr && !card->inherits("lc::ChoiceCard") && !card->inherits("lc::WinCard") &&
               !card->inherits("lc::HowToPlay"))
            card = card->parentWidget();
        return card;
    }

    static QStringList textsOf(const QWidget& card) {
        QStringList texts;
        for (const QLineEdit* field : card.findChildren<QLineEdit*>())
            texts.append(field->text());
        for (const Banner* problem : card.findChildren<Banner*>())
            texts.append(problem->text());
        return texts;
    }

    static void showCard(const Studio& studio, const QString& kind) {
        if (kind == "win") {
            studio.window().play({.levels = {{{}, drawnLevel({"P.E", "...", "..."})}}});
            Studio::press(Qt::Key_Space);
            studio.walk("RR");
            studio.tick(20);
        } else if (kind == "pause") {
            studio.window().play({.levels = {{{}, room("Paused")}}});
            Studio::press(Qt::Key_P);
        } else if (kind == "loss") {
            loseToTheBoss(studio);
        } else if (kind == "how to play") {
            studio.click("How to play");
        } else {
            showMazeCard(studio, kind);
        }
        QCoreApplication::processEvents();
    }

    static void loseToTheBoss(const Studio& studio) {
        const Game& game = *findLevelGame("dungeon");
        Level level = game.blankLevel(Difficulty::Custom, {8, 8});
        level.grid = Grid(level.grid.size());
        level.grid.set({1, 1}, game.schema->tileNamed("player").value_or(emptyTile));
        level.grid.set({2, 1}, game.schema->tileNamed("boss").value_or(emptyTile));
        studio.window().play({.levels = {{{}, level}}});
        Studio::settle();
        for (int turn = 0; turn < 100 && studio.run().outcome == Outcome::Playing; ++turn)
            studio.walk("R");
        studio.tick(40);
    }

    static void showMazeCard(const Studio& studio, const QString& kind) {
        studio.click("Maze race");
        if (kind == "join") {
            studio.click("Join a race");
        } else if (kind == "leave the race") {
            studio.click("Host a race");
            studio.click("Start the race");
            if (eventually([&] { return studio.says("Round 1"); }))
                studio.click("Back");
        } else if (kind == "maze pause") {
            studio.click("Endless");
            Studio::press(Qt::Key_P);
        } else {
            studio.click("Endless");
            auto& solo = studio.find<race::SoloScreen>();
            solo.playMaze({2, 1}, race::MazeTheme::numbered(1));
            // In a maze of two by two, these two keys together always lead home.
            QTest::keyPress(&solo, Qt::Key_Right);
            QTest::keyPress(&solo, Qt::Key_Down);
            for (int second = 0; second < 20 && focusedCard() == nullptr; ++second)
                solo.ticker().pass(1);
        }
    }

private slots:
    void aCardIgnoresWhatBeganBeforeItShowed_data() {
        QTest::addColumn<QString>("kind");
        for (const char* kind :
             {"win", "loss", "pause", "how to play", "maze pause", "maze win", "join", "leave the race"})
            QTest::newRow(kind) << kind;
    }

    void aCardIgnoresWhatBeganBeforeItShowed() {
        QFETCH(const QString, kind);
        const Studio studio;
        showCard(studio, kind);
        const QPointer<QWidget> card = focusedCard();
        QVERIFY(card != nullptr);
        const QWidget* focused = QApplication::focusWidget();
        QList<QPushButton*> buttons = card->findChildren<QPushButton*>();
        buttons.removeIf([](const QPushButton* button) { return !button->isVisible(); });
        const auto presses = std::make_shared<int>(0);
        for (const QPushButton* button : std::as_const(buttons))
            connect(button, &QPushButton::pressed, this, [presses] { ++*presses; });
        const QStringList texts = textsOf(*card);
        const auto isUntouched = [&] {
            return card && card->isVisible() && *presses == 0 && QApplication::focusWidget() == focused &&
                   textsOf(*card) == texts;
        };

        for (const int key : {Qt::Key_Return, Qt::Key_Space, Qt::Key_Escape, Qt::Key_Tab, Qt::Key_Down, Qt::Key_R}) {
            finishHeldKey(key);
            QVERIFY2(isUntouched(), qPrintable(QKeySequence(key).toString()));
        }
        for (QPushButton* button : std::as_const(buttons)) {
            finishDoubleClick(button, button->rect().center());
            QVERIFY2(isUntouched(), qPrintable(button->text()));
            sendMouse(button, QEvent::MouseMove, button->rect().center());
            sendMouse(button, QEvent::MouseButtonRelease, button->rect().center());
            QVERIFY2(isUntouched(), qPrintable(button->text()));
        }
        QTest::mouseClick(buttons.first(), Qt::LeftButton);
        QCOMPARE(*presses, 1);
    }

    void aFingerThatIsDownWhenTheWinCardShowsPressesNothing() {
        const Studio studio;
        showCard(studio, "win");
        const QWidget* onward = QApplication::focusWidget();
        const QPoint place = onward->mapTo(&studio.window(), onward->rect().center());
        studio.click("Play again");
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        QWindow* window = studio.window().windowHandle();
        Studio::press(Qt::Key_Space);
        studio.walk("RR");
        QTest::touchEvent(window, screen.get()).press(0, place, window);
        studio.tick(20);
        QTest::touchEvent(window, screen.get()).move(0, place + QPoint(1, 0), window);
        QTest::touchEvent(window, screen.get()).release(0, place, window);
        QVERIFY(studio.find<WinCard>().isVisible());

        // Far enough from the first not to be a double tap.
        QTest::touchEvent(window, screen.get()).press(0, place + QPoint(20, 0), window);
        QTest::touchEvent(window, screen.get()).release(0, place + QPoint(20, 0), window);
        QVERIFY(!studio.find<WinCard>().isVisible());
    }

    void aKeyThatIsReleasedOnACardIsNotLeftHeld() {
        const Studio studio;
        studio.window().play(Playlist::ofIds({"builtin-athletic-01"}));
        Studio::settle();
        sendKey(QEvent::KeyPress, Qt::Key_Right, false);
        Studio::press(Qt::Key_P);
        finishHeldKey(Qt::Key_Right);
        Studio::press(Qt::Key_P);
        const QPoint before = studio.run().cell;
        studio.tick(20);
        QCOMPARE(studio.find<PlayPage>().phase(), PlayPage::Phase::Running);
        QCOMPARE(studio.run().cell.x(), before.x());
    }

    void aKeyThatIsStillHeldDoesNotRestartALostRun() {
        const Studio studio;
        studio.window().play({.levels = {{{}, room("Lost")}}});
        sendKey(QEvent::KeyPress, Qt::Key_Space, false);
        studio.walk("DD");
        finishHeldKey(Qt::Key_Space);
        QCOMPARE(studio.run().outcome, Outcome::Died);
        Studio::press(Qt::Key_Space);
        QCOMPARE(studio.run().outcome, Outcome::Playing);
    }

    void theKeyThatOpensAMazeScreenDoesNotActOnIt() {
        const Studio studio;
        studio.click("Maze race");
        studio.click("Workshop");
        finishHeldKey(Qt::Key_Return);
        QVERIFY(studio.find<race::CarvingScreen>().ticker().isRunning());
        sendKey(QEvent::KeyPress, Qt::Key_P, false);
        sendKey(QEvent::KeyPress, Qt::Key_P, true);
        sendKey(QEvent::KeyRelease, Qt::Key_P, false);
        QVERIFY(!studio.find<race::CarvingScreen>().ticker().isRunning());
        studio.click("Back");

        studio.click("Host a race");
        QVERIFY(eventually([&] { return studio.says("Send the invitation"); }));
        finishHeldKey(Qt::Key_Return);
        // The server answers in order, so a start would have come before this size.
        studio.find<QSpinBox>("raceSize").setValue(3);
        race::Client guest;
        studio.click("Copy the invitation");
        guest.join(must(race::Invitation::parse(QApplication::clipboard()->text())), "Guest", {});
        QVERIFY(eventually([&] { return guest.state() == race::Client::State::Joined && guest.nextMazeSize() == 3; }));
        QCOMPARE(guest.phase(), race::Phase::Lobby);
    }

    void aDoubleClickOnPlayAgainDoesNotSkipThePreview() {
        const Studio studio;
        studio.window().play({.levels = {{{}, drawnLevel({"P.E", "...", "..*"})}}});
        QWidget* board = studio.page()->findChild<GameView*>()->viewport();
        const auto send = [board](QEvent::Type type, quint64 time) {
            QMouseEvent event(type, QPoint(5, 5), board->mapToGlobal(QPoint(5, 5)), Qt::LeftButton, Qt::LeftButton, {});
            event.setTimestamp(time);
            QApplication::sendEvent(board, &event);
        };
        send(QEvent::MouseButtonPress, 1000);
        studio.walk("RR");
        studio.tick(20);
        studio.click("Play again");
        send(QEvent::MouseButtonDblClick, 9000);
        studio.tick();
        QVERIFY(studio.text("prompt").startsWith("Remember the bombs"));
    }

    void leavingACardStartsNothingOnTheFirstScreen() {
        const Studio studio;
        const QWidget* home = studio.page();
        showCard(studio, "win");
        studio.click("Done");
        auto* cards = home->findChild<CardGrid*>();
        finishDoubleClick(cards->viewport(), cards->visualRect(cards->model()->index(0, 0)).center());
        QCOMPARE(studio.page(), home);
        cards->setCurrentIndex(cards->model()->index(0, 0));
        finishHeldKey(Qt::Key_Return);
        QCOMPARE(studio.page(), home);
        Studio::press(Qt::Key_Return);
        QCOMPARE(studio.page(), &studio.find<PlayPage>());
    }
};

LC_TEST_SUITE(CardInputTest)

} // namespace lc::test

#include "card_input_test.moc"
