#include "ui/games/platformer/follow_camera.h"

#include "ui/art/reduced_motion.h"

#include <QtMath>

namespace lc::platformer {
namespace {

// In tiles.
constexpr qreal rowsInView = 17.5;
constexpr qreal fewestRows = 12;
constexpr qreal fewestColumns = 22;
constexpr qreal longestLookAhead = 3.2;

// The share of the way that is made up on a tick.
constexpr qreal lookAheadEase = 0.035;
constexpr qreal acrossEase = 0.14;
constexpr qreal downEase = 0.1;

/// The last of the wait after a death. Until then the view stays, to show what happened.
constexpr int returnTicks = 14;
/// The shares of the view's width and height by which the player may be off its centre.
constexpr qreal furthestAcross = 0.35;
constexpr qreal furthestDown = 0.3;

/// In halves of the art's size, at which its dots stay nearly even.
int sideFor(QSize board, QSize viewSize, qreal pixelsPerPoint) {
    constexpr int step = dotsPerTile / 2;
    const qreal usual =
        std::max(std::min(viewSize.height() / rowsInView, viewSize.width() / fewestColumns), 16 * pixelsPerPoint);
    const qreal filling = std::max(1.0 * viewSize.width() / board.width(), 1.0 * viewSize.height() / board.height());
    const int largest = qFloor(std::min(viewSize.height() / fewestRows, viewSize.width() / fewestColumns) / step);
    return step * std::max({1, qRound(usual / step), std::min(qCeil(filling / step), largest)});
}

/// Rounding the view and a player who moves with it apart would shake the player by a pixel.
int steadyEdge(qreal edge, qreal edgeMove, qreal player, qreal playerMove, int playerPixel) {
    const bool keepsUp = edgeMove * playerMove > playerMove * playerMove / 2;
    return keepsUp ? playerPixel - qRound(player - edge) : qRound(edge);
}

} // namespace

void FollowCamera::snapTo(const InterpolatedRun& runner, QSize viewSize, qreal pixelsPerPoint) {
    m_viewSize = viewSize;
    const PlainGrid& grid = runner.run().compiled().grid();
    m_side = sideFor({grid.width(), grid.height()}, viewSize, pixelsPerPoint);
    m_lookAhead = 0;
    cutTo(runner);
}

void FollowCamera::returnToCheckpoint(const InterpolatedRun& runner) {
    const int ticksLeft = runner.run().state().safeTicks - (respawnSafeTicks - respawnWaitTicks);
    if (ticksLeft > returnTicks)
        return;
    m_lookAhead = 0;
    m_restingHeight = runner.feet().y();
    if (isMotionReduced())
        cutTo(runner);
    else
        m_centre += (keptInside(runner.run().compiled(), wanted(runner, false)) - m_centre) * 2 / (ticksLeft + 2);
}

void FollowCamera::cutTo(const InterpolatedRun& runner) {
    m_restingHeight = runner.feet().y();
    m_before = m_centre = keptInside(runner.run().compiled(), wanted(runner, false));
    m_shown.reset();
}

QPointF FollowCamera::wanted(const InterpolatedRun& runner, bool looksDown) const {
    const State& state = runner.run().state();
    const qreal height = span().height();
    const bool fallsPast = !state.isGrounded && state.fallSpeed > 0 && runner.feet().y() >= m_restingHeight;
    const qreal below = looksDown   ? 0.38 * height
                        : fallsPast ? std::min(inTiles(state.fallSpeed) * 14, 0.4 * height)
                                    : 0;
    return {runner.feet().x() + m_lookAhead, m_restingHeight - 0.11 * height + below};
}

QPointF FollowCamera::keptInside(const CompiledLevel& compiled, QPointF centre) const {
    const bool isWalled = compiled.physics() == Physics::Classic;
    const qreal rim = isWalled ? 0.5 : 0;
    const auto kept = [rim](qreal place, int tiles, qreal seen) {
        return seen >= tiles + 2 * rim ? tiles / 2.0 : std::clamp(place, seen / 2 - rim, tiles + rim - seen / 2);
    };
    const QSize board(compiled.grid().width(), compiled.grid().height());
    return {kept(centre.x(), board.width(), span().width()),
            isWalled ? kept(centre.y(), board.height(), span().height())
                     : std::min(centre.y(), board.height() - span().height() / 2)};
}

void FollowCamera::tick(const InterpolatedRun& runner, bool looksDown) {
    m_before = m_centre;
    if (runner.run().outcome() == Outcome::Died)
        return;
    if (runner.run().state().isRespawning())
        return returnToCheckpoint(runner);
    const QPointF feet = runner.feet();
    const qreal height = span().height();
    const qreal across = furthestAcross * span().width();
    const qreal down = furthestDown * height;
    if (runner.isRelocated()) {
        const QPointF away = keptInside(runner.run().compiled(), feet) - m_centre;
        if (std::abs(away.x()) > across || std::abs(away.y()) > down)
            return cutTo(runner);
    }
    if (runner.direction() != 0 && !isMotionReduced())
        m_lookAhead +=
            (runner.direction() * std::min(longestLookAhead, span().width() / 8) - m_lookAhead) * lookAheadEase;
    // A classic jump fits in the view as it is. Under jumps in the air, what lies above matters more.
    const qreal slack = runner.run().compiled().physics() == Physics::Classic ? 0.28 : 0.2;
    const bool isAtRest = runner.run().state().isGrounded || runner.run().state().isClimbing;
    m_restingHeight = isAtRest ? feet.y() : std::clamp(m_restingHeight, feet.y(), feet.y() + slack * height);

    const QPointF way = keptInside(runner.run().compiled(), wanted(runner, looksDown)) - m_centre;
    m_centre += QPointF(way.x() * acrossEase, way.y() * downEase);
    // However fast the player falls or is carried, they stay in view.
    m_centre = keptInside(runner.run().compiled(), {std::clamp(m_centre.x(), feet.x() - across, feet.x() + across),
                                                    std::clamp(m_centre.y(), feet.y() - down, feet.y() + down)});
}

QPoint FollowCamera::advanceTo(const InterpolatedRun& runner, qreal share) {
    const QPointF move = (m_centre - m_before) * m_side;
    const QPointF edge = m_before * m_side + move * share - QPointF(m_viewSize.width(), m_viewSize.height()) / 2;
    const QPointF feet = runner.feet(share) * m_side;
    const QPointF stride = (runner.feet(1) - runner.feet(0)) * m_side;
    const QPoint pixel = runner.feetPixel({.side = m_side}, share);
    QPoint corner(steadyEdge(edge.x(), move.x(), feet.x(), stride.x(), pixel.x()),
                  steadyEdge(edge.y(), move.y(), feet.y(), stride.y(), pixel.y()));
    // Nor may that rounding take the view a pixel back.
    const QPoint step = corner - m_shown.value_or(corner);
    corner -= QPoint(std::abs(step.x()) == 1 && step.x() * move.x() < 0 ? step.x() : 0,
                     std::abs(step.y()) == 1 && step.y() * move.y() < 0 ? step.y() : 0);
    m_shown = corner;
    return corner;
}

} // namespace lc::platformer
