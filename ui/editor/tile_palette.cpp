#include "ui/editor/tile_palette.h"

#include "ui/art/board_painter.h"
#include "ui/art/sprites.h"
#include "ui/widgets/flat_style.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace lc {
namespace {

constexpr int tileKeyRole = Qt::UserRole;

class TileDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {option.fontMetrics.horizontalAdvance(index.data().toString()) + 86, option.decorationSize.height() + 8};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRect row = option.rect.adjusted(4, 1, -2, -1);
        if (option.state.testFlag(QStyle::State_Selected))
            drawRounded(*painter, row, 6, withAlpha(theme().accent, 0.28), theme().accent);
        else if (option.state.testFlag(QStyle::State_MouseOver))
            drawRounded(*painter, row, 6, withAlpha(theme().text, 0.08));
        const QRect picture(row.left() + 4, row.top() + 3, row.height() - 6, row.height() - 6);
        drawRounded(*painter, picture.adjusted(-1, -1, 1, 1), 2, arcade::floor, theme().border);
        drawPixelArt(*painter, picture, index.data(Qt::DecorationRole).value<QImage>());
        const QRect key(row.right() - 24, row.center().y() - 8, 19, 18);
        const QRect title = row.adjusted(picture.width() + 13, 0, -27, 0);
        painter->save();
        painter->setPen(theme().text);
        painter->drawText(title, Qt::AlignVCenter,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, title.width()));
        if (!index.data(tileKeyRole).toString().isEmpty())
            drawRounded(*painter, key, 4, theme().card, theme().border);
        painter->setPen(theme().muted);
        painter->setFont(scaledFont(option.font, 0.9));
        painter->drawText(key, Qt::AlignCenter, index.data(tileKeyRole).toString());
        painter->restore();
    }
};

} // namespace

TilePalette::TilePalette(EditSession& bench, QWidget* parent) : QListWidget(parent), m_bench(bench) {
    setAccessibleName(tr("Tiles"));
    setFrameShape(NoFrame);
    setItemDelegate(new TileDelegate(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A click leaves the keyboard on the board.
    setFocusPolicy(Qt::TabFocus);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    setCompact(false);
    fill();
    const auto choose = [this] {
        if (!selectedItems().isEmpty())
            m_bench.chooseTile(static_cast<Tile>(row(selectedItems().first())));
    };
    connect(this, &QListWidget::itemSelectionChanged, this, choose);
    connect(this, &QListWidget::pressed, this, choose);
    connect(&bench, &EditSession::tileChanged, this, &TilePalette::showTile);
    connect(&bench, &EditSession::toolChanged, this, &TilePalette::showTile);
    connect(&bench.model(), &LevelModel::modelReset, this, &TilePalette::fill);
}

void TilePalette::setCompact(bool compact) {
    setIconSize(compact ? QSize(18, 18) : QSize(32, 32));
    updateGeometry();
}

void TilePalette::showTile() {
    const QSignalBlocker quiet(this);
    setCurrentRow(m_bench.tile(), QItemSelectionModel::ClearAndSelect);
    if (m_bench.tool() == ToolKind::Objects)
        clearSelection();
}

QSize TilePalette::sizeHint() const {
    return {sizeHintForColumn(0), sizeHintForRow(0) * count()};
}

void TilePalette::fill() {
    const Game& game = m_bench.model().game();
    if (std::exchange(m_game, &game) == &game)
        return;
    const QSignalBlocker quiet(this);
    clear();
    for (const TileKind& kind : game.schema->tiles()) {
        auto* item = new QListWidgetItem(kind.title);
        item->setData(Qt::DecorationRole, tilePicture(game, static_cast<Tile>(count()), 16));
        item->setData(tileKeyRole, kind.key.isNull() ? QString() : QString(kind.key));
        const bool shared = std::ranges::count(game.schema->tiles(), kind.key, &TileKind::key) > 1;
        const QString key = !shared                    ? tr("Key %1.")
                            : kind.turnsInto.isEmpty() ? tr("Key %1; press it again for the next tile.")
                                                       : tr("Key %1; press it again to turn the tile.");
        item->setToolTip(kind.key.isNull() ? kind.tip : kind.tip + '\n' + key.arg(kind.key));
        item->setData(Qt::AccessibleDescriptionRole, item->toolTip());
        addItem(item);
    }
    showTile();
    updateGeometry();
}

} // namespace lc
