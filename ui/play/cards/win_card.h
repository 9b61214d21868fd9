#pragma once

#include "core/online/online.h"
#include "ui/play/scene/game_scene.h"
#include "ui/widgets/controls.h"

class QGridLayout;
class QLabel;
class QStackedWidget;
class QTabBar;

namespace lc {

class ScrollingLabel;
class LeaderboardView;
class OnlineBoardView;
class PixelLabel;

/// A win: its score line by line, its medal, where it stands, and what to do next.
class WinCard : public Panel {
    Q_OBJECT

public:
    explicit WinCard(Library& library, QWidget* parent = nullptr);

    /// Adds the server's leaderboard, for the levels that have one. Call it once.
    OnlineBoardView& useOnline(Online& online);

    /// What is known at once. `showDelay` and `showRecord` follow when the library answers, and move no button.
    void showWin(int score, const QList<ScoreLine>& breakdown, const QString& revision);
    void showMedal(Medal medal, const std::optional<RunResult>& par);
    void showDelay(const QString& notice);
    void showRecord(const Result<RecordedAttempt>& record);
    void setTitle(const QString& title);
    /// The last words of a pack; empty for none.
    void setEnding(const QString& text);
    void setNextText(const QString& text);

signals:
    void nextRequested();
    void retryRequested();
    void watchRequested();
    void saveRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeHead();
    QLayout* makeButtons();
    void checkVersion(const OnlineRevisionId& board);
    void showDelivery();
    QString deliveryText(const RunEntry& run) const;
    void showStanding(const QString& text);
    QString standingText(const RecordedAttempt& record) const;

    QString m_revision;
    LatestRead m_deliveryRead;
    PixelLabel* m_medal;
    QLabel* m_medalTitle;
    QLabel* m_standing;
    QGridLayout* m_lines;
    QLabel* m_score;
    LeaderboardView* m_leaderboard;
    QPushButton* m_next;
    QTabBar* m_boardTabs;
    QStackedWidget* m_boards;
    QLabel* m_delivery;
    QLabel* m_title;
    QLabel* m_badges;
    ScrollingLabel* m_ending;
    Online* m_online = nullptr;
    OnlineBoardView* m_onlineBoard = nullptr;
    /// The win that is shown, if it is ranked and its level is online.
    qint64 m_onlineRun = 0;
    bool m_isOutdated = false;
};

} // namespace lc
