#include "ui/themes/pixel_canvas.h"

#include "ui/art/sprites.h"

#include <QKeyEvent>
#include <QPainter>
#include <QtMath>

namespace lc {

PixelCanvas::PixelCanvas(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Pixels"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(288, 288);
    setCursor(Qt::CrossCursor);
}

void PixelCanvas::setPicture(const QImage& picture) {
    m_beforeStroke = m_picture = picture;
    if (!m_picture.rect().contains(m_cursor))
        m_cursor = {};
    update();
}

QRect PixelCanvas::boxOf(QPoint pixel) const {
    const QSize size = m_picture.size().expandedTo({1, 1});
    const int side = std::max(1, std::min(width() / size.width(), height() / size.height()));
    const QPoint corner((width() - side * size.width()) / 2, (height() - side * size.height()) / 2);
    return {corner + pixel * side, QSize(side, side)};
}

QPoint PixelCanvas::pixelAt(QPointF place) const {
    const QRect first = boxOf({});
    const QPointF inPixels = (place - first.topLeft()) / first.width();
    return {qFloor(inPixels.x()), qFloor(inPixels.y())};
}

void PixelCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    for (int y = 0; y < m_picture.height(); ++y) {
        for (int x = 0; x < m_picture.width(); ++x) {
            const QRect box = boxOf({x, y});
            // Hatched, so that a clear pixel is not taken for a dark one.
            painter.fillRect(box, art_colours::floor);
            painter.fillRect(box, QBrush(art_colours::brick, Qt::BDiagPattern));
            painter.fillRect(box, m_picture.pixelColor(x, y));
            painter.setPen(withAlpha(art_colours::ink, 0.3));
            painter.drawRect(box);
        }
    }
    if (hasFocus()) {
        painter.setPen(QPen(art_colours::white, 2));
        painter.drawRect(boxOf(m_cursor).adjusted(1, 1, -1, -1));
    }
}

void PixelCanvas::paintAt(QPoint pixel) {
    if (!m_picture.rect().contains(pixel))
        return;
    m_cursor = pixel;
    const QRgb old = m_picture.pixel(pixel);
    m_picture.setPixelColor(pixel, m_colour);
    for (QList<QPoint> edge{pixel}; m_fills && m_picture.pixel(pixel) != old && !edge.isEmpty();) {
        const QPoint from = edge.takeLast();
        for (const QPoint next : {from + QPoint(1, 0), from - QPoint(1, 0), from + QPoint(0, 1), from - QPoint(0, 1)}) {
            if (m_picture.rect().contains(next) && m_picture.pixel(next) == old) {
                m_picture.setPixelColor(next, m_colour);
                edge.append(next);
            }
        }
    }
    update();
}

void PixelCanvas::endStroke() {
    if (std::exchange(m_beforeStroke, m_picture) != m_picture)
        emit painted(QImage(m_picture));
}

void PixelCanvas::mousePressEvent(QMouseEvent* event) {
    const QPoint pixel = m_pointer = pixelAt(event->position());
    if (event->button() == Qt::RightButton && m_picture.rect().contains(pixel)) {
        emit colourTaken(m_picture.pixelColor(pixel));
    } else if (event->button() == Qt::LeftButton) {
        paintAt(pixel);
    }
}

void PixelCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton) || m_fills)
        return;
    // A quick hand skips pixels.
    const QPointF from = std::exchange(m_pointer, pixelAt(event->position()));
    const QPointF way = m_pointer - from;
    const int steps = qRound(std::max(std::abs(way.x()), std::abs(way.y())));
    for (int step = 1; step <= steps; ++step)
        paintAt((from + way * step / steps).toPoint());
}

void PixelCanvas::mouseReleaseEvent(QMouseEvent* /*event*/) {
    endStroke();
}

void PixelCanvas::keyPressEvent(QKeyEvent* event) {
    const QHash<int, QPoint> ways{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (event->key() == Qt::Key_Space) {
        paintAt(m_cursor);
        endStroke();
    } else if (!ways.contains(event->key())) {
        QWidget::keyPressEvent(event);
    } else if (const QPoint next = m_cursor + ways[event->key()]; m_picture.rect().contains(next)) {
        m_cursor = next;
        update();
    }
}

} // namespace lc
