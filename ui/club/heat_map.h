#pragma once

#include "core/library/runs.h"
#include "ui/pictures/level_painter.h"

#include <QAbstractScrollArea>

namespace lc {

/// A whole level with the editor's marks for deaths. One that would be too small to make out scrolls.
class HeatMap : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit HeatMap(QWidget* parent = nullptr);

    /// With no deaths.
    void setLevel(const Level& level);
    /// The first deaths bring the worst place into view.
    void setDeaths(const QList<DeathCount>& deaths);
    const QList<DeathCount>& deaths() const { return m_deaths; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// In device pixels.
    QSize room() const;
    int side() const;
    void fitScrollBars();

    Level m_level;
    std::optional<LevelPainter> m_art;
    QList<DeathCount> m_deaths;
};

} // namespace lc
