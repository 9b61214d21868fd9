#include "ui/editor/canvas_input.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace lc {
namespace {

/// How near a handle the mouse must be, in points.
constexpr int handleReach = 6;

} // namespace

CanvasInput::CanvasInput(Canvas& canvas, EditSession& session)
    : QObject(&canvas), m_canvas(canvas), m_session(session) {
    canvas.installEventFilter(this);
    canvas.viewport()->installEventFilter(this);
    canvas.viewport()->setMouseTracking(true);
    connect(&session, &EditSession::toolChanged, this, &CanvasInput::showCursorShape);
    connect(&session.objects(), &ObjectEditor::kindChanged, this, &CanvasInput::showCursorShape);
    m_edge.setInterval(30);
    connect(&m_edge, &QTimer::timeout, this, [this] {
        const QRect pointer(m_place.toPoint(), QSize(1, 1));
        const QPoint beyond = pointer.topLeft() - movedInside(pointer, m_canvas.viewport()->rect()).topLeft();
        if (beyond.isNull() || (!m_session.stroke() && !m_session.objects().isDragging()))
            return;
        m_canvas.panBy(-beyond / 2);
        move(m_place, QGuiApplication::keyboardModifiers());
    });
}

bool CanvasInput::eventFilter(QObject* watched, QEvent* event) {
    if (event->isInputEvent())
        m_canvas.noteActivity();
    // A suggestion that has the keyboard's focus must not hide the board from the mouse.
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::MouseButtonPress)
        m_canvas.setAdvice({});
    if (event->type() == QEvent::ContextMenu) {
        // The mouse asks for the menu when it is pressed, since its right button mostly erases.
        if (static_cast<QContextMenuEvent*>(event)->reason() == QContextMenuEvent::Keyboard) {
            m_canvas.setPointer(cursor());
            emit menuRequested(
                m_canvas.viewport()->mapToGlobal(m_canvas.visualRect(m_session.model().indexOf(cursor())).center()));
        }
        return true;
    }
    if (watched != &m_canvas)
        return viewportEvent(event);
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide)
        release();
    if (event->type() == QEvent::KeyPress) {
        // The view's own keys would search and select, so it is not given the other keys.
        const QKeyEvent& pressed = *static_cast<QKeyEvent*>(event);
        event->setAccepted(pressObjectKey(pressed) || pressKey(pressed));
        return pressed.key() != Qt::Key_Tab && pressed.key() != Qt::Key_Backtab;
    }
    if (event->type() == QEvent::KeyRelease) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (!key->isAutoRepeat() && QList<int>{Qt::Key_Space, Qt::Key_Return, Qt::Key_Enter}.contains(key->key()))
            usePen(false, false);
    }
    return false;
}

bool CanvasInput::viewportEvent(QEvent* event) {
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (event->type() == QEvent::Leave) {
        m_canvas.setPointer({});
        m_canvas.setPointing({});
    }
    if (!mouse)
        return false;
    if (event->type() == QEvent::MouseMove)
        move(mouse->position(), mouse->modifiers());
    else if (event->type() != QEvent::MouseButtonRelease)
        press(*mouse);
    else if (mouse->button() == m_button) {
        move(mouse->position(), mouse->modifiers());
        release();
    }
    return true;
}

PointerState CanvasInput::pointing(Qt::KeyboardModifiers modifiers) const {
    const QPointF place = m_canvas.placeAt(m_place);
    return {place, m_canvas.placeAt(m_place + QPointF(handleReach, 0)).x() - place.x(),
            modifiers.testFlag(Qt::ShiftModifier), modifiers.testAnyFlags(Qt::ControlModifier | Qt::AltModifier)};
}

void CanvasInput::askForMenu(const QMouseEvent& event) {
    release();
    const QPoint cell = m_session.nearestCell(m_canvas.cellAt(m_place));
    m_session.selection().setCurrentIndex(m_session.model().indexOf(cell), QItemSelectionModel::NoUpdate);
    m_session.moveTo(cell);
    m_canvas.setPointer(cell);
    if (isOnObjects())
        m_session.objects().pointAt(pointing({}));
    emit menuRequested(event.globalPosition().toPoint());
}

void CanvasInput::press(const QMouseEvent& event) {
    m_canvas.setFocus(Qt::MouseFocusReason);
    m_place = event.position();
    const bool erases = (m_session.isPainting() || m_session.tool() == ToolKind::Eraser || m_session.isPasting()) &&
                        !event.modifiers().testFlag(Qt::ControlModifier);
    if (event.button() == Qt::RightButton && !erases)
        return askForMenu(event);
    m_session.objects().release();
    m_button = event.button();
    m_anchor.reset();
    m_panning = m_button == Qt::MiddleButton || m_session.tool() == ToolKind::Hand;
    showCursorShape();
    if (m_panning || (m_button != Qt::LeftButton && m_button != Qt::RightButton))
        return;
    const QPoint cell = m_canvas.cellAt(m_place);
    const QModelIndex index = m_session.model().indexOf(cell);
    if (index.isValid())
        m_session.selection().setCurrentIndex(index, QItemSelectionModel::NoUpdate);
    if (isOnObjects())
        m_session.objects().press(pointing(event.modifiers()));
    else if (!event.modifiers().testAnyFlags(Qt::AltModifier | Qt::ControlModifier))
        m_session.press(cell, event.modifiers().testFlag(Qt::ShiftModifier), m_button == Qt::RightButton);
    else if (index.isValid())
        m_session.chooseTile(m_session.model().grid().at(cell));
    m_edge.start();
}

void CanvasInput::move(QPointF place, Qt::KeyboardModifiers modifiers) {
    const QPointF before = std::exchange(m_place, place);
    if (m_panning) {
        m_canvas.panBy(place - before);
        return;
    }
    m_canvas.setPointer(m_canvas.cellAt(place));
    // A stroke made by keyboard does not follow a mouse that is nudged.
    if (m_button != Qt::NoButton || !m_session.stroke())
        m_session.moveTo(m_canvas.cellAt(place), modifiers.testFlag(Qt::ShiftModifier));
    m_session.objects().moveTo(pointing(modifiers));
    m_canvas.setPointing(pointing(modifiers));
    showCursorShape();
}

void CanvasInput::release() {
    m_button = Qt::NoButton;
    m_panning = false;
    m_edge.stop();
    m_session.release();
    showCursorShape();
}

QPoint CanvasInput::cursor() const {
    return m_session.nearestCell(LevelModel::cellOf(m_canvas.currentIndex()));
}

bool CanvasInput::pressObjectKey(const QKeyEvent& event) {
    ObjectEditor& objects = m_session.objects();
    if (!isOnObjects())
        return false;
    const int key = event.key();
    const QHash<int, QPoint> steps{
        {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}, {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}};
    const bool isFine = event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    const bool enters = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        objects.erase();
    } else if (enters && objects.single() >= 0) {
        emit settingsRequested();
    } else if (enters || key == Qt::Key_Space) {
        m_canvas.setPointer(cursor());
        m_canvas.setPointing({});
        if (!event.isAutoRepeat())
            objects.useCell(cursor());
    } else if (steps.contains(key) && !objects.selected().isEmpty()) {
        m_canvas.setPointing({});
        if (event.modifiers().testFlag(Qt::ShiftModifier))
            objects.stretch(steps[key], isFine);
        else
            objects.nudge(steps[key], isFine);
        m_canvas.reveal(objects.focusArea());
    } else {
        return false;
    }
    return true;
}

bool CanvasInput::pressKey(const QKeyEvent& event) {
    const bool shift = event.modifiers().testFlag(Qt::ShiftModifier);
    const int stride = event.modifiers().testFlag(Qt::ControlModifier) ? 8 : 1;
    const int width = m_session.model().grid().width();
    const int page = std::max(1, static_cast<int>(m_canvas.visibleArea().height()) - 1);
    const QHash<int, QPoint> steps{{Qt::Key_Up, {0, -stride}},   {Qt::Key_Down, {0, stride}},
                                   {Qt::Key_Left, {-stride, 0}}, {Qt::Key_Right, {stride, 0}},
                                   {Qt::Key_Home, {-width, 0}},  {Qt::Key_End, {width, 0}},
                                   {Qt::Key_PageUp, {0, -page}}, {Qt::Key_PageDown, {0, page}}};
    switch (event.key()) {
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!event.isAutoRepeat())
            usePen(true, shift);
        return true;
    case Qt::Key_Escape:
        m_session.cancel();
        return true;
    case Qt::Key_Delete:
    case Qt::Key_Backspace:
        if (m_session.selectedArea().isEmpty())
            m_session.eraseArea(Canvas::tr("Erase"), {cursor(), cursor()});
        m_session.eraseSelection();
        return true;
    default:
        if (steps.contains(event.key()))
            step(steps[event.key()], shift);
        return steps.contains(event.key());
    }
}

void CanvasInput::usePen(bool down, bool shift) {
    if (m_button != Qt::NoButton || isOnObjects())
        return;
    m_canvas.setPointer(cursor());
    if (down && !m_session.stroke()) {
        m_session.selection().setCurrentIndex(m_session.model().indexOf(cursor()), QItemSelectionModel::NoUpdate);
        m_session.press(cursor(), shift);
    } else if (down || (m_session.stroke() && !m_session.stroke()->needsSecondPoint())) {
        m_session.release();
    }
}

void CanvasInput::step(QPoint distance, bool shift) {
    const QPoint from = cursor();
    const QPoint to = m_session.nearestCell(from + distance);
    m_session.selection().setCurrentIndex(m_session.model().indexOf(to), QItemSelectionModel::NoUpdate);
    m_canvas.scrollTo(m_canvas.currentIndex());
    m_canvas.setPointer(to);
    m_canvas.setPointing({});
    if (shift && !isOnObjects() && !m_session.stroke() && !m_session.isPasting()) {
        m_anchor = m_anchor.value_or(from);
        m_session.setTool(ToolKind::Select);
        m_session.select(spanOf(*m_anchor, to));
    } else {
        m_anchor.reset();
        m_session.moveTo(to, shift);
    }
}

void CanvasInput::showCursorShape() {
    if (isOnObjects() && !m_panning) {
        const ObjectHit& hit = m_canvas.hover().hit;
        const bool places = hit.part == ObjectHit::Nothing && !m_session.objects().kind().isEmpty();
        return m_canvas.viewport()->setCursor(places ? Qt::CrossCursor : cursorFor(hit));
    }
    const bool movable =
        m_session.tool() == ToolKind::Select && m_session.selectedArea().contains(m_canvas.cellAt(m_place));
    m_canvas.viewport()->setCursor(m_panning                            ? Qt::ClosedHandCursor
                                   : m_session.tool() == ToolKind::Hand ? Qt::OpenHandCursor
                                   : movable || m_session.isPasting()   ? Qt::SizeAllCursor
                                                                        : Qt::ArrowCursor);
}

} // namespace lc
