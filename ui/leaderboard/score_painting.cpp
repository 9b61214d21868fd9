#include "ui/leaderboard/score_painting.h"

#include "ui/art/sprites.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace lc {
namespace {

constexpr int scorePadding = 10;
constexpr int pictureGap = 8;
/// The side of a picture in a heading, and of one that has a cell to itself.
constexpr int smallPicture = 16;
constexpr int sortMarkSide = 12;
constexpr qreal smallPrint = 0.92;

void writeElided(QPainter& painter, const QRect& area, int alignment, const QString& text) {
    painter.drawText(area, alignment,
                     painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, area.width()));
}

void paintScoreWords(QPainter& painter, const QRect& area, const QFont& font, const QModelIndex& index) {
    const int alignment = index.data(Qt::TextAlignmentRole).toInt();
    const QString note = index.data(NoteRole).toString();
    const int lift = note.isEmpty() ? 0 : QFontMetrics(font).height() / 2;
    painter.setFont(scaledFont(font, 1, index.data(MineRole).toBool()));
    painter.setPen(theme().text);
    writeElided(painter, area.translated(0, -lift), alignment, index.data().toString());
    painter.setFont(scaledFont(font, smallPrint));
    painter.setPen(theme().muted);
    writeElided(painter, area.translated(0, lift), alignment, note);
}

} // namespace

QSize ScoreDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const QString text = index.data().toString();
    if (text.isEmpty())
        return {smallPicture + 2 * scorePadding, 0};
    const int picture = index.data(Qt::DecorationRole).isValid() ? option.decorationSize.width() + pictureGap : 0;
    const QFontMetrics bold(scaledFont(option.font, 1, true));
    return {bold.horizontalAdvance(text) + picture + 2 * scorePadding + 2, 0};
}

void ScoreDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const bool isMine = index.data(MineRole).toBool();
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    QRect area = option.rect;
    painter->save();
    painter->fillRect(area, withAlpha(theme().accent, isSelected ? 0.34 : isMine ? 0.16 : 0));
    painter->fillRect(area.left(), area.bottom(), area.width(), 1, withAlpha(theme().border, 0.6));
    if (isMine && index.column() == 0)
        painter->fillRect(area.left(), area.top(), 3, area.height(), theme().accent);
    area.adjust(scorePadding, 0, -scorePadding, 0);

    if (const auto picture = index.data(Qt::DecorationRole).value<QIcon>(); !picture.isNull()) {
        const bool isAlone = index.data().toString().isEmpty();
        const QSize size = isAlone ? QSize(smallPicture, smallPicture) : option.decorationSize;
        picture.paint(painter,
                      QStyle::alignedRect(option.direction, isAlone ? Qt::AlignCenter : Qt::AlignVCenter, size, area));
        area.setLeft(area.left() + size.width() + pictureGap);
    }
    paintScoreWords(*painter, area, option.font, index);
    painter->restore();
}

ScoreHeader::ScoreHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {
    setSectionsClickable(true);
    setSortIndicator(-1, Qt::AscendingOrder);
}

QVariant ScoreHeader::heading(int section, int role) const {
    return model()->headerData(section, orientation(), role);
}

QSize ScoreHeader::sectionSizeFromContents(int section) const {
    const QString title = heading(section, Qt::DisplayRole).toString();
    const int picture = heading(section, Qt::DecorationRole).isValid() ? smallPicture + 4 : 0;
    const int words = QFontMetrics(scaledFont(font(), smallPrint, true)).horizontalAdvance(title);
    return {words + picture + sortMarkSide + 2 * scorePadding, fontMetrics().height() + 16};
}

void ScoreHeader::paintSection(QPainter* painter, const QRect& rect, int section) const {
    painter->fillRect(rect, theme().card);
    painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, theme().border);
    const QString title = heading(section, Qt::DisplayRole).toString();
    if (title.isEmpty())
        return;
    const bool isSorted = sortIndicatorSection() == section;
    const auto alignment = Qt::Alignment::fromInt(heading(section, Qt::TextAlignmentRole).toInt());
    painter->setFont(scaledFont(font(), smallPrint, true));
    painter->setPen(isSorted ? theme().text : theme().muted);

    // The title keeps to its column's edge, and the rest follows it inwards.
    QRect free = rect.adjusted(scorePadding, 0, -scorePadding, 0);
    const auto take = [&](QSize size) {
        const QRect place = QStyle::alignedRect(Qt::LeftToRight, alignment, size, free);
        if (alignment.testFlag(Qt::AlignRight))
            free.setRight(place.left() - 4);
        else
            free.setLeft(place.right() + 4);
        return place;
    };
    painter->drawText(take(painter->fontMetrics().size(0, title)), Qt::AlignCenter | Qt::TextDontClip, title);
    if (const auto picture = heading(section, Qt::DecorationRole).value<QIcon>(); !picture.isNull())
        picture.paint(painter, take({smallPicture, smallPicture}));
    if (isSorted)
        icon(sortIndicatorOrder() == Qt::AscendingOrder ? "up" : "down")
            .paint(painter, take({sortMarkSide, sortMarkSide}));
}

} // namespace lc
