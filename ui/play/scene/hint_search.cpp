#include "ui/play/scene/hint_search.h"

#include "core/advice/hint.h"
#include "core/games/games.h"
#include "core/level/validation.h"

namespace lc {

RunHint HintSearch::search(const Level& level, const Replay& soFar, const Cancellation& stop) {
    // A lost run takes a search for each halving of its length.
    Budget budget = Budget::ofSteps(4 * parSteps, stop);
    return findHint(gameOf(level), level, soFar, budget);
}

void HintSearch::finish(const RunHint& hint) {
    m_state = hint.solution.isWinnable()                     ? State::Found
              : hint.solution.verdict == Verdict::Unwinnable ? State::Unwinnable
                                                             : State::NotFound;
    m_wasUsed = m_wasUsed || m_state == State::Found;
    m_rewindTick = hint.rewindTick;
    emit finished();
}

void HintSearch::drop() {
    m_task.cancel();
    m_state = State::None;
    m_rewindTick.reset();
}

void HintSearch::reset() {
    drop();
    m_wasUsed = false;
}

QString HintSearch::prompt(const KeyMap& keys) const {
    switch (m_state) {
    case State::Seeking:
        return tr("Looking for a way…");
    case State::NotFound:
        return tr("No way on was found from here, but there may be one.");
    case State::Unwinnable:
        return m_rewindTick ? tr("This can no longer be won. %1 rewinds to where it could, and the run is not ranked.")
                                  .arg(keys.keyName(Control::Hint))
                            : tr("This can no longer be won, and no earlier point was found from which it could.");
    default:
        return {};
    }
}

} // namespace lc
