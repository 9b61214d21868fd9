#pragma once

#include "core/games/dungeon/rules/known_map.h"
#include "ui/play/scene/camera.h"

class QPainter;

namespace lc::dungeon {

/// Paints the locked doors, switches, blocks, traps and portals in view, and how they move. Times are in turns of the
/// scene's clock.
class FixturePainter {
public:
    FixturePainter(const Run& run, const KnownMap& known) : m_run(run), m_known(known) {}

    /// With nothing in motion.
    void reset() { m_motion = {}; }
    /// After the run has taken a turn.
    void show(const Events& events, qreal time);
    void paint(QPainter& painter, const Camera& camera, qreal time, int flameFrame) const;

private:
    struct Motion {
        qreal switchedAt = -100;
        /// The door that was opened last, by its place in Board::things.
        int door = -1;
        qreal openedAt = -100;
        QList<int> traps;
        qreal sprungAt = -100;
    };

    void paintFixture(QPainter& painter, const Camera& camera, QPoint cell, qreal time, int flameFrame) const;
    void paintOpeningDoor(QPainter& painter, const Camera& camera, QPoint cell, qreal time) const;

    const Run& m_run;
    const KnownMap& m_known;
    Motion m_motion;
};

} // namespace lc::dungeon
