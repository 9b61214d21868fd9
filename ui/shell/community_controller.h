#pragma once

#include "core/online/online.h"

class QAction;

namespace lc {

class AccountPanel;
class Banner;
class CommunityPage;
class StudioWindow;

/// Connects the window to the community: which server, links, publishing, and notices about the account and its runs.
class CommunityController : public QObject {
    Q_OBJECT

public:
    /// `place` is the rail's button that `reservePlace` gave.
    CommunityController(StudioWindow& window, QAction* place);
    static QAction* reservePlace(StudioWindow& window);

    AccountPanel* accountPanel() const { return m_accountPanel; }
    /// Takes up the server and the switch from the preferences and the environment.
    void applyPreferences();

    using UseLevel = std::function<void(const QString& levelId)>;
    /// Publish, and save to the account. When one is chosen, `withSavedLevel` passes on a level's id once it has one.
    QList<QAction*> actionsFor(const std::function<void(const UseLevel&)>& withSavedLevel, QObject* owner);
    void openLink(const QString& text);
    void watch(const online::OnlineRun& run);
    void race(const online::OnlineRun& run);

private:
    Banner& banner() const;
    void showPage(const QString& onlineId);
    void edit(const QString& levelId, const QString& note);
    void whenSignedIn(const std::function<void()>& then);
    void publish(const QString& levelId);
    void saveToAccount(const QString& levelId);
    void followAccount();
    void mergeAvatar(const QString& userId, const QString& accountAvatar);
    void sendAvatar();
    void offerEarlierRuns(int count);

    StudioWindow& m_window;
    Online& m_online;
    CommunityPage* m_community;
    AccountPanel* m_accountPanel;
    QAction* m_place;
    /// A link that waits for its server to be set.
    std::optional<online::LevelUrl> m_pendingLink;
    QString m_serverError;
    QString m_offer;
    /// Who was signed in when we last looked, and the avatar that the server has for them, once that is known.
    QString m_userId;
    std::optional<QString> m_avatar;
};

} // namespace lc
