#include "ui/library/common/action_buttons.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QHBoxLayout>

namespace lc {
namespace {

void followAction(QAbstractButton* button, QAction* action) {
    const auto follow = [button, action] {
        button->setEnabled(action->isEnabled());
        // Showing a button that has no parent yet would make it a window.
        if (button->parentWidget() || !action->isVisible())
            button->setVisible(action->isVisible());
    };
    button->setObjectName(action->objectName());
    QObject::connect(action, &QAction::changed, button, follow);
    follow();
}

} // namespace

QHBoxLayout* captionedButtons(const QList<QAction*>& actions) {
    auto* row = new QHBoxLayout;
    for (QAction* action : actions) {
        const QString iconName = action->data().toString();
        QPushButton* button = action->property("primary").toBool() ? primaryButton(action->iconText(), iconName)
                                                                   : pushButton(action->iconText(), iconName);
        QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
        followAction(button, action);
        row->addWidget(button);
    }
    return row;
}

QHBoxLayout* iconButtons(const QList<QAction*>& actions) {
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    for (QAction* action : actions) {
        QToolButton* button = iconButton({}, action->iconText());
        button->setDefaultAction(action);
        button->setPopupMode(QToolButton::InstantPopup);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        followAction(button, action);
        row->addWidget(button);
    }
    return row;
}

QAction* commandAction(const QString& name, const QString& iconName, const QString& text, QObject* parent) {
    auto* action = new QAction(icon(iconName), text, parent);
    action->setObjectName(name);
    action->setData(iconName);
    return action;
}

} // namespace lc
