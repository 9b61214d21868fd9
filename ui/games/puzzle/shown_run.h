#pragma once

#include "core/games/puzzle/rules_adapter.h"

#include <map>

namespace lc::puzzle {

/// A run as far as its picture has got. In the middle of a slide that is a state which the run itself was in only
/// within a tick. It is put together from the events, so that the rules still say what is solid and where beams end.
class ShownRun {
public:
    explicit ShownRun(const Run& run) : m_run(run), m_partial(run) { reset(); }

    /// After the run has gone to another state without events.
    void reset();
    /// Takes in the next of the run's events. `isLast` says that none is left after them.
    void apply(const Events& events, bool isLast);
    const Run& state() const { return m_isBehind ? m_partial : m_run; }

private:
    void apply(const Event& event);

    const Run& m_run;
    Run m_partial;
    bool m_isBehind = false;
    Position m_position;
    std::map<int, Tile> m_changedTiles;
};

} // namespace lc::puzzle
