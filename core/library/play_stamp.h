#pragma once

#include "core/library/profiles.h"

#include <QDateTime>
#include <QUuid>

namespace lc {

/// Who played and when, noted at the time, since the result may be stored much later.
struct PlayStamp {
    /// With an id of 0, the current profile.
    Profile player;
    /// See `Profiles::uuidOf`.
    QString playerUuid;
    qint64 playedAtMs = QDateTime::currentMSecsSinceEpoch();
    /// An attempt is stored once for each id, however often it is offered.
    QString id = QUuid::createUuid().toString(QUuid::WithoutBraces);
};

} // namespace lc
