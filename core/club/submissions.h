#pragma once

#include "core/club/inbox.h"
#include "core/club/replayer.h"

/// Reads and checks the bodies that guests send. Each gives what is to be stored, or a refusal.
namespace lc::club {

using Submission = std::variant<GuestWrite, Response>;

/// Empty unless the token is well formed.
QByteArray hashOfToken(const QByteArray& token);

Submission readJoining(const QJsonObject& body);
Submission readRun(const QJsonObject& body, qint64 guestId, const Snapshot& club, Replayer& replayer);
Submission readHandIn(const QJsonObject& body, qint64 guestId, const Limits& limits, Replayer& replayer);

} // namespace lc::club
