#include "ui/games/puzzle/hint_guide.h"

#include "core/games/puzzle/solver/solver.h"
#include "core/level/validation.h"
#include "ui/art/sprites.h"

#include <QPainter>

namespace lc::puzzle {
namespace {

constexpr qsizetype movesInHint = 9;
/// A push that is no further off than this is shown with the whole way to it.
constexpr qsizetype mostMovesToPush = 40;

QList<HintGuide::Step> stepsOf(const WayOn& way, Run run) {
    QList<HintGuide::Step> steps;
    qsizetype reached = 0;
    const Checked<Timeline<Run::Action>> timeline =
        timelineOf(run.board(), plainReplay({modeId, run.board().rulesVersion(), way.inputs}));
    while (timeline && !run.isOver() && run.tick() < timeline->lastTick) {
        const Run::Action move = timeline->at(run.tick() + 1);
        Events events;
        run.advance(move, &events);
        if (!move)
            continue;
        const auto entered = std::ranges::count_if(events, [](const Event& event) {
            return event.kind == Event::Stepped || event.kind == Event::Slid || event.kind == Event::Jumped;
        });
        steps.append({*move, way.route.mid(reached, entered + 1), happened(events, Event::CratePushed)});
        reached += entered;
    }
    return steps;
}

/// A frame round the cell, and an arrow that leads out of it.
void paintPush(QPainter& painter, const BoardSpace& space, QPoint cell, QPoint direction) {
    const qreal side = space.side;
    const QPointF along = QPointF(direction) * side;
    const QPointF across(-along.y(), along.x());
    const QPointF base = space.centreOf(cell) + along * 0.3;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(art_colours::green, std::max(2.0, side / 16)));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(space.rectOf(cell), side / 8, side / 8);
    painter.setPen(QPen(art_colours::ink, std::max(1.0, side / 24)));
    painter.setBrush(art_colours::green);
    painter.drawPolygon(QPolygonF{base + along * 0.5, base + across * 0.32, base - across * 0.32});
    painter.restore();
}

} // namespace

void HintGuide::reset() {
    drop();
    m_wasUsed = false;
}

void HintGuide::drop() {
    m_search.cancel();
    m_steps.clear();
    m_state = State::None;
}

void HintGuide::request() {
    if (m_run.isOver())
        return;
    // A way that has been kept to still holds, unless it depends on the time. Another search might turn back on it.
    if (!m_steps.isEmpty() && m_run.dangers().all().empty())
        return showNextPart();
    drop();
    m_state = State::Seeking;
    m_search.start(
        [level = m_level, run = m_run](const Cancellation& stop) {
            Budget quick = Budget::ofSteps(firstParSteps, stop);
            WayOn way = findWayOn(level, run, quick);
            if (way.verdict == Verdict::Unknown) {
                Budget thorough = Budget::ofSteps(parSteps, stop);
                way = findWayOn(level, run, thorough);
            }
            return std::pair(way.verdict, stepsOf(way, run));
        },
        [this](const std::pair<Verdict, QList<Step>>& found) {
            m_state = found.first == Verdict::Unwinnable ? State::Unwinnable : State::NotFound;
            m_steps = found.second;
            if (!m_steps.isEmpty() && !m_run.isOver())
                showNextPart();
        });
}

void HintGuide::showNextPart() {
    const qsizetype toPush = std::ranges::find(m_steps, true, &Step::pushes) - m_steps.begin();
    const bool reachesPush = toPush < std::min(m_steps.size(), mostMovesToPush);
    m_shownCount = reachesPush ? toPush + 1 : std::min(m_steps.size(), movesInHint);
    m_state = State::Shown;
    m_wasUsed = true;
}

void HintGuide::follow(const Move& move) {
    if (m_state == State::Seeking)
        return request();
    // No move makes a lost level winnable again.
    if (m_state == State::Unwinnable)
        return;
    const bool keepsToWay = !m_steps.isEmpty() && m_steps.first().move.kind == move.kind &&
                            m_steps.first().route.last().cell == m_run.hero();
    if (!keepsToWay)
        return drop();
    m_steps.removeFirst();
    if (--m_shownCount <= 0)
        m_state = State::None;
}

void HintGuide::paint(QPainter& painter, const BoardSpace& space) const {
    if (m_state != State::Shown || m_run.isOver())
        return;
    const QList<Step> shown = m_steps.first(m_shownCount);
    QList<Waypoint> route{shown.first().route.first()};
    for (const Step& step : shown)
        route += step.route.mid(1);
    paintRoute(painter, space, route, ticksPerSecond);
    for (const Step& step : shown) {
        const QPoint from = step.route.first().cell;
        const QPoint direction = step.move.destination({});
        // A move that enters no cell wakes the chasers, or ends a level that is already solved.
        if (step.pushes || step.route.size() == 1)
            paintPush(painter, space, step.pushes ? from + direction : from, direction);
    }
}

} // namespace lc::puzzle
