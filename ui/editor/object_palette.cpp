#include "ui/editor/object_palette.h"

#include "ui/art/sprites.h"
#include "ui/widgets/flat_style.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace lc {
namespace {

constexpr int kindSide = 38;
constexpr int kindIdRole = ObjectModel::SpriteRole + 1;

void drawObjectPicture(QPainter& painter, const QRect& rect, const QModelIndex& index) {
    if (const QImage art = sprite(index.data(ObjectModel::SpriteRole).toString()); !art.isNull())
        drawPixelArt(painter, rect, art);
    else
        icon("rectangle").paint(&painter, rect);
}

class KindDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {kindSide, kindSide};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        const bool pointed = option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus);
        // Dark in any theme, since the art is made for that.
        drawRounded(*painter, option.rect.adjusted(1, 1, -1, -1), 6,
                    mixed(arcade::floor, theme().accent,
                          chosen    ? 0.6
                          : pointed ? 0.25
                                    : 0),
                    chosen ? theme().accent : Qt::transparent, 2);
        drawObjectPicture(*painter, option.rect.adjusted(3, 3, -3, -3), index);
    }
};

class ObjectDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {100, std::max(24, option.fontMetrics.height() + 6)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRect row = option.rect.adjusted(0, 1, 0, -1);
        if (option.state.testFlag(QStyle::State_Selected))
            drawRounded(*painter, row, 5, withAlpha(theme().accent, 0.28), theme().accent);
        else if (option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus))
            drawRounded(*painter, row, 5, withAlpha(theme().text, 0.08));
        const QRect picture(row.left() + 4, row.center().y() - 7, 16, 16);
        drawRounded(*painter, picture.adjusted(-1, -1, 1, 1), 3, arcade::floor);
        drawObjectPicture(*painter, picture, index);
        const QPointF centre = index.data(ObjectModel::BoxRole).toRectF().center();
        const QString place = QString("%1, %2").arg(qFloor(centre.x()) + 1).arg(qFloor(centre.y()) + 1);
        const QRect text = row.adjusted(26, 0, -5, 0);
        const int room = text.width() - option.fontMetrics.horizontalAdvance(place) - 6;
        painter->save();
        painter->setPen(theme().text);
        painter->drawText(text, Qt::AlignVCenter,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, room));
        painter->setPen(theme().muted);
        painter->drawText(text, Qt::AlignVCenter | Qt::AlignRight, place);
        painter->restore();
    }
};

void flatten(QListView& view) {
    view.setFrameShape(QFrame::NoFrame);
    view.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view.setUniformItemSizes(true);
    // A click leaves the keyboard on the board.
    view.setFocusPolicy(Qt::TabFocus);
    view.viewport()->setAutoFillBackground(false);
    view.viewport()->setAttribute(Qt::WA_Hover);
}

} // namespace

ObjectPalette::ObjectPalette(EditSession& bench, QWidget* parent)
    : QWidget(parent), m_bench(bench), m_objects(bench.objects()), m_title(new ElidedLabel), m_kinds(new QListWidget),
      m_snap(new QComboBox), m_list(new QListView),
      m_empty(mutedLabel(tr("Choose an object above, then click on the board."))) {
    m_title->setFont(scaledFont(font(), 1, true));
    m_title->setForegroundRole(QPalette::PlaceholderText);
    m_title->setIndent(4);
    makeKinds();
    makeSnap();
    makeList();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 2, 0);
    layout->setSpacing(4);
    layout->addWidget(m_title);
    layout->addWidget(m_kinds);
    layout->addWidget(m_snap);
    layout->addWidget(m_empty);
    layout->addWidget(m_list, 1);
    connect(&m_objects.model(), &ObjectModel::kindsChanged, this, &ObjectPalette::fillKinds);
    connect(&m_objects, &ObjectEditor::kindChanged, this, &ObjectPalette::showKind);
    connect(&m_objects, &ObjectEditor::changed, this,
            [this] { m_empty->setVisible(m_objects.model().rowCount() == 0); });
    fillKinds();
}

void ObjectPalette::makeKinds() {
    flatten(*m_kinds);
    m_kinds->setAccessibleName(tr("Objects to place"));
    m_kinds->setItemDelegate(new KindDelegate(this));
    m_kinds->setFlow(QListView::LeftToRight);
    m_kinds->setWrapping(true);
    m_kinds->setResizeMode(QListView::Adjust);
    m_kinds->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_kinds->installEventFilter(this);
    const auto choose = [this](const QListWidgetItem* item) {
        if (item != nullptr)
            m_bench.chooseObjectKind(item->data(kindIdRole).toString());
    };
    connect(m_kinds, &QListWidget::itemSelectionChanged, this,
            [this, choose] { choose(m_kinds->selectedItems().value(0)); });
    connect(m_kinds, &QListWidget::pressed, this, &ObjectPalette::done);
}

void ObjectPalette::makeSnap() {
    m_snap->setAccessibleName(tr("Snap"));
    m_snap->setToolTip(tr("Hold Ctrl to drag without it."));
    m_snap->setFocusPolicy(Qt::TabFocus);
    m_snap->addItem(tr("Snap to whole tiles"), 1.0);
    m_snap->addItem(tr("Snap to half tiles"), 0.5);
    m_snap->addItem(tr("Snap to quarter tiles"), 0.25);
    m_snap->addItem(tr("No snapping"), 0.0);
    m_snap->setMinimumWidth(80);
    const auto showSnap = [this] { m_snap->setCurrentIndex(m_snap->findData(m_objects.snap())); };
    showSnap();
    connect(m_snap, &QComboBox::activated, this, [this] { m_objects.setSnap(m_snap->currentData().toDouble()); });
    connect(&m_objects, &ObjectEditor::snapChanged, this, showSnap);
}

void ObjectPalette::makeList() {
    flatten(*m_list);
    m_list->setObjectName("objects");
    m_list->setAccessibleName(tr("Objects in the level"));
    m_list->setItemDelegate(new ObjectDelegate(this));
    m_list->setModel(&m_objects.model());
    m_list->setSelectionModel(&m_objects.selection());
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setMinimumHeight(26);
    m_list->installEventFilter(this);
    connect(m_list, &QListView::pressed, this, [this](const QModelIndex& index) {
        m_objects.chooseKind({});
        emit objectChosen(index.row());
        emit done();
    });
    connect(&m_objects.selection(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (m_list->hasFocus() && index.isValid())
            emit objectChosen(index.row());
    });
}

void ObjectPalette::fillKinds() {
    const QSignalBlocker quiet(m_kinds);
    m_kinds->clear();
    for (const ObjectKind& kind : m_objects.model().kinds()) {
        auto* item = new QListWidgetItem(kind.title);
        item->setData(kindIdRole, kind.id);
        item->setData(ObjectModel::SpriteRole, kind.sprite);
        item->setData(Qt::AccessibleDescriptionRole, kind.tip);
        item->setToolTip(QStringList{kind.title, kind.tip, tr("Key O takes the next object.")}.join('\n'));
        m_kinds->addItem(item);
    }
    fitKinds();
    showKind();
}

void ObjectPalette::fitKinds() {
    const int across = std::max(1, (m_kinds->width() - 1) / kindSide);
    m_kinds->setFixedHeight((m_kinds->count() + across - 1) / across * kindSide);
}

void ObjectPalette::showKind() {
    const QSignalBlocker quiet(m_kinds);
    const QString& kind = m_objects.kind();
    m_title->setText(kind.isEmpty() ? tr("Objects") : tr("Objects: %1").arg(m_objects.model().kindOf(kind).title));
    m_kinds->clearSelection();
    for (int row = 0; row < m_kinds->count(); ++row) {
        if (m_kinds->item(row)->data(kindIdRole) == kind)
            m_kinds->setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
    }
}

bool ObjectPalette::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_kinds && event->type() == QEvent::Resize)
        fitKinds();
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (watched == m_list && (key == Qt::Key_Delete || key == Qt::Key_Backspace)) {
        m_objects.eraseObjects();
        return true;
    }
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Escape)
        return false;
    emit done();
    return true;
}

} // namespace lc
