#include "core/games/platformer/proof/reach.h"

#include <queue>

namespace lc::platformer {
namespace {

/// Its rooms are the safe spans of the strips.
class StripFlood {
public:
    explicit StripFlood(const ProofModel& model) : m_model(model), m_space(model.space) {
        m_reach.firstTicks.resize(model.triggers.size(), Reach::never);
        for (int strip = 0; strip < m_space.stripCount(); ++strip)
            m_peaks.emplace_back(m_space.safeInStrip(strip).count(), farAway);
        for (const State* start : model.starts())
            beginAt({start->x, start->y});
    }

    std::optional<Reach> run(Budget& budget) {
        while (!m_open.empty()) {
            const auto [peak, strip, index] = m_open.top();
            m_open.pop();
            if (peak == m_peaks[strip][index] && !budget.spend(spread(peak, strip, index)))
                return std::nullopt;
        }
        for (int strip = 0; strip < m_space.stripCount(); ++strip) {
            for (int index = 0; index < std::ssize(m_peaks[strip]); ++index) {
                if (m_peaks[strip][index] != farAway)
                    keep(placesOf(strip, index));
            }
        }
        return std::move(m_reach);
    }

private:
    Box placesOf(int strip, int index) const {
        const Span xs = m_space.safeInStrip(strip).begin()[index];
        const Span ys = m_space.ysOfStrip(strip);
        return {xs.begin, std::max(ys.begin, m_peaks[strip][index]), xs.end, ys.end};
    }

    template <typename Visit>
    void forEachGround(const Box& places, Visit visit) const {
        for (auto floor = m_space.floors.lower_bound(places.top);
             floor != m_space.floors.end() && floor->first < places.bottom; ++floor) {
            floor->second.mayStop.forEachOverlapping(xsOf(places), [&](Span xs) {
                visit({floor->first, xs.within(xsOf(places))});
            });
        }
    }

    void keep(const Box& places) {
        m_reach.places.push_back(places);
        forEachGround(places, [&](const Ground& ground) { m_reach.grounds.push_back(ground); });
    }

    void beginAt(Point place) {
        enter(m_space.stripAt(place.y()), {place.x(), place.x() + 1}, place.y() - m_model.rise);
    }

    void enter(int strip, Span xs, int peak) {
        if (strip < 0 || strip >= m_space.stripCount() || m_space.ysOfStrip(strip).end <= peak)
            return;
        const Spans& rooms = m_space.safeInStrip(strip);
        rooms.forEachOverlapping(xs, [&](const Span& room) {
            const int index = static_cast<int>(&room - rooms.begin());
            if (peak < m_peaks[strip][index]) {
                m_peaks[strip][index] = peak;
                m_open.emplace(peak, strip, index);
            }
        });
    }

    /// Gives its cost.
    int spread(int peak, int strip, int index) {
        const Box places = placesOf(strip, index);
        int cost = 2;
        int footing = farAway;
        forEachGround(places, [&](const Ground& ground) { footing = std::min(footing, ground.y); });
        m_model.triggerTree.forEachIn(places, [&](int number) {
            const Trigger& trigger = m_model.triggers[number];
            ++cost;
            m_reach.firstTicks[number] = m_model.from.tick;
            if (trigger.kind == Trigger::AtPortal || trigger.kind == Trigger::AtCheckpoint) {
                for (const Point place : placesIn(trigger.cell))
                    beginAt(place);
            } else if (trigger.kind >= Trigger::Footing) {
                footing = std::min(footing, trigger.places.top);
            }
        });
        for (const int next : {strip - 1, strip, strip + 1})
            enter(next, xsOf(places), std::min(peak, footing - m_model.rise));
        return cost;
    }

    using Entry = std::tuple<int, int, int>;

    const ProofModel& m_model;
    const PlayerSpace& m_space;
    /// For each room: the least y that the player can rise to from it without another footing.
    std::vector<std::vector<int>> m_peaks;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_open;
    Reach m_reach;
};

} // namespace

std::optional<Reach> floodOf(const ProofModel& model, Budget& budget) {
    return StripFlood(model).run(budget);
}

} // namespace lc::platformer
