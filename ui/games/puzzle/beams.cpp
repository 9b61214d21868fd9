#include "ui/games/puzzle/beams.h"

#include "ui/art/reduced_motion.h"
#include "ui/art/sprites.h"
#include "ui/play/scene/scene_items.h"

#include <QPainter>

namespace lc::puzzle {
namespace {

/// Below this many pixels a cell, a beam is a plain line.
constexpr int sideForBeamSprites = 8;

/// The nearest cell that blocks beams, from `cell` on against their direction.
int blockerBehind(const Run& run, int cell, QPoint direction) {
    while (!run.stopsBeams(cell))
        cell -= run.board().offsetOf(direction);
    return cell;
}

bool shinesTowards(const Run& run, int cell, QPoint direction) {
    const TileBehaviour& tile = behaviourOf(run.tiles().at(cell));
    return tile.shines && QPoint(tile.direction) == direction;
}

/// Those along one row or column of the view, which is entered at `from` and is that many cells long.
void addBeamsAlong(QList<Beam>& beams, const Run& run, QPoint from, QPoint direction, int length) {
    const Board& board = run.board();
    const int step = board.offsetOf(direction);
    const std::array<int, 4> sides = board.sides();
    const unsigned fromBehind = 1U << (std::ranges::find(sides, -step) - sides.begin());
    int cell = board.cellOf(from);
    for (const int end = cell + length * step; cell != end; cell += step) {
        if ((board.beamSidesOf(cell) & fromBehind) == 0 || run.stopsBeams(cell))
            continue;
        const int source = cell == board.cellOf(from) ? blockerBehind(run, cell, direction) : cell - step;
        if (!shinesTowards(run, source, direction))
            continue;
        const int first = cell;
        while (cell + step != end && !run.stopsBeams(cell + step))
            cell += step;
        beams.append({board.pointOf(first), board.pointOf(cell), direction, run.stopsBeams(cell + step)});
    }
}

/// A band of that width down the middle of the cells.
QRectF bandThrough(const BoardSpace& space, QPoint first, QPoint last, QPoint direction, qreal width) {
    const qreal inset = (space.side - width) / 2;
    const QRectF cells = space.rectOf(QRect::span(first, last));
    return direction.x() != 0 ? cells.adjusted(0, inset, 0, -inset) : cells.adjusted(inset, 0, -inset, 0);
}

} // namespace

QList<Beam> beamsIn(const Run& run, const QRect& cells) {
    QList<Beam> beams;
    if (run.board().lasers().empty() || cells.isEmpty())
        return beams;
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        addBeamsAlong(beams, run, {cells.left(), y}, {1, 0}, cells.width());
        addBeamsAlong(beams, run, {cells.right(), y}, {-1, 0}, cells.width());
    }
    for (int x = cells.left(); x <= cells.right(); ++x) {
        addBeamsAlong(beams, run, {x, cells.top()}, {0, 1}, cells.height());
        addBeamsAlong(beams, run, {x, cells.bottom()}, {0, -1}, cells.height());
    }
    return beams;
}

void paintBeams(QPainter& painter, const BoardSpace& space, const QList<Beam>& beams, qreal time) {
    if (space.side < sideForBeamSprites) {
        for (const Beam& beam : beams)
            painter.fillRect(bandThrough(space, beam.first, beam.last, beam.direction, 1).toRect(), art_colours::red);
        return;
    }
    const int frame = isMotionReduced() ? 0 : static_cast<int>(time / 2);
    const QPixmap across = spritePixmap("puzzle-beam-horizontal", frame, space.side);
    const QPixmap down = spritePixmap("puzzle-beam-vertical", frame, space.side);
    const qreal spark = space.side * (frame % 2 == 0 ? 0.25 : 0.125);
    for (const Beam& beam : beams) {
        painter.drawTiledPixmap(space.rectOf(QRect::span(beam.first, beam.last)),
                                beam.direction.x() != 0 ? across : down);
        if (!beam.endsInView)
            continue;
        const QPointF end = space.centreOf(beam.last) + QPointF(beam.direction) * (space.side - spark) / 2;
        painter.fillRect(QRectF(end - QPointF(spark, spark) / 2, QSizeF(spark, spark)).toRect(), art_colours::white);
    }
}

void paintFatalBeam(QPainter& painter, const BoardSpace& space, const Run& run, qreal time) {
    if (run.outcome() != Outcome::Died || !behaviourOf(run.killer()).shines)
        return;
    const QPoint direction = behaviourOf(run.killer()).direction;
    const QPoint laser = run.board().pointOf(blockerBehind(run, run.heroCell(), direction));
    const qreal pulse = isMotionReduced() ? 1 : 1 + 0.15 * std::sin(time * 0.6);
    const auto band = [&](qreal width) {
        return bandThrough(space, laser + direction, run.hero(), direction, space.side * width * pulse);
    };
    painter.fillRect(band(0.55), withAlpha(art_colours::red, 0.6));
    painter.fillRect(band(0.22), art_colours::white);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(art_colours::white, std::max(2.0, space.side / 16.0)));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(space.centreOf(laser), space.side * 0.7 * pulse, space.side * 0.7 * pulse);
    painter.restore();
}

} // namespace lc::puzzle
