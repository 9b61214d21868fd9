#pragma once

#include "core/online/records.h"

/// What the server tells a moderator, after it has been checked.
namespace lc::online {

enum class ModerationAction {
    Dismiss,
    Reopen,
    HideLevel,
    ShowLevel,
    HideComment,
    ShowComment,
    Ban,
    Unban,
    Feature,
    Unfeature,
    AddModerator,
    RemoveModerator,
    /// Only asked for. The log has it as the opposite of what was undone.
    Undo,
};

struct Report {
    qint64 id = 0;
    Player reporter;
    QString reason;
    /// The comment, or the level's name and description, as they were when reported.
    QString quoted;
    QDateTime createdAt;
};

struct ModeratedComment {
    qint64 id = 0;
    /// Empty once it has been deleted.
    QString body;
    bool isHidden = false;
};

/// What some reports or an action are about, as it is now. Whatever has been deleted is missing.
struct ModerationSubject {
    /// With a comment, the level that it is on. One that this version cannot read has no `preview`.
    std::optional<LevelCard> level;
    bool canFeature = false;
    std::optional<ModeratedComment> comment;
    /// Who wrote it, or whom the action was about.
    std::optional<Player> player;
    bool isPlayerBanned = false;
    bool isPlayerModerator = false;
    /// The latest of them, newest first.
    QList<Report> reports;
    int reportCount = 0;
};

/// The open reports on one level or comment. There is at least one.
struct ReportGroup {
    qint64 id = 0;
    ModerationSubject subject;
};

enum class UndoState { Possible, Undone, Superseded, Gone, OperatorOnly };

struct ModerationEntry {
    qint64 id = 0;
    ModerationAction action = ModerationAction::Dismiss;
    ModerationSubject subject;
    QDateTime createdAt;
    bool isByOperator = false;
    /// Empty for the operator, and for a deleted account.
    QString moderatorName;
    UndoState undo = UndoState::Possible;
};

struct ModerationRequest {
    ModerationAction action = ModerationAction::Dismiss;
    /// The id of the level, comment or player; of the newest report that was seen; or of the entry to undo.
    QString target;
    /// For featuring: the revision that was seen.
    int revision = 0;

    bool operator==(const ModerationRequest&) const = default;
};

} // namespace lc::online
