#include "ui/moderation/moderation_list.h"

#include "ui/community/list_frame.h"
#include "ui/community/paged_model.h"
#include "ui/library/common/side_list.h"
#include "ui/library/common/stat_widgets.h"
#include "ui/moderation/moderation_text.h"

#include <QBoxLayout>
#include <QListView>
#include <QScrollBar>

namespace lc {

ModerationList::ModerationList(PagedList& rows, const QString& name, QWidget* panel, const QString& emptySprite,
                               QWidget* parent)
    : QWidget(parent), m_rows(rows), m_list(new QListView) {
    makeSideList(m_list, 44);
    m_list->setAccessibleName(name);
    m_list->setModel(&rows);
    QWidget* side = onPanel(m_list);
    side->layout()->setContentsMargins(6, 6, 6, 6);
    side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* body = new QWidget;
    auto* columns = new QHBoxLayout(body);
    columns->setContentsMargins({});
    columns->setSpacing(14);
    columns->addWidget(side, 1);
    columns->addWidget(panel, 2);
    m_frame = new ListFrame(rows, body, emptySprite);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_frame);

    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (index.isValid())
            emit currentChanged(index.row());
    });
    connect(&rows, &PagedList::modelAboutToBeReset, this, [this] {
        if (m_list->currentIndex().isValid()) {
            m_keptId = m_list->currentIndex().data(moderation_text::idRole).toLongLong();
            m_keptScroll = m_list->verticalScrollBar()->value();
        }
    });
    connect(&rows, &PagedList::stateChanged, this, &ModerationList::restorePlace);
}

void ModerationList::setWhenEmpty(const QString& title, const QString& advice) {
    m_frame->setWhenEmpty(title, advice);
}

void ModerationList::goToTop() {
    m_list->setCurrentIndex({});
    m_keptId = 0;
    m_keptScroll = 0;
}

void ModerationList::restorePlace() {
    if (m_list->currentIndex().isValid() || m_rows.rowCount() == 0 || m_rows.isLoading())
        return;
    // Ids run downwards, so this finds the same row, or else the one that followed it.
    const auto isAbove = [this](int row) {
        return m_keptId > 0 && m_rows.index(row).data(moderation_text::idRole).toLongLong() > m_keptId;
    };
    int row = 0;
    while (row < m_rows.rowCount() && isAbove(row))
        ++row;
    if (row == m_rows.rowCount() && m_rows.canFetchMore({})) {
        m_rows.fetchMore({});
        return;
    }
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(m_keptScroll);
    m_list->setCurrentIndex(m_rows.index(std::min(row, m_rows.rowCount() - 1)));
    if (hasFocus())
        m_list->setFocus();
}

void ModerationList::focusInEvent(QFocusEvent* /*event*/) {
    if (m_list->isVisible())
        m_list->setFocus();
}

} // namespace lc
