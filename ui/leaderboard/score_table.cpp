#include "ui/leaderboard/score_table.h"

#include "ui/art/avatars.h"
#include "ui/art/medals.h"
#include "ui/leaderboard/score_painting.h"
#include "ui/library/common/captions.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QSortFilterProxyModel>
#include <QStandardItemModel>

namespace lc {
namespace {

int alignmentOf(const ScoreTable::Column& column) {
    const bool isFigure = column.kind == ScoreTable::Column::Number || column.kind == ScoreTable::Column::Amount;
    return (Qt::AlignVCenter | (isFigure ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

} // namespace

ScoreTable::Cell ScoreTable::Cell::ofNumber(qint64 value, const QString& sprite) {
    return {captions::number(value), value, sprite};
}

ScoreTable::Cell ScoreTable::Cell::ofPlayer(const QString& username, const QString& avatar) {
    return {username, {}, avatarSprite(avatar), username};
}

ScoreTable::Cell ScoreTable::Cell::ofScore(const RunEntry& run) {
    Cell cell = ofNumber(run.result.score, medalSprite(run.medal));
    cell.tip = (medalTitle(run.medal) + '\n' + captions::figures(run)).trimmed();
    return cell;
}

ScoreTable::Cell ScoreTable::Cell::ofMoment(const RunEntry& run) {
    return {captions::moment(run.playedAt), run.playedAt, {}, QLocale().toString(run.playedAt.toLocalTime())};
}

ScoreTable::ScoreTable(const QList<Column>& columns, QWidget* parent)
    : QTableView(parent), m_columns(columns), m_items(new QStandardItemModel(this)),
      m_sorted(new QSortFilterProxyModel(this)) {
    m_sorted->setSourceModel(m_items);
    m_sorted->setSortRole(OrderRole);
    m_sorted->setSortLocaleAware(true);
    setHorizontalHeader(new ScoreHeader(this));
    QTableView::setModel(m_sorted);
    for (int column = 0; column < columns.size(); ++column) {
        auto* heading = new QStandardItem(columns[column].title);
        heading->setData(alignmentOf(columns[column]), Qt::TextAlignmentRole);
        if (columns[column].kind == Column::Amount)
            heading->setData(Qt::DescendingOrder, Qt::InitialSortOrderRole);
        if (!columns[column].sprite.isEmpty())
            heading->setIcon(spriteIcon(columns[column].sprite));
        m_items->setHorizontalHeaderItem(column, heading);
        horizontalHeader()->setSectionResizeMode(
            column, columns[column].kind == Column::Wide ? QHeaderView::Stretch : QHeaderView::ResizeToContents);
    }
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(std::max(40, 2 * fontMetrics().height() + 8));
    setIconSize({32, 32});
    setSortingEnabled(true);
    setItemDelegate(new ScoreDelegate(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setFrameShape(NoFrame);
    viewport()->setAutoFillBackground(false);

    const auto watch = [this](const QModelIndex& index) {
        if (const qint64 id = index.data(RunIdRole).toLongLong(); id != 0)
            emit watchRequested(id);
    };
    connect(this, &QTableView::activated, this, watch);
    connect(this, &QTableView::clicked, this, [this, watch](const QModelIndex& index) {
        if (m_columns[index.column()].kind == Column::Watch)
            watch(index);
    });
}

void ScoreTable::makeCompact(int textLines) {
    horizontalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(std::max(30, textLines * fontMetrics().height() + 8));
    setIconSize({24, 24});
}

void ScoreTable::setLines(const QList<Line>& lines, const QString& whenEmpty) {
    m_whenEmpty = whenEmpty;
    viewport()->update();
    if (std::exchange(m_lines, lines) == lines)
        return;
    m_items->setRowCount(0);
    for (const Line& line : lines)
        appendLine(line);
}

void ScoreTable::appendLine(const Line& line) {
    QList<QStandardItem*> items;
    for (int column = 0; column < m_columns.size(); ++column) {
        const Cell cell = line.cells.value(column);
        auto* item = new QStandardItem(cell.text);
        item->setData(cell.order.isValid() ? cell.order : cell.text.toCaseFolded(), OrderRole);
        item->setData(cell.note, NoteRole);
        if (!cell.note.isEmpty())
            item->setAccessibleText(tr("%1, %2").arg(cell.text, cell.note));
        item->setData(line.runId, RunIdRole);
        item->setData(line.isMine, MineRole);
        item->setData(alignmentOf(m_columns[column]), Qt::TextAlignmentRole);
        item->setToolTip(plainTip(cell.tip));
        if (line.isMine)
            item->setAccessibleDescription(tr("Your row"));
        if (!cell.sprite.isEmpty())
            item->setIcon(spriteIcon(cell.sprite));
        if (m_columns[column].kind == Column::Watch) {
            item->setIcon(icon("play"));
            item->setToolTip(tr("Watch this run"));
            item->setAccessibleText(item->toolTip());
        }
        items.append(item);
    }
    m_items->appendRow(items);
}

void ScoreTable::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (!m_lines.isEmpty())
        return;
    QPainter painter(viewport());
    painter.setPen(theme().muted);
    painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, m_whenEmpty);
}

} // namespace lc
