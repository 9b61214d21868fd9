#include "ui/games/puzzle/shown_run.h"

namespace lc::puzzle {

void ShownRun::reset() {
    m_run.save(m_position);
    m_changedTiles = {m_position.changedTiles.begin(), m_position.changedTiles.end()};
    m_isBehind = false;
}

void ShownRun::apply(const Events& events, bool isLast) {
    for (const Event& event : events)
        apply(event);
    m_isBehind = !isLast;
    if (isLast)
        return;
    // Dangers step before a move, never within it.
    m_position.dangers = m_run.dangers().all();
    m_position.tick = m_run.tick();
    m_position.areChasersAwake = m_run.areChasersAwake();
    m_position.changedTiles.assign(m_changedTiles.begin(), m_changedTiles.end());
    m_partial.restore(m_position);
}

void ShownRun::apply(const Event& event) {
    std::vector<int>& crates = m_position.crates;
    const auto placeOf = [&crates](int cell) { return std::lower_bound(crates.begin(), crates.end(), cell); };
    switch (event.kind) {
    case Event::Stepped:
    case Event::Slid:
    case Event::Jumped:
        m_position.hero = event.cell;
        break;
    case Event::CratePushed:
    case Event::CrateSlid:
        crates.erase(placeOf(event.from));
        crates.insert(placeOf(event.cell), event.cell);
        break;
    case Event::CrateFell:
    case Event::CrateExploded:
        crates.erase(placeOf(event.cell));
        [[fallthrough]];
    case Event::DoorOpened:
        m_changedTiles[event.cell] = Empty;
        break;
    case Event::CoinTaken:
    case Event::KeyTaken:
        m_changedTiles[event.cell] = groundOf(m_run.board().at(event.cell));
        break;
    case Event::FloorCollapsed:
        m_changedTiles[event.cell] = Pit;
        break;
    case Event::BlocksSwitched:
        m_position.areBlocksSwitched = !m_position.areBlocksSwitched;
        break;
    default:
        break;
    }
}

} // namespace lc::puzzle
