#include "ui/play/cards/modal_overlay.h"

#include "ui/art/sprites.h"
#include "ui/play/frame/stale_input_filter.h"
#include "ui/widgets/global_input_filter.h"
#include "ui/widgets/keyboard_focus.h"

#include <QEvent>
#include <QPainter>
#include <QVBoxLayout>

namespace lc {

ModalOverlay::ModalOverlay(QWidget* covered, QWidget* card, qreal opacity)
    : QWidget(covered->parentWidget()), m_opacity(opacity) {
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(card, 0, Qt::AlignCenter);
    covered->installEventFilter(this);
    StaleInputFilter::protect(*this);
    hide();
}

bool ModalOverlay::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move)
        setGeometry(qobject_cast<QWidget*>(watched)->geometry());
    return false;
}

bool ModalOverlay::focusNextPrevChild(bool next) {
    return GlobalInputFilter::isArrow(GlobalInputFilter::lastKey()) ? tabInLayoutOrder(*this, next)
                                                                    : QWidget::focusNextPrevChild(next);
}

void ModalOverlay::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), withAlpha(art_colours::ink, m_opacity));
}

} // namespace lc
