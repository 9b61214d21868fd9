#pragma once

#include "ui/leaderboard/score_table.h"

#include <functional>

namespace lc {

class LiveTableModel;

/// A table whose rows change all the time. The selection and the rows in view stay with their keys, and no row moves
/// while the pointer is over the table. Only the cells in view are put into words.
class LiveTable : public QTableView {
    Q_OBJECT

public:
    using Cell = ScoreTable::Cell;
    using Column = ScoreTable::Column;

    struct Rows {
        /// Unique and not 0, in the order that they have until a heading is clicked.
        QList<qint64> keys;
        /// `place` is in `keys`. It is called until the next `setRows`.
        std::function<Cell(qsizetype place, int column)> cellAt;
    };

    LiveTable(const QString& name, const QList<Column>& columns, QWidget* parent = nullptr);

    /// `whenEmpty` is shown in place of no rows.
    void setRows(const Rows& rows, const QString& whenEmpty);
    /// These are left out, the first of them first, where the wide columns would be too narrow to read.
    void setOptionalColumns(const QList<int>& columns) { m_optionalColumns = columns; }
    /// 0 if there is none.
    qint64 selectedKey() const;
    void selectKey(qint64 key);
    bool isPointedAt() const { return viewport()->underMouse(); }

signals:
    void selectedKeyChanged();
    /// By Enter, a double click, or a click in a Watch column.
    void rowActivated(qint64 key);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void putInOrder();

    LiveTableModel* m_model;
    QList<int> m_optionalColumns;
    /// The least that each column needs.
    QList<int> m_widths;
    QString m_whenEmpty;
    bool m_isUpdating = false;
};

} // namespace lc
