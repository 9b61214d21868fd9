#include "ui/moderation/moderation_text.h"

#include "ui/art/avatars.h"
#include "ui/art/sprites.h"
#include "ui/community/cards.h"
#include "ui/library/common/built_in_text.h"
#include "ui/library/common/captions.h"
#include "ui/library/common/side_list.h"

namespace lc::moderation_text {
namespace {

struct ModerationStrings {
    Q_DECLARE_TR_FUNCTIONS(Moderation)
};

QImage rowPicture(const online::ModerationSubject& subject) {
    if (subject.comment || !subject.level)
        return avatarOf(subject);
    const online::LevelCard& card = *subject.level;
    return card.preview ? cards::ofLevel(card, Qt::DecorationRole, card.author.id).value<QImage>() : sprite("crate");
}

} // namespace

QString actionTitle(online::ModerationAction action) {
    using Action = online::ModerationAction;
    switch (action) {
    case Action::Dismiss:
        return ModerationStrings::tr("Reports dismissed");
    case Action::Reopen:
        return ModerationStrings::tr("Reports reopened");
    case Action::HideLevel:
        return ModerationStrings::tr("Level hidden");
    case Action::ShowLevel:
        return ModerationStrings::tr("Level shown again");
    case Action::HideComment:
        return ModerationStrings::tr("Comment hidden");
    case Action::ShowComment:
        return ModerationStrings::tr("Comment shown again");
    case Action::Ban:
        return ModerationStrings::tr("Player banned");
    case Action::Unban:
        return ModerationStrings::tr("Ban lifted");
    case Action::Feature:
        return ModerationStrings::tr("Level featured");
    case Action::Unfeature:
        return ModerationStrings::tr("No longer featured");
    case Action::AddModerator:
        return ModerationStrings::tr("Moderator named");
    case Action::RemoveModerator:
        return ModerationStrings::tr("Moderator removed");
    case Action::Undo:
        break;
    }
    return {};
}

QString commentText(const online::ModerationSubject& subject) {
    if (subject.comment && !subject.comment->body.isEmpty())
        return subject.comment->body;
    return subject.reports.isEmpty() ? ModerationStrings::tr("A deleted comment") : subject.reports.first().quoted;
}

QString nameOf(const online::ModerationSubject& subject) {
    if (subject.comment)
        return commentText(subject).simplified();
    return subject.level ? captions::shownName(subject.level->name, subject.level->id)
                         : ModerationStrings::tr("A deleted level");
}

bool isAboutPlayer(const online::ModerationEntry& entry) {
    // Banning someone who is banned already dismisses the reports on them, which are about no one thing.
    const bool isOnlyPlayer = entry.subject.player && !entry.subject.level && !entry.subject.comment;
    return isOnlyPlayer || !effectOf(entry.action).isEmpty();
}

QString nameOf(const online::ModerationEntry& entry) {
    return isAboutPlayer(entry) ? playerName(entry.subject) : nameOf(entry.subject);
}

QString playerName(const online::ModerationSubject& subject) {
    return subject.player ? subject.player->username : ModerationStrings::tr("A deleted account");
}

QString kindOf(const online::ModerationSubject& subject) {
    if (subject.comment)
        return ModerationStrings::tr("Comment by %1").arg(playerName(subject));
    return subject.player ? ModerationStrings::tr("Level by %1").arg(playerName(subject))
                          : ModerationStrings::tr("Built-in level");
}

QString moderatorName(const online::ModerationEntry& entry) {
    if (entry.isByOperator)
        return ModerationStrings::tr("The operator");
    return entry.moderatorName.isEmpty() ? ModerationStrings::tr("A deleted account") : entry.moderatorName;
}

QString effectOf(online::ModerationAction action) {
    switch (action) {
    case online::ModerationAction::Ban:
        return ModerationStrings::tr(
            "A banned player can send nothing, and their levels, comments and scores are out of sight.");
    case online::ModerationAction::Unban:
        return ModerationStrings::tr("Lifting a ban brings back the player’s levels, comments and scores.");
    case online::ModerationAction::AddModerator:
        return ModerationStrings::tr("A moderator reads the reports and this log, and can act on them.");
    case online::ModerationAction::RemoveModerator:
        return ModerationStrings::tr("What a removed moderator did stays in force, and in this log.");
    default:
        return {};
    }
}

QString whyNotUndone(online::UndoState state) {
    switch (state) {
    case online::UndoState::Undone:
        return ModerationStrings::tr("This has been undone.");
    case online::UndoState::Superseded:
        return ModerationStrings::tr("A later action has changed this. Undo that one instead.");
    case online::UndoState::Gone:
        return ModerationStrings::tr("What this was about has been deleted.");
    case online::UndoState::OperatorOnly:
        return ModerationStrings::tr("Only the operator can name, remove, ban or unban a moderator.");
    case online::UndoState::Possible:
        break;
    }
    return {};
}

QImage avatarOf(const online::ModerationSubject& subject) {
    if (subject.player)
        return sprite(avatarSprite(subject.player->avatar));
    return sprite(subject.level ? "exit" : "skull");
}

QVariant ofGroup(const online::ReportGroup& group, int role) {
    const online::ModerationSubject& subject = group.subject;
    switch (role) {
    case idRole:
        return group.id;
    case Qt::DisplayRole:
        return nameOf(subject);
    case Qt::DecorationRole:
        return rowPicture(subject);
    case sideNoteRole:
        return kindOf(subject);
    case sideCountRole:
        return captions::number(subject.reportCount);
    case Qt::AccessibleDescriptionRole:
        return QString(kindOf(subject) + " · " + ModerationStrings::tr("%Ln report(s)", nullptr, subject.reportCount));
    default:
        return {};
    }
}

QVariant ofEntry(const online::ModerationEntry& entry, int role) {
    switch (role) {
    case idRole:
        return entry.id;
    case Qt::DisplayRole:
        return actionTitle(entry.action);
    case Qt::DecorationRole:
        return rowPicture(entry.subject);
    case sideNoteRole:
    case Qt::AccessibleDescriptionRole:
        return nameOf(entry);
    case sideCountRole:
        return entry.undo == online::UndoState::Undone ? ModerationStrings::tr("Undone")
                                                       : captions::moment(entry.createdAt);
    default:
        return {};
    }
}

} // namespace lc::moderation_text
