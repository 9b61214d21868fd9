#include "ui/editor/editor_actions.h"
#include "ui/editor/editor_page.h"

#include <QToolBar>
#include <QToolButton>

namespace lc {

void EditorPage::fillToolBar(const QList<QAction*>& first, const QList<QAction*>& last) {
    const EditorActions& own = *m_actions;
    for (const QList<QAction*>& group : {first, own.history, own.tools, own.mirrors, own.transforms}) {
        m_toolBar->addActions(group);
        m_toolBar->addSeparator();
    }
    m_toolBar->addAction(own.generators.last());
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_toolBar->addWidget(gap);
    m_toolBar->addActions(last);
    for (QAction* action : last + QList{own.generators.last()}) {
        auto* button = qobject_cast<QToolButton*>(m_toolBar->widgetForAction(action));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setPopupMode(QToolButton::InstantPopup);
        button->setProperty("primary", action == last.last());
        if (action != last.last())
            m_labelledButtons.append(button);
    }
    // With room for the tool that only some games have.
    const int spare =
        own.tools.last()->isVisible() ? 0 : m_toolBar->widgetForAction(own.tools.first())->sizeHint().width();
    m_labelledWidth = m_toolBar->sizeHint().width() + spare;
    m_unlabelledWidth = m_labelledWidth;
    for (QToolButton* button : std::as_const(m_labelledButtons)) {
        m_unlabelledWidth -= button->sizeHint().width();
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        m_unlabelledWidth += button->sizeHint().width();
    }
    m_afterTransforms = m_toolBar->actions().at(m_toolBar->actions().indexOf(own.transforms.last()) + 1);
    fitToolBar();
}

void EditorPage::fitToolBar() {
    if (m_afterTransforms == nullptr)
        return;
    for (QToolButton* button : std::as_const(m_labelledButtons))
        button->setToolButtonStyle(width() < m_labelledWidth ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    // The toolbar would cut off its end, where the primary button is.
    const bool hasRoom = width() >= m_unlabelledWidth;
    if (hasRoom == m_toolBar->actions().contains(m_actions->transforms.first()))
        return;
    for (QAction* action : std::as_const(m_actions->transforms)) {
        if (hasRoom)
            m_toolBar->insertAction(m_afterTransforms, action);
        else
            m_toolBar->removeAction(action);
    }
    m_afterTransforms->setVisible(hasRoom);
}

} // namespace lc
