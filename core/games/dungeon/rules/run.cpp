#include "core/games/dungeon/rules/run.h"

#include "core/engine/random.h"

namespace lc::dungeon {
namespace {

constexpr std::string_view directionLetters = "UDLR";

} // namespace

CombatRolls::CombatRolls(std::uint32_t seed, Point enemy, int exchange) {
    const auto place = static_cast<std::uint32_t>(enemy.y() * 1024 + enemy.x());
    Random random(Random(Random(seed).next() ^ place).next() + static_cast<std::uint32_t>(exchange));
    m_strike = random.next();
    m_counterattack = random.next();
}

Run::Run(std::shared_ptr<const Board> board) : m_board(std::move(board)), m_cell(m_board->start()) {
    m_entities.reserve(m_board->things().size());
    for (const int thing : m_board->things()) {
        const Tile tile = m_board->at(thing);
        m_entities.push_back({static_cast<std::int16_t>(isEnemy(tile) ? statsOf(tile).health : 1)});
    }
}

Events Run::step(Direction direction) {
    Events events;
    if (isOver())
        return events;
    ++m_turn;
    const int target = m_board->beside(m_cell, direction);
    if (isEnemy(tileAt(target))) {
        strike(target, events);
    } else if (!isSolid(tileAt(target))) {
        m_cell = target;
        events.stepped = true;
    }
    if (!isOver())
        pickUp(events);
    return events;
}

void Run::skipTo(int cell, int steps) {
    m_cell = cell;
    m_turn += steps;
}

void Run::strike(int target, Events& events) {
    events.enemy = m_board->at(target);
    const EnemyStats& stats = statsOf(events.enemy);
    EntityState& enemy = m_entities[m_board->thingAt(target)];
    const CombatRolls dice(m_board->seed(), m_board->pointOf(target), enemy.exchanges++);
    events.dealt = dice.strike(m_hero.damage());
    enemy.left = static_cast<std::int16_t>(std::max(0, enemy.left - events.dealt));
    if (enemy.left > 0) {
        events.taken = dice.counterattack(m_hero.damageFrom(stats));
        m_hero.health = std::max(0, m_hero.health - events.taken);
        if (m_hero.health == 0)
            m_outcome = Outcome::Died;
        return;
    }
    // So that searches see one state, however the enemy fell.
    enemy.exchanges = 0;
    events.killed = true;
    ++m_kills;
    events.levelledUp = m_hero.gainExperience(stats.experience);
    if (events.enemy == Boss)
        m_outcome = Outcome::Won;
}

void Run::pickUp(Events& events) {
    const Tile tile = tileAt(m_cell);
    if (!isThing(tile) || walksOver(tile))
        return;
    events.item = tile;
    m_entities[m_board->thingAt(m_cell)].left = 0;
    if (roles[tile] == Role::Healing) {
        events.healed = std::min(balance::potion, m_hero.fullHealth() - m_hero.health);
        m_hero.health += events.healed;
    }
    m_hero.weapons += tileTable[tile].behaviour.weapons;
    m_hero.armour += tileTable[tile].behaviour.armour;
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
        writer.item({m_board->at(cell), place.x(), place.y(), entityAt(cell).left, entityAt(cell).exchanges});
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
