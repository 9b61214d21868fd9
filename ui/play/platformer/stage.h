#pragma once

#include "ui/play/platformer/runner.h"

namespace lc::platformer {

/// Draws a run and the level round it. The cost goes by what is in sight.
class Stage {
public:
    Stage(const Level& level, QString avatar);

    bool isGoalAFlag() const { return m_art.isGoalAFlag(); }
    /// `share` is how far the frame lies between the runners' last two ticks.
    void paint(QPainter& painter, const Sight& sight, const Runner& player, const Runner* ghost, qreal share);

private:
    void paintTiles(QPainter& painter, const Sight& sight, const Course& course);
    void paintMonsters(QPainter& painter, const Sight& sight, const Runner& player, qreal share);
    void paintHero(QPainter& painter, const Sight& sight, const Runner& runner, qreal share);
    const QImage& heroPicture(const Sight& sight, const Runner& runner);

    CourseArt m_art;
    BoardPainter m_tiles;
    QString m_avatar;
    /// Of the side that the tiles have.
    QHash<int, QImage> m_heroPictures;
};

} // namespace lc::platformer
