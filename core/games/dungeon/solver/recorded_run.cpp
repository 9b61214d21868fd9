#include "core/games/dungeon/solver/recorded_run.h"

namespace lc::dungeon {

Events RecordedRun::step(Direction direction) {
    directions.append(direction);
    Events events = run.step(direction);
    potionsDrunk += events.item == Potion ? 1 : 0;
    return events;
}

bool RecordedRun::walk(const Router& router, const Route& route, bool stopsForStalkers) {
    const auto mustStop = [&] { return run.isOver() || (stopsForStalkers && stalkerBeside(run)); };
    for (const Direction direction : router.walkOf(route)) {
        const Tile ahead = run.tileAt(run.board().beside(run.cell(), direction));
        if (mustStop() || isSolid(ahead) || isEnemy(ahead) || !step(direction).stepped)
            return false;
    }
    return !mustStop() && run.cell() == cellOfNode(route.from);
}

int RecordedRun::fight(Direction direction) {
    const int cell = run.board().beside(run.cell(), direction);
    int strikes = 0;
    for (; !run.isOver() && isEnemy(run.tileAt(cell)) && !isFatalToStrike(run, cell); ++strikes)
        step(direction);
    return strikes;
}

std::optional<Direction> stalkerBeside(const Run& run) {
    for (const Direction direction : allDirections) {
        const StalkerState* stalker = run.stalkerAt(run.board().beside(run.cell(), direction));
        if (stalker != nullptr && stalker->isAwake)
            return direction;
    }
    return std::nullopt;
}

bool isFatalToStrike(const Run& run, int cell) {
    const CombatRolls dice = run.nextRolls(cell);
    return dice.strike(run.hero().damage()) < run.entityAt(cell).left &&
           dice.counterattack(run.hero().damageFrom(statsOf(run.tileAt(cell)))) >= run.hero().health;
}

bool canUse(const Hero& hero, Tile tile) {
    return isLock(tile) ? hero.keys.at(colourOf(tile)) > 0 : tile != Shrine || hero.canPayShrine();
}

} // namespace lc::dungeon
