#pragma once

#include "core/club/snapshot.h"

/// What `club` tells its host.
namespace lc::cli {

QJsonObject clubStatusJson(const club::Snapshot& club);
QStringList clubStatusLines(const club::Snapshot& club);
/// Who has joined, and what was handed in, between the two.
QStringList clubNews(const club::Snapshot& before, const club::Snapshot& now);

} // namespace lc::cli
