#pragma once

#include "core/online/online.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListView;
class QStackedWidget;
class QTabBar;

namespace lc {

class LeaderboardView;
class LevelFilter;
class LevelListModel;
class LibraryWatcher;
class OnlineBoardView;
class Podium;
class ScoreTable;

/// The global ranking and every level's leaderboard, in a window of its own.
class LeaderboardWindow : public QWidget {
    Q_OBJECT

public:
    explicit LeaderboardWindow(Library& library, QWidget* parent = nullptr);

    /// Adds the server's boards, which are offered whenever it has one. Call it once.
    void useOnline(Online& online);

public slots:
    /// Shows and raises the window. With no such level, it shows the global ranking.
    void showLevel(const QString& levelId);

signals:
    void watchRequested(qint64 runId);
    void onlineWatchRequested(const lc::online::OnlineRun& run);
    void raceRequested(const lc::online::OnlineRun& run);

private:
    QWidget* makeLevelList();
    void refresh();
    void selectWantedLevel();
    void showChoice();
    void loadGlobalRanking();
    void showGlobalRanking(const Result<QList<PlayerTotal>>& totals);
    void showCurrentLevel();
    bool isOnline() const;
    void showOnlineRanking();

    Library& m_library;
    LevelListModel* m_levels;
    LevelFilter* m_filter;
    QTabBar* m_tabs;
    QLineEdit* m_search;
    QListView* m_list;
    QWidget* m_side;
    QLabel* m_title;
    QLabel* m_note;
    Podium* m_podium;
    QStackedWidget* m_tables;
    ScoreTable* m_global;
    LeaderboardView* m_board;
    LibraryWatcher* m_watcher;
    QTabBar* m_where;
    /// For the table and the podium in view.
    LatestRead m_reading;
    /// The level to select once the list is read.
    std::optional<QString> m_wantedLevelId;
    Online* m_online = nullptr;
    /// One for each tab.
    QList<OnlineBoardView*> m_onlineBoards;
};

} // namespace lc
