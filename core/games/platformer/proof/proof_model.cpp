#include "core/games/platformer/proof/proof_model.h"

#include "core/games/platformer/proof/moving_things.h"
#include "core/games/platformer/rules/terrain.h"

namespace lc::platformer {
namespace {

class ModelBuilder {
public:
    ModelBuilder(ProofModel& model, ProofModel::Use use)
        : m_model(model), m_compiled(model.compiled), m_grid(m_compiled.grid()), m_space(model.space),
          m_dangerInset(use == ProofModel::ForFlood ? model.runSpeed : 0) {
        // One who is put or pushed into a danger may be out of it again before the tick ends.
        m_hasDangers = use == ProofModel::ForJumps ||
                       (m_compiled.movingPlatforms().empty() && m_compiled.pieces().portals().empty() &&
                        !m_compiled.touchesDeadlyTile(model.from.player()) &&
                        !Terrain(m_compiled).touched(model.from.player(), Role::Stabs));
    }

    void addTargets() {
        for (const Collectible& collectible : m_compiled.collectibles())
            m_model.triggers.push_back({placesTouching(collectible.box)});
        const std::optional<Box>& area = m_compiled.goal().area;
        m_model.triggers.push_back({area ? Box{area->left, area->top, area->right + 1, area->bottom + 1}.moved(
                                               -playerWidth / 2, -playerHeight / 2)
                                         : Box::at(-farAway, -farAway, 0, 0)});
    }

    void addTiles() {
        for (int row = 0; row < m_grid.height(); ++row) {
            for (int column = 0, end = 0; column < m_grid.width(); column = end) {
                const Tile tile = m_grid.at(Point(column, row));
                for (end = column; end < m_grid.width() && m_grid.at(Point(end, row)) == tile; ++end) {
                    if (behaviourOf(tile).role != Role::None)
                        addRole({end, row}, behaviourOf(tile));
                }
                addRun(tile, Box::ofCell({column, row}).united(Box::ofCell({end - 1, row})));
            }
        }
    }

    void addPlatformsAndEdges() {
        for (const Platform& platform : m_compiled.platforms())
            addSolid(platform.box, Firmness::Always);
        const Box all = m_compiled.bounds();
        if (m_compiled.physics() == Physics::Classic) {
            const Box above{0, -farAway / 2, all.right, 0};
            addSurface(m_space.ceilings[0], above, Firmness::Always);
            m_space.addSolid({0, -farAway, all.right, 0});
            addSolid({0, all.bottom, all.right, all.bottom + unitsPerTile}, Firmness::Always);
        }
        m_space.addDanger({0, all.bottom, all.right, farAway});
    }

private:
    void addFloor(const Box& box, Firmness firmness) {
        addSurface(m_space.floors[box.top - playerHeight], box, firmness);
    }

    static void addSurface(Surface& surface, const Box& box, Firmness firmness) {
        surface.mayStop.add(xsOf(placesTouching(box)));
        if (firmness == Firmness::Always)
            surface.mustStop.add(xsOf(placesTouching(box)));
    }

    void addSolid(const Box& box, Firmness firmness) {
        addFloor(box, firmness);
        addSurface(m_space.ceilings[box.bottom], box, firmness);
        if (firmness == Firmness::Always)
            m_space.addSolid(placesTouching(box));
    }

    void addDanger(const Box& box) {
        if (m_hasDangers)
            m_space.addDanger(placesTouching(box).grown(-m_dangerInset, 0));
    }

    /// Tiles of one kind, side by side.
    void addRun(Tile tile, const Box& box) {
        const TileBehaviour& behaviour = behaviourOf(tile);
        const int first = Terrain(m_compiled).indexOf({cellOf(box.left), cellOf(box.top)});
        const bool isShut =
            behaviour.role == Role::Locks && m_model.unlocked.shutDoors.contains(m_compiled.pieces().numberAt(first));
        if (const Firmness firmness = isShut ? Firmness::Always : firmnessOf(tile, m_model.unlocked);
            firmness != Firmness::None)
            addSolid(box, firmness);
        if (behaviour.solidity == Solidity::FromAbove)
            addFloor(box, Firmness::Always);
        if (behaviour.isDeadly)
            addDanger(box);
        if (behaviour.role == Role::Throws)
            m_space.floors[box.top - playerHeight].throws.add(xsOf(placesTouching(box)));
    }

    void addRole(Point cell, const TileBehaviour& behaviour) {
        std::vector<Trigger>& triggers = m_model.triggers;
        const PieceLayout& pieces = m_compiled.pieces();
        switch (behaviour.role) {
        case Role::Unlocks:
            triggers.push_back({placesTouching(touchBoxOf(cell)), Trigger::Key, behaviour.colour});
            break;
        case Role::Switches:
            triggers.push_back({placesTouching(Box::ofCell(cell)), Trigger::AtSwitch});
            break;
        case Role::Climbs:
            addLadder(cell);
            break;
        case Role::Stabs:
            addDanger(touchBoxOf(cell));
            break;
        case Role::Saves:
            addCheckpoint(cell);
            break;
        case Role::Teleports:
            if (const std::optional<Point> partner =
                    pieces.partnerOf(pieces.numberAt(Terrain(m_compiled).indexOf(cell))))
                triggers.push_back({placesTouching(portalBoxOf(cell)), Trigger::AtPortal, 0, *partner});
            break;
        case Role::None:
        case Role::Throws:
        case Role::Crumbles:
        case Role::Locks:
        case Role::Carries:
        case Role::Slips:
        case Role::Fires:
            break;
        }
    }

    void addLadder(Point top) {
        if (!Terrain(m_compiled).isLadderTop(top))
            return;
        Box ladder = Box::ofCell(top);
        for (Point cell = top; m_grid.contains(cell) && m_grid.at(cell) == m_grid.at(top); cell = cell + Point(0, 1))
            ladder = ladder.united(Box::ofCell(cell));
        addFloor(ladder, Firmness::Sometimes);
        // It is held by the player's middle, and the last move down may end below it.
        m_model.triggers.push_back({{ladder.left - playerWidth / 2, ladder.top - playerHeight,
                                     ladder.right - playerWidth / 2, ladder.bottom + climbSpeed},
                                    Trigger::Footing});
    }

    /// A death takes back all that came after the checkpoint, so it is no more than a way into the checkpoint's cell.
    void addCheckpoint(Point cell) {
        const Box places = placesTouching(Box::ofCell(cell));
        m_model.triggers.push_back({places, Trigger::AtCheckpoint, 0, cell});
        const Point place = placesIn(cell).front();
        const Box player = Box::at(place.x(), place.y(), playerWidth, playerHeight);
        const bool isCramped =
            m_compiled.isBlocked(player) || anyCellIn(m_grid, player, [](Point /*at*/, Tile tile) {
                const TileBehaviour& behaviour = behaviourOf(tile);
                return behaviour.solidity != Solidity::Never || behaviour.isDeadly || behaviour.role == Role::Stabs;
            });
        // Then the player may come back at rest wherever the checkpoint was touched.
        if (isCramped)
            m_model.triggers.push_back({places, Trigger::Footing});
    }

    ProofModel& m_model;
    const CompiledLevel& m_compiled;
    const PlainGrid& m_grid;
    PlayerSpace& m_space;
    int m_dangerInset;
    bool m_hasDangers = true;
};

int riseWithThrows(const CompiledLevel& compiled, bool isBoosted) {
    const Physics physics = compiled.physics();
    const PieceLayout& pieces = compiled.pieces();
    const bool hasEnemies = !pieces.walkers().empty() || !pieces.flyers().empty() || !pieces.cannons().empty();
    const int thrown = pieces.has(Role::Throws) ? springSpeed(physics) : hasEnemies ? bounceSpeed(physics, true) : 0;
    return highestRise(physics, isBoosted) + riseOf(thrown, physics);
}

} // namespace

Firmness firmnessOf(Tile tile, const Unlocked& unlocked) {
    const TileBehaviour& behaviour = behaviourOf(tile);
    switch (behaviour.solidity) {
    case Solidity::Always:
        return Firmness::Always;
    case Solidity::UntilCrumbled:
        return Firmness::Sometimes;
    case Solidity::UntilOpened:
        return unlocked.doors.at(behaviour.colour) ? Firmness::Sometimes : Firmness::Always;
    case Solidity::UntilSwitched:
        return unlocked.blocks ? Firmness::Sometimes : Firmness::Always;
    case Solidity::OnceSwitched:
        return unlocked.blocks ? Firmness::Sometimes : Firmness::None;
    case Solidity::Never:
    case Solidity::FromAbove:
        break;
    }
    return Firmness::None;
}

std::vector<int> ProofModel::targets() const {
    std::vector<int> needed;
    for (int index = 0; compiled.goal().needsAll && index < goalTrigger(); ++index) {
        if (!from.collected.test(index))
            needed.push_back(index);
    }
    if (compiled.goal().area)
        needed.push_back(goalTrigger());
    return needed;
}

std::vector<const State*> ProofModel::starts() const {
    std::vector<const State*> states{&from};
    if (from.checkpoint)
        states.push_back(&*from.checkpoint);
    return states;
}

bool ProofModel::isUnaided() const {
    return std::all_of(triggers.begin(), triggers.end(),
                       [](const Trigger& trigger) { return trigger.kind < Trigger::AtPortal; });
}

bool canModel(const CompiledLevel& compiled) {
    return holdsOnly(compiled.grid().tiles(),
                     {Air,      Wall,      Lava,       Start,      CoinTile,    LavaHorizontal, LavaVertical, LavaDrip,
                      Monster,  Spring,    Ledge,      Crumble,    KeyRed,      KeyBlue,        KeyGreen,     DoorRed,
                      DoorBlue, DoorGreen, Switch,     BlockUp,    BlockDown,   BeltLeft,       BeltRight,    Ice,
                      Ladder,   Spikes,    Checkpoint, CannonLeft, CannonRight, Walker,         Flyer,        Portal});
}

Unlocked unlockedIn(const CompiledLevel& compiled, const State& state) {
    Unlocked unlocked{.boost = state.boostTicks > 0 || (state.checkpoint && state.checkpoint->boostTicks > 0)};
    // A death brings back a dumbbell that was taken since the checkpoint.
    for (int index = 0; state.checkpoint && index < state.collected.size(); ++index) {
        unlocked.boost = unlocked.boost ||
                         (state.collected.test(index) && compiled.collectibles()[index].kind == Collectible::Dumbbell);
    }
    const PieceLayout& pieces = compiled.pieces();
    for (int key = 0; key < std::ssize(pieces.keys()); ++key) {
        if (state.pieces->takenKeys.test(key))
            unlocked.doors.at(behaviourOf(compiled.grid().at(pieces.keys()[key])).colour) = true;
    }
    // In a run that is under way, the player may be inside a block that has turned solid.
    unlocked.blocks =
        pieces.has(Role::Switches) && (state.tick > 0 || !pieces.walkers().empty() || !pieces.cannons().empty());
    return unlocked;
}

int topRunSpeed(const CompiledLevel& compiled) {
    const int speed = runSpeed(compiled.physics());
    return std::max(compiled.pieces().has(Role::Slips) ? topIceSpeed(compiled.physics()) : speed,
                    compiled.pieces().has(Role::Carries) ? speed + beltSpeed : speed);
}

std::array<Point, 2> placesIn(Point cell) {
    const Box room = Box::ofCell(cell);
    const int x = room.centre().x() - playerWidth / 2;
    return {Point(x, room.bottom - playerHeight), Point(x, room.top)};
}

std::unique_ptr<ProofModel> modelOf(const CompiledLevel& compiled, const State& from, const Unlocked& unlocked,
                                    ProofModel::Use use, Budget& budget) {
    if (!budget.spend(compiled.grid().cellCount() / 8 + 4 * std::ssize(compiled.collectibles())))
        return nullptr;
    auto model = std::make_unique<ProofModel>(ProofModel{compiled, from, unlocked});
    model->runSpeed = topRunSpeed(compiled);
    model->rise = riseWithThrows(compiled, unlocked.boost);
    ModelBuilder builder(*model, use);
    builder.addTargets();
    builder.addTiles();
    builder.addPlatformsAndEdges();
    addMovingPlatforms(*model, budget);
    addBounces(*model, budget);
    if (use == ProofModel::ForJumps)
        addMovingDangers(*model);
    if (!model->space.finish(compiled.bounds().right, budget))
        return nullptr;
    std::vector<Box> boxes;
    boxes.reserve(model->triggers.size());
    for (const Trigger& trigger : model->triggers)
        boxes.push_back(trigger.places);
    model->triggerTree = BoxTree(boxes);
    return model;
}

} // namespace lc::platformer
