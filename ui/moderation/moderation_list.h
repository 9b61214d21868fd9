#pragma once

#include <QWidget>

class QListView;

namespace lc {

class ListFrame;
class PagedList;

/// A paged list beside a panel for its current row. When the rows are fetched again, the place in the list stays.
class ModerationList : public QWidget {
    Q_OBJECT

public:
    ModerationList(PagedList& rows, const QString& name, QWidget* panel, const QString& emptySprite,
                   QWidget* parent = nullptr);

    void setWhenEmpty(const QString& title, const QString& advice);
    void goToTop();

signals:
    void currentChanged(int row);

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    void restorePlace();

    PagedList& m_rows;
    QListView* m_list;
    ListFrame* m_frame;
    /// The row to go back to, or 0 for the first, and how far the list was scrolled.
    qint64 m_keptId = 0;
    int m_keptScroll = 0;
};

} // namespace lc
