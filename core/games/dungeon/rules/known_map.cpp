#include "core/games/dungeon/rules/known_map.h"

namespace lc::dungeon {
namespace {

PlainGrid unseenGrid(const Board& board) {
    return {board.width(), board.height(),
            std::vector<Tile>(static_cast<std::size_t>(board.width()) * board.height(), Unseen)};
}

} // namespace

KnownMap::KnownMap(const Run& run) : m_known(unseenGrid(run.board()), Wall) {
    reveal(run);
}

std::vector<int> KnownMap::reveal(const Run& run) {
    m_heroCell = run.cell();
    m_isSwitched = run.isSwitched();
    if (isLock(m_known.at(m_heroCell))) {
        for (const int cell : m_seenLocks) {
            if (run.board().thingAt(cell) == run.board().thingAt(m_heroCell))
                m_known.set(cell, Empty);
        }
    }

    const Point hero = run.place();
    std::vector<int> found;
    for (int y = hero.y() - balance::sight; y <= hero.y() + balance::sight; ++y) {
        for (int x = hero.x() - balance::sight; x <= hero.x() + balance::sight; ++x) {
            if (!m_known.contains({x, y}) || !reaches(Point(x, y) - hero))
                continue;
            const int cell = m_known.cellOf({x, y});
            if (m_known.at(cell) == Unseen && isLock(run.groundAt(cell)))
                m_seenLocks.push_back(cell);
            if (m_known.at(cell) == Unseen && isThing(run.groundAt(cell))) {
                found.push_back(cell);
                m_seenThings.push_back(cell);
            }
            if (const StalkerState* stalker = run.stalkerAt(cell)) {
                const auto [seen, isNew] = m_seenStalkers.try_emplace(stalker->thing, m_seenThings.size());
                if (isNew) {
                    found.push_back(cell);
                    m_seenThings.push_back(cell);
                }
                m_seenThings[seen->second] = cell;
            }
            m_known.set(cell, seenAt(run, cell));
        }
    }
    return found;
}

Tile KnownMap::seenAt(const Run& run, int cell) const {
    const Tile tile = run.tileAt(cell);
    if (tile != Trap)
        return isBlock(tile) ? run.board().at(cell) : tile;
    const bool isBeside = (m_known.pointOf(cell) - run.place()).squaredLength() <= 2;
    const bool hadStalker = m_known.at(cell) == Stalker || run.hasStalkerJustDiedAt(cell);
    return isBeside || m_known.at(cell) == Trap || hadStalker ? Trap : Empty;
}

} // namespace lc::dungeon
