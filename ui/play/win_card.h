#pragma once

#include "core/online/online.h"
#include "ui/play/game_scene.h"
#include "ui/widgets/controls.h"

class QGridLayout;
class QLabel;
class QStackedWidget;
class QTabBar;

namespace lc {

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

    void showScore(int score, const QList<ScoreLine>& breakdown);
    void showMedal(Medal medal, const std::optional<RunResult>& par);
    void showRecord(const Result<RecordedAttempt>& record, const QString& revision);
    void setTitle(const QString& title);
    void setOnwardText(const QString& text);

signals:
    void onwardRequested();
    void retryRequested();
    void watchRequested();
    void saveRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeButtons();
    void checkVersion(const OnlineBoard& board);
    void showDelivery();

    Library& m_library;
    PixelLabel* m_medal;
    QLabel* m_medalTitle;
    QLabel* m_standing;
    QGridLayout* m_lines;
    QLabel* m_score;
    LeaderboardView* m_leaderboard;
    QPushButton* m_onward;
    QTabBar* m_where;
    QStackedWidget* m_boards;
    QLabel* m_delivery;
    QLabel* m_title;
    QLabel* m_badges;
    Online* m_online = nullptr;
    OnlineBoardView* m_onlineBoard = nullptr;
    /// The win on show, if it is ranked and its level is online.
    qint64 m_onlineRun = 0;
    bool m_isOutdated = false;
};

} // namespace lc
