#include "ui/library/common/side_list.h"

#include "ui/art/sprites.h"
#include "ui/widgets/flat_style.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QListView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace lc {
namespace {

class SideDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int lines = index.data(sideNoteRole).isValid() ? 2 : 1;
        return {0, std::max(option.decorationSize.height() + 8, lines * option.fontMetrics.height() + 18)};
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        editor->setGeometry(option.rect.adjusted(option.decorationSize.width() + 14, 4, -4, -4));
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool isHeading = !index.flags().testFlag(Qt::ItemIsSelectable);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        QRect area = option.rect.adjusted(10, 0, -10, 0);
        painter->save();
        if (isHeading) {
            area.setTop(area.top() + 10);
        } else {
            paintRow(*painter, option, index);
            area.setLeft(area.left() + option.decorationSize.width() + 9);
        }
        painter->setFont(scaledFont(option.font, 0.92));
        painter->setPen(theme().muted);
        if (const QVariant note = index.data(sideNoteRole); note.isValid()) {
            const int line = option.fontMetrics.height() + 2;
            area = QRect(area.left(), area.center().y() + 1 - line, area.width(), line);
            painter->drawText(area.translated(0, line), Qt::AlignVCenter | Qt::AlignLeft,
                              painter->fontMetrics().elidedText(note.toString(), Qt::ElideRight, area.width()));
        }
        const QString count = index.data(sideCountRole).toString();
        painter->drawText(area, Qt::AlignVCenter | Qt::AlignRight, count);
        area.setRight(area.right() - painter->fontMetrics().horizontalAdvance(count + ' '));

        painter->setFont(scaledFont(option.font, isHeading ? 0.92 : 1, isHeading || isSelected));
        painter->setPen(isHeading ? theme().muted : theme().text);
        painter->drawText(
            area, Qt::AlignVCenter | Qt::AlignLeft,
            painter->fontMetrics().elidedText(index.data().toString().simplified(), Qt::ElideRight, area.width()));
        painter->restore();
    }

private:
    static void paintRow(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) {
        const QRect row = option.rect.adjusted(0, 1, 0, -1);
        if (option.state.testFlag(QStyle::State_Selected))
            drawRounded(painter, row, 6, withAlpha(theme().accent, theme().dark ? 0.3 : 0.18));
        else if (option.state.testFlag(QStyle::State_MouseOver))
            drawRounded(painter, row, 6, withAlpha(theme().text, 0.07));
        if (option.state.testFlag(QStyle::State_HasFocus))
            drawRounded(painter, row, 6, Qt::transparent, theme().accent);

        const QRect box = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignVCenter, option.decorationSize,
                                              option.rect.adjusted(10, 0, 0, 0));
        const QVariant picture = index.data(Qt::DecorationRole);
        if (picture.typeId() == QMetaType::QImage)
            drawPixelArt(painter, box, picture.value<QImage>());
        else
            picture.value<QIcon>().paint(&painter, box);
    }
};

} // namespace

void makeSideList(QListView* list, int pictureSide) {
    list->setItemDelegate(new SideDelegate(list));
    list->setIconSize({pictureSide, pictureSide});
    list->setUniformItemSizes(true);
    list->setFrameShape(QFrame::NoFrame);
    list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->viewport()->setAttribute(Qt::WA_Hover);
    list->viewport()->setAutoFillBackground(false);
}

} // namespace lc
