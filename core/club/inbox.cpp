#include "core/club/inbox.h"

namespace lc::club {
namespace {

Response closingRefusal() {
    return refusal(503, "busy", "The club is closing.");
}

} // namespace

Response Inbox::submit(GuestWrite write) {
    std::future<Response> answer;
    {
        const std::scoped_lock lock(m_mutex);
        if (m_isClosed)
            return closingRefusal();
        m_entries.push_back({std::move(write), {}});
        answer = m_entries.back().answer.get_future();
        if (m_entries.size() == 1)
            m_onArrival();
    }
    return answer.get();
}

std::vector<Inbox::Entry> Inbox::takeAll() {
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_entries, {});
}

void Inbox::close() {
    const std::scoped_lock lock(m_mutex);
    m_isClosed = true;
    for (Entry& entry : m_entries)
        entry.answer.set_value(closingRefusal());
    m_entries.clear();
}

} // namespace lc::club
