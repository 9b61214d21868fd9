#pragma once

#include "core/race/race_view.h"
#include "core/race/room_state.h"

namespace lc::race {

/// Turns the states of a room, 20 a second, into runners that move smoothly at any frame rate.
class RoomWatcher {
public:
    void update(const RoomState& state, qint64 now = steadyMs());

    const RoomState& state() const { return m_state; }
    /// Everyone present at this instant: call it once a frame.
    QList<RunnerView> runners(qint64 now = steadyMs()) { return m_view.runners(0, now); }

private:
    RoomState m_state;
    RaceView m_view;
};

} // namespace lc::race
