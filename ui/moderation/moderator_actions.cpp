#include "ui/moderation/moderator_actions.h"

#include "core/level/level.h"
#include "ui/moderation/moderation_text.h"

namespace lc {

using online::ModerationAction;
using online::ModerationRequest;

namespace {

constexpr int longestNameInBanner = 36;

} // namespace

ModeratorActions::ModeratorActions(online::Moderation& moderation, Banner& banner, QObject* parent)
    : QObject(parent), m_moderation(moderation), m_notices(banner) {
    // The next profile must not find another's button.
    connect(&moderation, &online::Moderation::roleChanged, this, &ModeratorActions::withdrawOffer);
}

void ModeratorActions::withdrawOffer() {
    if (std::exchange(m_hasOffer, false))
        m_notices.dismiss();
}

void ModeratorActions::perform(const ModerationRequest& request) {
    if (std::exchange(m_underWay, request) == request)
        return;
    m_moderation.act(request, this, [this, request](const Result<std::optional<online::ModerationEntry>>& entry) {
        if (m_underWay == request)
            m_underWay.reset();
        m_hasOffer = false;
        if (m_notices.check(entry))
            announce(*entry);
        emit finished();
    });
}

void ModeratorActions::announce(const std::optional<online::ModerationEntry>& entry) {
    // The answer to a repeated request is the first one's entry, which another moderator may have undone since.
    if (!entry || entry->undo != online::UndoState::Possible) {
        m_notices.say(Banner::Note, tr("That has been dealt with already. The log shows how."));
        return;
    }
    emit applied(*entry);
    const QString name = moderation_text::nameOf(*entry);
    const QString start = leftCharacters(name, longestNameInBanner);
    m_notices.say(Banner::Good,
                  tr("%1: %2").arg(moderation_text::actionTitle(entry->action), start == name ? name : start + "…"));
    m_notices.offer(tr("Undo"), [this, id = entry->id] { perform({ModerationAction::Undo, QString::number(id)}); });
    m_hasOffer = true;
}

void ModeratorActions::play(const QString& levelId) {
    m_playRequest = std::make_unique<QObject>();
    m_moderation.level(levelId, m_playRequest.get(), [this](const Result<online::ModerationSubject>& subject) {
        if (m_notices.check(subject))
            emit playRequested(subject->level.value_or(online::LevelCard()).preview.value_or(Level()));
    });
}

std::optional<ModerationRequest> ModeratorActions::hiding(const online::ModerationSubject& subject) {
    if (const std::optional<online::ModeratedComment>& comment = subject.comment) {
        if (comment->body.isEmpty())
            return std::nullopt;
        return ModerationRequest{comment->isHidden ? ModerationAction::ShowComment : ModerationAction::HideComment,
                                 QString::number(comment->id)};
    }
    if (const std::optional<online::LevelCard>& level = subject.level)
        return ModerationRequest{level->isHidden ? ModerationAction::ShowLevel : ModerationAction::HideLevel,
                                 level->id};
    return std::nullopt;
}

std::optional<ModerationRequest> ModeratorActions::banning(const online::ModerationSubject& subject) {
    if (!subject.player || subject.isPlayerModerator)
        return std::nullopt;
    return ModerationRequest{subject.isPlayerBanned ? ModerationAction::Unban : ModerationAction::Ban,
                             subject.player->id};
}

std::optional<ModerationRequest> ModeratorActions::featuring(const online::ModerationSubject& subject) {
    const std::optional<online::LevelCard>& level = subject.level;
    if (!level || !subject.canFeature || subject.comment)
        return std::nullopt;
    return ModerationRequest{level->isFeatured ? ModerationAction::Unfeature : ModerationAction::Feature, level->id,
                             level->revision};
}

} // namespace lc
