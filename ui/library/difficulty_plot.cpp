#include "ui/library/difficulty_plot.h"

#include "ui/art/sprites.h"

#include <QMouseEvent>
#include <QPainter>

namespace lc {
namespace {

constexpr int highestRating = 10;

} // namespace

DifficultyPlot::DifficultyPlot(QWidget* parent) : QWidget(parent) {
    setFixedHeight(132);
    setAccessibleName(tr("Difficulty along the pack"));
}

void DifficultyPlot::setRatings(const QList<int>& ratings, int current) {
    m_ratings = ratings;
    m_current = current;
    update();
}

QRectF DifficultyPlot::plotArea() const {
    return QRectF(rect()).adjusted(34, 14, -10, -24);
}

QPointF DifficultyPlot::pointOf(qsizetype place, int rating) const {
    const QRectF area = plotArea();
    return {area.left() + area.width() * (static_cast<qreal>(place) + 0.5) /
                              static_cast<qreal>(std::max<qsizetype>(1, m_ratings.size())),
            area.bottom() - area.height() * (rating - 1) / (highestRating - 1)};
}

void DifficultyPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().base());
    painter.drawRoundedRect(rect(), 6, 6);
    const QRectF area = plotArea();
    const QColor quiet = palette().placeholderText().color();
    const auto label = [&](QPointF centre, const QString& text) {
        painter.setPen(quiet);
        painter.drawText(QRectF(centre - QPointF(20, 10), QSizeF(40, 20)), Qt::AlignCenter, text);
    };
    for (const int rating : {1, 5, highestRating}) {
        const qreal y = pointOf(0, rating).y();
        painter.setPen(withAlpha(quiet, 0.3));
        painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
        label({area.left() / 2, y}, QString::number(rating));
    }

    QPolygonF line;
    const qsizetype placesPerLabel = 1 + m_ratings.size() * 30 / std::max(1, width());
    for (qsizetype place = 0; place < m_ratings.size(); ++place) {
        if (m_ratings[place] > 0)
            line.append(pointOf(place, m_ratings[place]));
        else
            label(pointOf(place, 3), m_ratings[place] == NoRating ? "?" : "…");
        if (place % placesPerLabel == 0)
            label(pointOf(place, 1) + QPointF(0, 13), QString::number(place + 1));
    }
    const QColor accent = palette().highlight().color();
    painter.setPen(QPen(accent, 2));
    painter.drawPolyline(line);
    painter.setBrush(accent);
    for (const QPointF point : std::as_const(line))
        painter.drawEllipse(point, 3, 3);
    if (m_ratings.value(m_current) > 0) {
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(pointOf(m_current, m_ratings[m_current]), 7, 7);
    }
}

void DifficultyPlot::mousePressEvent(QMouseEvent* event) {
    const qreal share = (event->position().x() - plotArea().left()) / plotArea().width();
    if (const int count = static_cast<int>(m_ratings.size()); count > 0)
        emit picked(std::clamp(static_cast<int>(share * count), 0, count - 1));
}

} // namespace lc
