#include "ui/games/maze/joystick.h"

#include "ui/games/maze/runner_sprites.h"

#include <QMouseEvent>
#include <QPainter>
#include <QVBoxLayout>

#include <cmath>

namespace lc::race {
namespace {

constexpr int baseSide = 96;
constexpr qreal deadZone = 6;

} // namespace

Joystick::Joystick(QWidget* covered) : QWidget(covered) {
    setAccessibleName(tr("Joystick"));
    setAccessibleDescription(tr("Press anywhere on the maze and drag to run."));
    auto* filling = new QVBoxLayout(covered);
    filling->setContentsMargins({});
    filling->addWidget(this);
}

QPointF Joystick::restingPlace() const {
    return {baseSide * 0.7, height() - baseSide * 0.7};
}

QPointF Joystick::push() const {
    const qreal length = std::hypot(m_knob.x(), m_knob.y());
    return length <= deadZone ? QPointF()
                              : m_knob / length * std::min(1.0, (length - deadZone) / (reach * 0.7 - deadZone));
}

void Joystick::releaseInput() {
    m_base.reset();
    m_knob = {};
    update();
}

void Joystick::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const qreal ratio = devicePixelRatio();
    const QPointF base = m_base.value_or(restingPlace());
    painter.scale(1 / ratio, 1 / ratio);
    painter.setOpacity(0.65);
    paintSprite(painter, "race-maze-stick-base", 0, base * ratio, qRound(baseSide * ratio));
    painter.setOpacity(m_base ? 0.9 : 0.75);
    paintSprite(painter, "race-maze-stick-knob", 0, (base + m_knob) * ratio, qRound(baseSide * ratio / 2));
}

void Joystick::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    const bool isOnIt = QLineF(restingPlace(), event->position()).length() <= baseSide * 0.6;
    m_base = isOnIt ? restingPlace() : event->position();
    mouseMoveEvent(event);
}

void Joystick::mouseMoveEvent(QMouseEvent* event) {
    if (!m_base)
        return;
    m_knob = event->position() - *m_base;
    m_knob *= reach / std::max<qreal>(reach, std::hypot(m_knob.x(), m_knob.y()));
    update();
}

void Joystick::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        releaseInput();
}

} // namespace lc::race
