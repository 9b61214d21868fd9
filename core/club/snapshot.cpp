#include "core/club/snapshot.h"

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

} // namespace lc::club
