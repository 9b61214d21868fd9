#pragma once

#include "core/online/moderation_records.h"

#include <QVariant>

/// The words and pictures for reports and entries of the log.
namespace lc::moderation_text {

/// What was done, such as "Level hidden".
QString actionTitle(online::ModerationAction action);
/// The comment's words or the level's name.
QString nameOf(const online::ModerationSubject& subject);
/// The same, or the player's name if the action was about them.
QString nameOf(const online::ModerationEntry& entry);
QString playerName(const online::ModerationSubject& subject);
/// Such as "Comment by Ann".
QString kindOf(const online::ModerationSubject& subject);
QString moderatorName(const online::ModerationEntry& entry);
/// A comment that was deleted is given as it was reported.
QString commentText(const online::ModerationSubject& subject);
/// For an action on a player, where there is no level or comment to show. Otherwise empty.
QString effectOf(online::ModerationAction action);
/// Empty if it can be undone.
QString whyNotUndone(online::UndoState state);
bool isAboutPlayer(const online::ModerationEntry& entry);

QImage avatarOf(const online::ModerationSubject& subject);

constexpr int idRole = Qt::UserRole;
/// For a side list.
QVariant ofGroup(const online::ReportGroup& group, int role);
QVariant ofEntry(const online::ModerationEntry& entry, int role);

} // namespace lc::moderation_text
