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
    const Point hero = run.place();
    std::vector<int> found;
    for (int y = hero.y() - balance::sight; y <= hero.y() + balance::sight; ++y) {
        for (int x = hero.x() - balance::sight; x <= hero.x() + balance::sight; ++x) {
            if (!m_known.contains({x, y}) || !reaches(Point(x, y) - hero))
                continue;
            const int cell = m_known.cellOf({x, y});
            const Tile tile = run.tileAt(cell);
            if (m_known.at(cell) == Unseen && isThing(tile))
                found.push_back(cell);
            m_known.set(cell, tile);
        }
    }
    m_seenThings.insert(m_seenThings.end(), found.begin(), found.end());
    return found;
}

} // namespace lc::dungeon
