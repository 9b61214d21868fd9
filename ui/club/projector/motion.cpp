#include "ui/club/projector/motion.h"

#include "ui/art/reduced_motion.h"

#include <cmath>

namespace lc::slides {

qreal easedOut(qreal share) {
    return 1 - std::pow(1 - std::clamp(share, 0.0, 1.0), 3);
}

bool Motion::follow(const QStringList& keys) {
    QHash<QString, Entry> entries;
    bool moves = false;
    for (qsizetype index = 0; index < keys.size(); ++index) {
        const QString& key = keys[index];
        const auto place = static_cast<qreal>(index);
        Entry entry = m_entries.value(key, {place, place, m_now, m_now});
        moves = moves || !m_entries.contains(key) || entry.to != place;
        if (entry.to != place)
            entry = {placeOf(key), place, m_now, entry.cameAt};
        entries.insert(key, entry);
    }
    m_entries = entries;
    return moves && !isMotionReduced();
}

qreal Motion::placeOf(const QString& key) const {
    const Entry entry = m_entries.value(key);
    return isMotionReduced() ? entry.to
                             : std::lerp(entry.from, entry.to, easedOut((m_now - entry.movedAt) / moveSeconds));
}

qreal Motion::ageOf(const QString& key) const {
    constexpr qreal longAgo = 3600;
    return isMotionReduced() ? longAgo : m_now - m_entries.value(key).cameAt;
}

qreal Motion::arrivalOf(const QString& key) const {
    return easedOut(ageOf(key) / moveSeconds);
}

} // namespace lc::slides
