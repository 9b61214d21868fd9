#pragma once

#include "core/online/online.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QToolButton;

namespace lc {

class ScoreTable;

/// One of the server's leaderboards, a page at a time. It asks the server only while it is in view.
class OnlineBoardView : public QWidget {
    Q_OBJECT

public:
    enum class Kind { Level, Global, Featured };

    OnlineBoardView(Online& online, Kind kind, QWidget* parent = nullptr);

    /// For a level's board. No value stands for a level that is not online.
    void setBoard(const std::optional<OnlineRevisionId>& board, const QString& mode);
    /// Low rows and no heading, for a card.
    void makeCompact();

signals:
    void watchRequested(const lc::online::OnlineRun& run);
    void raceRequested(const lc::online::OnlineRun& run);
    /// The first three.
    void leadersChanged(const QList<lc::Profile>& players);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeControls();
    void load(int offset, bool selectsMe = false);
    void showPage(const Result<online::Leaderboard>& page);
    void selectMe();
    void showControls();
    QString chosenRun() const;
    void fetchRun(const QString& runId, void (OnlineBoardView::*signal)(const online::OnlineRun&));

    Online& m_online;
    Kind m_kind;
    std::optional<OnlineRevisionId> m_board;
    QString m_mode;
    online::Leaderboard m_page;
    QList<Profile> m_leaders;
    int m_offset = 0;
    /// Replacing it drops the answer that is on its way.
    std::unique_ptr<QObject> m_request;
    ScoreTable* m_table;
    QLabel* m_note;
    QToolButton* m_earlier;
    QToolButton* m_later;
    QPushButton* m_jump;
    QPushButton* m_race;
};

} // namespace lc
