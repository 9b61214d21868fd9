#include "core/games/platformer/rules/run.h"

#include "core/engine/rules_limits.h"

namespace lc::platformer {
namespace {

/// The indexes of the things whose flag is set.
template <typename Things>
void writeFlags(StateWriter& writer, std::string_view name, const Things& things, const BitSet& flags) {
    int index = 0;
    writer.list(name, things, [&](const auto& /*thing*/) {
        if (flags.test(index))
            writer.item(index);
        ++index;
    });
}

} // namespace

Run::Run(std::shared_ptr<const CompiledLevel> compiled)
    : m_compiled(std::move(compiled)), m_state(firstState(*m_compiled, m_compiled->start().value_or(Box()))) {}

std::vector<Event> Run::advance(Keys keys) {
    std::vector<Event> events;
    step(*m_compiled, m_state, keys, &events);
    for (const Event& event : events) {
        if (event.kind == Event::Collected)
            ++m_collected.at(m_compiled->collectibles()[event.detail].kind);
        if (event.kind == Event::Respawned)
            countCollected();
    }
    return events;
}

void Run::countCollected() {
    m_collected = {};
    for (int index = 0; index < m_state.collected.size(); ++index)
        m_collected.at(m_compiled->collectibles()[index].kind) += isCollected(index) ? 1 : 0;
}

Box Run::monster(int index) const {
    const Box& home = m_compiled->monsterSpawns()[index].box;
    return home.moved(m_state.monsters[index].left - home.left, 0);
}

std::optional<int> Run::ticksLeft() const {
    const std::optional<int>& last = m_compiled->goal().lastTick;
    return last ? std::optional(std::max(0, *last - m_state.tick)) : std::nullopt;
}

int Run::score() const {
    return std::max(0, meritOf(m_state));
}

void Run::writeSetup(StateWriter& writer) const {
    const auto writePlatform = [&](const Platform& platform) {
        writer.item({platform.box.left, platform.box.top, platform.box.right, platform.box.bottom});
    };
    writer.number("unitsPerTile", unitsPerTile);
    writer.list("platforms", m_compiled->platforms(), writePlatform);
    writer.list("movingPlatforms", m_compiled->movingPlatforms(), writePlatform);
    writer.list("movingLava", m_compiled->movingLava(), [&](const MovingLava& lava) { writer.item(lava.tile); });
    writer.list("monsters", m_compiled->monsterSpawns(), [&](const MonsterSpawn& spawn) {
        writer.item({spawn.box.left, spawn.box.top, spawn.box.right, spawn.box.bottom});
    });
    writer.list("collectibles", m_compiled->collectibles(), [&](const Collectible& it) {
        writer.item({it.box.left, it.box.top, it.box.right, it.box.bottom, it.kind, it.value});
    });
    if (m_compiled->hasPieces())
        writePieceSetup(writer);
}

void Run::writePieceSetup(StateWriter& writer) const {
    const PieceLayout& layout = m_compiled->pieces();
    const auto writeCell = [&](Point cell) { writer.item({cell.x(), cell.y()}); };
    writer.list("keyCells", layout.keys(), writeCell);
    writer.list("portals", layout.portals(), writeCell);
    int number = 0;
    writer.list("doorCells", layout.doors(), [&](const Door& door) {
        for (const Point cell : door.cells)
            writer.item({cell.x(), cell.y(), number});
        ++number;
    });
}

void Run::writeState(StateWriter& writer) const {
    writer.summary(summary());
    writer.number("x", m_state.x);
    writer.number("y", m_state.y);
    writer.number("fallSpeed", m_state.fallSpeed);
    writer.number("collectedValue", m_state.collectedValue);
    writer.number("boostTicks", m_state.boostTicks);
    writer.number("jumpsUsed", m_state.jumpsUsed);
    writer.number("graceTicks", m_state.graceTicks);
    writer.number("bufferTicks", m_state.bufferTicks);
    writer.number("facing", m_state.facing);
    writer.number("isGrounded", m_state.isGrounded ? 1 : 0);
    writer.number("heldJump", m_state.heldJump ? 1 : 0);
    writer.number("canCutJump", m_state.canCutJump ? 1 : 0);
    writer.number("death", static_cast<int>(m_state.death));
    writeFlags(writer, "taken", m_compiled->collectibles(), m_state.collected);
    writer.list("monsters", m_state.monsters, [&](const MonsterState& monster) {
        writer.item({monster.left, monster.facing, monster.isAlive ? 1 : 0});
    });
    const auto writeCorner = [&](const auto& mover) {
        const Box box = mover.boxAt(m_state.tick);
        writer.item({box.left, box.top});
    };
    writer.list("movingPlatforms", m_compiled->movingPlatforms(), writeCorner);
    writer.list("movingLava", m_compiled->movingLava(), writeCorner);
    if (m_compiled->hasPieces()) {
        writer.list("flyers", m_compiled->pieces().flyers(), writeCorner);
        writePieceState(writer);
    }
}

void Run::writePieceState(StateWriter& writer) const {
    const PieceLayout& layout = m_compiled->pieces();
    const PieceState& pieces = *m_state.pieces;
    writer.number("speedAcross", m_state.speedAcross);
    writer.number("safeTicks", m_state.safeTicks);
    writer.number("hasMomentum", m_state.hasMomentum ? 1 : 0);
    writer.number("isClimbing", m_state.isClimbing ? 1 : 0);
    writer.number("isThrown", m_state.isThrown ? 1 : 0);
    writer.number("isSwitched", pieces.isSwitched ? 1 : 0);
    writer.list("keys", pieces.keys, [&](int count) { writer.item(count); });
    writeFlags(writer, "takenKeys", layout.keys(), pieces.takenKeys);
    writeFlags(writer, "openDoors", layout.doors(), pieces.openDoors);
    writeFlags(writer, "defeatedFlyers", layout.flyers(), pieces.defeatedFlyers);
    writer.list("crumbling", pieces.crumbling, [&](const CrumbleTimer& timer) {
        const Point cell = m_compiled->grid().cellAt(timer.cell);
        writer.item({cell.x(), cell.y(), timer.age});
    });
    writer.list("walkers", pieces.walkers, [&](const WalkerState& walker) {
        writer.item({walker.place.x(), walker.place.y(), walker.facing, walker.isAlive ? 1 : 0});
    });
    writer.list("shots", pieces.shots, [&](const Shot& shot) {
        writer.item({shot.place.x(), shot.place.y(), shot.direction});
    });
    if (m_state.checkpoint) {
        writer.list("checkpoint", std::array{m_state.checkpoint->x, m_state.checkpoint->y},
                    [&](int units) { writer.item(units); });
    }
}

std::optional<RulesError> checkPlainLevel(const PlainLevel& level) {
    const std::vector<Tile>& tiles = level.grid.tiles();
    auto count = std::count_if(tiles.begin(), tiles.end(),
                               [](Tile tile) { return (tileTable[tile].traits & TileTraits::Moving) != 0; });
    for (const char* list : {"platforms", "movingPlatforms", "collectibles"}) {
        count += std::ssize(level.keys[list].items);
        if (count > limits::maxMovingThings)
            return RulesError{.code = RulesError::BadLevel, .key = list};
    }
    return checkObjectKeys(level.keys);
}

std::optional<Keys> keysOf(const UncheckedInput& input, int rules) {
    const std::optional<Keys> keys = input.target ? std::nullopt : Keys::fromAction(input.action);
    return keys && rules == 1 && (keys->up || keys->down) ? std::nullopt : keys;
}

Checked<Timeline<Keys>> timelineOf(const UncheckedReplay& replay, int rules) {
    Timeline<Keys> timeline{.lastTick = replay.lastTick(), .isHeld = true};
    int previous = 0;
    for (const UncheckedInput& input : replay.inputs) {
        const int number = static_cast<int>(timeline.entries.size()) + 1;
        if (number == 1 && input.tick < 1)
            return RulesError{RulesError::InputTooEarly, number, input.tick, 1};
        if (input.tick <= previous)
            return RulesError{RulesError::InputOutOfOrder, number, input.tick, previous};
        const std::optional<Keys> keys = keysOf(input, rules);
        if (!keys)
            return RulesError{RulesError::UnknownAction, number, input.tick};
        timeline.entries.push_back({input.tick, *keys});
        previous = input.tick;
    }
    if (timeline.lastTick > limits::maxReplaySeconds * ticksPerSecond)
        return RulesError{RulesError::ReplayTooLong};
    return timeline;
}

} // namespace lc::platformer
