#pragma once

#include "ui/audio/chiptune/chiptune.h"
#include "ui/club/projector/presentation.h"
#include "ui/play/game_ui.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;
class QTabWidget;

namespace lc {

class Banner;
class Projector;
class ProjectorControls;
class ProjectorWindow;

/// A guest's run, with all that is needed to watch it.
struct WatchedClubRun {
    Level level;
    /// As in club::LevelStatus.
    QJsonObject maze;
    Replay replay;
    QString nickname;
    QString hero;
};

/// The host's screen while a club runs.
class ClubRoom : public QWidget {
    Q_OBJECT

public:
    ClubRoom(club::Host& host, const GameUiList& games, Banner& banner, QWidget* parent = nullptr);
    ~ClubRoom() override;

    void closeProjectorWindow();

signals:
    void endRequested();
    void watchRequested(const lc::WatchedClubRun& run);
    void tryRequested(const lc::Level& level);
    void raceJoinRequested(const QString& invitation);
    void soundRequested(lc::Sound sound);

private:
    QLayout* makeHeader();
    QWidget* makeProjectorTab();
    void connectControls(const ProjectorControls& controls);
    void openProjectorWindow();
    void refresh();
    void watchRun(qint64 runId);
    void askToExport();

    club::Host& m_host;
    Banner& m_banner;
    Presentation m_presentation;
    QLabel* m_name;
    QLabel* m_facts;
    QPushButton* m_lock;
    QTabWidget* m_tabs;
    /// The projector, or a note on where it is.
    QStackedWidget* m_stage;
    Projector* m_projector;
    ProjectorWindow* m_projectorWindow = nullptr;
};

} // namespace lc
