#include "ui/shell/community_controller.h"

#include "ui/art/own_avatar.h"
#include "ui/community/account_dialog.h"
#include "ui/community/account_lists.h"
#include "ui/community/account_panel.h"
#include "ui/community/community_page.h"
#include "ui/community/level_page.h"
#include "ui/community/publish_dialog.h"
#include "ui/community/server_settings.h"
#include "ui/leaderboard/online_board_view.h"
#include "ui/moderation/moderation_controller.h"
#include "ui/play/play_page.h"
#include "ui/shell/document_controller.h"
#include "ui/shell/navigator.h"
#include "ui/shell/studio_window.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/banner.h"

namespace lc {

QAction* CommunityController::reservePlace(StudioWindow& window) {
    QAction* place = window.navigator().reservePlace("people", tr("Community"));
    place->setVisible(isCommunityOn(window.preferences()));
    return place;
}

CommunityController::CommunityController(StudioWindow& window, QAction* place)
    : m_window(window), m_online(window.online()), m_community(new CommunityPage(m_online, banner())),
      m_accountPanel(new AccountPanel(m_online, banner())), m_place(place) {
    window.navigator().fillPlace(place, m_community);
    const auto askForServer = [this] { m_window.showServerSettings(); };
    connect(m_community, &CommunityPage::settingsRequested, this, askForServer);
    connect(m_accountPanel, &AccountPanel::settingsRequested, this, askForServer);
    connect(m_community, &CommunityPage::accountRequested, &window, &StudioWindow::showAccount);
    const LevelPage* page = &m_community->levelPage();
    connect(page, &LevelPage::playRequested, this, [this](const QString& id) { m_window.play(Playlist::ofIds({id})); });
    connect(page, &LevelPage::editRequested, this, &CommunityController::edit);
    connect(&page->board(), &OnlineBoardView::watchRequested, this, &CommunityController::watch);
    connect(&page->board(), &OnlineBoardView::raceRequested, this, &CommunityController::race);
    connect(new ModerationController(m_online, banner(), *m_community), &ModerationController::playRequested, this,
            [this](const Level& level) {
                m_window.play({.levels = {{{}, level}}});
            });
    connect(&m_accountPanel->lists(), &AccountLists::pageRequested, this, &CommunityController::showPage);
    connect(&m_accountPanel->lists(), &AccountLists::editRequested, this, &CommunityController::edit);

    connect(&window.preferences(), &Preferences::changed, this, &CommunityController::applyPreferences);
    // Queued, so that a dialog which has signed the player in is done first.
    connect(&m_online.account(), &online::Account::changed, this, &CommunityController::followAccount,
            Qt::QueuedConnection);
    connect(&window.library(), &Library::changed, this, &CommunityController::sendAvatar, Qt::QueuedConnection);
    connect(&m_online.outbox(), &online::Outbox::refused, this, [this](qint64 /*runId*/, const QString& reason) {
        if (m_window.navigator().current()->inherits("lc::PlayPage"))
            return;
        banner().say(Banner::Warning,
                     tr("The server did not take one of your runs. %1 It stays in your history here.").arg(reason));
    });
    connect(&m_online.checks(), &online::Checks::settled, this, [this](const QString& id, const online::Check& check) {
        const bool isLevel = !m_online.sharing().localId(id).isEmpty();
        if (isLevel && check.state == online::Check::Refused && !m_window.findChild<PublishDialog*>())
            banner().say(Banner::Warning,
                         tr("The server did not accept a level that you published. %1").arg(check.reason));
    });
}

Banner& CommunityController::banner() const {
    return m_window.navigator().banner();
}

void CommunityController::applyPreferences() {
    const bool isOn = isCommunityOn(m_window.preferences());
    m_place->setVisible(isOn);
    if (!isOn && m_window.navigator().holds(m_community))
        m_window.showHome();

    const std::optional<Result<online::ServerConfig>> chosen = chosenServer(m_window.preferences());
    const QString trouble = chosen ? chosen->message() : QString();
    if (std::exchange(m_serverError, trouble) != trouble && !trouble.isEmpty())
        banner().say(Banner::Warning, trouble);
    const std::optional<online::ServerConfig> server = chosen && *chosen ? std::optional(**chosen) : std::nullopt;
    if (server == m_online.server())
        return;
    m_online.setServer(server);
    if (!server)
        return;
    m_online.sharing().refreshDownloads(this, {});
    if (const std::optional<online::LevelUrl> link = std::exchange(m_pendingLink, {});
        link && link->server == server->url())
        showPage(link->levelId);
}

QList<QAction*> CommunityController::actionsFor(const std::function<void(const UseLevel&)>& withSavedLevel,
                                                QObject* owner) {
    const auto onLevel = [&](const QString& iconName, const QString& text,
                             void (CommunityController::*act)(const QString&)) {
        return makeAction(owner, iconName, text, {}, [this, withSavedLevel, act] {
            whenSignedIn([this, withSavedLevel, act] { withSavedLevel(std::bind_front(act, this)); });
        });
    };
    auto* separator = new QAction(owner);
    separator->setSeparator(true);
    const QList<QAction*> actions{onLevel("people", tr("Pu&blish…"), &CommunityController::publish),
                                  onLevel("cloud", tr("Save to My &Account"), &CommunityController::saveToAccount),
                                  separator};
    for (QAction* action : actions) {
        action->setVisible(m_place->isVisible());
        connect(m_place, &QAction::visibleChanged, action,
                [this, action] { action->setVisible(m_place->isVisible()); });
    }
    return actions;
}

void CommunityController::whenSignedIn(const std::function<void()>& then) {
    if (m_online.isOn()) {
        AccountDialog::whenSignedIn(m_online, &m_window, then);
        return;
    }
    banner().say(Banner::Note, tr("That needs a community. A share code works without one."));
    banner().offer(tr("Connect to a server"), [this] { m_window.showServerSettings(); });
}

void CommunityController::publish(const QString& levelId) {
    const auto load = [levelId](LibraryStore& store) { return store.levels().load(levelId); };
    m_window.library().read(this, load, [this](const Result<StoredLevel>& stored) {
        if (!stored) {
            banner().say(Banner::Warning, stored.message());
            return;
        }
        auto* dialog = new PublishDialog(m_online, *stored, &m_window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &PublishDialog::pageRequested, this, &CommunityController::showPage);
        dialog->open();
    });
}

void CommunityController::saveToAccount(const QString& levelId) {
    m_online.sharing().saveToAccount(levelId, this, [this](const Result<online::SavedDraft>& draft) {
        if (!draft)
            banner().say(Banner::Warning, draft.message());
        else if (!draft->note.isEmpty())
            banner().say(Banner::Note, draft->note);
        else
            banner().say(Banner::Good,
                         tr("Saved to your account. On another computer, find it under Profile, Online, Drafts."));
    });
}

void CommunityController::showPage(const QString& onlineId) {
    m_community->showLevel(onlineId);
    m_window.navigator().goTo(m_community);
}

void CommunityController::edit(const QString& levelId, const QString& note) {
    m_window.documentController().openStoredWithNote(levelId, note);
}

void CommunityController::openLink(const QString& text) {
    const Result<online::LevelUrl> link = online::LevelUrl::parse(text);
    const std::optional<online::ServerConfig> server = m_online.server();
    if (!link) {
        banner().say(Banner::Warning, link.message());
    } else if (!m_place->isVisible()) {
        banner().say(Banner::Warning, tr("That is a link to a community level, and the community is switched off."));
    } else if (server && (link->server.isEmpty() || link->server == server->url())) {
        showPage(link->levelId);
    } else {
        banner().say(Banner::Note,
                     link->server.isEmpty()
                         ? tr("That link needs a community, and you are not connected to one.")
                         : tr("That level is on %1, to which you are not connected. Connect only if you trust it.")
                               .arg(link->server));
        banner().offer(tr("Open Settings"), [this, link = *link] {
            m_pendingLink = link;
            m_window.showServerSettings(link.server);
        });
    }
}

void CommunityController::watch(const online::OnlineRun& run) {
    m_window.watch(run.level, run.replay, tr("The run of %1").arg(run.player.username), run.player.avatar);
}

void CommunityController::race(const online::OnlineRun& run) {
    const auto start = [this, run](const Result<QString>& levelId) {
        if (!levelId) {
            banner().say(Banner::Warning, levelId.message());
            return;
        }
        m_window.play({.levels = {{*levelId, run.level, Rival{run.player.username, run.replay}}}});
        m_window.activateWindow();
    };
    // In the library, so that the race itself is ranked online.
    if (const QString levelId = m_online.sharing().localId(run.board.id); !levelId.isEmpty())
        start(levelId);
    else
        m_online.sharing().download(run.board.id, this, start);
}

void CommunityController::followAccount() {
    online::Account& account = m_online.account();
    const QString userId = account.isSignedIn() ? account.userId() : QString();
    if (std::exchange(m_userId, userId) == userId)
        return;
    m_avatar.reset();
    if (banner().text() == std::exchange(m_offer, {}))
        banner().dismiss();
    if (userId.isEmpty())
        return;
    m_online.outbox().countEarlierRuns(this, [this, userId](const Result<int>& count) {
        if (userId == m_userId && count.valueOr(0) > 0)
            offerEarlierRuns(*count);
    });
    account.profile(this, [this, userId](const Result<online::MyProfile>& profile) {
        if (profile && userId == m_online.account().userId())
            mergeAvatar(userId, profile->player.avatar);
    });
}

void CommunityController::mergeAvatar(const QString& userId, const QString& accountAvatar) {
    const Profile here = m_window.library().currentProfile();
    const QVariant agreed = m_window.preferences().settings().value("avatars/" + userId);
    // The side that has changed since the two last agreed wins; the first time, the account does. But keep an uploaded
    // avatar when a built-in one arrives, since it could not be chosen again.
    const bool losesPicture = !agreed.isValid() && isOwnAvatar(here.avatar) && !isOwnAvatar(accountAvatar);
    if (accountAvatar.isEmpty() || agreed == accountAvatar || losesPicture) {
        m_avatar = accountAvatar;
        sendAvatar();
        return;
    }
    const auto write = [id = here.id, accountAvatar](LibraryStore& store) {
        return store.profiles().setAvatar(id, accountAvatar);
    };
    m_window.library().write(this, write, [this, userId, accountAvatar](const Status& stored) {
        // After a failure nothing is sent, or the old avatar would replace the account's newer one.
        if (!stored || userId != m_userId)
            return;
        m_avatar = accountAvatar;
        m_window.preferences().settings().setValue("avatars/" + userId, accountAvatar);
        sendAvatar();
    });
}

void CommunityController::sendAvatar() {
    const Profile here = m_window.library().currentProfile();
    if (!m_avatar || here.id == 0 || m_userId != m_online.account().userId() || here.avatar == *m_avatar)
        return;
    m_avatar = here.avatar;
    m_online.account().setAvatar(here.avatar, this,
                                 [this, userId = m_userId, avatar = here.avatar](const Status& sent) {
                                     // If not, it goes at the next start.
                                     if (sent)
                                         m_window.preferences().settings().setValue("avatars/" + userId, avatar);
                                 });
}

void CommunityController::offerEarlierRuns(int count) {
    const auto settle = [this, userId = m_userId](void (online::Outbox::*answer)(QObject*, online::Done)) {
        return [this, userId, answer] {
            if (userId != m_online.account().userId())
                return;
            (m_online.outbox().*answer)(this, [this](const Status& settled) {
                if (!settled)
                    banner().say(Banner::Warning, settled.message());
            });
        };
    };
    m_offer = tr("Send the %Ln run(s) that you won while logged out to the leaderboards, as %1?", nullptr, count)
                  .arg(m_online.account().username());
    banner().say(Banner::Note, m_offer);
    banner().offer(tr("Send"), settle(&online::Outbox::sendEarlierRuns));
    banner().offer(tr("Keep here"), settle(&online::Outbox::keepEarlierRuns));
}

} // namespace lc
