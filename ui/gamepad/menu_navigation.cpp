#include "ui/gamepad/menu_navigation.h"

#include "ui/gamepad/focus_search.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QScrollArea>
#include <QScrollBar>
#include <QShortcut>
#include <QSlider>
#include <QTabBar>

namespace lc {
namespace {

constexpr int mostStepsOfSlider = 50;

/// `root` itself if the focus is elsewhere.
QWidget& focusUnder(QWidget& root) {
    QWidget* focus = root.window()->focusWidget();
    return focus != nullptr && root.isAncestorOf(focus) ? *focus : root;
}

bool isPopup(const QWidget& root) {
    return root.windowType() == Qt::Popup;
}

/// Whether the key was taken.
bool sendKey(QWidget& widget, Qt::Key key) {
    const QPointer<QWidget> receiver = &widget;
    QKeyEvent press(QEvent::KeyPress, key, {});
    const bool isTaken = QCoreApplication::sendEvent(receiver, &press) && press.isAccepted();
    if (QKeyEvent release(QEvent::KeyRelease, key, {}); receiver)
        QCoreApplication::sendEvent(receiver, &release);
    return isTaken;
}

Qt::Key arrowOf(QPoint direction) {
    if (direction.x() != 0)
        return direction.x() < 0 ? Qt::Key_Left : Qt::Key_Right;
    return direction.y() < 0 ? Qt::Key_Up : Qt::Key_Down;
}

bool stepTab(QTabBar& tabs, int by) {
    for (int tab = tabs.currentIndex() + by; tab >= 0 && tab < tabs.count(); tab += by) {
        if (tabs.isTabVisible(tab) && tabs.isTabEnabled(tab)) {
            tabs.setCurrentIndex(tab);
            return true;
        }
    }
    return false;
}

/// False at the control's edge, and for a direction that it has no use for.
bool moveWithin(QWidget& control, QPoint direction) {
    const int sideways = direction.x();
    if (auto* view = qobject_cast<QAbstractItemView*>(&control)) {
        // A table's current column cannot be seen.
        if (sideways != 0 && view->inherits("QTableView") && view->selectionBehavior() == QAbstractItemView::SelectRows)
            return false;
        const QPersistentModelIndex before = view->currentIndex();
        sendKey(*view, arrowOf(direction));
        return view->currentIndex() != before;
    }
    if (sideways == 0)
        return false;
    if (auto* tabs = qobject_cast<QTabBar*>(&control))
        return stepTab(*tabs, sideways);
    if (auto* number = qobject_cast<QAbstractSpinBox*>(&control)) {
        number->stepBy(sideways);
        return true;
    }
    auto* slider = qobject_cast<QSlider*>(&control);
    if (slider != nullptr) {
        const int step = std::max(slider->singleStep(), (slider->maximum() - slider->minimum()) / mostStepsOfSlider);
        slider->setSliderPosition(slider->value() + sideways * step);
    }
    return slider != nullptr;
}

QScrollArea* scrollAreaRound(const QWidget& widget) {
    QWidget* above = widget.parentWidget();
    while (above != nullptr && qobject_cast<QScrollArea*>(above) == nullptr)
        above = above->parentWidget();
    return qobject_cast<QScrollArea*>(above);
}

void focusAndReveal(QWidget* control) {
    if (control == nullptr)
        return;
    control->setFocus(Qt::TabFocusReason);
    for (QScrollArea* area = scrollAreaRound(*control); area != nullptr; area = scrollAreaRound(*area))
        area->ensureWidgetVisible(control);
    if (auto* view = qobject_cast<QAbstractItemView*>(control)) {
        // Some lists mark only what is selected, and their commands are for that.
        if (view->selectionMode() != QAbstractItemView::NoSelection && !view->selectionModel()->hasSelection())
            view->setCurrentIndex(view->currentIndex());
        view->scrollTo(view->currentIndex());
    }
}

} // namespace

void moveInMenu(QWidget& root, QPoint direction) {
    QWidget& focus = focusUnder(root);
    if (isPopup(root)) {
        sendKey(focus, arrowOf(direction));
        return;
    }
    const bool isControl = isPadControl(focus);
    if (isControl && moveWithin(focus, direction))
        return;
    if (QWidget* next = &focus == &root ? nullptr : padControlBeside(root, focus, direction))
        focusAndReveal(next);
    else if (!isControl)
        focusAndReveal(firstPadControl(root));
    // Text may lie beyond the last control.
    else if (const QScrollArea* area = scrollAreaRound(focus))
        area->verticalScrollBar()->setValue(area->verticalScrollBar()->value() + direction.y() * area->height() / 4);
}

void activateInMenu(QWidget& root) {
    QWidget& focus = focusUnder(root);
    if (padFreeAreaOf(focus) != nullptr)
        return;
    if (isPopup(root))
        sendKey(focus, Qt::Key_Return);
    else if (!isPadControl(focus))
        focusAndReveal(firstPadControl(root));
    else if (auto* button = qobject_cast<QAbstractButton*>(&focus))
        button->click();
    else if (auto* choice = qobject_cast<QComboBox*>(&focus))
        choice->showPopup();
    // Not by Enter, which renames on macOS and goes on to a dialog's default button.
    else if (auto* view = qobject_cast<QAbstractItemView*>(&focus); view != nullptr && view->currentIndex().isValid())
        emit view->activated(view->currentIndex());
}

void changeTab(const QWidget& root, int by) {
    const QList<QTabBar*> bars = root.findChildren<QTabBar*>();
    const auto shown = std::ranges::find_if(
        bars, [&root](const QTabBar* tabs) { return tabs->window() == root.window() && isPadControl(*tabs); });
    if (shown != bars.end())
        stepTab(**shown, by);
}

bool goBackFrom(QWidget& root) {
    QWidget& focus = focusUnder(root);
    if (const QWidget* area = padFreeAreaOf(focus); area != nullptr && area->window() == root.window())
        return false;
    // Qt matches shortcuts only to the keys of a real keyboard.
    for (const QWidget* above = &focus; above != nullptr; above = above->isWindow() ? nullptr : above->parentWidget()) {
        for (QShortcut* shortcut : above->findChildren<QShortcut*>(Qt::FindDirectChildrenOnly)) {
            if (shortcut->isEnabled() && shortcut->keys().contains(QKeySequence(Qt::Key_Escape))) {
                emit shortcut->activated();
                return true;
            }
        }
    }
    const bool isOwnWindow = root.window()->parentWidget() != nullptr;
    return sendKey(focus, Qt::Key_Escape) || isOwnWindow;
}

} // namespace lc
