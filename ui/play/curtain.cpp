#include "ui/play/curtain.h"

#include "ui/art/sprites.h"
#include "ui/widgets/input_habits.h"
#include "ui/widgets/keyboard_focus.h"

#include <QEvent>
#include <QPainter>
#include <QVBoxLayout>

namespace lc {

Curtain::Curtain(QWidget* covered, QWidget* card, qreal opacity)
    : QWidget(covered->parentWidget()), m_opacity(opacity) {
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(card, 0, Qt::AlignCenter);
    covered->installEventFilter(this);
    hide();
}

bool Curtain::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move)
        setGeometry(qobject_cast<QWidget*>(watched)->geometry());
    return false;
}

bool Curtain::focusNextPrevChild(bool next) {
    return InputHabits::isArrow(InputHabits::lastKey()) ? tabInLayoutOrder(*this, next)
                                                        : QWidget::focusNextPrevChild(next);
}

void Curtain::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), withAlpha(arcade::ink, m_opacity));
}

} // namespace lc
