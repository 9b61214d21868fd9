#pragma once

#include <QHash>
#include <QStringList>

namespace lc::slides {

/// Follows the order of a list's entries through time, so that they can be drawn arriving and changing places. Times
/// are in seconds. With reduced motion, everything has always been where it is.
class Motion {
public:
    /// How long an entry takes to arrive, or to reach another place.
    static constexpr qreal moveSeconds = 0.45;

    /// `keys` are unique. True if that sets anything moving.
    bool follow(const QStringList& keys);
    void clear() { m_entries.clear(); }
    void setTime(qreal now) { m_now = now; }

    /// Its place in the list, which lies between two while it moves.
    qreal placeOf(const QString& key) const;
    qreal ageOf(const QString& key) const;
    /// From 0, when it came, to 1 once it has arrived.
    qreal arrivalOf(const QString& key) const;

private:
    struct Entry {
        qreal from = 0;
        qreal to = 0;
        qreal movedAt = 0;
        qreal cameAt = 0;
    };

    QHash<QString, Entry> m_entries;
    qreal m_now = 0;
};

/// From 0 to 1, slowing down, as `share` goes from 0 to 1.
qreal easedOut(qreal share);

} // namespace lc::slides
