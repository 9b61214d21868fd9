#include "core/games/games.h"
#include "ui/community/account_panel.h"
#include "ui/community/server_settings.h"
#include "ui/editor/editor_page.h"
#include "ui/library/library_page.h"
#include "ui/library/online_board_view.h"
#include "ui/play/level_picker.h"
#include "ui/play/replay_page.h"
#include "ui/play/win_card.h"
#include "ui/profile/profile_page.h"
#include "ui/race/arcade.h"
#include "ui/shell/desk.h"
#include "ui/shell/intake.h"
#include "ui/shell/liaison.h"
#include "ui/shell/navigator.h"
#include "ui/shell/sharing.h"
#include "ui/shell/studio_window.h"

/// Where each page's requests lead.
namespace lc {

void StudioWindow::connectEditing() {
    connect(&m_document, &Document::stateChanged, this, &StudioWindow::showState);
    connect(m_desk.get(), &Desk::opened, this, [this] { m_navigator->goTo(m_editor); });
    connect(m_editor, &EditorPage::watchRequested, this,
            [this](const Level& level, const Replay& replay) { watch(level, replay, tr("The solver’s run")); });
    connect(m_editor, &EditorPage::testFromRequested, this, [this](const Level& level) {
        play({.levels = {{{}, level}}, .isPlayTest = true});
    });
    connect(&m_document.model(), &LevelModel::playChanged, m_editor, [this] {
        if (m_editor->bench().stroke() != nullptr)
            m_speaker.play(Sound::Paint);
    });
    connect(m_intake, &Intake::playRequested, this, &StudioWindow::play);
    connect(m_intake, &Intake::imported, this, &StudioWindow::showLibrary);
    connect(m_intake, &Intake::watchRequested, this,
            [this](const std::optional<Level>& level, const Replay& replay, const QString& whose) {
                watch(level.value_or(m_document.level()), replay,
                      level ? whose : tr("%1, on the level in the editor").arg(whose));
            });
}

void StudioWindow::connectPlaying() {
    connect(m_picker, &LevelPicker::playRequested, this,
            [this](const QStringList& ids) { playPicked(Playlist::ofIds(ids)); });
    connect(m_picker, &LevelPicker::playlistRequested, this, &StudioWindow::playPicked);
    connect(m_picker, &LevelPicker::editRequested, this,
            [this](const Level& level) { m_desk->openRead(level, {}, false, {}); });
    connect(m_picker, &LevelPicker::newLevelRequested, this,
            [this] { m_desk->askForNewLevelOf(findGame(m_picker->game()) ? m_picker->game() : mainGame().id()); });
    connect(m_playPage, &PlayPage::helpRequested, this, &StudioWindow::showHowToPlay);
    connect(m_picker, &LevelPicker::helpRequested, this, &StudioWindow::showHowToPlay);
    for (const Cabinet* cabinet : QList<Cabinet*>{m_playPage, m_replayPage}) {
        connect(cabinet, &Cabinet::left, m_navigator, &Navigator::back);
        connect(cabinet, &Cabinet::sounded, &m_speaker, &Speaker::play);
        connect(cabinet, &Cabinet::replaySaveRequested, m_sharing, &Sharing::saveReplay);
    }
    connect(m_navigator, &Navigator::moved, this, [this] {
        if (!m_navigator->holds(m_playPage))
            m_playPage->stop();
    });
    connect(m_playPage, &PlayPage::complained, this, &StudioWindow::complain);
    connect(m_playPage, &PlayPage::watchRequested, this, [this](const Level& level, const Replay& replay) {
        watch(level, replay, tr("Your run"), m_library.profiles().current().valueOr({}).avatar);
    });
    connect(m_playPage, &PlayPage::won, this, [this](const Level& level, const Replay& replay) {
        if (revisionHash(level) == revisionHash(m_document.level()))
            m_editor->solver().setProof(replay);
    });
}

void StudioWindow::connectRacing() {
    m_arcade = std::make_unique<race::Arcade>(m_library, m_preferences);
    race::Arcade* arcade = m_arcade.get();
    m_picker->setRacePanel([arcade] { return arcade->menu(); });
    m_intake->setInvitationTaker([arcade](const QString& text) { return arcade->open(text); });
    connect(arcade, &race::Arcade::stageRequested, this, [this, arcade] {
        m_navigator->addStage(m_raceStage = arcade->stage());
        m_navigator->visit(m_raceStage);
    });
    connect(arcade, &race::Arcade::left, this, [this] {
        if (m_navigator->current() == m_raceStage)
            m_navigator->back();
    });
    connect(m_navigator, &Navigator::moved, arcade, [this, arcade] {
        if (m_raceStage != nullptr && !m_navigator->holds(m_raceStage))
            arcade->stop();
    });
    m_navigator->setGuard(std::bind_front(&StudioWindow::asksHostFirst, this));
    connect(arcade, &race::Arcade::editRequested, this,
            [this](const Level& level) { m_desk->openRead(level, {}, false, {}); });
    connect(arcade, &race::Arcade::sounded, &m_speaker, &Speaker::play);
    connect(arcade, &race::Arcade::complained, this, &StudioWindow::complain);
}

bool StudioWindow::asksHostFirst(const std::function<void()>& then) {
    if (!m_arcade->hasGuests())
        return false;
    m_navigator->visit(m_raceStage);
    m_arcade->leave(then);
    return true;
}

void StudioWindow::connectLibrary() {
    const auto playStored = [this](const QStringList& ids, const QString& packName) {
        play(Playlist::ofIds(ids, packName));
    };
    connect(m_libraryPage, &LibraryPage::playRequested, this, playStored);
    connect(m_libraryPage, &LibraryPage::editRequested, m_desk.get(), &Desk::openStored);
    connect(m_libraryPage, &LibraryPage::watchRequested, this, &StudioWindow::watchRun);
    connect(m_libraryPage, &LibraryPage::shareRequested, this, &StudioWindow::shareStored);
    connect(m_libraryPage, &LibraryPage::packExportRequested, m_sharing, &Sharing::savePack);
    connect(m_libraryPage, &LibraryPage::leaderboardRequested, this, &StudioWindow::showLeaderboard);
    connect(m_libraryPage, &LibraryPage::newLevelRequested, m_desk.get(), &Desk::askForNewLevel);
    connect(m_libraryPage, &LibraryPage::importRequested, this, &StudioWindow::askToImport);
    connect(m_profilePage, &ProfilePage::playRequested, this, playStored);
    connect(m_profilePage, &ProfilePage::editRequested, m_desk.get(), &Desk::openStored);
    connect(m_profilePage, &ProfilePage::watchRequested, this, &StudioWindow::watchRun);
    connect(m_profilePage, &ProfilePage::newLevelRequested, m_desk.get(), &Desk::askForNewLevel);
}

void StudioWindow::connectOnline() {
    m_profilePage->addOnlinePart(m_liaison->accountPanel());
    const auto offerAccount = [this] { m_profilePage->offerOnlinePart(isCommunityOn(m_preferences)); };
    connect(&m_preferences, &Preferences::changed, m_profilePage, offerAccount);
    offerAccount();
    const OnlineBoardView& board = m_playPage->winCard().useOnline(m_online);
    connect(&board, &OnlineBoardView::watchRequested, m_liaison.get(), &Liaison::watch);
    connect(&board, &OnlineBoardView::raceRequested, m_liaison.get(), &Liaison::race);
    connect(m_intake, &Intake::linkGiven, m_liaison.get(), &Liaison::openLink);
}

} // namespace lc
