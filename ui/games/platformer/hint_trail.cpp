#include "ui/games/platformer/hint_trail.h"

#include "ui/art/sprites.h"

#include <QLocale>
#include <QPainter>

namespace lc::platformer {
namespace {

constexpr int ticksPerHintDot = 3;
/// Nobody can keep to a shorter wait than this.
constexpr int shortestHintedWait = ticksPerSecond / 10;

} // namespace

HintTrail::HintTrail(const std::shared_ptr<const CompiledLevel>& compiled, Run run, const Replay& win)
    : m_firstTick(run.tick()) {
    const ReplayCursor<Run> cursor = cursorOf(compiled, win);
    while (!run.isOver() && run.tick() < m_firstTick + shownTicks) {
        const Keys keys = cursor.actionAt(run.tick() + 1);
        if (m_firstKeys == Keys()) {
            m_firstKeys = keys;
            m_waitTicks += keys == Keys() ? 1 : 0;
        }
        const QPointF before = inTiles(run.player().centre());
        const std::vector<Event> events = run.advance(keys);
        if (std::ranges::find(events, Event::Jumped, &Event::kind) != events.end())
            m_jumps.append(before);
        if ((run.tick() - m_firstTick) % ticksPerHintDot == 0)
            m_dots.append(inTiles(run.player().centre()));
    }
}

QString HintTrail::nextStep(const KeyMap& keys) const {
    if (m_waitTicks >= shortestHintedWait || m_firstKeys == Keys())
        return tr("Wait %1 s, then follow the dots.")
            .arg(QLocale().toString(1.0 * m_waitTicks / ticksPerSecond, 'f', 1));
    const QString step = m_firstKeys.direction() < 0        ? tr("Go left along the dots.")
                         : m_firstKeys.direction() > 0      ? tr("Go right along the dots.")
                         : m_firstKeys.climbDirection() < 0 ? tr("Climb up along the dots.")
                         : m_firstKeys.climbDirection() > 0 ? tr("Climb down along the dots.")
                                                            : tr("Follow the dots.");
    return m_jumps.isEmpty() ? step : step + ' ' + tr("Jump with %1 at each ring.").arg(keys.keyName(Control::Use));
}

void HintTrail::paint(QPainter& painter, const Camera& camera) const {
    const qreal unit = std::max(1.5 * camera.pixelsPerPoint(), camera.side() / 20.0);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(art_colours::ink, unit / 2));
    painter.setBrush(art_colours::green);
    for (const QPointF dot : m_dots)
        painter.drawEllipse(camera.pixelOf(dot), 2 * unit, 2 * unit);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(art_colours::ink, 2.5 * unit), QPen(art_colours::gold, 1.5 * unit)}) {
        painter.setPen(pen);
        for (const QPointF jump : m_jumps)
            painter.drawEllipse(camera.pixelOf(jump), 6 * unit, 6 * unit);
    }
    painter.restore();
}

} // namespace lc::platformer
