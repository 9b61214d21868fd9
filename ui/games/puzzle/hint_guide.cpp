#include "ui/games/puzzle/hint_guide.h"

#include "core/games/puzzle/solver_adapter.h"
#include "ui/play/scene/hint_arrow.h"

namespace lc::puzzle {
namespace {

constexpr qsizetype movesInHint = 9;
/// A push that is no further off than this is shown with the whole way to it.
constexpr qsizetype mostMovesToPush = 40;

QList<HintGuide::Step> stepsOf(const QList<Input>& inputs, Run run) {
    const QList<Waypoint> route = waypointsFrom(run, inputs);
    QList<HintGuide::Step> steps;
    qsizetype reached = 0;
    const Checked<Timeline<Run::Action>> timeline =
        timelineOf(run.board(), plainReplay({modeId, run.board().rulesVersion(), inputs}));
    while (timeline && !run.isOver() && run.tick() < timeline->lastTick) {
        const Run::Action move = timeline->at(run.tick() + 1);
        Events events;
        run.advance(move, &events);
        if (!move)
            continue;
        const auto entered = std::ranges::count_if(events, [](const Event& event) {
            return event.kind == Event::Stepped || event.kind == Event::Slid || event.kind == Event::Jumped;
        });
        steps.append({*move, route.mid(reached, entered + 1), happened(events, Event::CratePushed)});
        reached += entered;
    }
    return steps;
}

} // namespace

void HintGuide::request(const Replay& soFar) {
    // A way that has been kept to still holds, unless it depends on the time. Another search might turn back on it.
    if (m_search.state() == HintSearch::State::Found && !m_steps.isEmpty() && m_run.dangers().all().empty())
        return showNextPart();
    m_search.start(
        soFar,
        [run = m_run, made = soFar.inputs.size()](const Replay& win) { return stepsOf(win.inputs.mid(made), run); },
        [this](const QList<Step>& steps) {
            m_steps = steps;
            showNextPart();
        });
}

void HintGuide::showNextPart() {
    const qsizetype toPush = std::ranges::find(m_steps, true, &Step::pushes) - m_steps.begin();
    const bool reachesPush = toPush < std::min(m_steps.size(), mostMovesToPush);
    m_shownCount = reachesPush ? toPush + 1 : std::min(m_steps.size(), movesInHint);
}

void HintGuide::follow(const Move& move) {
    // No move makes a lost level winnable again.
    if (m_search.state() == HintSearch::State::Unwinnable)
        return;
    const bool keepsToWay = m_search.state() == HintSearch::State::Found && !m_steps.isEmpty() &&
                            m_steps.first().move.kind == move.kind && m_steps.first().route.last().cell == m_run.hero();
    if (!keepsToWay)
        return m_search.drop();
    m_steps.removeFirst();
    --m_shownCount;
}

void HintGuide::paint(QPainter& painter, const BoardSpace& space) const {
    if (!isShown() || m_run.isOver())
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
            paintHintArrow(painter, space, step.pushes ? from + direction : from, direction);
    }
}

} // namespace lc::puzzle
