#include "core/games/platformer/rules/terrain.h"

namespace lc::platformer {

Terrain Terrain::lastingOf(const CompiledLevel& compiled) {
    Terrain terrain(compiled);
    terrain.m_isLastingOnly = true;
    return terrain;
}

bool Terrain::isSolidAt(Point cell) const {
    return isSolidAt(cell, grid().at(cell));
}

bool Terrain::isSolidAt(Point cell, Tile tile) const {
    const Solidity solidity = behaviourOf(tile).solidity;
    if (solidity == Solidity::Always || solidity == Solidity::Never || m_isLastingOnly)
        return solidity == Solidity::Always;
    if (m_state == nullptr)
        return isSolid(tile);
    const PieceState& pieces = *m_state->pieces;
    switch (solidity) {
    case Solidity::UntilCrumbled:
        return pieces.crumbleAgeOf(indexOf(cell)) < crumbleFallTicks;
    case Solidity::UntilOpened:
        return !pieces.openDoors.test(m_compiled->pieces().numberAt(indexOf(cell)));
    case Solidity::UntilSwitched:
        return !pieces.isSwitched;
    case Solidity::OnceSwitched:
        return pieces.isSwitched;
    case Solidity::Never:
    case Solidity::Always:
    case Solidity::FromAbove:
        break;
    }
    return false;
}

bool Terrain::isLadderTop(Point cell) const {
    const auto isLadder = [&](Point at) {
        return grid().contains(at) && behaviourOf(grid().at(at)).role == Role::Climbs;
    };
    return isLadder(cell) && !isLadder(cell - Point(0, 1));
}

int Terrain::roomAcross(const Box& box, int dx) const {
    if (dx == 0)
        return 0;
    const int sign = dx > 0 ? 1 : -1;
    const int edge = dx > 0 ? box.right : box.left;
    const auto stops = [&](Point cell, Tile tile) { return isSolidAt(cell, tile); };
    int room = std::clamp(dx > 0 ? m_compiled->bounds().right - edge : edge, 0, std::abs(dx));
    for (int column = dx > 0 ? cellOf(edge - 1) + 1 : cellOf(edge) - 1;; column += sign) {
        const int gap = sign * ((dx > 0 ? column : column + 1) * unitsPerTile - edge);
        if (gap >= room)
            break;
        if (anyCellIn(grid(), column, column, cellOf(box.top), cellOf(box.bottom - 1), stops))
            room = gap;
    }
    m_compiled->platformTree().forEachIn(box.united(box.moved(sign * room, 0)), [&](int index) {
        const Box& solid = m_compiled->platforms()[index].box;
        if (const int gap = dx > 0 ? solid.left - edge : edge - solid.right; gap >= 0)
            room = std::min(room, gap);
    });
    return sign * room;
}

int Terrain::roomDown(const Box& box, int dy, bool isClimbing) const {
    if (dy == 0)
        return 0;
    const int sign = dy > 0 ? 1 : -1;
    const int edge = dy > 0 ? box.bottom : box.top;
    const auto stops = [&](Point cell, Tile tile) {
        return isSolidAt(cell, tile) ||
               (dy > 0 && (behaviourOf(tile).solidity == Solidity::FromAbove || (!isClimbing && isLadderTop(cell))));
    };
    int room = std::abs(dy);
    if (m_compiled->physics() == Physics::Classic)
        room = std::clamp(dy > 0 ? m_compiled->bounds().bottom - edge : edge, 0, room);
    for (int row = dy > 0 ? cellOf(edge - 1) + 1 : cellOf(edge) - 1;; row += sign) {
        const int gap = sign * ((dy > 0 ? row : row + 1) * unitsPerTile - edge);
        if (gap >= room)
            break;
        if (anyCellIn(grid(), cellOf(box.left), cellOf(box.right - 1), row, row, stops))
            room = gap;
    }
    m_compiled->platformTree().forEachIn(box.united(box.moved(0, sign * room)), [&](int index) {
        const Box& solid = m_compiled->platforms()[index].box;
        if (const int gap = dy > 0 ? solid.top - edge : edge - solid.bottom; gap >= 0)
            room = std::min(room, gap);
    });
    return sign * room;
}

bool Terrain::isBlocked(const Box& box) const {
    const Box all = m_compiled->bounds();
    bool isHit = box.left < 0 || box.right > all.right || touchesSolidTile(box) ||
                 (m_compiled->physics() == Physics::Classic && (box.top < 0 || box.bottom > all.bottom));
    m_compiled->platformTree().forEachIn(box, [&](int /*index*/) { isHit = true; });
    return isHit;
}

bool Terrain::touchesSolidTile(const Box& box) const {
    return anyCellIn(grid(), box, [&](Point cell, Tile tile) { return isSolidAt(cell, tile); });
}

std::optional<Point> Terrain::touched(const Box& box, Role role) const {
    std::optional<Point> found;
    if (!m_compiled->pieces().has(role))
        return found;
    anyCellIn(grid(), box, [&](Point cell, Tile tile) {
        if (behaviourOf(tile).role == role && (role != Role::Stabs || touchBoxOf(cell).overlaps(box)) &&
            (role != Role::Teleports || portalBoxOf(cell).overlaps(box)))
            found = cell;
        return found.has_value();
    });
    return found;
}

Tile Terrain::groundUnder(const Box& box) const {
    if (box.bottom % unitsPerTile != 0)
        return Air;
    for (const int x : {box.centre().x(), box.left, box.right - 1}) {
        const Point cell(cellOf(x), cellOf(box.bottom));
        if (grid().contains(cell) &&
            (isSolidAt(cell) || behaviourOf(grid().at(cell)).solidity == Solidity::FromAbove || isLadderTop(cell)))
            return grid().at(cell);
    }
    return Air;
}

std::optional<Box> Terrain::placedIn(Point cell, int width, int height) const {
    const Box room = Box::ofCell(cell);
    for (const int top : {room.bottom - height, room.top}) {
        if (const Box box = Box::at(room.centre().x() - width / 2, top, width, height); !isBlocked(box))
            return box;
    }
    return std::nullopt;
}

} // namespace lc::platformer
