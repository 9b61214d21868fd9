#pragma once

#include <QWidget>

namespace lc {

/// A line of how hard each level of a pack is, from the first to the last.
class DifficultyPlot : public QWidget {
    Q_OBJECT

public:
    /// In place of a rating from 1 to 10.
    enum Missing { NotYetRated = 0, NoRating = -1 };

    explicit DifficultyPlot(QWidget* parent = nullptr);

    void setRatings(const QList<int>& ratings, int current);
    const QList<int>& ratings() const { return m_ratings; }

signals:
    void picked(int place);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF plotArea() const;
    QPointF pointOf(qsizetype place, int rating) const;

    QList<int> m_ratings;
    int m_current = -1;
};

} // namespace lc
