#include "ui/games/platformer/interpolated_run.h"

namespace lc::platformer {
namespace {

QPoint feetOf(const State& state) {
    return {state.x + playerWidth / 2, state.y + playerHeight};
}

bool carries(const Box& platform, const Box& player) {
    return platform.top == player.bottom && platform.sharesColumns(player);
}

} // namespace

void InterpolatedRun::rememberState() {
    m_before = m_run.state();
    // Or the next tick would have to copy every walker and shot.
    m_before.pieces = {};
    m_isRelocated = false;
}

std::vector<Event> InterpolatedRun::advance(Keys keys) {
    rememberState();
    m_keys = keys;
    ++m_sinceBounce;
    std::vector<Event> events = m_run.advance(keys);
    for (const Event& event : events) {
        const bool isOfPlayer = event.detail == static_cast<int>(Actor::Player);
        const bool isThrown = event.kind == Event::Bounced || (event.kind == Event::Sprung && isOfPlayer);
        if (isThrown || event.kind == Event::Jumped || event.kind == Event::Landed) {
            m_bounce = isThrown ? Event{Event::Jumped, 1} : event;
            m_sinceBounce = 0;
        }
        if (event.kind == Event::Respawned || (event.kind == Event::Teleported && isOfPlayer)) {
            m_isRelocated = true;
            m_before.x = m_run.state().x;
            m_before.y = m_run.state().y;
            m_before.monsters = m_run.state().monsters;
        }
    }
    return events;
}

void InterpolatedRun::skipTick() {
    rememberState();
    m_sinceBounce = ticksPerSecond;
    m_ticksOver += m_run.isOver() ? 1 : 0;
}

QPointF InterpolatedRun::feet(qreal share) const {
    return frameTimeAt(share).between(feetOf(m_before), feetOf(m_run.state()));
}

QPoint InterpolatedRun::feetPixel(const Viewport& viewport, qreal share) const {
    const FrameTime time = frameTimeAt(share);
    QPoint pixel = viewport.pixelOf(feet(share));
    m_run.compiled().movingPlatformTree().forEachIn(m_run.player().grown(0, 1), [&](int index) {
        const Platform& platform = m_run.compiled().movingPlatforms().at(index);
        const Box from = platform.boxAt(time.from);
        const Box to = platform.boxAt(time.to);
        if (!carries(from, m_before.player()) || !carries(to, m_run.player()))
            return;
        const QPoint fromCorner(from.left, from.top);
        const QPoint toCorner(to.left, to.top);
        pixel = viewport.pixelOf(time.between(fromCorner, toCorner)) +
                viewport.pixelOf(time.between(feetOf(m_before) - fromCorner, feetOf(m_run.state()) - toCorner));
    });
    return pixel;
}

Pose InterpolatedRun::pose() const {
    return poseOf(m_run.state(), direction() != 0);
}

qreal InterpolatedRun::stretch() const {
    constexpr int ticks = 7;
    if (m_sinceBounce >= ticks || m_run.isOver())
        return 1;
    const qreal most = m_bounce.kind == Event::Jumped ? 0.14 : -std::min(0.22, inTiles(m_bounce.detail) * 0.6);
    return 1 + most * (ticks - m_sinceBounce) / ticks;
}

int InterpolatedRun::turns() const {
    const bool isThird = m_bounce.kind == Event::Jumped && m_bounce.detail == athleticJumps;
    return isThird && m_sinceBounce < 16 && !m_run.isOver() ? m_sinceBounce / 4 : 0;
}

} // namespace lc::platformer
