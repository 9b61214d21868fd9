#include "ui/moderation/moderation_controller.h"

#include "ui/community/community_page.h"
#include "ui/community/level_page.h"
#include "ui/library/common/captions.h"
#include "ui/moderation/moderation_page.h"
#include "ui/moderation/moderator_actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QMenu>

namespace lc {

ModerationController::ModerationController(Online& online, Banner& banner, CommunityPage& community)
    : QObject(&community), m_moderation(online.moderation()), m_online(online), m_banner(banner),
      m_community(community), m_actions(new ModeratorActions(m_moderation, banner, this)),
      m_button(pushButton({}, "shield")) {
    m_button->setAccessibleName(tr("Moderation"));
    community.addTitleButton(m_button);
    connect(m_button, &QPushButton::clicked, this, &ModerationController::openPage);
    connect(&community, &CommunityPage::refreshed, &m_moderation, &online::Moderation::refresh);
    connect(&community.levelPage(), &LevelPage::levelMenuFilled, this, &ModerationController::addForLevel);
    connect(&community.levelPage(), &LevelPage::commentMenuFilled, this, &ModerationController::addForComment);
    connect(&m_moderation, &online::Moderation::roleChanged, this, &ModerationController::followRole);
    connect(&m_moderation, &online::Moderation::openCountChanged, this, &ModerationController::showButton);
    connect(&community, &CommunityPage::currentChanged, m_actions, &ModeratorActions::withdrawOffer);
    connect(m_actions, &ModeratorActions::applied, this, &ModerationController::followAction);
    connect(m_actions, &ModeratorActions::finished, &community, &CommunityPage::reload);
    connect(m_actions, &ModeratorActions::playRequested, this, [this](const Level& level) {
        if (m_page != nullptr && m_page->isVisible())
            emit playRequested(level);
    });
    showButton();
}

void ModerationController::openPage() {
    if (m_page == nullptr) {
        m_page = new ModerationPage(m_moderation, *m_actions);
        m_community.addWidget(m_page);
        connect(m_page, &ModerationPage::left, &m_community, &CommunityPage::showBrowser);
    }
    m_community.setCurrentWidget(m_page);
    m_page->setFocus();
}

void ModerationController::followRole() {
    if (m_community.currentWidget() == m_page) {
        if (m_page->isVisible() && m_online.account().isSignedIn())
            m_banner.say(Banner::Note, tr("You are no longer a moderator of this community."));
        m_community.showBrowser();
    }
    // Its menus gain or lose their entries.
    m_community.levelPage().fetch();
}

void ModerationController::showButton() {
    const int count = m_moderation.openCount();
    m_button->setText(count > 0 ? tr("Moderation (%1)").arg(captions::number(count)) : tr("Moderation"));
    m_button->setAccessibleDescription(tr("%Ln reported thing(s) to look at", nullptr, count));
    m_button->setVisible(m_moderation.isModerator());
}

void ModerationController::addEntry(QMenu* menu, const QString& iconName, const QString& text,
                                    const std::optional<online::ModerationRequest>& request) {
    if (request)
        menu->addAction(icon(iconName), text, this, [this, request = *request] { m_actions->perform(request); });
}

void ModerationController::addForLevel(QMenu* menu, const online::LevelCard& card) {
    m_shownLevel = card;
    if (!m_moderation.isModerator())
        return;
    // Only the server knows what may be done. Clearing the menu deletes the separator, and so drops a late answer.
    m_moderation.level(card.id, menu->addSeparator(), [this, menu, card](const Result<online::ModerationSubject>& got) {
        online::ModerationSubject subject = got.valueOr({});
        if (!subject.level)
            return;
        // The board to feature is the one on the page.
        subject.level->revision = card.revision;
        addEntry(menu, "star", subject.level->isFeatured ? tr("Stop &Featuring") : tr("&Feature This Level"),
                 ModeratorActions::featuring(subject));
        addEntry(menu, "eye-off", tr("&Hide This Level"), ModeratorActions::hiding(subject));
        addEntry(menu, "ban", tr("Ba&n %1").arg(plainCaption(card.author.username)),
                 ModeratorActions::banning(subject));
    });
}

void ModerationController::addForComment(QMenu* menu, const online::Comment& comment) {
    if (!m_moderation.isModerator())
        return;
    const online::ModerationSubject subject{.comment = online::ModeratedComment{comment.id, comment.body},
                                            .player = comment.author,
                                            .isPlayerModerator = comment.author.id == m_online.account().userId()};
    menu->addSeparator();
    addEntry(menu, "eye-off", tr("&Hide This Comment"), ModeratorActions::hiding(subject));
    addEntry(menu, "ban", tr("Ba&n %1").arg(plainCaption(comment.author.username)), ModeratorActions::banning(subject));
}

void ModerationController::followAction(const online::ModerationEntry& entry) {
    const online::ModerationSubject& subject = entry.subject;
    const bool isHidden = subject.level && subject.level->id == m_shownLevel.id && subject.level->isHidden;
    const bool isBanned = subject.player && subject.player->id == m_shownLevel.author.id && subject.isPlayerBanned;
    if (m_community.currentWidget() == &m_community.levelPage() && (isHidden || isBanned))
        m_community.showBrowser();
}

} // namespace lc
