#include "tests/ui/access_audit.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTabBar>
#include <QTest>
#include <QToolButton>

namespace lc::test {
namespace {

template <typename... Kinds>
bool isAnyOf(const QWidget* widget) {
    return (... || (qobject_cast<const Kinds*>(widget) != nullptr));
}

bool isControl(const QWidget* widget) {
    if (!widget->isVisible() || !widget->isEnabled() || widget->visibleRegion().isEmpty() ||
        widget->inherits("QHeaderView"))
        return false;
    // These are worked through the control that holds them.
    if (isAnyOf<QAbstractSpinBox, QComboBox, QLineEdit, QTabBar, QAbstractItemView>(widget->parentWidget()) ||
        widget->inherits("QDockWidgetTitleButton"))
        return false;
    return isAnyOf<QAbstractButton, QAbstractItemView, QAbstractSpinBox, QComboBox, QLineEdit, QPlainTextEdit, QSlider,
                   QTabBar>(widget);
}

QString spokenName(QWidget* widget) {
    // On Unix, Qt gives a combo box's choice as its name.
    const QAccessibleInterface* spoken = QAccessible::queryAccessibleInterface(widget);
    if (qobject_cast<QComboBox*>(widget) != nullptr && spoken->relations(QAccessible::Label).isEmpty())
        return widget->accessibleName();
    return spoken->text(QAccessible::Name);
}

QString describe(QWidget* widget) {
    return QString("%1 “%2” in %3")
        .arg(widget->metaObject()->className(),
             spokenName(widget).isEmpty() ? widget->objectName() : spokenName(widget),
             widget->parentWidget()->metaObject()->className());
}

bool isInMenus(const QAction* wanted, const QList<QAction*>& actions) {
    return std::ranges::any_of(actions, [wanted](const QAction* action) {
        return action == wanted || (action->menu() != nullptr && isInMenus(wanted, action->menu()->actions()));
    });
}

/// Escape presses it, the menus have its command, or the arrows reach it from a search field or its group of buttons.
bool hasAnotherWay(QWidget* widget, const QList<QWidget*>& stops) {
    if (const auto* box = qobject_cast<QDialogButtonBox*>(widget->parent()))
        return box->buttonRole(qobject_cast<QAbstractButton*>(widget)) == QDialogButtonBox::RejectRole;
    if (widget->parent()->inherits("lc::CommandPalette"))
        return true;
    // A card keeps the keys. The bar's commands are on it, in the menus or in the settings.
    if (widget->parent()->inherits("lc::GameTitleBar") && widget->parent()->parent()->inherits("lc::PlayPage"))
        return true;
    const auto* tool = qobject_cast<QToolButton*>(widget);
    const auto* menus = widget->window()->findChild<QMenuBar*>();
    if (tool != nullptr && menus != nullptr && isInMenus(tool->defaultAction(), menus->actions()))
        return true;
    const auto* button = qobject_cast<QAbstractButton*>(widget);
    return button != nullptr && std::ranges::any_of(stops, [button](const QWidget* stop) {
               const auto* other = qobject_cast<const QAbstractButton*>(stop);
               return other != nullptr &&
                      (button->group() != nullptr ? other->group() == button->group()
                                                  : button->autoExclusive() && other->parent() == button->parent());
           });
}

} // namespace

QStringList accessFaultsOf(QWidget& window) {
    QStringList faults;
    QList<QWidget*> stops;
    const auto pressTab = [&window] {
        QTest::keyClick(window.windowHandle(), Qt::Key_Tab);
        QCoreApplication::processEvents();
    };
    QCoreApplication::processEvents();
    pressTab();
    for (QWidget* stop = nullptr; (stop = QApplication::focusWidget()) != nullptr && !stops.contains(stop);
         pressTab()) {
        stops.append(stop);
        const QImage focused = stop->grab().toImage();
        stop->clearFocus();
        if (stop->grab().toImage() == focused && (isControl(stop) || isAnyOf<QAbstractScrollArea>(stop)))
            faults.append("does not show the focus: " + describe(stop));
        stop->setFocus(Qt::TabFocusReason);
    }
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->window() != &window || (!isControl(widget) && !stops.contains(widget)))
            continue;
        // Each tab has a name of its own.
        if (spokenName(widget).trimmed().isEmpty() && qobject_cast<QTabBar*>(widget) == nullptr)
            faults.append("has no name: " + describe(widget));
        if (!stops.contains(widget) && !hasAnotherWay(widget, stops))
            faults.append("is not reached: " + describe(widget));
    }
    return faults;
}

} // namespace lc::test
