#include "ui/gamepad/pad_focus_frame.h"

#include "ui/art/sprites.h"
#include "ui/widgets/flat_style.h"

#include <QAbstractItemView>
#include <QEvent>
#include <QPainter>

namespace lc {

PadFocusFrame::PadFocusFrame(QWidget* control) : QWidget(control) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setGeometry(control->rect());
    control->installEventFilter(this);
    if (const auto* view = qobject_cast<QAbstractItemView*>(control))
        connect(view->selectionModel(), &QItemSelectionModel::currentChanged, this, qOverload<>(&QWidget::update));
    show();
}

bool PadFocusFrame::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    return false;
}

void PadFocusFrame::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QRect outline = rect();
    if (const auto* view = qobject_cast<QAbstractItemView*>(parentWidget()); view && view->currentIndex().isValid()) {
        const QRect viewport = view->viewport()->geometry();
        outline = view->visualRect(view->currentIndex()).translated(viewport.topLeft());
        if (view->inherits("QTableView"))
            outline = QRect(viewport.left(), outline.top(), viewport.width(), outline.height());
        painter.setClipRect(viewport);
    }
    // In two colours, for light and dark surroundings.
    drawRounded(painter, outline, 8, Qt::transparent, art_colours::ink, 4);
    drawRounded(painter, outline.adjusted(1, 1, -1, -1), 7, Qt::transparent, art_colours::gold, 2);
}

} // namespace lc
