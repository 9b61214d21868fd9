#include "ui/games/puzzle/move_animation.h"

#include <QLine>

#include <numbers>

namespace lc::puzzle {
namespace {

constexpr qreal stepTicks = 2.2;
constexpr qreal slideBeatsPerTick = 0.7;
/// A longer slide goes faster.
constexpr qreal longestSlideTicks = 16;

QPointF placeAlong(const std::vector<QPoint>& path, qreal distance, QPointF lag) {
    const qreal within = std::clamp(distance, 0.0, static_cast<qreal>(path.size() - 1));
    const auto passed = static_cast<size_t>(within);
    const QPoint ahead = path[std::min(passed + 1, path.size() - 1)] - path[passed];
    return path[passed] + QPointF(ahead) * (within - static_cast<qreal>(passed)) + lag * std::max(0.0, 1 - distance);
}

/// Something that was further behind than this starts afresh.
QPointF smallLag(QPointF lag) {
    return lag.manhattanLength() < 1.5 ? lag : QPointF();
}

} // namespace

MoveAnimation::MoveAnimation(const Board& board, const Events& events, const MoveAnimation& before, qreal time)
    : m_heroPath{before.m_heroPath.back()}, m_facing(before.facingAt(time)), m_startTime(time), m_paceTime(time) {
    for (const Event& event : events)
        add(board, event);
    std::stable_sort(m_cues.begin(), m_cues.end(), [](const Cue& a, const Cue& b) { return a.beat < b.beat; });
    m_beatsPerTick = std::max(slideBeatsPerTick, beatCount() / longestSlideTicks);
    if (!happened(events, Event::Jumped))
        m_heroLag = smallLag(before.heroAt(time) - m_heroPath.front());
    if (m_cratePath.empty())
        return;
    m_crateCell = m_cratePath.front();
    if (const std::optional<QPointF> crate = before.crateAt(time); crate && before.m_cratePath.back() == m_crateCell)
        m_crateLag = smallLag(*crate - m_crateCell);
}

void MoveAnimation::add(const Board& board, const Event& event) {
    const QPoint cell = board.pointOf(event.cell);
    const QPoint from = board.pointOf(event.from);
    // Whatever a move causes shows as the mover crosses into the cell.
    std::optional<qreal> beat;
    switch (event.kind) {
    case Event::CratePushed:
        m_cratePath = {from, cell};
        break;
    case Event::CrateSlid:
        m_cratePath.push_back(cell);
        break;
    case Event::Stepped:
        m_facing = cell - from;
        [[fallthrough]];
    case Event::Slid:
        m_heroPath.push_back(cell);
        break;
    case Event::Jumped:
        m_heroPath = {cell};
        m_facing = {0, 1};
        beat = 0;
        break;
    case Event::Bumped:
        m_facing = cell - from;
        m_bumps = true;
        beat = 0;
        break;
    case Event::DoorOpened:
        beat = m_heroPath.size() == 1 ? 0 : beatCount();
        break;
    case Event::CrateFell:
    case Event::CrateExploded:
        beat = beatCount() - 0.05;
        break;
    default:
        break;
    }
    m_cues.push_back({beat.value_or(beatCount() - 0.5), event});
}

MoveAnimation MoveAnimation::backwards(const QLine& hero, const std::optional<QLine>& crate, QPoint facing,
                                       qreal time) {
    // A slide round corners has no straight way back.
    const auto pathOf = [](const QLine& line) {
        return line.dx() == 0 || line.dy() == 0 ? std::vector{line.p1(), line.p2()} : std::vector{line.p2()};
    };
    MoveAnimation animation;
    animation.m_heroPath = pathOf(hero);
    if (crate) {
        animation.m_cratePath = pathOf(*crate);
        animation.m_crateCell = crate->p2();
    }
    animation.m_facing = facing;
    animation.m_isBackwards = true;
    animation.m_startTime = time;
    return animation;
}

void MoveAnimation::hurry(qreal time, qreal ticks) {
    if (!isSlidingAt(time))
        return;
    m_paceBeat = beatAt(time);
    m_paceTime = time;
    m_beatsPerTick = std::max(m_beatsPerTick, (beatCount() - m_paceBeat + 0.001) / ticks);
}

Events MoveAnimation::takeEventsUntil(qreal time) {
    Events due;
    for (const qreal beat = beatAt(time); hasEventsLeft() && m_cues[m_eventsTaken].beat <= beat; ++m_eventsTaken) {
        const Event& event = due.emplace_back(m_cues[m_eventsTaken].event);
        if (event.kind == Event::CratePushed || event.kind == Event::CrateSlid)
            m_crateCell = m_cratePath[static_cast<size_t>(m_cues[m_eventsTaken].beat) + 1];
    }
    return due;
}

qreal MoveAnimation::beatAt(qreal time) const {
    if (slides())
        return std::clamp<qreal>(m_paceBeat + (time - m_paceTime) * m_beatsPerTick, m_paceBeat, beatCount());
    const qreal progress = std::clamp((time - m_startTime) / stepTicks, 0.0, 1.0);
    return progress * (2 - progress);
}

qreal MoveAnimation::heroDistanceAt(qreal time) const {
    const qreal beat = beatAt(time);
    return beat <= 1 ? beat : std::max(1.0, beat - crateSlideBeats());
}

QPointF MoveAnimation::heroAt(qreal time) const {
    const qreal lean = m_bumps ? 0.18 * std::sin(beatAt(time) * std::numbers::pi) : 0;
    return placeAlong(m_heroPath, heroDistanceAt(time), m_heroLag) + QPointF(m_facing) * lean;
}

QPoint MoveAnimation::facingAt(qreal time) const {
    if (m_heroPath.size() < 3)
        return m_facing;
    const size_t ahead =
        std::clamp<size_t>(static_cast<size_t>(std::ceil(heroDistanceAt(time))), 1, m_heroPath.size() - 1);
    return m_heroPath[ahead] - m_heroPath[ahead - 1];
}

bool MoveAnimation::isWalkingAt(qreal time) const {
    return !m_isBackwards && !slides() && time - m_startTime < humanPace + 1;
}

std::optional<QPointF> MoveAnimation::crateAt(qreal time) const {
    const qreal beat = beatAt(time);
    if (beat + 1 >= static_cast<qreal>(m_cratePath.size()))
        return std::nullopt;
    return placeAlong(m_cratePath, beat, m_crateLag);
}

} // namespace lc::puzzle
