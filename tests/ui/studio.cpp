#include "tests/ui/studio.h"

#include "ui/widgets/banner.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QTabBar>
#include <QThread>

namespace lc::test {

Studio::Studio() {
    start();
}

void Studio::start() {
    m_window.reset();
    m_window = std::make_unique<StudioWindow>(folder(), nullptr, online::Options{.keyring = m_keyring});
    m_window->setWindowState(Qt::WindowNoState);
    m_window->resize(1280, 720);
    m_window->show();
    regainFocus();
}

void Studio::settle() {
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        auto* window = qobject_cast<StudioWindow*>(widget);
        if (window == nullptr)
            continue;
        BlockingCalls(window->library()).settle();
        // It passes the library's answers on through the event loop.
        QCoreApplication::sendPostedEvents(&window->online().sharing(), QEvent::MetaCall);
        while (window->document().isBusy() || window->library().isBusy()) {
            QThread::usleep(200);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
            BlockingCalls(window->library()).settle();
        }
    }
}

void Studio::regainFocus() const {
    settle();
    // With no window manager, nothing gives the focus back when a dialog closes.
    QWidget* top = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : m_window.get();
    if (!top->isVisible() || QApplication::activeWindow() == top)
        return;
    top->activateWindow();
    if (!QTest::qWaitFor([top] { return QApplication::activeWindow() == top; }))
        qFatal("The window does not become active");
}

QString Studio::write(const QString& name, const QByteArray& bytes) const {
    QFile file(pathOf(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(name));
    return file.fileName();
}

QString Studio::banner() const {
    return m_window->navigator().banner().text();
}

QString Studio::text(const QString& name) const {
    const auto* label = page()->findChild<QLabel*>(name);
    return label != nullptr && label->isVisible() ? label->text() : QString();
}

bool Studio::says(const QString& text) const {
    return std::ranges::any_of(m_window->findChildren<QLabel*>(),
                               [&](const QLabel* label) { return label->isVisible() && label->text().contains(text); });
}

void Studio::type(const QString& name, const QString& text) const {
    for (QLineEdit* field : m_window->findChildren<QLineEdit*>(name)) {
        if (field->isVisible()) {
            field->setFocus();
            field->selectAll();
            field->insert(text);
            return;
        }
    }
    qFatal("There is no field “%s”", qPrintable(name));
}

void Studio::showTab(const QString& text, const QWidget* place) const {
    QCoreApplication::processEvents();
    for (QTabBar* tabs : (place ? place : m_window.get())->findChildren<QTabBar*>()) {
        for (int tab = 0; tab < tabs->count(); ++tab) {
            if (tabs->isVisible() && tabs->isTabVisible(tab) && tabs->tabText(tab).remove('&') == text) {
                QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
                settle();
                return;
            }
        }
    }
    qFatal("There is no tab “%s”", qPrintable(text));
}

void Studio::edit(const Level& level) const {
    m_window->document().open({level});
    m_window->navigator().goTo(&m_window->editor());
    QCoreApplication::processEvents();
    settle();
}

void Studio::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    settle();
}

void Studio::click(const QString& text, const QWidget* place) const {
    QAbstractButton* found = nullptr;
    const bool appeared = eventually([&] {
        const QWidget* modal = place ? place : QApplication::activeModalWidget();
        for (const QWidget* part : modal ? QList{modal} : QList<const QWidget*>{page(), m_window.get()}) {
            for (QAbstractButton* button : part->findChildren<QAbstractButton*>()) {
                if (!found && button->isVisible() && button->isEnabled() &&
                    (button->text().remove('&') == text || button->accessibleName() == text))
                    found = button;
            }
        }
        return found != nullptr;
    });
    if (!appeared)
        qFatal("There is no button “%s”", qPrintable(text));
    QTest::mouseClick(found, Qt::LeftButton, {}, {10, found->height() / 2});
    regainFocus();
}

void Studio::choose(const QString& text) const {
    const QList<QAction*> actions = m_window->findChildren<QAction*>();
    const auto found = std::ranges::find_if(
        actions, [&](const QAction* action) { return action->isEnabled() && action->text().remove('&') == text; });
    if (found == actions.end())
        qFatal("There is no command “%s”", qPrintable(text));
    (*found)->trigger();
    regainFocus();
}

void Studio::chooseFile(const QString& fileName) const {
    auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr)
        qFatal("No file dialog is open");
    auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
    name->setText(pathOf(fileName));
    QTest::keyClick(name, Qt::Key_Return);
    regainFocus();
}

QPoint Studio::placeOf(QPoint cell) const {
    return find<Canvas>().visualRect(m_window->document().model().indexOf(cell)).center();
}

void Studio::paint(QPoint from, QPoint to) const {
    QWidget* board = find<Canvas>().viewport();
    QTest::mousePress(board, Qt::LeftButton, {}, placeOf(from));
    QTest::mouseMove(board, placeOf(to));
    QTest::mouseRelease(board, Qt::LeftButton, {}, placeOf(to));
}

bool Studio::waitForSolver() const {
    const LiveSolver& solver = m_window->editor().solver();
    return QTest::qWaitFor([&] { return solver.isCurrent() && solver.analysis().progress == LevelAnalysis::Finished; },
                           60'000);
}

bool Studio::waitForAdvice() const {
    return QTest::qWaitFor([this] { return m_window->editor().advisor().isFinished(); }, 240'000);
}

void Studio::tick(int ticks) const {
    qobject_cast<GamePage*>(page())->ticker().pass(ticks / 20.0 + 1e-9);
    settle();
}

void Studio::walk(const QString& moves) const {
    const std::array arrows{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right};
    for (const QChar move : moves) {
        press(arrows.at(QString("UDLR").indexOf(move)));
        tick(4);
    }
}

RunResult Studio::run() const {
    return qobject_cast<GamePage*>(page())->scene()->result();
}

} // namespace lc::test
