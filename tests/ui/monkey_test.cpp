#include "core/engine/random.h"
#include "tests/support/solved_level.h"
#include "tests/ui/studio.h"

#include <QAbstractItemDelegate>
#include <QApplication>
#include <QFileDialog>
#include <QRegularExpression>
#include <QThread>
#include <QTimer>

namespace lc::test {
namespace {

/// Clicks, drags and presses keys at random in whatever is on top. It types no punctuation, so it can spell no
/// address, and it leaves file dialogs and the switch that opens a race to the network alone.
class Monkey {
public:
    Monkey(QWidget& window, quint32 seed) : m_window(window), m_random(seed) {}

    /// Goes by a timer, so that it carries on inside a menu's or a dialog's own event loop.
    void act(int times) {
        m_left = times;
        QEventLoop loop;
        next(loop);
        loop.exec();
    }

private:
    int roll(qsizetype sides) { return static_cast<int>(m_random.next() % sides); }

    static QWidget* overlay() {
        return QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                 : QApplication::activeModalWidget();
    }

    void next(QEventLoop& loop) {
        QTimer::singleShot(0, &loop, [this, &loop] {
            // QTest handles events in the middle of a click, and a person cannot begin another there.
            const int depth = QThread::currentThread()->loopLevel();
            if (m_busyDepths.contains(depth))
                return next(loop);
            m_busyDepths.insert(depth);
            const auto done = qScopeGuard([&] { m_busyDepths.remove(depth); });
            QWidget* top = overlay();
            if (m_left == 0 && top == nullptr)
                return loop.quit();
            next(loop);
            if (top != nullptr && (m_left == 0 || qobject_cast<QFileDialog*>(top) != nullptr)) {
                top->close();
                return;
            }
            --m_left;
            poke(top != nullptr ? *top : m_window);
        });
    }

    void poke(QWidget& top) {
        if (!top.isVisible())
            top.show();
        if (QApplication::activePopupWidget() == nullptr && QApplication::activeWindow() != &top)
            top.activateWindow();
        for (QAbstractButton* button : top.findChildren<QAbstractButton*>()) {
            if (button->text() == "Open to my network")
                button->setEnabled(false);
        }
        if (roll(2) == 0)
            pressKey(*top.windowHandle());
        else
            useMouse(top);
        if (auto* page = qobject_cast<GamePage*>(QApplication::focusWidget()); page && page->ticker().isRunning())
            page->ticker().pass(0.05);
    }

    void pressKey(QWindow& window) {
        static const QList<Qt::Key> named{Qt::Key_Up,  Qt::Key_Down,   Qt::Key_Left,   Qt::Key_Right,     Qt::Key_Space,
                                          Qt::Key_Tab, Qt::Key_Return, Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_F5};
        const int kind = roll(100);
        const auto key = kind < 2    ? Qt::Key_Escape
                         : kind < 30 ? named[roll(4)]
                         : kind < 55 ? named[roll(named.size())]
                         : kind < 70 ? static_cast<Qt::Key>(Qt::Key_0 + roll(10))
                                     : static_cast<Qt::Key>(Qt::Key_A + roll(26));
        const Qt::KeyboardModifier modifier = roll(8) == 0   ? Qt::ControlModifier
                                              : roll(8) == 0 ? Qt::ShiftModifier
                                                             : Qt::NoModifier;
        // A press can close the window that it goes to.
        const QPointer<QWindow> target = &window;
        const auto send = [&](QEvent::Type type) {
            const bool isCharacter = key <= Qt::Key_Z && modifier != Qt::ControlModifier;
            if (target)
                qt_handleKeyEvent(target, type, key, modifier,
                                  isCharacter ? QString(QChar(static_cast<char16_t>(key))).toLower() : QString());
        };
        send(QEvent::KeyPress);
        if (roll(8) > 0)
            send(QEvent::KeyRelease);
        // Enter in a list's editor commits through the event queue, which no person's next input could overtake.
        for (QAbstractItemDelegate* delegate : m_window.findChildren<QAbstractItemDelegate*>())
            QCoreApplication::sendPostedEvents(delegate, QEvent::MetaCall);
    }

    void useMouse(QWidget& top) {
        const auto anywhere = [&] {
            return QPoint(1 + roll(std::max(1, top.width() - 1)), 1 + roll(std::max(1, top.height() - 1)));
        };
        QList<QAbstractButton*> buttons = top.findChildren<QAbstractButton*>();
        buttons.removeIf(
            [&top](const QAbstractButton* button) { return !button->isVisible() || button->window() != &top; });
        const QWidget* aim = !buttons.isEmpty() && roll(4) == 0 ? buttons[roll(buttons.size())] : nullptr;
        const QPoint from = aim != nullptr ? aim->mapTo(&top, aim->rect().center()) : anywhere();
        const QPoint to = aim == nullptr && roll(3) == 0 ? anywhere() : from;
        const Qt::MouseButton button = roll(10) == 0 ? Qt::RightButton : Qt::LeftButton;
        if (!QRect(QPoint(), top.windowHandle()->size()).contains(from))
            return;
        const QPointer<QWindow> window = top.windowHandle();
        QTest::mousePress(window, button, {}, from);
        if (window && window->isVisible() && QRect(QPoint(), window->size()).contains(to))
            QTest::mouseMove(window, to);
        if (window)
            QTest::mouseRelease(window, button, {}, QRect(QPoint(), window->size()).contains(to) ? to : QPoint(1, 1));
    }

    QWidget& m_window;
    Random m_random;
    int m_left = 0;
    QSet<int> m_busyDepths;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void nothingCrashesOrWarns_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<quint32>("seed");
        const auto first = static_cast<quint32>(qEnvironmentVariableIntValue("LC_MONKEY_SEED"));
        QTest::newRow("puzzle") << "Puzzle" << first + 1;
        QTest::newRow("platformer") << "Platformer" << first + 2;
        QTest::newRow("dungeon") << "Dungeon" << first + 3;
        QTest::newRow("maze") << "Maze race" << first + 4;
    }

    /// 5,000 in each game, in rounds that begin in its play, its editor or its menu.
    void nothingCrashesOrWarns() {
        QFETCH(QString, game);
        QFETCH(quint32, seed);
        // The offscreen platform says so whenever it is asked for what only a real screen has.
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
        qputenv("LEVELCRAFTER_COMMUNITY", "off");
        const auto restore = qScopeGuard([] { qunsetenv("LEVELCRAFTER_COMMUNITY"); });
        for (quint32 round = 0; round < 20; ++round) {
            const Studio studio;
            studio.window().resize(1024, 600);
            studio.click(game);
            const Level level =
                game == "Dungeon"
                    ? smallDungeon(round)
                    : must(studio.library().levels().load(game == "Puzzle" ? "builtin-07" : "builtin-athletic-03"))
                          .level;
            if (game == "Maze race")
                studio.click(QStringList{"Endless", "Workshop", "Host a race"}.at(round % 3));
            else if (round % 4 == 0)
                studio.window().play({.levels = {{{}, level}}});
            else if (round % 4 < 3)
                studio.edit(level);
            Monkey(studio.window(), seed * 100 + round).act(250);
            LC_VERIFY_OK(studio.library().levels().list());
        }
    }
};

LC_TEST_SUITE(MonkeyTest)

} // namespace lc::test

#include "monkey_test.moc"
