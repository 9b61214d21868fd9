#include "core/club/snapshot.h"

#include "core/club/names.h"

#include <QDateTime>

namespace lc::club {

qint64 Round::msLeft() const {
    return std::clamp(endsAtMs - QDateTime::currentMSecsSinceEpoch(), qint64{0}, qint64{seconds} * 1000);
}

const Guest* Snapshot::findGuest(qint64 id) const {
    const auto found = std::ranges::find(guests, id, &Guest::id);
    return found == guests.end() ? nullptr : &*found;
}

const LevelStatus* Snapshot::findLevel(const QString& id) const {
    const auto found = std::ranges::find(levels, id, &LevelStatus::id);
    return found == levels.end() ? nullptr : &*found;
}

const Guest* Snapshot::findAbsentNamesake(const Guest& guest) const {
    const auto found = std::ranges::find_if(guests, [&guest](const Guest& other) {
        return !other.isPresent && !other.isRemoved && other.id != guest.id &&
               isNumberedNickname(guest.nickname, other.nickname);
    });
    return found == guests.end() ? nullptr : &*found;
}

} // namespace lc::club
