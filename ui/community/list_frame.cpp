#include "ui/community/list_frame.h"

#include "ui/community/paged_model.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>

namespace lc {

ListFrame::ListFrame(PagedList& list, QWidget* view, const QString& spriteName, QWidget* parent)
    : QWidget(parent), m_list(list), m_view(view), m_empty(new EmptyState(spriteName, {}, {})),
      m_retry(m_empty->addButton(tr("Try again"), "retry")), m_foot(mutedLabel()),
      m_retryMore(pushButton(tr("Try again"), "retry")) {
    m_foot->setObjectName("listNote");
    m_foot->setContentsMargins(8, 4, 8, 6);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_foot, 1);
    foot->addWidget(m_retryMore);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(view, 1);
    layout->addWidget(m_empty, 1);
    layout->addLayout(foot);
    for (const QPushButton* button : {m_retry, m_retryMore})
        connect(button, &QPushButton::clicked, &list, &PagedList::retry);
    connect(&list, &PagedList::stateChanged, this, &ListFrame::refresh);
    refresh();
}

void ListFrame::setWhenEmpty(const QString& title, const QString& advice) {
    m_title = title;
    m_advice = advice;
    refresh();
}

void ListFrame::refresh() {
    const bool hasRows = m_list.rowCount() > 0;
    const bool failed = !m_list.error().isEmpty();
    m_view->setVisible(hasRows);
    m_empty->setVisible(!hasRows);
    m_retry->setVisible(failed);
    if (failed)
        m_empty->setText(tr("That did not load"), m_list.error());
    else if (m_list.isLoading())
        m_empty->setText(tr("Loading…"), {});
    else
        m_empty->setText(m_title, m_advice);

    QStringList notes;
    if (hasRows && failed)
        notes << m_list.error();
    if (m_list.leftOut() > 0)
        notes << tr("Left out: %Ln item(s) that this version cannot read.", nullptr, m_list.leftOut());
    m_foot->setText(notes.join(' '));
    m_foot->setVisible(!notes.isEmpty());
    m_retryMore->setVisible(hasRows && failed);
}

} // namespace lc
