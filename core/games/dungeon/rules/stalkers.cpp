#include "core/games/dungeon/rules/run.h"

#include <cstdlib>

namespace lc::dungeon {
namespace {

template <typename Stalkers>
auto firstFrom(Stalkers& stalkers, int cell) {
    return std::partition_point(stalkers.begin(), stalkers.end(),
                                [cell](const StalkerState& stalker) { return stalker.cell < cell; });
}

bool stopsStalker(Tile tile) {
    return isSolid(tile) || isLock(tile) || (isThing(tile) && !isItem(tile));
}

} // namespace

const StalkerState* Run::findStalker(int cell) const {
    const auto found = firstFrom(m_stalkers, cell);
    return found != m_stalkers.end() && found->cell == cell ? &*found : nullptr;
}

void Run::moveStalkers(int struck, Events& events) {
    // Only those in sight act, so a turn costs the same however many there are. Each is a distance and a cell.
    std::vector<std::pair<int, int>> inSight;
    const Point hero = place();
    const int lastRow = std::min(m_board->height() - 1, hero.y() + balance::sight);
    for (int y = std::max(0, hero.y() - balance::sight); y <= lastRow; ++y) {
        const int first = m_board->cellOf({std::max(0, hero.x() - balance::sight), y});
        const int last = m_board->cellOf({std::min(m_board->width() - 1, hero.x() + balance::sight), y});
        for (auto next = firstFrom(m_stalkers, first); next != m_stalkers.end() && next->cell <= last; ++next) {
            const int distance = (m_board->pointOf(next->cell) - hero).squaredLength();
            if (distance <= balance::sight * balance::sight)
                inSight.emplace_back(distance, next->cell);
        }
    }
    std::sort(inSight.begin(), inSight.end());

    for (const auto& [distance, cell] : inSight) {
        if (isOver())
            return;
        StalkerState& stalker = *firstFrom(m_stalkers, cell);
        if (!stalker.isAwake) {
            stalker.isAwake = distance <= balance::wakingDistance * balance::wakingDistance;
            if (stalker.isAwake)
                events.stalkers.push_back({StalkerEvent::Woke, cell, cell});
        } else if (distance > 1) {
            follow(cell, events);
        } else if (cell != struck) {
            const int damage = m_hero.damageFrom(statsOf(Stalker)).low;
            events.stalkers.push_back({StalkerEvent::Struck, cell, m_cell, damage});
            hurt(damage);
        }
    }
}

void Run::follow(int cell, Events& events) {
    const Point way = place() - m_board->pointOf(cell);
    std::array steps{std::clamp(way.x(), -1, 1), std::clamp(way.y(), -1, 1) * m_board->stride()};
    if (std::abs(way.y()) > std::abs(way.x()))
        std::swap(steps[0], steps[1]);
    for (const int offset : steps) {
        if (offset != 0 && !stopsStalker(tileAt(cell + offset))) {
            stepStalker(cell, cell + offset, events);
            return;
        }
    }
}

void Run::stepStalker(int from, int to, Events& events) {
    placeStalker(from, to);
    events.stalkers.push_back({StalkerEvent::Stepped, from, to});
    const Tile ground = m_board->at(to);
    if (ground == Switch) {
        m_isSwitched = !m_isSwitched;
        events.stalkers.push_back({StalkerEvent::Switched, to, to});
    } else if (ground == Portal) {
        if (const int partner = m_board->partnerOf(to); partner != m_cell && stalkerAt(partner) == nullptr) {
            placeStalker(to, partner);
            events.stalkers.push_back({StalkerEvent::Teleported, to, partner});
        }
    } else if (ground == Trap) {
        events.stalkers.push_back({StalkerEvent::Trapped, to, to, balance::trapDamage});
        EntityState& entity = m_entities[thingAt(to)];
        entity.left = static_cast<std::int16_t>(entity.left - balance::trapDamage);
        if (entity.left <= 0) {
            events.stalkers.push_back({StalkerEvent::Died, to, to});
            m_fatalTraps.push_back(to);
            defeat(to, events);
        }
    }
}

void Run::placeStalker(int from, int to) {
    const auto stalker = firstFrom(m_stalkers, from);
    const auto later = firstFrom(m_stalkers, to);
    stalker->cell = to;
    if (to < from)
        std::rotate(later, stalker, stalker + 1);
    else
        std::rotate(stalker, stalker + 1, later);
}

} // namespace lc::dungeon
