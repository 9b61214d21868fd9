#include "core/games/platformer/rules/tick.h"

namespace lc::platformer {
namespace {

void takeKeys(const Tick& tick) {
    const Box player = tick.state.player();
    anyCellIn(tick.compiled.grid(), player, [&](Point cell, Tile tile) {
        const TileBehaviour& behaviour = behaviourOf(tile);
        const int key = tick.compiled.pieces().numberAt(tick.terrain.indexOf(cell));
        if (behaviour.role == Role::Unlocks && !tick.state.pieces->takenKeys.test(key) &&
            touchBoxOf(cell).overlaps(player)) {
            PieceState& pieces = tick.state.pieces.edit();
            pieces.takenKeys.set(key);
            ++pieces.keys.at(behaviour.colour);
            tick.addAt(Event::KeyTaken, cell, behaviour.colour);
        }
        return false;
    });
}

void openDoors(const Tick& tick) {
    const auto open = [&](Point cell, Tile tile) {
        const TileBehaviour& behaviour = behaviourOf(tile);
        if (behaviour.role == Role::Locks && tick.state.pieces->keys.at(behaviour.colour) > 0 &&
            tick.terrain.isSolidAt(cell)) {
            const int door = tick.compiled.pieces().numberAt(tick.terrain.indexOf(cell));
            PieceState& pieces = tick.state.pieces.edit();
            pieces.openDoors.set(door);
            --pieces.keys.at(behaviour.colour);
            tick.addAt(Event::DoorOpened, cell, door);
        }
        return false;
    };
    // Two boxes, since a door that meets the player only at a corner is not touched.
    anyCellIn(tick.compiled.grid(), tick.state.player().grown(1, 0), open);
    anyCellIn(tick.compiled.grid(), tick.state.player().grown(0, 1), open);
}

} // namespace

void startCrumbling(const Tick& tick, Point cell) {
    const int index = tick.terrain.indexOf(cell);
    if (tick.state.pieces->crumbleAgeOf(index) >= 0)
        return;
    PieceState& pieces = tick.state.pieces.edit();
    pieces.crumbling.insert(pieces.timerPlaceOf(index), {index});
    tick.addAt(Event::CrumbleBegan, cell);
}

bool standOn(const Tick& tick, const Box& box, Actor actor) {
    if (box.bottom % unitsPerTile != 0)
        return false;
    std::optional<Point> spring;
    anyCellIn(tick.compiled.grid(), {box.left, box.bottom, box.right, box.bottom + 1}, [&](Point cell, Tile tile) {
        if (behaviourOf(tile).role == Role::Crumbles)
            startCrumbling(tick, cell);
        if (behaviourOf(tile).role == Role::Throws)
            spring = cell;
        return false;
    });
    if (spring)
        tick.addAt(Event::Sprung, *spring, static_cast<int>(actor));
    return spring.has_value();
}

std::optional<Point> enteredCell(const Terrain& terrain, const Box& before, const Box& after, Role role) {
    const std::optional<Point> cell = terrain.touched(after, role);
    return cell && !terrain.touched(before, role) ? cell : std::nullopt;
}

void flipSwitch(const Tick& tick, Point cell, Actor actor) {
    PieceState& pieces = tick.state.pieces.edit();
    pieces.isSwitched = !pieces.isSwitched;
    tick.addAt(Event::Switched, cell, static_cast<int>(actor));
}

Box throughPortal(const Tick& tick, const Box& before, const Box& box, Actor actor) {
    const std::optional<Point> portal = enteredCell(tick.terrain, before, box, Role::Teleports);
    if (!portal)
        return box;
    const PieceLayout& layout = tick.compiled.pieces();
    const std::optional<Point> partner = layout.partnerOf(layout.numberAt(tick.terrain.indexOf(*portal)));
    if (!partner)
        return box;
    const Point centre = Box::ofCell(*partner).centre();
    const std::optional<Box> arrival = actor == Actor::Shot
                                           ? box.moved(centre - box.centre())
                                           : tick.terrain.placedIn(*partner, box.width(), box.height());
    if (arrival)
        tick.add({Event::Teleported, static_cast<int>(actor), centre, Box::ofCell(*portal).centre()});
    return arrival.value_or(box);
}

void touchPieces(const Tick& tick, const Box& before) {
    if (tick.compiled.pieces().has(Role::Unlocks)) {
        takeKeys(tick);
        openDoors(tick);
    }
    const Box moved = tick.state.player();
    if (const Box arrival = throughPortal(tick, before, moved, Actor::Player); arrival != moved) {
        tick.placePlayer(arrival);
        tick.state.isClimbing = false;
        tick.state.isGrounded = tick.state.isGrounded && tick.terrain.roomDown(arrival, 1) == 0;
    }
    if (const std::optional<Point> cell = enteredCell(tick.terrain, before, tick.state.player(), Role::Switches))
        flipSwitch(tick, *cell, Actor::Player);
}

} // namespace lc::platformer
