#include "core/online/moderation_json.h"

#include "core/level/limits.h"
#include "core/online/api_json.h"
#include "core/online/config/server_config.h"

namespace lc::online::wire {
namespace {

constexpr std::array moderationActionNames{
    "dismiss", "reopen",  "hide_level", "show_level",    "hide_comment",     "show_comment", "ban",
    "unban",   "feature", "unfeature",  "add_moderator", "remove_moderator", "undo"};
constexpr std::array undoStateNames{"possible", "undone", "superseded", "gone", "operator_only"};

template <typename Enum, size_t Count>
std::optional<Enum> toNamedValue(const QJsonValue& value, const std::array<const char*, Count>& names) {
    const auto found = std::ranges::find_if(names, [&value](const char* name) { return value == name; });
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

/// A level that this version cannot read must still be there to hide.
std::optional<LevelCard> toModeratedCard(const QJsonValue& value) {
    if (const Result<LevelCard> card = toLevelCard(value))
        return *card;
    if (!isOnlineId(value["id"].toString()))
        return std::nullopt;
    return LevelCard{.id = value["id"].toString(),
                     .revision = value["revision"].toInt(),
                     .name = plainLine(value["name"].toString(), limits::maxNameLength),
                     .description = toLines(value["description"], limits::maxDescriptionLength),
                     .isFeatured = value["featured"].toBool(),
                     .isHidden = value["hidden"].toBool()};
}

Result<Report> toReport(const QJsonValue& value) {
    const Report report{
        value["id"].toInteger(), toPlayer(value["reporter"]).valueOr({}), toLines(value["reason"], maxReasonLength),
        toLines(value["quoted"], limits::maxNameLength + 1 + limits::maxDescriptionLength), toTime(value["createdAt"])};
    if (report.id < 1)
        return notUnderstood();
    return report;
}

ModerationSubject toSubject(const QJsonValue& value) {
    ModerationSubject subject{.level = toModeratedCard(value["level"]),
                              .canFeature = value["level"]["canFeature"].toBool(),
                              .isPlayerBanned = value["player"]["banned"].toBool(),
                              .isPlayerModerator = value["player"]["moderator"].toBool(),
                              .reports = toRows(value["reports"].toArray(), toReport).rows};
    subject.reportCount = std::max(value["reportCount"].toInt(), static_cast<int>(subject.reports.size()));
    if (const QJsonValue comment = value["comment"]; comment["id"].toInteger() > 0) {
        subject.comment = ModeratedComment{comment["id"].toInteger(), toLines(comment["body"], maxCommentLength),
                                           comment["hidden"].toBool()};
    }
    if (const Result<Player> player = toPlayer(value["player"]))
        subject.player = *player;
    return subject;
}

} // namespace

QString fromModerationAction(ModerationAction action) {
    return moderationActionNames.at(static_cast<size_t>(action));
}

Result<ReportGroup> toReportGroup(const QJsonValue& value) {
    const ReportGroup group{value["id"].toInteger(), toSubject(value)};
    if (group.id < 1 || group.subject.reports.isEmpty())
        return notUnderstood();
    return group;
}

Result<ModerationEntry> toModerationEntry(const QJsonValue& value) {
    const auto action = toNamedValue<ModerationAction>(value["action"], moderationActionNames);
    const auto undo = toNamedValue<UndoState>(value["undo"], undoStateNames);
    if (value["id"].toInteger() < 1 || !action || !undo)
        return notUnderstood();
    return ModerationEntry{.id = value["id"].toInteger(),
                           .action = *action,
                           .subject = toSubject(value),
                           .createdAt = toTime(value["createdAt"]),
                           .isByOperator = value["byOperator"].toBool(),
                           .moderatorName = toPlayer(value["moderator"]).valueOr({}).username,
                           .undo = *undo};
}

Result<ModerationSubject> toModeratedLevel(const QJsonValue& value) {
    const Result<OnlineLevel> level = toOnlineLevel(value["level"]);
    if (!level)
        return level.error();
    return toSubject(value);
}

Result<std::optional<ModerationEntry>> toActionResult(const QJsonValue& value) {
    if (value["entry"].isNull())
        return std::optional<ModerationEntry>();
    const Result<ModerationEntry> entry = toModerationEntry(value["entry"]);
    if (!entry)
        return entry.error();
    return std::optional(*entry);
}

} // namespace lc::online::wire
