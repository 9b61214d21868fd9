#pragma once

#include <QHeaderView>
#include <QStyledItemDelegate>

/// How a ScoreTable looks. Headings and cells share their padding, so that they line up.
namespace lc {

enum ScoreRole { OrderRole = Qt::UserRole, RunIdRole, MineRole, NoteRole };

class ScoreDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

class ScoreHeader final : public QHeaderView {
public:
    explicit ScoreHeader(QWidget* parent);

protected:
    QSize sectionSizeFromContents(int section) const override;
    void paintSection(QPainter* painter, const QRect& rect, int section) const override;

private:
    QVariant heading(int section, int role) const;
};

} // namespace lc
