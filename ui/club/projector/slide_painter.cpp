#include "ui/club/projector/slide_painter.h"

#include "ui/art/sprites.h"
#include "ui/play/scene/scene_items.h"
#include "ui/widgets/flat_style.h"
#include "ui/widgets/icons.h"

#include <QPixmapCache>
#include <QStyle>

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

void SlidePainter::useFont(qreal size) {
    QFont font = m_painter.font();
    font.setPixelSize(std::max(1, static_cast<int>(size * m_unit)));
    m_painter.setFont(font);
}

void SlidePainter::fill(const QRectF& box, const QColor& colour, qreal radius) {
    if (radius > 0)
        drawRounded(m_painter, pointsOf(box), radius * m_unit, colour);
    else
        m_painter.fillRect(pointsOf(box), colour);
}

QPixmap SlidePainter::lineOf(const QString& text, int width, int pixels, int leastPixels, const QColor& colour) const {
    const qreal ratio = m_painter.device()->devicePixelRatio();
    // Laying text out is most of a frame's work, and a board that moves shows the same words again and again.
    const QString key =
        QString::asprintf("slide/%d/%d/%d/%x/%g/", width, pixels, leastPixels, colour.rgba(), ratio) + text;
    QPixmap line;
    if (QPixmapCache::find(key, &line))
        return line;
    QFont font = m_painter.font();
    font.setBold(true);
    font.setPixelSize(pixels);
    // Hinted widths do not shrink in proportion, so one step may not be enough.
    for (int wanted = 0; pixels > leastPixels && (wanted = QFontMetrics(font).horizontalAdvance(text)) >= width;) {
        pixels = std::clamp(pixels * width / std::max(1, wanted), leastPixels, pixels - 1);
        font.setPixelSize(pixels);
    }
    const QFontMetrics metrics(font);
    const QString shown = metrics.elidedText(text, Qt::ElideRight, width);
    const QRect box(0, 0, metrics.horizontalAdvance(shown) + 2, metrics.height());
    line = QPixmap(box.size() * ratio);
    line.setDevicePixelRatio(ratio);
    line.fill(Qt::transparent);
    QPainter painter(&line);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, shown);
    painter.end();
    QPixmapCache::insert(key, line);
    return line;
}

void SlidePainter::writeLine(const QRectF& box, const QString& text, qreal size, qreal smallest, const QColor& colour,
                             Qt::Alignment alignment) {
    const QRect points = pointsOf(box);
    const auto pixels = [this](qreal units) { return std::max(1, static_cast<int>(units * m_unit)); };
    const QPixmap line = lineOf(text.simplified(), points.width(), pixels(size), pixels(smallest), colour);
    const QSize taken = line.deviceIndependentSize().toSize();
    m_painter.drawPixmap(QStyle::alignedRect(Qt::LeftToRight, alignment | Qt::AlignVCenter, taken, points).topLeft(),
                         line);
}

void SlidePainter::write(const QRectF& box, const QString& text, qreal size, const QColor& colour,
                         Qt::Alignment alignment) {
    writeLine(box, text, size, size * 2 / 3, colour, alignment);
}

void SlidePainter::writeWhole(const QRectF& box, const QString& text, qreal size, const QColor& colour,
                              Qt::Alignment alignment) {
    writeLine(box, text, size, 0, colour, alignment);
}

void SlidePainter::writeWrapped(const QRectF& box, const QString& text, qreal size, const QColor& colour) {
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    const QRect points = pointsOf(box);
    useFont(size);
    while (size * m_unit > 4 && !points.contains(m_painter.boundingRect(points, flags, text)))
        useFont(size *= 0.92);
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
