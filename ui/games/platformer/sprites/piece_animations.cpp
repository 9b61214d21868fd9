#include "ui/games/platformer/sprites/piece_animations.h"

#include <utility>

namespace lc::platformer {
namespace {

constexpr int mostRecentEvents = 96;

bool isAnimated(const Event& event, const Box& nearby) {
    switch (event.kind) {
    // Blocks are in view when their switch is not.
    case Event::Switched:
        return true;
    case Event::Sprung:
    case Event::Bounced:
    case Event::WalkerLost:
    case Event::DoorOpened:
    case Event::KeyTaken:
    case Event::CheckpointReached:
        return nearby.holds(event.place);
    default:
        return false;
    }
}

} // namespace

void PieceAnimations::rememberWalkers(const Run& run, const Box& nearby) {
    m_walkersBefore.clear();
    if (!run.compiled().hasPieces())
        return;
    for (int index = 0; const WalkerState& walker : run.state().pieces->walkers) {
        if (walker.isAlive && nearby.holds(walker.place))
            m_walkersBefore[index] = walker.place;
        ++index;
    }
}

void PieceAnimations::note(const std::vector<Event>& events, int tick, const Box& nearby, bool isMotionReduced) {
    std::erase_if(m_recent, [tick](const PastEvent& past) { return tick - past.tick >= longestTicks; });
    for (const Event& event : events) {
        if (event.kind == Event::Respawned) {
            m_recent.clear();
            m_walkersBefore.clear();
        }
        const bool isFlagUp =
            event.kind == Event::CheckpointReached && std::exchange(m_checkpoint, event.place) == event.place;
        if (isAnimated(event, nearby) && !isFlagUp && !isMotionReduced)
            m_recent.push_back({event, tick});
    }
    if (std::ssize(m_recent) > mostRecentEvents)
        m_recent.erase(m_recent.begin(), m_recent.end() - mostRecentEvents);
}

Point PieceAnimations::strideOf(int index, const WalkerState& walker) const {
    const auto before = m_walkersBefore.find(index);
    const Point stride = before == m_walkersBefore.end() ? Point() : walker.place - before->second;
    const int slack = unitsPerTile / 2;
    return std::abs(stride.x()) < slack && std::abs(stride.y() - walker.fallSpeed) < slack ? stride : Point();
}

} // namespace lc::platformer
