#include "ui/games/dungeon/dungeon_scene.h"
#include "ui/play/scene/hint_arrow.h"

#include <QPainter>

// The part of DungeonScene that asks for hints, follows them and shows them.
namespace lc::dungeon {
namespace {

constexpr qsizetype mostHintedSteps = 12;

} // namespace

void DungeonScene::seekHint() {
    // A way that has been kept to still holds. Another search might turn back on it.
    if (hintedWay())
        return;
    m_input.releaseAll();
    hints().start(
        replay(), [](const Replay& win) { return directionsOf(win).valueOr({}); },
        [this](const QList<Direction>& ways) {
            m_hintedWays = ways;
            m_needsRepaint = true;
        });
}

void DungeonScene::rewindTo(int tick) {
    startFrom(m_ways.mid(0, tick));
}

std::optional<Direction> DungeonScene::hintedWay() const {
    if (hints().state() != HintSearch::State::Found || m_run.tick() >= m_hintedWays.size())
        return std::nullopt;
    return m_hintedWays.at(m_run.tick());
}

QString DungeonScene::hintPrompt(const KeyMap& keys) const {
    const std::optional<Direction> way = hintedWay();
    if (!way)
        return hints().prompt(keys);
    const QPoint offset = offsetOf(*way);
    const QString step = offset.x() < 0   ? tr("Next step: left.")
                         : offset.x() > 0 ? tr("Next step: right.")
                         : offset.y() < 0 ? tr("Next step: up.")
                                          : tr("Next step: down.");
    return step + ' ' + usedHintNotice();
}

void DungeonScene::paintHint(QPainter& painter) const {
    const std::optional<Direction> next = hintedWay();
    if (!next)
        return;
    // The line keeps to floor that has been seen, so that it shows nothing of what lies under the fog.
    QList<Waypoint> route{{QPoint(m_run.place())}};
    for (const Direction way : m_hintedWays.mid(m_run.tick(), mostHintedSteps)) {
        const QPoint cell = route.last().cell + QPoint(offsetOf(way));
        const Tile tile = m_known.tileAt(cell);
        if (tile == Unseen || m_input.isShut(cell))
            break;
        route.append(Waypoint{cell});
        if (!m_run.walksOver(tile))
            break;
    }
    const BoardSpace space{camera().side(), camera().visibleCells()};
    painter.save();
    painter.translate(camera().corner());
    paintRoute(painter, space, route, 1);
    paintHintArrow(painter, space, m_run.place(), offsetOf(*next));
    painter.restore();
}

} // namespace lc::dungeon
