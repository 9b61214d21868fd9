#include "ui/club/projector/projector_window.h"

#include "ui/club/projector/projector_controls.h"
#include "ui/widgets/keyboard_focus.h"

#include <QApplication>
#include <QGridLayout>
#include <QKeyEvent>
#include <QScreen>
#include <QStyle>

namespace lc {
namespace {

/// How long the controls stay over the projector.
constexpr std::chrono::seconds afterPointer(3);
constexpr std::chrono::seconds afterKey(15);

} // namespace

ProjectorWindow::ProjectorWindow(Presentation& presentation, QWidget* parent)
    : QWidget(parent, Qt::Window), m_controls(new ProjectorControls(presentation)) {
    setWindowTitle(tr("Projector — LevelCrafter"));
    setAttribute(Qt::WA_Hover);
    QPushButton* fullScreen = pushButton(tr("Full screen (F11)"), "zoom-fit");
    QPushButton* back = pushButton(tr("Back to the studio (Esc)"), "back");
    connect(fullScreen, &QPushButton::clicked, this, &ProjectorWindow::toggleFullScreen);
    connect(back, &QPushButton::clicked, this, &QWidget::close);
    m_controls->addButton(fullScreen);
    m_controls->addButton(back);
    // Both in one cell, so that the controls lie over the projector and move nothing.
    auto* cell = new QGridLayout(this);
    cell->setContentsMargins({});
    cell->addWidget(m_controls, 0, 0, Qt::AlignRight | Qt::AlignBottom);
    m_idle.setSingleShot(true);
    connect(&m_idle, &QTimer::timeout, this, &ProjectorWindow::hideControls);
}

void ProjectorWindow::present(QWidget& projector) {
    qobject_cast<QGridLayout*>(layout())->addWidget(&projector, 0, 0);
    QScreen* own = parentWidget()->screen();
    QList<QScreen*> others = QGuiApplication::screens();
    others.removeAll(own);
    QScreen* target = others.value(0, own);
    setScreen(target);
    setGeometry(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, target->size() * 0.7, target->geometry()));
    showFullScreen();
    projector.show();
    if (others.isEmpty()) {
        activateWindow();
        showControls();
    } else {
        // The studio's own controls stay in the host's sight.
        hideControls();
    }
}

void ProjectorWindow::showControls() {
    m_controls->show();
    m_controls->raise();
    unsetCursor();
    m_idle.start(afterPointer);
}

void ProjectorWindow::hideControls() {
    if (m_controls->underMouse() || QApplication::activePopupWidget() != nullptr) {
        m_idle.start(afterPointer);
        return;
    }
    setFocus();
    m_controls->hide();
    setCursor(Qt::BlankCursor);
}

void ProjectorWindow::toggleFullScreen() {
    setWindowState(windowState() ^ Qt::WindowFullScreen);
}

bool ProjectorWindow::event(QEvent* event) {
    if (event->type() == QEvent::HoverMove) {
        setAttribute(Qt::WA_KeyboardFocusChange, false);
        showControls();
    }
    // The studio's shortcuts are for the studio's window.
    if (event->type() == QEvent::ShortcutOverride) {
        event->accept();
        if (m_controls->isVisible())
            m_idle.start(afterKey);
    }
    return event->type() == QEvent::ShortcutOverride || QWidget::event(event);
}

bool ProjectorWindow::focusNextPrevChild(bool next) {
    showControls();
    m_idle.start(afterKey);
    setAttribute(Qt::WA_KeyboardFocusChange);
    return tabInLayoutOrder(*this, next);
}

void ProjectorWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        close();
    else if (event->key() == Qt::Key_F11)
        toggleFullScreen();
    else
        QWidget::keyPressEvent(event);
}

void ProjectorWindow::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!m_controls->isVisible() || !m_controls->geometry().contains(event->pos()))
        toggleFullScreen();
}

void ProjectorWindow::closeEvent(QCloseEvent* /*event*/) {
    m_idle.stop();
    emit closed();
}

} // namespace lc
