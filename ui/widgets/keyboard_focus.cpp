#include "ui/widgets/keyboard_focus.h"

#include "ui/widgets/flat_style.h"
#include "ui/widgets/theme.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QFocusEvent>
#include <QGuiApplication>
#include <QLayout>
#include <QPainter>
#include <QStyleHints>

namespace lc {
namespace {

void addLaidOut(const QLayout* layout, QWidgetList& widgets) {
    for (int index = 0; layout != nullptr && index < layout->count(); ++index) {
        QLayoutItem* item = layout->itemAt(index);
        if (item != nullptr && item->widget() != nullptr)
            widgets.append(item->widget());
        else if (item != nullptr)
            addLaidOut(item->layout(), widgets);
    }
}

void addShown(QWidget* widget, QWidgetList& shown) {
    shown.append(widget);
    QWidgetList laidOut;
    addLaidOut(widget->layout(), laidOut);
    QWidgetList children = widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    children.removeIf([](const QWidget* child) { return child->isWindow() || !child->isVisible(); });
    // What no layout places comes last, in reading order.
    std::ranges::stable_sort(children, {}, [&laidOut](const QWidget* child) {
        return std::tuple(static_cast<size_t>(laidOut.indexOf(child)), child->y(), child->x());
    });
    for (QWidget* child : std::as_const(children))
        addShown(child, shown);
}

} // namespace

bool tabInLayoutOrder(QWidget& window, bool forwards) {
    QWidgetList shown;
    addShown(&window, shown);
    if (!forwards)
        std::ranges::reverse(shown);
    std::rotate(shown.begin(), shown.begin() + shown.indexOf(window.focusWidget()) + 1, shown.end());
    const bool stopsAtAll = QGuiApplication::styleHints()->tabFocusBehavior() == Qt::TabFocusAllControls;
    const Qt::FocusPolicy needed = stopsAtAll ? Qt::TabFocus : Qt::StrongFocus;
    const auto stop = std::ranges::find_if(std::as_const(shown), [needed](const QWidget* widget) {
        // Of several choices, Tab stops at the chosen one, and the arrows go on from there.
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        const QButtonGroup* group = button != nullptr ? button->group() : nullptr;
        if (group != nullptr && group->exclusive() && group->checkedButton() != nullptr)
            return button->isChecked() && button->isEnabled();
        return widget->isEnabled() && widget->focusProxy() == nullptr && (widget->focusPolicy() & needed) == needed;
    });
    if (stop == shown.cend())
        return false;
    (*stop)->setFocus(forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

FocusRing::FocusRing(QWidget* view) : QWidget(view) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    view->installEventFilter(this);
    hide();
}

bool FocusRing::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusIn) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        setVisible(reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason);
        raise();
    } else if (event->type() == QEvent::FocusOut) {
        hide();
    }
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    return false;
}

void FocusRing::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawRounded(painter, rect(), 4, Qt::transparent, theme().accent, 2);
}

} // namespace lc
