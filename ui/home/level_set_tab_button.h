#pragma once

#include "core/level/level.h"

#include <QAbstractButton>

namespace lc {

/// A tab for a set of levels, which shows how many of them are cleared.
class LevelSetTabButton : public QAbstractButton {
    Q_OBJECT

public:
    /// A small tab has its count beside the bar, which leaves room for a picture before the title.
    enum class Size { Large, Small };

    /// It has the colour of the difficulty `hue`.
    LevelSetTabButton(const QString& title, Difficulty hue, Size size, QWidget* parent = nullptr);

    void setProgress(int cleared, int levels);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintLarge(QPainter& painter) const;
    void paintSmall(QPainter& painter) const;
    void paintBar(QPainter& painter, QRectF bar) const;
    QString shortProgress() const;

    Difficulty m_hue;
    Size m_size;
    int m_cleared = 0;
    int m_levels = 0;
};

} // namespace lc
