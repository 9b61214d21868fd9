#pragma once

#include "core/club/http/message.h"
#include "core/club/room.h"

#include <memory>

namespace lc::club {

/// All that requests are answered from. The club's thread makes a new one after each change, and never changes an old
/// one, so the threads that answer wait for nothing.
struct PublishedState {
    Snapshot club;
    QMap<qint64, Member> members;
    QHash<QByteArray, qint64> guestsByToken;
    int presentGuests = 0;
    quint32 packVersion = 0;
    PreparedAnswer pack;
    /// 0 while the race is closed.
    quint16 racePort = 0;
    /// Each guest's own name for the race's room.
    QHash<qint64, QString> raceRooms;
};

/// Nothing if this is a guest who may ask. Null is someone who has not joined.
std::optional<Response> refusalOf(const Member* member);

/// The newest of a series of values, for any thread.
template <typename Value>
class Latest {
public:
    std::shared_ptr<const Value> get() const {
        const std::scoped_lock lock(m_mutex);
        return m_value;
    }
    void set(Value value) {
        auto made = std::make_shared<const Value>(std::move(value));
        const std::scoped_lock lock(m_mutex);
        m_value.swap(made);
    }

private:
    mutable std::mutex m_mutex;
    std::shared_ptr<const Value> m_value = std::make_shared<const Value>();
};

} // namespace lc::club
