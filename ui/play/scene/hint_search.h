#pragma once

#include "core/level/advice.h"
#include "ui/settings/key_map.h"
#include "ui/widgets/async_task.h"

namespace lc {

/// Searches on another thread for a win from where a run stands, and keeps what came of it.
class HintSearch : public QObject {
    Q_OBJECT

public:
    enum class State { None, Seeking, Found, NotFound, Unwinnable };

    explicit HintSearch(Level level) : m_level(std::move(level)) {}

    State state() const { return m_state; }
    /// Whether a way was found or a rewind taken since the last `reset`.
    bool wasUsed() const { return m_wasUsed; }
    /// Of a run that was found to be lost: the last tick from which a win is known.
    std::optional<int> rewindTick() const { return m_rewindTick; }
    /// Empty unless it is searching or has found no way.
    QString prompt(const KeyMap& keys) const;

    /// `prepare` takes the whole winning replay on the other thread, and `show` takes what that returns on this one.
    template <typename Prepare, typename Show>
    void start(const Replay& soFar, Prepare prepare, Show show) {
        drop();
        m_state = State::Seeking;
        m_task.start(
            [level = m_level, soFar, prepare](const Cancellation& stop) {
                const RunHint hint = search(level, soFar, stop);
                return std::pair(hint, hint.solution.isWinnable() ? std::optional(prepare(hint.solution.replay))
                                                                  : std::nullopt);
            },
            [this, show](const auto& found) {
                if (found.second)
                    show(*found.second);
                finish(found.first);
            });
    }
    void markUsed() { m_wasUsed = true; }
    /// Forgets the answer, or the search for it.
    void drop();
    /// The same for a new attempt, which has used no hint.
    void reset();

signals:
    void finished();

private:
    static RunHint search(const Level& level, const Replay& soFar, const Cancellation& stop);
    void finish(const RunHint& hint);

    Level m_level;
    State m_state = State::None;
    bool m_wasUsed = false;
    std::optional<int> m_rewindTick;
    AsyncTask m_task;
};

} // namespace lc
