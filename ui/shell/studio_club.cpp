#include "core/formats/parsing/read_result.h"
#include "ui/club/club_page.h"
#include "ui/home/home_page.h"
#include "ui/library/library_page.h"
#include "ui/shell/import_controller.h"
#include "ui/shell/navigator.h"
#include "ui/shell/studio_window.h"
#include "ui/widgets/icons.h"

#include <QAction>

/// The ways to the club's page, and where its requests lead.
namespace lc {

void StudioWindow::showClub() {
    m_navigator->goTo(m_clubPage);
}

void StudioWindow::connectClub() {
    connect(m_homePage, &HomePage::clubRequested, this, &StudioWindow::showClub);
    connect(m_libraryPage, &LibraryPage::clubRequested, this, [this](const StoredPack& pack) {
        showClub();
        m_clubPage->hostPack(pack);
    });
    connect(m_clubPage, &ClubPage::soundRequested, &m_audio, &AudioPlayer::play);
    connect(m_clubPage, &ClubPage::tryRequested, this, [this](const Level& level) { play({.levels = {{{}, level}}}); });
    connect(m_clubPage, &ClubPage::raceJoinRequested, this, [this](const QString& invitation) {
        m_importController->open({invitation});
        raise();
        activateWindow();
    });
    connect(m_clubPage, &ClubPage::watchRequested, this, [this](const WatchedClubRun& run) {
        if (run.maze.isEmpty())
            watch(run.level, run.replay, tr("The run of %1").arg(run.nickname), run.hero);
        else
            watchRead({.boards = {{0, run.maze}}, .replay = run.replay, .sharedRun = SharedRun{.player = run.nickname}},
                      run.nickname);
    });
    // The rail tells on every page that the room is still open.
    connect(m_clubPage, &ClubPage::runningChanged, this, [this](bool isRunning) {
        m_reserved.club->setIcon(isRunning ? spriteIcon("race-maze-flag") : icon("club"));
        m_reserved.club->setIconText(isRunning ? tr("Hosting") : tr("Club"));
    });
}

} // namespace lc
