#pragma once

#include "core/library/library.h"
#include "ui/library/common/page_notices.h"

#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace lc {

class BadgeRow;
class CardGrid;
class StatLabel;
class LevelFilter;
class LevelListModel;
class LibraryWatcher;
class ProfileCard;
class ProfileList;
class ScoreTable;

/// Who is playing, how they rank, what they have made and what they have won.
class ProfilePage : public QWidget {
    Q_OBJECT

public:
    ProfilePage(Library& library, Banner& banner, QWidget* parent = nullptr);

    /// A second tab beside the record of this computer. It is hidden until it is offered.
    void addOnlinePart(QWidget* part);
    void offerOnlinePart(bool offered);
    void showOnlinePart();

signals:
    void playRequested(const QStringList& levelIds, const QString& packName);
    void editRequested(const QString& levelId);
    void watchRequested(qint64 runId);
    void newLevelRequested();

private:
    struct Contents;

    QWidget* makeRankPanel();
    QLayout* makeMyLevels();
    QLayout* makeRecentPlays();

    static Result<Contents> readContents(LibraryStore& store);
    void showContents(const Contents& contents);
    void showRank(const QList<PlayerTotal>& totals, qint64 profileId);
    void showRecentPlays(const QList<RunEntry>& runs);
    QString chosenLevelId() const;

    LatestRead m_reading;
    PageNotices m_notices;
    ProfileCard* m_card;
    ProfileList* m_profiles;
    StatLabel* m_rank;
    StatLabel* m_score;
    StatLabel* m_won;
    /// Gold, silver, bronze.
    QList<StatLabel*> m_medals;
    LevelListModel* m_levels;
    LevelFilter* m_mine;
    CardGrid* m_grid;
    QAction* m_play;
    QAction* m_edit;
    QStackedWidget* m_levelPages;
    ScoreTable* m_plays;
    QStackedWidget* m_playPages;
    QTabBar* m_tabs;
    QStackedWidget* m_parts;
    BadgeRow* m_badges;
    LibraryWatcher* m_watcher = nullptr;
};

} // namespace lc
