#include "ui/games/dungeon/art/dungeon_art.h"

#include "core/games/dungeon/dungeon_game.h"
#include "core/games/dungeon/rules/tiles.h"
#include "ui/art/sprites.h"
#include "ui/games/dungeon/art/dungeon_cover.h"

namespace lc::dungeon {
namespace {

constexpr int smallestNumberedSide = 16;

/// Gives the two portals of a pair the same number.
class PortalNumbers final : public LevelArt {
public:
    void paintTallTiles(QPainter& painter, const BoardSpace& space, const Grid& grid, int /*frame*/) override {
        if (space.side < smallestNumberedSide)
            return;
        if (std::exchange(m_grid, grid) != grid)
            m_portals = QByteArrayView(grid.tiles()).contains(char{Portal}) ? grid.find(Portal) : QList<QPoint>();
        // One pair needs no number, and an odd last portal has none.
        const qsizetype numbered = m_portals.size() > 2 ? m_portals.size() / 2 * 2 : 0;
        for (qsizetype index = 0; index < numbered; ++index) {
            if (const QPoint cell = m_portals.at(index); space.cells.contains(cell)) {
                paintTag(painter, space.centreOf(cell) + QPointF(0, space.side / 4.0), space.side / 2,
                         QString::number(index / 2 + 1), art_colours::white);
            }
        }
    }

private:
    Grid m_grid;
    QList<QPoint> m_portals;
};

} // namespace

GameArt gameArt() {
    return {.game = &game(),
            .levelArt = [](const Level& /*level*/) -> std::unique_ptr<LevelArt> {
                return std::make_unique<PortalNumbers>();
            },
            .cover = coverOf};
}

} // namespace lc::dungeon
