#include "core/games/dungeon/rules/run.h"

namespace lc::dungeon {
namespace {

constexpr std::string_view directionLetters = "UDLR";

} // namespace

Run::Run(std::shared_ptr<const Board> board) : m_board(std::move(board)), m_cell(m_board->start()) {
    m_entities.reserve(m_board->things().size());
    for (const int thing : m_board->things()) {
        const Tile tile = m_board->at(thing);
        if (tile == Stalker)
            m_stalkers.push_back({thing, m_board->thingAt(thing)});
        m_entities.push_back({static_cast<std::int16_t>(isEnemy(tile) ? statsOf(tile).health : 1)});
    }
}

Events Run::step(Direction direction) {
    Events events;
    if (isOver())
        return events;
    ++m_turn;
    m_fatalTraps.clear();
    const int target = m_board->beside(m_cell, direction);
    const bool hasActed = actOn(target, events);
    pickUp(events);
    if (hasActed && !m_stalkers.empty()) {
        moveStalkers(events.enemy == Stalker && !events.killed ? target : -1, events);
        pickUp(events);
    }
    return events;
}

void Run::skipTo(int cell, int steps) {
    m_cell = cell;
    m_turn += steps;
}

bool Run::actOn(int target, Events& events) {
    const Tile tile = tileAt(target);
    if (isSolid(tile))
        return false;
    if ((isLock(tile) && m_hero.keys[colourOf(tile)] == 0) || (tile == Shrine && !m_hero.canPayShrine())) {
        events.refused = tile;
        return false;
    }
    if (isEnemy(tile)) {
        strike(target, events);
    } else if (tile == Chest) {
        m_entities[thingAt(target)].left = 0;
        events.used = tile;
        events.loot = m_board->lootOf(target);
        events.healed = m_hero.heal(balance::chestHealing);
        equip(events.loot);
    } else if (tile == Shrine) {
        m_entities[thingAt(target)].left = 0;
        events.used = tile;
        hurt(balance::shrineCost);
        ++m_hero.shrines;
    } else {
        enter(target, events);
    }
    return true;
}

void Run::enter(int cell, Events& events) {
    const Tile tile = tileAt(cell);
    m_cell = cell;
    events.stepped = true;
    if (isLock(tile)) {
        --m_hero.keys[colourOf(tile)];
        m_entities[thingAt(cell)].left = 0;
        events.unlocked = tile;
    } else if (tile == Switch) {
        m_isSwitched = !m_isSwitched;
        events.switched = true;
    } else if (tile == Trap) {
        hurt(balance::trapDamage);
        events.trapped = true;
    } else if (tile == Portal && stalkerAt(m_board->partnerOf(cell)) == nullptr) {
        m_cell = m_board->partnerOf(cell);
        events.teleported = m_cell != cell;
    }
}

void Run::strike(int target, Events& events) {
    events.enemy = tileAt(target);
    const CombatRolls dice = nextRolls(target);
    EntityState& enemy = m_entities[thingAt(target)];
    ++enemy.exchanges;
    events.dealt = dice.strike(m_hero.damage());
    if (events.dealt < enemy.left) {
        enemy.left = static_cast<std::int16_t>(enemy.left - events.dealt);
        events.taken = dice.counterattack(m_hero.damageFrom(statsOf(events.enemy)));
        hurt(events.taken);
        return;
    }
    events.killed = true;
    defeat(target, events);
}

void Run::defeat(int cell, Events& events) {
    const Tile enemy = tileAt(cell);
    // With no count of exchanges, so that searches see one state, however the enemy fell.
    m_entities[thingAt(cell)] = {};
    if (enemy == Stalker)
        m_stalkers.erase(m_stalkers.begin() + (stalkerAt(cell) - m_stalkers.data()));
    ++m_kills;
    if (m_hero.gainExperience(statsOf(enemy).experience))
        events.levelledUp = true;
    if (enemy == Boss)
        m_outcome = Outcome::Won;
}

void Run::hurt(int damage) {
    m_hero.health = std::max(0, m_hero.health - damage);
    if (m_hero.health == 0)
        m_outcome = Outcome::Died;
}

void Run::pickUp(Events& events) {
    const Tile tile = groundAt(m_cell);
    if (isOver() || !isItem(tile) || walksOver(tile))
        return;
    events.item = tile;
    m_entities[thingAt(m_cell)].left = 0;
    if (tile == Potion)
        events.healed += m_hero.heal(balance::potion);
    else if (isKey(tile))
        ++m_hero.keys[colourOf(tile)];
    else
        equip(tile);
}

void Run::equip(Tile gear) {
    m_hero.weapons += tileTable[gear].behaviour.weapons;
    m_hero.armour += tileTable[gear].behaviour.armour;
}

int Run::merit() const {
    return balance::scoreForWin - balance::scorePerTurn * m_turn + balance::scorePerHealth * m_hero.health;
}

RunSummary Run::summary() const {
    const bool won = m_outcome == Outcome::Won;
    return {.outcome = m_outcome,
            .tick = m_turn,
            .score = won ? std::max(balance::leastScore, merit()) : 0,
            .elapsedTicks = m_turn,
            .merit = won ? merit() : 0,
            .cell = place(),
            .figures = {{"health", m_hero.health}, {"heroLevel", m_hero.level}, {"kills", m_kills}}};
}

void Run::writeState(StateWriter& writer) const {
    writer.summary(summary());
    writer.number("experience", m_hero.experience);
    writer.number("weapons", m_hero.weapons);
    writer.number("armour", m_hero.armour);
    writer.list("things", m_board->things(), [&](int cell) {
        const Point place = m_board->pointOf(cell);
        const EntityState& entity = m_entities[m_board->thingAt(cell)];
        writer.item({m_board->at(cell), place.x(), place.y(), entity.left, entity.exchanges});
    });
    // The state of a level of rules 1 is pinned as it was released.
    if (m_board->rulesVersion() == 1)
        return;
    writer.number("shrines", m_hero.shrines);
    writer.number("switched", m_isSwitched ? 1 : 0);
    writer.list("keys", m_hero.keys, [&](int count) { writer.item(count); });
    writer.list("stalkers", m_stalkers, [&](const StalkerState& stalker) {
        const Point place = m_board->pointOf(stalker.cell);
        writer.item({stalker.thing, place.x(), place.y(), stalker.isAwake ? 1 : 0});
    });
}

char letterOf(Direction direction) {
    return directionLetters[static_cast<std::size_t>(direction)];
}

std::optional<Direction> directionOf(const UncheckedInput& input) {
    const std::size_t direction = directionLetters.find(input.action);
    if (input.action.size() != 1 || input.target || direction == std::string_view::npos)
        return std::nullopt;
    return static_cast<Direction>(direction);
}

Checked<std::vector<Direction>> stepsOf(const UncheckedReplay& replay) {
    std::vector<Direction> directions;
    for (const UncheckedInput& input : replay.inputs) {
        const int turn = static_cast<int>(directions.size()) + 1;
        if (input.tick != turn)
            return RulesError{RulesError::InputOutOfOrder, turn, input.tick, turn - 1};
        const std::optional<Direction> direction = directionOf(input);
        if (!direction)
            return RulesError{RulesError::UnknownAction, turn, input.tick};
        directions.push_back(*direction);
    }
    return directions;
}

} // namespace lc::dungeon
