#include "ui/widgets/card_grid.h"

#include "ui/art/medals.h"
#include "ui/art/sprites.h"
#include "ui/widgets/flat_style.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace lc {
namespace {

constexpr int cardGap = 6;
constexpr int cardPadding = 8;
constexpr int smallestCard = 110;

int captionHeight(const QFontMetrics& metrics) {
    return 2 * metrics.height() + 12;
}

class CardDelegate final : public QStyledItemDelegate {
public:
    explicit CardDelegate(QListView* view) : QStyledItemDelegate(view), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return m_view->gridSize();
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        editor->setGeometry(captionRect(option).adjusted(-2, 4, 2, -2));
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool selected = option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_HasFocus);
        const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
        const QRect card = option.rect.adjusted(cardGap, cardGap, -cardGap, -cardGap);
        const qreal tint = option.state.testFlag(QStyle::State_Selected) ? 0.16 : hovered ? 0.08 : 0;
        painter->save();
        drawRounded(*painter, card, 10, mixed(theme().card, theme().accent, tint),
                    selected || hovered ? theme().accent : theme().border, selected ? 2 : 1);
        const QRect caption = captionRect(option);
        paintPicture(*painter, {QPoint(caption.left(), card.top() + cardPadding), caption.topRight()}, option, index);
        paintCaption(*painter, caption.adjusted(2, 7, -2, 0), option, index);
        painter->restore();
    }

private:
    static QRect captionRect(const QStyleOptionViewItem& option) {
        constexpr int inset = cardGap + cardPadding;
        QRect rect = option.rect.adjusted(inset, inset, -inset, -inset + 3);
        rect.setTop(rect.bottom() - captionHeight(option.fontMetrics));
        return rect;
    }

    static void paintPicture(QPainter& painter, const QRect& well, const QStyleOptionViewItem& option,
                             const QModelIndex& index) {
        drawRounded(painter, well, 6, art_colours::ink);
        drawPixelArt(painter, well.adjusted(6, 6, -6, -6), index.data(Qt::DecorationRole).value<QImage>());
        const QString badge = index.data(CardGrid::BadgeRole).toString();
        if (badge.isEmpty())
            return;
        painter.setFont(scaledFont(option.font, 0.85, true));
        const QRect box(well.topLeft() + QPoint(5, 5), painter.fontMetrics().size(0, badge) + QSize(12, 4));
        drawRounded(painter, box, 4, art_colours::gold);
        painter.setPen(art_colours::ink);
        painter.drawText(box, Qt::AlignCenter, badge);
    }

    static void paintCaption(QPainter& painter, QRect area, const QStyleOptionViewItem& option,
                             const QModelIndex& index) {
        if (const auto medal = static_cast<Medal>(index.data(CardGrid::MedalRole).toInt()); medal != Medal::None) {
            drawPixelArt(painter, QRect(area.right() - 28, area.top(), 32, 32), sprite(medalSprite(medal)));
            area.setRight(area.right() - 30);
        }
        const auto write = [&](const QString& text, const QColor& colour) {
            const QString shown = painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, area.width());
            painter.setPen(colour);
            painter.drawText(area, Qt::AlignLeft | Qt::AlignTop | Qt::TextSingleLine, shown);
            return painter.fontMetrics().horizontalAdvance(shown + "  ");
        };
        painter.setFont(scaledFont(option.font, 1, true));
        write(index.data().toString(), theme().text);
        area.setTop(area.top() + option.fontMetrics.height() + 2);
        painter.setFont(scaledFont(option.font, 0.92));
        if (const QVariant value = index.data(CardGrid::DifficultyRole); value.isValid()) {
            const auto difficulty = static_cast<Difficulty>(value.toInt());
            area.setLeft(area.left() + write(difficultyTitle(difficulty), theme().colourOf(difficulty)));
        }
        write(index.data(CardGrid::DetailRole).toString(), theme().muted);
    }

    QListView* m_view;
};

} // namespace

CardGrid::CardGrid(QWidget* parent) : QListView(parent) {
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setFrameShape(NoFrame);
    setEditTriggers(NoEditTriggers);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new CardDelegate(this));
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setAutoFillBackground(false);
    fitCards();
}

void CardGrid::setCardWidth(int width) {
    m_cardWidth = width;
    fitCards();
}

void CardGrid::resizeEvent(QResizeEvent* event) {
    fitCards();
    QListView::resizeEvent(event);
}

void CardGrid::fitCards() {
    // The list wraps as if its scroll bar were always there.
    const int room = std::max(m_cardWidth, width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 4);
    // Smaller cards, where one row of them would be cut off above its names.
    const int fitting = std::max(smallestCard, (height() - captionHeight(fontMetrics())) * 8 / 7);
    const int side = std::min(room / (room / m_cardWidth), fitting);
    setGridSize({side, side * 7 / 8 + captionHeight(fontMetrics())});
    verticalScrollBar()->setSingleStep(24);
}

} // namespace lc
