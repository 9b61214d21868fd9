#include "ui/gamepad/focus_search.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollArea>
#include <QSlider>
#include <QTabBar>
#include <QToolBar>

namespace lc {
namespace {

constexpr auto padFreeProperty = "padFree";
/// Neighbours may overlap by this many points.
constexpr int allowedOverlap = 6;
/// What a point to the side counts for, against a point ahead.
constexpr int sidewaysWeight = 4;

QRect screenRectOf(const QWidget& widget) {
    return {widget.mapToGlobal(QPoint()), widget.size()};
}

/// In a list, the way goes on from the current item.
QRect startingRectOf(const QWidget& widget) {
    const auto* view = qobject_cast<const QAbstractItemView*>(&widget);
    const QRect item = view != nullptr ? view->visualRect(view->currentIndex()) & view->viewport()->rect() : QRect();
    return item.isEmpty() ? screenRectOf(widget) : item.translated(view->viewport()->mapToGlobal(QPoint()));
}

/// So that the direction points to the right.
QRect turned(const QRect& rect, QPoint direction) {
    const QRect level = direction.x() != 0 ? rect : QRect(rect.y(), rect.x(), rect.height(), rect.width());
    return direction.x() + direction.y() > 0 ? level : level.translated(-level.left() - level.right(), 0);
}

bool isScrolledAway(const QWidget& control, const QWidget& from) {
    for (const QWidget* above = control.parentWidget(); above != nullptr; above = above->parentWidget()) {
        if (qobject_cast<const QScrollArea*>(above) != nullptr && !above->isAncestorOf(&from))
            return !screenRectOf(*above).intersects(screenRectOf(control));
    }
    return false;
}

bool isOnRail(const QWidget& control) {
    const auto* bar = qobject_cast<const QToolBar*>(control.parentWidget());
    return bar != nullptr && bar->orientation() == Qt::Vertical;
}

QWidgetList padControlsOf(const QWidget& root) {
    QWidgetList controls = root.findChildren<QWidget*>();
    controls.removeIf(
        [&root](const QWidget* child) { return child->window() != root.window() || !isPadControl(*child); });
    return controls;
}

} // namespace

void keepPadOutOf(QWidget& widget) {
    widget.setProperty(padFreeProperty, true);
}

const QWidget* padFreeAreaOf(const QWidget& widget) {
    const QWidget* area = &widget;
    while (area != nullptr && !area->property(padFreeProperty).toBool())
        area = area->parentWidget();
    return area;
}

bool isPadControl(const QWidget& widget) {
    if (!widget.isVisible() || !widget.isEnabled() || widget.size().isEmpty() || padFreeAreaOf(widget) != nullptr)
        return false;
    if (const auto* view = qobject_cast<const QAbstractItemView*>(&widget)) {
        return qobject_cast<const QHeaderView*>(view) == nullptr && view->focusPolicy() != Qt::NoFocus &&
               view->model() != nullptr && view->model()->rowCount(view->rootIndex()) > 0;
    }
    // Whatever its focus policy: Tab passes over the rail, and over the choices of a group that are not chosen.
    if (qobject_cast<const QAbstractButton*>(&widget) != nullptr) {
        const QWidget* owner = widget.parentWidget();
        return qobject_cast<const QLineEdit*>(owner) == nullptr && qobject_cast<const QTabBar*>(owner) == nullptr;
    }
    return qobject_cast<const QTabBar*>(&widget) != nullptr || qobject_cast<const QComboBox*>(&widget) != nullptr ||
           qobject_cast<const QSlider*>(&widget) != nullptr ||
           qobject_cast<const QAbstractSpinBox*>(&widget) != nullptr;
}

QWidget* firstPadControl(const QWidget& root) {
    const QWidgetList controls = padControlsOf(root);
    const auto first = std::ranges::min_element(controls, {}, [](const QWidget* control) {
        const QRect place = screenRectOf(*control);
        return std::tuple(!control->property("primary").toBool(), place.y(), place.x());
    });
    return first == controls.end() ? nullptr : *first;
}

QWidget* padControlBeside(const QWidget& root, const QWidget& from, QPoint direction) {
    const QRect start = turned(startingRectOf(from), direction);
    QWidget* nearest = nullptr;
    std::tuple<bool, int, int> least;
    for (QWidget* control : padControlsOf(root)) {
        const QRect place = turned(screenRectOf(*control), direction);
        const int ahead = place.left() - start.right();
        const int aside = std::max({0, place.top() - start.bottom(), start.top() - place.bottom()});
        // A notice that floats over a list is reached by going down out of the list.
        const bool floats = direction.y() > 0 && screenRectOf(from).contains(screenRectOf(*control));
        if (control == &from || (ahead < -allowedOverlap && !floats) || isScrolledAway(*control, from))
            continue;
        // A rail is entered and left sideways, however large its gaps are.
        if (direction.y() != 0 && isOnRail(*control) != isOnRail(from))
            continue;
        // Left and right keep to a row while it goes on. Up and down must not skip a row for one that is in line.
        const bool isRow = direction.x() != 0;
        const std::tuple distance(isRow && aside > 0, std::max(0, ahead) + (isRow ? aside * sidewaysWeight : aside),
                                  std::abs(place.center().y() - start.center().y()));
        if (nearest == nullptr || distance < least) {
            nearest = control;
            least = distance;
        }
    }
    return nearest;
}

} // namespace lc
