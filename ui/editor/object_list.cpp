#include "ui/editor/object_list.h"

#include "ui/art/sprites.h"
#include "ui/editor/palette_view.h"
#include "ui/widgets/flat_style.h"
#include "ui/widgets/theme.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QListView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace lc {
namespace {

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
        drawPalettePicture(*painter, picture, sprite(index.data(ObjectModel::SpriteRole).toString()));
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

} // namespace

ObjectList::ObjectList(ObjectEditor& objects, QWidget* parent)
    : QWidget(parent), m_objects(objects), m_snap(new QComboBox), m_list(new QListView) {
    makeSnap();
    makeList();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(m_snap);
    layout->addWidget(m_list, 1);
    const auto showIfUsed = [this] { m_list->setVisible(m_objects.model().rowCount() > 0); };
    connect(&m_objects, &ObjectEditor::changed, this, showIfUsed);
    showIfUsed();
}

void ObjectList::makeSnap() {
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

void ObjectList::makeList() {
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setUniformItemSizes(true);
    // A click leaves the keyboard on the board.
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->viewport()->setAutoFillBackground(false);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    m_list->setObjectName("objects");
    m_list->setAccessibleName(tr("Objects in the level"));
    m_list->setItemDelegate(new ObjectDelegate(this));
    m_list->setModel(&m_objects.model());
    m_list->setSelectionModel(&m_objects.selection());
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setMinimumHeight(26);
    // The palette sets the width.
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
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

bool ObjectList::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        m_objects.eraseObjects();
        return true;
    }
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Escape)
        return false;
    emit done();
    return true;
}

} // namespace lc
