#include "ui/editor/palette_view.h"

#include "ui/art/sprites.h"
#include "ui/widgets/flat_style.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QHoverEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace lc {
namespace {

constexpr int entryRole = Qt::UserRole;
constexpr int gridCellSide = 38;
/// With the 16-pixel art at twice its size, and at its own.
constexpr int tallRowHeight = 40;
constexpr int lowRowHeight = 24;
/// Beside a row's name: its picture, its key and the gaps.
constexpr int rowExtraWidth = 86;

int groupTitleHeight(const QFontMetrics& metrics) {
    return metrics.height() + 7;
}

void drawKeyCap(QPainter& painter, const QRect& rect, const QString& key, const QFont& font) {
    if (key.isEmpty())
        return;
    drawRounded(painter, rect, 4, theme().card, theme().border);
    painter.setPen(theme().muted);
    painter.setFont(font);
    painter.drawText(rect, Qt::AlignCenter, key);
}

} // namespace

void drawPalettePicture(QPainter& painter, const QRect& rect, const QImage& picture) {
    drawRounded(painter, rect.adjusted(-1, -1, 1, 1), 2, art_colours::floor, theme().border);
    if (picture.isNull())
        icon("rectangle", Qt::white).paint(&painter, rect);
    else
        drawPixelArt(painter, rect, picture);
}

class PaletteView::Delegate final : public QStyledItemDelegate {
public:
    explicit Delegate(PaletteView& view) : QStyledItemDelegate(&view), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        // A whole line, so that what follows wraps.
        const int line = m_view.viewport()->width() - 1;
        if (m_view.entryAt(index) == nullptr)
            return {line, groupTitleHeight(option.fontMetrics)};
        return m_view.isGrid() ? QSize(gridCellSide, gridCellSide) : QSize(line, m_view.m_rowHeight);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        if (const PaletteEntry* entry = m_view.entryAt(index)) {
            paintEntry(*painter, option, *entry);
        } else {
            painter->setPen(theme().muted);
            painter->setFont(scaledFont(option.font, 0.9, true));
            painter->drawText(option.rect.adjusted(3, 0, 0, -2), Qt::AlignBottom, index.data().toString());
        }
        painter->restore();
    }

private:
    void paintEntry(QPainter& painter, const QStyleOptionViewItem& option, const PaletteEntry& entry) const {
        const QRect box = option.rect;
        const bool isGrid = m_view.isGrid();
        if (option.state.testFlag(QStyle::State_Selected))
            drawRounded(painter, box, 5, withAlpha(theme().accent, isGrid ? 1 : 0.28), theme().accent);
        else if (option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus))
            drawRounded(painter, box, 5, withAlpha(theme().text, isGrid ? 0.3 : 0.08));
        const int side = isGrid || box.height() >= tallRowHeight ? 32 : 16;
        const int margin = (box.height() - side) / 2;
        const QRect picture(box.left() + margin, box.top() + margin, side, side);
        drawPalettePicture(painter, picture, entry.picture);
        if (isGrid) {
            drawKeyCap(painter, {picture.right() - 10, picture.bottom() - 11, 12, 13}, entry.key,
                       scaledFont(option.font, 0.72));
            return;
        }
        const QRect title(QPoint(picture.right() + 9, box.top()), box.bottomRight() - QPoint(27, 0));
        painter.setPen(theme().text);
        painter.drawText(title, Qt::AlignVCenter,
                         option.fontMetrics.elidedText(entry.title, Qt::ElideRight, title.width()));
        drawKeyCap(painter, {box.right() - 23, box.center().y() - 8, 19, 18}, entry.key, scaledFont(option.font, 0.9));
    }

    const PaletteView& m_view;
};

PaletteView::PaletteView(QWidget* parent) : QListWidget(parent) {
    setFrameShape(NoFrame);
    setItemDelegate(new Delegate(*this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A click leaves the keyboard on the board.
    setFocusPolicy(Qt::TabFocus);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    const auto choose = [this] {
        if (const PaletteEntry* entry = entryAt(selectedIndexes().value(0)))
            emit chosen(PaletteEntry(*entry));
    };
    connect(this, &QListWidget::itemSelectionChanged, this, choose);
    connect(this, &QListWidget::pressed, this, choose);
}

const PaletteEntry* PaletteView::entryAt(const QModelIndex& index) const {
    const QVariant place = index.data(entryRole);
    return place.isValid() ? &m_entries.at(place.toInt()) : nullptr;
}

void PaletteView::setEntries(const QList<PaletteEntry>& entries) {
    const QSignalBlocker quiet(this);
    clear();
    m_entries = entries;
    m_widestRow = 0;
    QStringList groups;
    for (const PaletteEntry& entry : entries)
        groups.append(entry.group);
    groups.removeDuplicates();
    for (const QString& group : std::as_const(groups)) {
        (new QListWidgetItem(group, this))->setFlags(Qt::NoItemFlags);
        for (int place = 0; place < entries.size(); ++place) {
            const PaletteEntry& entry = entries[place];
            if (entry.group != group)
                continue;
            auto* item = new QListWidgetItem(entry.title, this);
            item->setData(entryRole, place);
            const QString description = (entry.tip + '\n' + entry.keyTip).trimmed();
            item->setData(Qt::AccessibleDescriptionRole, description);
            item->setToolTip(entry.title + '\n' + description);
            // Some objects have long names, which are not worth the board's room.
            if (entry.objectKind.isEmpty())
                m_widestRow = std::max(m_widestRow, fontMetrics().horizontalAdvance(entry.title) + rowExtraWidth);
        }
    }
    chooseLayout();
}

void PaletteView::showChosen(int entry) {
    const QSignalBlocker quiet(this);
    clearSelection();
    for (int row = 0; row < count(); ++row) {
        if (item(row)->data(entryRole) == entry)
            setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
    }
}

void PaletteView::setRoomForRows(int height) {
    m_roomForRows = height;
    chooseLayout();
}

void PaletteView::chooseLayout() {
    const int entries = static_cast<int>(m_entries.size());
    const int room = m_roomForRows - (count() - entries) * groupTitleHeight(fontMetrics());
    const int each = room / std::max(1, entries);
    const int least = std::max(lowRowHeight, fontMetrics().height() + 4);
    m_rowHeight = each < least ? 0 : std::min(each, std::max(least, tallRowHeight));
    scheduleDelayedItemsLayout();
}

/// Qt's own search goes straight down, and so passes over a group that is too short to reach this column.
QModelIndex PaletteView::nearestInNextLine(int step) const {
    const QRect from = visualRect(currentIndex());
    QModelIndex nearest;
    for (int row = currentRow() + step; row >= 0 && row < count(); row += step) {
        const QModelIndex index = model()->index(row, 0);
        const QRect rect = visualRect(index);
        if (entryAt(index) == nullptr || rect.y() == from.y())
            continue;
        if (nearest.isValid() && (rect.y() != visualRect(nearest).y() ||
                                  std::abs(rect.x() - from.x()) > std::abs(visualRect(nearest).x() - from.x())))
            break;
        nearest = index;
    }
    return nearest.isValid() ? nearest : currentIndex();
}

QModelIndex PaletteView::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    if (!currentIndex().isValid() || action == MoveHome)
        return model()->index(1, 0);
    if (action == MoveUp || action == MoveDown)
        return nearestInNextLine(action == MoveUp ? -1 : 1);
    if (action != MoveLeft && action != MoveRight)
        return QListWidget::moveCursor(action, modifiers);
    const int step = action == MoveLeft ? -1 : 1;
    for (int row = currentRow() + step; row >= 0 && row < count(); row += step) {
        if (entryAt(model()->index(row, 0)) != nullptr)
            return model()->index(row, 0);
    }
    return currentIndex();
}

bool PaletteView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::HoverMove || event->type() == QEvent::HoverLeave) {
        emit pointedAt(entryAt(indexAt(static_cast<QHoverEvent*>(event)->position().toPoint())));
    }
    // Lines are as wide as the viewport, which a scroll bar narrows.
    if (event->type() == QEvent::Resize)
        scheduleDelayedItemsLayout();
    return QListWidget::viewportEvent(event);
}

} // namespace lc
