#pragma once

#include "core/club/published_state.h"

#include <QJsonArray>

/// The answers of docs/club-protocol.md.
namespace lc::club {

QString outcomeId(Outcome outcome);
QString statusId(HandInStatus status);
QJsonObject guestJson(const ClubGuest& guest);
QJsonObject standingJson(const Standing& standing);
/// `hostName` is that by which the guest reached the club, so it leads to the race too.
QJsonObject stateJson(const PublishedState& now, const Member& member, const QString& place, const QString& hostName);
QJsonObject runJson(const Snapshot& club, const ClubRun& run);

} // namespace lc::club
