#include "ui/club/live_table.h"

#include "ui/leaderboard/score_painting.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QCollator>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <numeric>

namespace lc {

class LiveTableModel final : public QAbstractTableModel {
public:
    LiveTableModel(QList<LiveTable::Column> columns, QObject* parent)
        : QAbstractTableModel(parent), m_columns(std::move(columns)) {}

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
    }
    qint64 keyAt(int row) const { return m_shown.value(row); }
    int rowOf(qint64 key) const { return static_cast<int>(m_shown.indexOf(key)); }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal)
            return {};
        if (role == Qt::InitialSortOrderRole && m_columns[section].kind == LiveTable::Column::Amount)
            return Qt::DescendingOrder;
        return role == Qt::DisplayRole         ? QVariant(m_columns[section].title)
               : role == Qt::TextAlignmentRole ? QVariant(alignmentAt(section))
                                               : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const qint64 key = keyAt(index.row());
        if (role == Qt::TextAlignmentRole)
            return alignmentAt(index.column());
        if (m_columns[index.column()].kind == LiveTable::Column::Watch) {
            return role == Qt::DecorationRole                                  ? QVariant(icon("play"))
                   : role == Qt::ToolTipRole || role == Qt::AccessibleTextRole ? LiveTable::tr("Watch this run")
                                                                               : QVariant();
        }
        if (!m_places.contains(key))
            return {};
        const auto cell = [&] { return m_rows.cellAt(m_places[key], index.column()); };
        switch (role) {
        case Qt::DisplayRole:
            return cell().text;
        case NoteRole:
        case Qt::AccessibleDescriptionRole:
            return cell().note;
        case Qt::ToolTipRole:
            return plainTip(cell().tip);
        case Qt::DecorationRole:
            return pictureOf(cell().sprite);
        default:
            return {};
        }
    }

    /// Rows that stay keep their order, and new ones come last.
    void take(const LiveTable::Rows& rows) {
        m_rows = rows;
        m_places.clear();
        for (qsizetype place = 0; place < rows.keys.size(); ++place)
            m_places.insert(rows.keys[place], place);
        for (int last = rowCount({}) - 1; last >= 0; --last) {
            int first = last + 1;
            while (first > 0 && !m_places.contains(m_shown[first - 1]))
                --first;
            if (first > last)
                continue;
            beginRemoveRows({}, first, last);
            m_shown.remove(first, last - first + 1);
            endRemoveRows();
            last = first;
        }
        if (const auto count = static_cast<int>(rows.keys.size()); count > rowCount({})) {
            const QSet<qint64> known(m_shown.cbegin(), m_shown.cend());
            beginInsertRows({}, rowCount({}), count - 1);
            std::ranges::copy_if(rows.keys, std::back_inserter(m_shown),
                                 [&](qint64 key) { return !known.contains(key); });
            endInsertRows();
        }
    }

    /// Tells the view which cells of those rows read differently now, so that it need not paint the others again.
    void announceChanges(int firstRow, int lastRow) {
        const QHash<qint64, QStringList> before = std::exchange(m_announced, {});
        for (int row = std::max(0, firstRow); row <= lastRow; ++row) {
            const qint64 key = keyAt(row);
            QStringList& words = m_announced[key];
            for (int column = 0; column < m_columns.size() && m_columns[column].kind != LiveTable::Column::Watch;
                 ++column) {
                const LiveTable::Cell cell = m_rows.cellAt(m_places.value(key), column);
                words.append(cell.text + '\n' + cell.note + '\n' + cell.sprite);
                if (before.value(key).value(column) != words.last())
                    emit dataChanged(index(row, column), index(row, column));
            }
        }
    }

    /// A column of -1 gives the order of the keys.
    void sort(int column, Qt::SortOrder order) override {
        QList<qint64> wanted = m_rows.keys;
        if (column >= 0 && m_columns[column].kind != LiveTable::Column::Watch) {
            QList<LiveTable::Cell> cells;
            for (qsizetype place = 0; place < wanted.size(); ++place)
                cells.append(m_rows.cellAt(place, column));
            std::ranges::stable_sort(wanted, [&](qint64 one, qint64 other) {
                const LiveTable::Cell& first = cells.at(m_places.value(order == Qt::AscendingOrder ? one : other));
                const LiveTable::Cell& second = cells.at(m_places.value(order == Qt::AscendingOrder ? other : one));
                return first.order.isValid() ? first.order.toLongLong() < second.order.toLongLong()
                                             : m_collator.compare(first.text, second.text) < 0;
            });
        }
        if (wanted == m_shown)
            return;
        emit layoutAboutToBeChanged({}, VerticalSortHint);
        const QList<qint64> before = std::exchange(m_shown, wanted);
        for (const QModelIndex& kept : persistentIndexList())
            changePersistentIndex(kept, index(rowOf(before.value(kept.row())), kept.column()));
        emit layoutChanged({}, VerticalSortHint);
    }

private:
    int alignmentAt(int column) const {
        const LiveTable::Column::Kind kind = m_columns[column].kind;
        const bool isFigure = kind == LiveTable::Column::Number || kind == LiveTable::Column::Amount;
        return (Qt::AlignVCenter | (isFigure ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    }
    static QVariant pictureOf(const QString& spriteName) {
        return spriteName.isEmpty() ? QVariant() : QVariant(spriteIcon(spriteName));
    }

    QList<LiveTable::Column> m_columns;
    LiveTable::Rows m_rows;
    /// In `m_rows.keys`, by key.
    QHash<qint64, qsizetype> m_places;
    QList<qint64> m_shown;
    QHash<qint64, QStringList> m_announced;
    QCollator m_collator;
};

LiveTable::LiveTable(const QString& name, const QList<Column>& columns, QWidget* parent)
    : QTableView(parent), m_model(new LiveTableModel(columns, this)) {
    setAccessibleName(name);
    setHorizontalHeader(new ScoreHeader(this));
    QTableView::setModel(m_model);
    // No width goes by what the cells hold, which would move the columns as figures grow.
    for (int column = 0; column < columns.size(); ++column) {
        const Column::Kind kind = columns[column].kind;
        const int least =
            kind == Column::Watch ? 16 : fontMetrics().horizontalAdvance(kind == Column::Number ? "00:00 AM" : "0,000");
        horizontalHeader()->setSectionResizeMode(column,
                                                 kind == Column::Wide ? QHeaderView::Stretch : QHeaderView::Fixed);
        if (kind != Column::Wide)
            setColumnWidth(column, std::max(least + 22, horizontalHeader()->sectionSizeHint(column)));
        m_widths.append(kind == Column::Wide ? 21 * fontMetrics().averageCharWidth() : columnWidth(column));
    }
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(std::max(40, 2 * fontMetrics().height() + 8));
    setIconSize({32, 32});
    setItemDelegate(new ScoreDelegate(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setEditTriggers(NoEditTriggers);
    setVerticalScrollMode(ScrollPerItem);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setFrameShape(NoFrame);
    viewport()->setAutoFillBackground(false);
    // The delegate tints a selected row, and its words could not be read on the style's own fill.
    QPalette colours;
    colours.setColor(QPalette::Highlight, Qt::transparent);
    setPalette(colours);

    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, m_model, &QAbstractItemModel::sort);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!m_isUpdating)
            emit selectedKeyChanged();
    });
    connect(this, &QTableView::activated, this,
            [this](const QModelIndex& index) { emit rowActivated(m_model->keyAt(index.row())); });
    connect(this, &QTableView::clicked, this, [this, columns](const QModelIndex& index) {
        if (columns[index.column()].kind == Column::Watch)
            emit rowActivated(m_model->keyAt(index.row()));
    });
}

void LiveTable::setRows(const Rows& rows, const QString& whenEmpty) {
    if (std::exchange(m_whenEmpty, whenEmpty) != whenEmpty || rows.keys.isEmpty())
        viewport()->update();
    const qint64 selected = selectedKey();
    {
        const QScopedValueRollback updating(m_isUpdating, true);
        m_model->take(rows);
        // Qt would select a neighbour, and the next click on Delete would be meant for someone else.
        if (selectedKey() != selected)
            selectionModel()->clear();
        if (!isPointedAt())
            putInOrder();
        const int lastInView = rowAt(viewport()->height() - 1);
        m_model->announceChanges(rowAt(0), lastInView >= 0 ? lastInView : m_model->rowCount({}) - 1);
    }
    if (selectedKey() != selected)
        emit selectedKeyChanged();
}

void LiveTable::putInOrder() {
    // A view that is scrolled stays with its rows. Three vote, so that one which jumps away does not drag it along.
    const int top = verticalScrollBar()->value();
    const std::array keys{m_model->keyAt(top), m_model->keyAt(top + 1), m_model->keyAt(top + 2)};
    m_model->sort(horizontalHeader()->sortIndicatorSection(), horizontalHeader()->sortIndicatorOrder());
    std::array<int, 3> tops{};
    for (int row = 0; row < 3; ++row)
        tops.at(row) = m_model->rowOf(keys.at(row)) - row;
    std::ranges::sort(tops);
    if (top > 0 && tops[1] != top) {
        updateGeometries();
        verticalScrollBar()->setValue(tops[1]);
    }
}

qint64 LiveTable::selectedKey() const {
    return m_model->keyAt(selectedIndexes().value(0).row());
}

void LiveTable::selectKey(qint64 key) {
    setCurrentIndex(m_model->index(m_model->rowOf(key), 0));
}

void LiveTable::resizeEvent(QResizeEvent* event) {
    int wanted = std::accumulate(m_widths.cbegin(), m_widths.cend(), 0);
    for (const int column : std::as_const(m_optionalColumns)) {
        setColumnHidden(column, wanted > viewport()->width());
        wanted -= m_widths.at(column);
    }
    QTableView::resizeEvent(event);
}

bool LiveTable::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave)
        putInOrder();
    return QTableView::viewportEvent(event);
}

void LiveTable::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (m_model->rowCount({}) > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme().muted);
    painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, m_whenEmpty);
}

} // namespace lc
