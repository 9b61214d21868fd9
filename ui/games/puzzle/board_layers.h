#pragma once

#include "ui/games/puzzle/beams.h"
#include "ui/play/scene/scene_items.h"

namespace lc::puzzle {

/// A run's board without the hero and the dangers: tiles, crates, beams, and what is opening, shutting or caving in.
/// Whatever rests is a tile of one layer, so that only what moves costs more than the floor. Times are in ticks.
class BoardLayers {
public:
    /// `start` has made no move yet.
    BoardLayers(const Run& start, QGraphicsItem* parent);

    /// Shows the whole state at once.
    void reset(const Run& state);
    /// `state` has the event in it, and maybe later ones.
    void follow(const Run& state, const Event& event, qreal time);
    /// Starts to move each kind of barrier that has opened or shut, and gives those that the board has.
    QList<Tile> followBarriers(const Run& state, qreal time);
    /// Beams are found again for the next frame.
    void forgetBeams() { m_beamsArea = {}; }
    /// The crate of that cell is drawn at `place` instead.
    void setMovingCrate(const Run& state, QPoint cell, std::optional<QPointF> place);
    void setBombOpacity(qreal opacity) { m_tiles->tiles().setTraitOpacity(TileTraits::Secret, opacity); }
    /// `state` must last until the next call.
    void showAt(const Run& state, qreal time, const BoardSpace& space);

private:
    /// A tile that is solid at times.
    struct Barrier {
        Tile tile = Empty;
        const char* shutSprite = "";
        const char* openSprite = "";
        bool isOnBoard = false;
        bool isShut = false;
        qreal changedAt = 0;
    };

    /// What a cell was before an event took it away.
    struct Remnant {
        Event::Kind cause = Event::DoorOpened;
        int cell = 0;
        qreal since = 0;
    };

    void showCell(const Run& state, int cell);
    /// From 0, for open, to 1.
    qreal heightOf(const Barrier& barrier) const;
    void paint(QPainter& painter) const;
    void paintMovingBarriers(QPainter& painter) const;
    void paintRemnant(QPainter& painter, const Remnant& remnant) const;
    void paintPressedPlates(QPainter& painter) const;
    /// Those that the layer of tiles cannot show, or shows under a pressed plate.
    void paintLooseCrates(QPainter& painter) const;

    /// The tiles at tick 0, without crates.
    Grid m_bareGrid;
    TileLayer* m_tiles;
    QList<Barrier> m_barriers;
    QList<Remnant> m_remnants;
    int m_movingCrateCell = -1;
    QPointF m_movingCratePlace;
    QList<Beam> m_beams;
    QRect m_beamsArea;

    const Run* m_state = nullptr;
    qreal m_time = 0;
    BoardSpace m_space;
};

} // namespace lc::puzzle
