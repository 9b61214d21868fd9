#include "core/games/dungeon/rules/run.h"

#include "core/engine/random.h"

namespace lc::dungeon {
namespace {

constexpr QLatin1String wayLetters("UDLR");

} // namespace

Dice::Dice(quint32 seed, QPoint enemy, int exchange) {
    const auto place = static_cast<quint32>(enemy.y() * 1024 + enemy.x());
    Random random(Random(Random(seed).next() ^ place).next() + static_cast<quint32>(exchange));
    m_strike = random.next();
    m_answer = random.next();
}

Run::Run(std::shared_ptr<const Board> board) : m_board(std::move(board)), m_cell(m_board->start()) {
    m_wear.reserve(m_board->things().size());
    for (const int thing : m_board->things()) {
        const Tile tile = m_board->tileAt(thing);
        m_wear.push_back({static_cast<qint16>(isEnemy(tile) ? breedOf(tile).health : 1)});
    }
}

Events Run::step(Direction way) {
    Events events;
    if (isOver())
        return events;
    ++m_turn;
    const int target = m_board->beside(m_cell, way);
    if (isEnemy(tileAt(target))) {
        strike(target, events);
    } else if (tileAt(target) != Wall) {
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
    events.enemy = m_board->tileAt(target);
    const EnemyStats& breed = breedOf(events.enemy);
    EntityState& enemy = m_wear[m_board->thingAt(target)];
    const Dice dice(m_board->seed(), m_board->pointOf(target), enemy.exchanges++);
    events.dealt = dice.strike(m_hero.damage());
    enemy.left = static_cast<qint16>(std::max(0, enemy.left - events.dealt));
    if (enemy.left > 0) {
        events.taken = dice.answer(m_hero.damageFrom(breed));
        m_hero.health = std::max(0, m_hero.health - events.taken);
        if (m_hero.health == 0)
            m_outcome = Outcome::Died;
        return;
    }
    // So that searches see one state, however the enemy fell.
    enemy.exchanges = 0;
    events.killed = true;
    ++m_kills;
    events.rose = m_hero.learn(breed.experience);
    if (events.enemy == Boss)
        m_outcome = Outcome::Won;
}

void Run::pickUp(Events& events) {
    const Tile tile = tileAt(m_cell);
    if (walksOver(tile))
        return;
    events.item = tile;
    m_wear[m_board->thingAt(m_cell)].left = 0;
    if (tile == Potion) {
        events.healed = std::min(balance::potion, m_hero.fullHealth() - m_hero.health);
        m_hero.health += events.healed;
    } else {
        ++(tile == Weapon ? m_hero.weapons : m_hero.armour);
    }
}

int Run::merit() const {
    return balance::scoreForWin - balance::scorePerTurn * m_turn + balance::scorePerHealth * m_hero.health;
}

RunResult Run::result() const {
    const bool won = m_outcome == Outcome::Won;
    return {.outcome = m_outcome,
            .tick = m_turn,
            .score = won ? std::max(balance::leastScore, merit()) : 0,
            .elapsedTicks = m_turn,
            .merit = won ? merit() : 0,
            .cell = place(),
            .figures = {{"health", m_hero.health}, {"heroLevel", m_hero.level}, {"kills", m_kills}}};
}

Replay replayOf(const QList<Direction>& ways) {
    static const std::array<QString, 4> actions{"U", "D", "L", "R"};
    Replay replay{.mode = modeId};
    replay.inputs.reserve(ways.size());
    for (const Direction way : ways)
        replay.inputs.append({static_cast<int>(replay.inputs.size()) + 1, actions.at(static_cast<size_t>(way))});
    return replay;
}

Result<QList<Direction>> waysOf(const Replay& replay) {
    QList<Direction> ways;
    for (const Input& input : replay.inputs) {
        const qsizetype turn = ways.size() + 1;
        if (input.tick != turn) {
            return Error{DungeonText::tr("Input %1 is at turn %2, but a dungeon takes one input a turn, from 1.")
                             .arg(turn)
                             .arg(input.tick)};
        }
        const qsizetype way = input.action.size() == 1 && !input.target ? wayLetters.indexOf(input.action) : -1;
        if (way < 0)
            return Error{DungeonText::tr("Input %1 must be U, D, L or R, with no cell.").arg(turn)};
        ways.append(static_cast<Direction>(way));
    }
    return ways;
}

Run playWays(const std::shared_ptr<const Board>& board, const QList<Direction>& ways) {
    Run run(board);
    for (const Direction way : ways)
        run.step(way);
    return run;
}

} // namespace lc::dungeon
