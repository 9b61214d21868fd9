#include "ui/club/projector/slide_painter.h"

#include "ui/art/sprites.h"
#include "ui/play/scene/scene_items.h"
#include "ui/widgets/flat_style.h"
#include "ui/widgets/icons.h"

namespace lc::slides {

QRect inPoints(const QRectF& box, qreal pointsPerUnit) {
    return {(box.topLeft() * pointsPerUnit).toPoint(), (box.bottomRight() * pointsPerUnit).toPoint() - QPoint(1, 1)};
}

SlidePainter::SlidePainter(QWidget& widget, qreal pointsPerUnit, QPoint origin)
    : m_painter(&widget), m_unit(pointsPerUnit), m_area(QPointF(), QSizeF(widget.size()) / pointsPerUnit) {
    m_painter.fillRect(widget.rect(), backdropColour);
    const int side = std::max(4, qRound(80 * pointsPerUnit));
    const QColor lighter = mixed(backdropColour, art_colours::white, 0.03);
    for (int row = 0; origin.y() + row * side < widget.height(); ++row) {
        for (int column = row % 2; origin.x() + column * side < widget.width(); column += 2)
            m_painter.fillRect(QRect(origin + QPoint(column, row) * side, QSize(side, side)), lighter);
    }
}

QRect SlidePainter::pointsOf(const QRectF& box) const {
    return inPoints(box, m_unit);
}

void SlidePainter::useFont(qreal size, bool bold) {
    QFont font = m_painter.font();
    const int pixels = std::max(1, static_cast<int>(size * m_unit));
    if (font.pixelSize() == pixels && font.bold() == bold)
        return;
    font.setPixelSize(pixels);
    font.setBold(bold);
    m_painter.setFont(font);
}

void SlidePainter::fill(const QRectF& box, const QColor& colour, qreal radius) {
    if (radius > 0)
        drawRounded(m_painter, pointsOf(box), radius * m_unit, colour);
    else
        m_painter.fillRect(pointsOf(box), colour);
}

void SlidePainter::write(const QRectF& box, const QString& text, qreal size, const QColor& colour,
                         Qt::Alignment alignment) {
    const QRect points = pointsOf(box);
    useFont(size);
    m_painter.setPen(colour);
    m_painter.drawText(points, (alignment | Qt::AlignVCenter).toInt() | Qt::TextSingleLine,
                       m_painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, points.width()));
}

qreal SlidePainter::fittedSize(const QRectF& box, const QString& text, qreal size) {
    const int room = pointsOf(box).width() - 2;
    useFont(size);
    // Hinted widths do not shrink in proportion, so one step may not be enough.
    for (int width = 0; size * m_unit > 4 && (width = m_painter.fontMetrics().horizontalAdvance(text)) > room;) {
        size *= std::min(0.97, 1.0 * room / width);
        useFont(size);
    }
    return size;
}

void SlidePainter::writeWhole(const QRectF& box, const QString& text, qreal size, const QColor& colour,
                              Qt::Alignment alignment) {
    write(box, text, fittedSize(box, text, size), colour, alignment);
}

void SlidePainter::writeName(const QRectF& box, const QString& text, qreal size, const QColor& colour,
                             Qt::Alignment alignment) {
    write(box, text, std::max(size * 2 / 3, fittedSize(box, text, size)), colour, alignment);
}

void SlidePainter::writeWrapped(const QRectF& box, const QString& text, qreal size, const QColor& colour) {
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    const QRect points = pointsOf(box);
    useFont(size, false);
    while (size * m_unit > 4 && !points.contains(m_painter.boundingRect(points, flags, text)))
        useFont(size *= 0.92, false);
    m_painter.setPen(colour);
    m_painter.drawText(points, flags, text);
}

void SlidePainter::drawSprite(const QRectF& box, const QString& name, qreal opacity) {
    const int side = std::max(1, static_cast<int>(box.height() * m_unit));
    const qreal before = m_painter.opacity();
    m_painter.setOpacity(before * opacity);
    m_painter.drawPixmap(QRect(pointsOf(box).topLeft(), QSize(side, side)),
                         spritePixmap(name, 0, qRound(side * m_painter.device()->devicePixelRatio())));
    m_painter.setOpacity(before);
}

void SlidePainter::drawArt(const QRectF& box, const QImage& art) {
    drawPixelArt(m_painter, pointsOf(box), art);
}

Part::Part(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    hide();
    m_clock.start();
    m_frames.setInterval(16);
    connect(&m_frames, &QTimer::timeout, this, [this] {
        if (now() > m_movesUntil)
            m_frames.stop();
        update();
    });
}

void Part::animate(const QStringList& keys, qreal seconds) {
    // What comes into view arrives afresh.
    if (isHidden())
        m_motion.clear();
    m_motion.setTime(now());
    if (m_motion.follow(keys)) {
        m_movesUntil = now() + seconds;
        m_frames.start();
    }
}

void Part::hideEvent(QHideEvent* /*event*/) {
    m_frames.stop();
}

void Part::place(const QRectF& box, qreal pointsPerUnit) {
    if (std::exchange(m_unit, pointsPerUnit) != pointsPerUnit)
        update();
    setGeometry(inPoints(box, pointsPerUnit));
    show();
}

void Part::paintEvent(QPaintEvent* /*event*/) {
    SlidePainter painter(*this, m_unit, -pos());
    // Without frames to follow, it must not be caught half way.
    m_motion.setTime(m_frames.isActive() ? now() : std::max(now(), m_movesUntil));
    paint(painter, m_motion);
}

} // namespace lc::slides
