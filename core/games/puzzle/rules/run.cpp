#include "core/games/puzzle/rules/run.h"

#include <set>

namespace lc::puzzle {
namespace {

/// Weights for Run::work, where looking at one cell is 1.
constexpr int beltStepWork = 16;
constexpr int cratesShiftedPerWork = 16;

} // namespace

Run::Run(std::shared_ptr<const Board> board)
    : m_board(std::move(board)), m_dangers(*m_board), m_tiles(m_board->grid()), m_crates(m_board->crates()),
      m_hero(std::max(m_board->start(), 0)), m_openTargets(static_cast<int>(m_board->targets().size())) {
    m_tiles.set(m_hero, m_board->fixedTileAt(m_hero));
    for (const int danger : m_board->dangers())
        m_tiles.set(danger, m_board->fixedTileAt(danger));
    for (const int crate : m_crates) {
        m_tiles.set(crate, m_board->fixedTileAt(crate));
        countCrate(crate, 1);
    }
}

bool Run::allows(const Move& move) const {
    if (!takesInput())
        return false;
    return move.kind != Move::VentJump || (isOnVent() && move.target != hero() && m_board->contains(move.target) &&
                                           m_tiles.at(m_board->cellOf(move.target)) == Vent);
}

bool Run::isSolidNow(Solid kind) const {
    switch (kind) {
    case Solid::Never:
        return false;
    case Solid::Always:
    case Solid::UntilUnlocked:
        return true;
    case Solid::WhileCoinsLeft:
        return m_coins < std::ssize(m_board->coins());
    case Solid::UnlessPlatePressed:
        return m_cratesOnPlates == 0 && !m_dangers.isAnyOnPlate() && groundOf(m_tiles.at(m_hero)) != Plate;
    case Solid::UntilSwitched:
        return !m_areBlocksSwitched;
    case Solid::OnceSwitched:
        return m_areBlocksSwitched;
    case Solid::WhileTargetsOpen:
        return m_openTargets > 0;
    }
    return true;
}

void Run::advance(const Action& move, Events* events) {
    if (isOver())
        return;
    if (events == nullptr)
        return playTick(move);

    m_events = events;
    const bool hadGates = isSolidNow(Solid::UnlessPlatePressed);
    const bool hadCoinDoors = isSolidNow(Solid::WhileCoinsLeft);
    const bool hadShutExit = isSolidNow(Solid::WhileTargetsOpen);
    playTick(move);
    if (hadGates != isSolidNow(Solid::UnlessPlatePressed))
        report(hadGates ? Event::GatesOpened : Event::GatesClosed, m_hero);
    if (hadCoinDoors && !isSolidNow(Solid::WhileCoinsLeft) && m_board->hasCoinDoors())
        report(Event::CoinDoorsOpened, m_hero);
    if (hadShutExit && !isSolidNow(Solid::WhileTargetsOpen) && !m_board->exits().empty())
        report(Event::ExitOpened, m_hero);
    m_events = nullptr;
}

void Run::playTick(const Action& move) {
    const bool moving = move && allows(*move);
    ++m_tick;
    if (m_tick % ticksPerPhase == 0)
        stepDangers();
    if (moving && !isOver())
        apply(*move);
}

void Run::stepDangers() {
    m_dangers.step(*m_board, areChasersAwake() ? std::optional(m_hero) : std::nullopt, [this](int cell) {
        return behaviourOf(m_tiles.at(cell)).stopsDangers || isSolid(cell) || hasCrate(cell);
    });
    m_work += m_dangers.stepCost();
    checkDangers();
    checkBeams();
}

void Run::apply(const Move& move) {
    if (!m_firstInput)
        m_firstInput = m_tick;
    if (move.kind == Move::VentJump) {
        moveHero(m_board->cellOf(move.target), Event::Jumped);
    } else {
        ++m_moves;
        walk(m_board->sides()[move.kind]);
    }
    checkBeams();
    // A draft with neither an exit nor a target has no goal.
    if (!isOver() && m_openTargets == 0 && m_board->exits().empty() && !m_board->targets().empty())
        m_outcome = Outcome::Won;
}

template <typename TryStep>
void Run::slide(int cell, int step, TryStep tryStep) {
    // The way onto ice tells where the slider was before, so the first step to be repeated is either the first of the
    // slide or one from a belt.
    std::optional<std::pair<int, int>> first;
    std::set<int> beltsLeft;
    for (;; cell += step) {
        const TileBehaviour& floor = behaviourOf(groundOf(m_tiles.at(cell)));
        if (!floor.slides || isOver())
            return;
        const bool isBelt = floor.direction != Point();
        if (isBelt)
            step = m_board->offsetOf(floor.direction);
        if (first == std::pair(cell, step) || (first && isBelt && !beltsLeft.insert(cell).second))
            return;
        if (!first)
            first = {cell, step};
        m_work += isBelt ? beltStepWork : 1;
        if (!tryStep(cell, cell + step))
            return;
    }
}

void Run::walk(int step) {
    const int ahead = m_hero + step;
    const bool pushes = hasCrate(ahead);
    if (!openWay(ahead) || (pushes && !canCrateEnter(ahead + step)))
        return report(Event::Bumped, ahead, m_hero);
    const bool crateSlides = pushes && moveCrate(ahead, ahead + step, Event::CratePushed);
    moveHero(ahead, Event::Stepped);
    if (crateSlides) {
        slide(ahead + step, step,
              [this](int from, int to) { return canCrateEnter(to) && moveCrate(from, to, Event::CrateSlid); });
    }
    slide(ahead, step, [this](int /*from*/, int to) {
        if (hasCrate(to) || !openWay(to))
            return false;
        moveHero(to, Event::Slid);
        return true;
    });
}

bool Run::openWay(int cell) {
    const TileBehaviour& tile = behaviourOf(m_tiles.at(cell));
    if (tile.solid != Solid::UntilUnlocked || m_keys[tile.keyColour] == 0)
        return !isSolidNow(tile.solid);
    --m_keys[tile.keyColour];
    changeTile(cell, Empty);
    report(Event::DoorOpened, cell);
    return true;
}

void Run::moveHero(int cell, Event::Kind how) {
    report(how, cell, m_hero);
    if (m_tiles.at(m_hero) == Cracked) {
        changeTile(m_hero, Pit);
        report(Event::FloorCollapsed, m_hero);
    }
    m_hero = cell;
    const Tile thing = thingOf(m_tiles.at(cell));
    const Tile ground = groundOf(m_tiles.at(cell));
    checkDangers();
    if (behaviourOf(ground).isDeadly)
        die(ground);
    checkBeams();
    if (isOver())
        return;

    if (isPickup(thing)) {
        ++(thing == Coin ? m_coins : m_keys[behaviourOf(thing).keyColour]);
        changeTile(cell, ground);
        report(thing == Coin ? Event::CoinTaken : Event::KeyTaken, cell);
    }
    if (ground == Switch)
        switchBlocks(cell);
    if (ground == Exit)
        m_outcome = Outcome::Won;
}

bool Run::canCrateEnter(int cell) const {
    const Tile tile = m_tiles.at(cell);
    return !stopsBeams(cell) && cell != m_hero && !behaviourOf(tile).stopsCrates && !isPickup(thingOf(tile));
}

bool Run::moveCrate(int from, int to, Event::Kind how) {
    report(how, to, from);
    countCrate(from, -1);
    const auto crate = std::lower_bound(m_crates.begin(), m_crates.end(), from);
    const Tile ground = m_tiles.at(to);
    if (behaviourOf(ground).isDeadly) {
        m_work += (m_crates.end() - crate) / cratesShiftedPerWork;
        m_crates.erase(crate);
        changeTile(to, Empty);
        report(ground == Pit ? Event::CrateFell : Event::CrateExploded, to);
        return false;
    }

    const auto place = std::lower_bound(m_crates.begin(), m_crates.end(), to);
    m_work += std::abs(place - crate) / cratesShiftedPerWork;
    *crate = to;
    if (place > crate)
        std::rotate(crate, crate + 1, place);
    else
        std::rotate(place, crate, crate + 1);
    countCrate(to, 1);
    if (ground == Target)
        report(Event::TargetFilled, to);
    if (ground == Switch)
        switchBlocks(to);
    return true;
}

void Run::countCrate(int cell, int sign) {
    if (m_tiles.at(cell) == Target)
        m_openTargets -= sign;
    else if (m_tiles.at(cell) == Plate)
        m_cratesOnPlates += sign;
}

void Run::switchBlocks(int cell) {
    m_areBlocksSwitched = !m_areBlocksSwitched;
    report(Event::BlocksSwitched, cell);
}

void Run::checkDangers() {
    if (!m_dangers.isOn(m_hero))
        return;
    const std::vector<Danger>& all = m_dangers.all();
    die(std::find_if(all.begin(), all.end(), [&](const Danger& danger) { return danger.cell == m_hero; })->tile);
}

void Run::checkBeams() {
    const unsigned beamSides = m_board->beamSidesOf(m_hero);
    for (unsigned side = 0; beamSides >> side != 0; ++side) {
        if ((beamSides >> side & 1U) == 0)
            continue;
        int cell = m_hero;
        for (; !stopsBeams(cell); cell += m_board->sides()[side])
            ++m_work;
        if (behaviourOf(m_tiles.at(cell)).shines)
            die(m_tiles.at(cell));
    }
}

int Run::beamEnd(int laser) const {
    const int step = m_board->offsetOf(behaviourOf(m_tiles.at(laser)).direction);
    int cell = laser;
    while (!stopsBeams(cell + step))
        cell += step;
    return cell;
}

void Run::die(Tile killer) {
    if (isOver())
        return;
    m_outcome = Outcome::Died;
    m_killer = killer;
}

void Run::changeTile(int cell, Tile tile) {
    m_tiles.set(cell, tile);
    m_changedCells.push_back(cell);
}

void Run::report(Event::Kind kind, int cell, int from) {
    if (m_events != nullptr)
        m_events->push_back({kind, cell, from});
}

} // namespace lc::puzzle
