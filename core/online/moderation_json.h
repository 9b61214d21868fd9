#pragma once

#include "core/online/moderation_records.h"

#include <QJsonValue>

/// Between values and the JSON of docs/moderation.md. Safe to call from any thread. Private to core/online.
namespace lc::online::wire {

QString fromModerationAction(ModerationAction action);

Result<ReportGroup> toReportGroup(const QJsonValue& value);
Result<ModerationEntry> toModerationEntry(const QJsonValue& value);
Result<ModerationSubject> toModeratedLevel(const QJsonValue& value);
Result<std::optional<ModerationEntry>> toActionResult(const QJsonValue& value);

} // namespace lc::online::wire
