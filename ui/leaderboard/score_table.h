#pragma once

#include "core/library/runs.h"

#include <QTableView>

class QSortFilterProxyModel;
class QStandardItemModel;

namespace lc {

/// A sortable table of runs or players, in which a run can be watched by a click on its arrow or by Enter.
class ScoreTable : public QTableView {
    Q_OBJECT

public:
    struct Column {
        /// An Amount is a Number of which more is better, so it sorts downwards first.
        enum Kind { Words, Wide, Number, Amount, Watch };

        QString title;
        Kind kind = Words;
        QString sprite;
    };

    struct Cell {
        QString text;
        /// What it is sorted by, if not the text.
        QVariant order;
        QString sprite;
        QString tip;
        /// A quiet second line.
        QString note;

        static Cell ofNumber(qint64 value, const QString& sprite = {});
        static Cell ofPlayer(const QString& username, const QString& avatar);
        static Cell ofScore(const RunEntry& run);
        static Cell ofMoment(const RunEntry& run);
        bool operator==(const Cell&) const = default;
    };

    struct Line {
        /// One for each column but the Watch one, which comes last.
        QList<Cell> cells;
        qint64 runId = 0;
        bool isMine = false;

        bool operator==(const Line&) const = default;
    };

    explicit ScoreTable(const QList<Column>& columns, QWidget* parent = nullptr);

    /// `whenEmpty` is shown in place of no lines.
    void setLines(const QList<Line>& lines, const QString& whenEmpty = {});
    /// Low rows and no heading, for a side panel.
    void makeCompact(int textLines = 1);

signals:
    void watchRequested(qint64 runId);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void appendLine(const Line& line);

    QList<Column> m_columns;
    QList<Line> m_lines;
    QString m_whenEmpty;
    QStandardItemModel* m_items;
    QSortFilterProxyModel* m_sorted;
};

} // namespace lc
