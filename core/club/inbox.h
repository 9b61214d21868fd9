#pragma once

#include "core/club/http/message.h"
#include "core/library/clubs.h"

#include <future>
#include <variant>
#include <vector>

namespace lc::club {

/// What a guest asks to have stored, checked as far as it can be without the room's state: a joining, a run or a level.
using GuestWrite = std::variant<ClubGuest, NewClubRun, ClubHandIn>;

/// Carries guests' writes from the threads that answer requests to the club's thread, and the answers back. What
/// arrives while the disk is busy is taken together.
class Inbox {
public:
    struct Entry {
        GuestWrite write;
        std::promise<Response> answer;
    };

    /// `onArrival` is called, on the sender's thread, when the inbox is no longer empty.
    explicit Inbox(std::function<void()> onArrival) : m_onArrival(std::move(onArrival)) {}

    /// Waits for the answer.
    Response submit(GuestWrite write);
    /// Each must be answered.
    std::vector<Entry> takeAll();
    /// Refuses what waits, and all that comes later.
    void close();

private:
    std::function<void()> m_onArrival;
    std::mutex m_mutex;
    std::vector<Entry> m_entries;
    bool m_isClosed = false;
};

} // namespace lc::club
