#include "core/race/room_watcher.h"

namespace lc::race {

void RoomWatcher::update(const RoomState& state, qint64 now) {
    if (state.round != m_state.round || state.maze != m_view.maze)
        m_view = {.maze = state.maze};
    m_state = state;
    for (const int id : m_view.others.keys()) {
        if (std::none_of(state.places.begin(), state.places.end(), [id](const auto& at) { return at.first == id; }))
            m_view.others.remove(id);
    }
    m_view.place({.places = state.places}, 0, now);
}

} // namespace lc::race
