#pragma once

#include "ui/club/projector/motion.h"

#include <QElapsedTimer>
#include <QPainter>
#include <QTimer>
#include <QWidget>

namespace lc::slides {

/// The projector is laid out as if it were at least this many units in size.
constexpr QSizeF leastSize(1280, 720);

/// The same in the light and the dark theme, and strong, because a projector turns dark greys into one.
constexpr QColor backdropColour(0x40, 0x22, 0x96);
constexpr QColor cardColour(0x24, 0x12, 0x5c);
constexpr QColor quietTextColour(0xcf, 0xc8, 0xf8);

/// Draws a part of the projector in its units, in whole pixels at any scale. Text is never markup.
class SlidePainter {
public:
    /// It starts with the backdrop, whose pattern begins at `origin`, in the widget's coordinates.
    SlidePainter(QWidget& widget, qreal pointsPerUnit, QPoint origin = {});

    QRectF area() const { return m_area; }
    /// For all that is drawn from now on.
    void setOpacity(qreal opacity) { m_painter.setOpacity(opacity); }
    void fill(const QRectF& box, const QColor& colour, qreal radius = 0);
    /// One bold line. Where there is no room it is up to a third smaller, and then cut short.
    void write(const QRectF& box, const QString& text, qreal size, const QColor& colour,
               Qt::Alignment alignment = Qt::AlignLeft);
    /// The same, but as small as it takes.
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
    QPixmap lineOf(const QString& text, int width, int pixels, int leastPixels, const QColor& colour) const;
    void writeLine(const QRectF& box, const QString& text, qreal size, qreal smallest, const QColor& colour,
                   Qt::Alignment alignment);
    void useFont(qreal size);

    QPainter m_painter;
    qreal m_unit;
    QRectF m_area;
};

/// A part of the projector, which is painted again only when what it shows has changed, and while that moves.
class Part : public QWidget {
public:
    explicit Part(QWidget* parent);

    /// Shows it at that place, in units.
    void place(const QRectF& box, qreal pointsPerUnit);

protected:
    virtual void paint(SlidePainter& painter, const Motion& motion) const = 0;
    /// Its entries are now these. Any that are new or in another place keep it moving for that long.
    void animate(const QStringList& keys, qreal seconds);
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    qreal now() const { return static_cast<qreal>(m_clock.elapsed()) / 1000; }

    qreal m_unit = 1;
    Motion m_motion;
    QElapsedTimer m_clock;
    QTimer m_frames;
    qreal m_movesUntil = 0;
};

template <typename Content>
concept MovingContent = requires(Content content) {
    content.keys();
};

/// `Content` is a value that can paint itself and say what it shows. One with `keys` is painted with their Motion.
template <typename Content>
class PartOf final : public Part {
public:
    PartOf(const QString& name, QWidget* parent) : Part(parent) { setObjectName(name); }

    void setContent(const Content& content) {
        if (content == m_content && !isHidden())
            return;
        if constexpr (MovingContent<Content>)
            animate(content.keys(), Content::movingSeconds);
        m_content = content;
        setAccessibleName(content.spoken());
        update();
    }

protected:
    void paint(SlidePainter& painter, [[maybe_unused]] const Motion& motion) const override {
        if constexpr (MovingContent<Content>)
            m_content.paint(painter, motion);
        else
            m_content.paint(painter);
    }

private:
    Content m_content;
};

/// A box in units, in a widget's coordinates.
QRect inPoints(const QRectF& box, qreal pointsPerUnit);

} // namespace lc::slides
