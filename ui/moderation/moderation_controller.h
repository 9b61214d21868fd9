#pragma once

#include "core/online/moderation.h"

class QMenu;
class QPushButton;

namespace lc {

class Banner;
class CommunityPage;
class ModerationPage;
class ModeratorActions;
class Online;

/// Adds to the community's pages what only a moderator sees: the button, the page, and entries in the menus.
class ModerationController : public QObject {
    Q_OBJECT

public:
    ModerationController(Online& online, Banner& banner, CommunityPage& community);

signals:
    void playRequested(const lc::Level& level);

private:
    void openPage();
    void followRole();
    void showButton();
    void addForLevel(QMenu* menu, const online::LevelCard& card);
    void addForComment(QMenu* menu, const online::Comment& comment);
    void addEntry(QMenu* menu, const QString& iconName, const QString& text,
                  const std::optional<online::ModerationRequest>& request);
    void followAction(const online::ModerationEntry& entry);

    online::Moderation& m_moderation;
    Online& m_online;
    Banner& m_banner;
    CommunityPage& m_community;
    ModeratorActions* m_actions;
    QPushButton* m_button;
    /// Made when a moderator first opens it.
    ModerationPage* m_page = nullptr;
    /// The level whose page was last shown.
    online::LevelCard m_shownLevel;
};

} // namespace lc
