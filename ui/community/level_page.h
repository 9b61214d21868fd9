#pragma once

#include "core/online/online.h"
#include "ui/library/common/page_notices.h"

#include <QWidget>

class QLabel;
class QMenu;
class QPushButton;
class QStackedWidget;
class QToolButton;

namespace lc {

class CommentList;
class ReportActions;
class EmptyState;
class LevelCardPanel;
class OnlineBoardView;
class PixelLabel;

/// One published level: who made it, how it fares, its leaderboard and its comments.
class LevelPage : public QWidget {
    Q_OBJECT

public:
    LevelPage(Online& online, Banner& banner, QWidget* parent = nullptr);

    void open(const QString& onlineId);
    /// Brings it up to date, if it is in view.
    void fetch();
    OnlineBoardView& board() const { return *m_board; }

signals:
    void left();
    /// These two give a local id.
    void playRequested(const QString& levelId);
    void editRequested(const QString& levelId, const QString& note);
    void cardChanged(const lc::online::LevelCard& card);
    /// What the community shows this player has changed.
    void listingChanged();
    /// For others to add their entries.
    void levelMenuFilled(QMenu* menu, const lc::online::LevelCard& card);
    void commentMenuFilled(QMenu* menu, const lc::online::Comment& comment);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeHead();
    QWidget* makeBody();
    void followAccount();
    void showLevel(const online::OnlineLevel& level);
    void fillMenu();
    void download(bool plays);
    void rate(int stars);

    Online& m_online;
    QString m_id;
    QString m_userId;
    std::optional<online::OnlineLevel> m_level;
    std::unique_ptr<QObject> m_request;
    PageNotices m_notices;
    ReportActions* m_reportActions;
    PixelLabel* m_avatar;
    QLabel* m_name;
    QLabel* m_facts;
    QWidget* m_actions;
    QPushButton* m_download;
    QToolButton* m_more;
    QStackedWidget* m_pages;
    EmptyState* m_placeholder;
    QPushButton* m_retry;
    LevelCardPanel* m_card;
    OnlineBoardView* m_board;
    CommentList* m_comments;
};

} // namespace lc
