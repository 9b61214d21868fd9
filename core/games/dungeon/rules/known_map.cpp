#include "core/games/dungeon/rules/known_map.h"

namespace lc::dungeon {

KnownMap::KnownMap(const Run& run)
    : m_rect(run.board().rect()), m_known(static_cast<size_t>(run.board().cellCount()), Wall) {
    for (int y = 0; y < m_rect.height(); ++y)
        std::fill_n(m_known.begin() + run.board().cellOf({0, y}), m_rect.width(), Unseen);
    look(run);
}

QList<int> KnownMap::look(const Run& run) {
    const QPoint hero = run.place();
    const QPoint reach(balance::sight, balance::sight);
    const QRect around = QRect(hero - reach, hero + reach) & m_rect;
    QList<int> found;
    for (int y = around.top(); y <= around.bottom(); ++y) {
        for (int x = around.left(); x <= around.right(); ++x) {
            if (!reaches(QPoint(x, y) - hero))
                continue;
            const int cell = run.board().cellOf({x, y});
            const Tile tile = run.tileAt(cell);
            if (std::exchange(m_known[cell], tile) == Unseen && isThing(tile))
                found.append(cell);
        }
    }
    m_finds += found;
    return found;
}

} // namespace lc::dungeon
