#pragma once

#include <QImage>
#include <QWidget>

namespace lc {

/// A small picture, enlarged to be painted. The right button takes a colour up. The arrows move a cursor, and Space
/// paints there.
class PixelCanvas : public QWidget {
    Q_OBJECT

public:
    explicit PixelCanvas(QWidget* parent = nullptr);

    void setPicture(const QImage& picture);
    /// A clear colour erases.
    void setColour(const QColor& colour) { m_colour = colour; }
    void setFills(bool fills) { m_fills = fills; }
    /// Where a pixel of the picture is shown.
    QRect boxOf(QPoint pixel) const;

signals:
    /// At the end of each stroke that changed something.
    void painted(const QImage& picture);
    void colourTaken(const QColor& colour);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPoint pixelAt(QPointF place) const;
    void paintAt(QPoint pixel);
    void endStroke();

    QImage m_picture;
    QImage m_beforeStroke;
    QColor m_colour = Qt::white;
    bool m_fills = false;
    QPoint m_cursor;
    /// Where the pointer was last, which may be beside the picture.
    QPoint m_pointer;
};

} // namespace lc
