#pragma once

#include "core/online/online.h"
#include "ui/community/paged_model.h"
#include "ui/library/common/page_notices.h"

#include <QWidget>

class QAbstractItemView;
class QStackedWidget;
class QTabBar;

namespace lc {

class ScoreTable;

/// What the account holds, a tab each: published levels, drafts, recent plays and blocked players.
class AccountLists : public QWidget {
    Q_OBJECT

public:
    AccountLists(Online& online, PageNotices& notices, QWidget* parent = nullptr);

    /// Fetches the list in view again.
    void reload();
    void clear();

signals:
    void pageRequested(const QString& onlineId);
    /// With a local id.
    void editRequested(const QString& levelId, const QString& note);

private:
    enum Tab { Published, Drafts, Plays, Blocked };

    QWidget* makePublished();
    QWidget* makeDrafts();
    QWidget* makeBlocked();
    /// A button for the chosen row of one tab's view.
    QAction* addCommand(Tab tab, QAbstractItemView* view, const QString& iconName, const QString& text,
                        const std::function<void(int row)>& act);
    void askToDelete(const online::DraftCard& draft);
    void showPlays(const Result<online::Page<online::RecentPlay>>& page);
    online::Done thenReload();

    Online& m_online;
    PageNotices& m_notices;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    PagedModel<online::LevelCard>* m_published;
    PagedModel<online::DraftCard>* m_drafts;
    PagedModel<online::Player>* m_blocked;
    ScoreTable* m_plays;
    QList<QAction*> m_commands;
    std::unique_ptr<QObject> m_playsRequest;
};

} // namespace lc
