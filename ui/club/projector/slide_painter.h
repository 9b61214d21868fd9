#pragma once

#include <QPainter>
#include <QWidget>

namespace lc::slides {

/// The projector is laid out as if it were at least this many units in size.
constexpr QSizeF leastSize(1280, 720);

/// Draws a part of the projector in its units, in whole pixels at any scale. Text is never markup.
class SlidePainter {
public:
    SlidePainter(QWidget& widget, qreal pointsPerUnit);

    QRectF area() const { return m_area; }
    void fill(const QRectF& box, const QColor& colour, qreal radius = 0);
    /// One bold line, cut short where there is no room.
    void write(const QRectF& box, const QString& text, qreal size, const QColor& colour,
               Qt::Alignment alignment = Qt::AlignLeft);
    /// The same, but smaller where there is no room.
    void writeWhole(const QRectF& box, const QString& text, qreal size, const QColor& colour,
                    Qt::Alignment alignment = Qt::AlignHCenter);
    /// Centred, in as many lines as it needs.
    void writeWrapped(const QRectF& box, const QString& text, qreal size, const QColor& colour);
    /// A square sprite, at the left of the box and as high.
    void drawSprite(const QRectF& box, const QString& name, qreal opacity = 1);
    /// As large as fits, in the middle.
    void drawArt(const QRectF& box, const QImage& art);

private:
    QRect pointsOf(const QRectF& box) const;
    void useFont(qreal size, bool bold = true);

    QPainter m_painter;
    qreal m_unit;
    QRectF m_area;
};

/// A part of the projector, which is painted again only when what it shows has changed.
class Part : public QWidget {
public:
    explicit Part(QWidget* parent);

    /// Shows it at that place, in units.
    void place(const QRectF& box, qreal pointsPerUnit);

protected:
    virtual void paint(SlidePainter& painter) const = 0;
    void paintEvent(QPaintEvent* event) override;

private:
    qreal m_unit = 1;
};

/// `Content` is a value that can paint itself and say what it shows.
template <typename Content>
class PartOf final : public Part {
public:
    PartOf(const QString& name, QWidget* parent) : Part(parent) { setObjectName(name); }

    void setContent(const Content& content) {
        if (content == m_content)
            return;
        m_content = content;
        setAccessibleName(content.spoken());
        update();
    }

protected:
    void paint(SlidePainter& painter) const override { m_content.paint(painter); }

private:
    Content m_content;
};

/// A box in units, in a widget's coordinates.
QRect inPoints(const QRectF& box, qreal pointsPerUnit);

} // namespace lc::slides
