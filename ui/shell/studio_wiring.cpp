#include "ui/community/account_panel.h"
#include "ui/community/server_settings.h"
#include "ui/editor/editor_page.h"
#include "ui/gamepad/focus_search.h"
#include "ui/gamepad/gamepads.h"
#include "ui/home/home_page.h"
#include "ui/leaderboard/online_board_view.h"
#include "ui/library/library_page.h"
#include "ui/play/cards/win_card.h"
#include "ui/play/replay_page.h"
#include "ui/profile/profile_page.h"
#include "ui/shell/community_controller.h"
#include "ui/shell/document_controller.h"
#include "ui/shell/export_controller.h"
#include "ui/shell/import_controller.h"
#include "ui/shell/navigator.h"
#include "ui/shell/studio_window.h"
#include "ui/widgets/banner.h"

#include <QApplication>

/// Where each page's requests lead.
namespace lc {

void StudioWindow::connectEditing() {
    connect(&m_document, &Document::stateChanged, this, &StudioWindow::showState);
    connect(m_documentController.get(), &DocumentController::opened, this, [this] { m_navigator->goTo(m_editor); });
    connect(m_documentController.get(), &DocumentController::recovered, this, [this] {
        // Not out of a game that was started meanwhile.
        if (m_navigator->current() == m_homePage)
            m_navigator->goTo(m_editor);
    });
    connect(m_editor, &EditorPage::watchRequested, this,
            [this](const Level& level, const Replay& replay) { watch(level, replay, tr("The solver’s run")); });
    connect(m_editor, &EditorPage::testFromRequested, this, [this](const Level& level) {
        play({.levels = {{{}, level}}, .isPlayTest = true});
    });
    connect(&m_document.model(), &LevelModel::playChanged, m_editor, [this] {
        if (m_editor->session().stroke() != nullptr)
            m_audio.play(Sound::Paint);
    });
    connect(m_importController, &ImportController::playRequested, this, &StudioWindow::play);
    connect(m_importController, &ImportController::imported, this, &StudioWindow::showLibrary);
    connect(m_importController, &ImportController::watchRequested, this, &StudioWindow::watchRead);
    connect(m_replayPage, &ReplayPage::animationSaveRequested, m_exportController,
            &ExportController::saveReplayAnimation);
    connect(m_editor, &EditorPage::solutionCopyRequested, m_exportController, &ExportController::copySolution);
    connect(m_replayPage, &ReplayPage::solutionCopyRequested, m_exportController, &ExportController::copySolution);
}

void StudioWindow::connectPlaying() {
    connect(m_homePage, &HomePage::playRequested, this, &StudioWindow::playPicked);
    connect(m_homePage, &HomePage::editRequested, this,
            [this](const Level& level) { m_documentController->openRead(level, {}, false, {}); });
    connect(m_homePage, &HomePage::newLevelRequested, m_documentController.get(),
            &DocumentController::askForNewLevelOf);
    connect(m_playPage, &PlayPage::helpRequested, this, &StudioWindow::showHowToPlay);
    connect(m_homePage, &HomePage::helpRequested, this, &StudioWindow::showHowToPlay);
    for (const GamePage* page : QList<GamePage*>{m_playPage, m_replayPage}) {
        connect(page, &GamePage::levelShown, this, &StudioWindow::showState);
        connect(page, &GamePage::left, m_navigator, &Navigator::back);
        connect(page, &GamePage::soundRequested, &m_audio, &AudioPlayer::play);
        connect(page, &GamePage::replaySaveRequested, m_exportController, &ExportController::saveReplay);
    }
    connect(m_navigator, &Navigator::moved, this, [this] {
        if (!m_navigator->holds(m_playPage))
            m_playPage->stop();
        // Back from a board that was left, and not won.
        else if (m_navigator->current() == m_playPage && m_playPage->waitsForBoard())
            m_navigator->back();
    });
    connect(m_playPage, &PlayPage::boardRequested, this, [this](const BoardToPlay& given) {
        const Status started = m_gameScreens.at(given.board["mode"].toString())->play(given);
        if (started)
            return;
        m_navigator->back();
        showWarning(started.message());
    });
    connect(m_playPage, &PlayPage::errorOccurred, this, &StudioWindow::showWarning);
    connect(m_playPage, &PlayPage::watchRequested, this,
            [this](const Level& level, const Replay& replay, const QString& avatar) {
                watch(level, replay, tr("Your run"), avatar);
            });
    connect(m_playPage, &PlayPage::won, this, [this](const Level& level, const Replay& replay) {
        if (revisionHash(level) == revisionHash(m_document.level()))
            m_editor->solver().setProof(replay);
    });
    m_importController->setInvitationTaker([this](const QString& text) {
        return std::ranges::any_of(m_gameScreens, [&text](const auto& game) { return game.second->open(text); });
    });
    m_navigator->setGuard(std::bind_front(&StudioWindow::asksBeforeLeaving, this));
}

void StudioWindow::connectGameScreens(const QString& gameId, GameScreens& screens) {
    connect(&screens, &GameScreens::pageRequested, this, [this, gameId, &screens] {
        m_gameOfPage.insert(screens.page(), gameId);
        m_navigator->addFullWindowPage(screens.page());
        m_navigator->visit(screens.page());
    });
    connect(&screens, &GameScreens::left, this, [this, &screens] {
        if (m_navigator->current() == screens.page())
            m_navigator->back();
    });
    connect(m_navigator, &Navigator::moved, &screens, [this, &screens] {
        if (!m_navigator->holds(screens.page()))
            screens.stop();
    });
    connect(&screens, &GameScreens::editRequested, this,
            [this](const Level& level) { m_documentController->openRead(level, {}, false, {}); });
    connect(&screens, &GameScreens::playedThrough, this, [this] {
        const bool isAwaited = m_playPage->waitsForBoard();
        // So that going back to the play page does not leave it too.
        if (isAwaited)
            m_playPage->stop();
        m_navigator->back();
        if (isAwaited)
            m_playPage->playNext();
    });
    connect(&screens, &GameScreens::themeChanged, this, &StudioWindow::showState);
    connect(&screens, &GameScreens::shareRequested, m_exportController, &ExportController::shareBoard);
    connect(&screens, &GameScreens::animationSaveRequested, m_exportController, &ExportController::saveAnimation);
    connect(&screens, &GameScreens::soundRequested, &m_audio, &AudioPlayer::play);
    connect(&screens, &GameScreens::errorOccurred, this, &StudioWindow::showWarning);
}

bool StudioWindow::asksBeforeLeaving(const std::function<void()>& then) {
    return std::ranges::any_of(m_gameScreens,
                               [&then](const auto& game) { return game.second->asksBeforeLeaving(then); });
}

void StudioWindow::connectGamepads() {
    keepPadOutOf(*m_editor);
    connect(m_gamepads.get(), &Gamepads::backRequested, this, [this] {
        if (!isActiveWindow())
            return;
        if (banner().isVisible())
            banner().dismiss();
        else
            showHome();
    });
    const QString notice = tr("The gamepad was unplugged. Plug it in again, or go on with the keyboard.");
    connect(m_gamepads.get(), &Gamepads::padInUseUnplugged, this,
            [this, notice] { banner().sayInBackground(Banner::Note, notice); });
    // It is outdated once the person goes on, with whichever device.
    const auto dismissNotice = [this, notice] {
        if (banner().text() == notice)
            banner().dismiss();
    };
    connect(&m_preferences, &Preferences::promptsChanged, m_gamepads.get(), dismissNotice);
    connect(qApp, &QApplication::focusChanged, m_gamepads.get(), dismissNotice);
}

void StudioWindow::connectLibrary() {
    const auto playStored = [this](const QStringList& ids, const QString& packName, const PackDetails& details = {}) {
        play(Playlist::ofIds(ids, packName, details));
    };
    connect(m_libraryPage, &LibraryPage::playRequested, this, playStored);
    connect(m_libraryPage, &LibraryPage::editRequested, m_documentController.get(), &DocumentController::openStored);
    connect(m_libraryPage, &LibraryPage::watchRequested, this, &StudioWindow::watchRun);
    connect(m_libraryPage, &LibraryPage::shareRequested, this, &StudioWindow::shareStored);
    connect(m_libraryPage, &LibraryPage::packExportRequested, m_exportController, &ExportController::savePack);
    connect(m_libraryPage, &LibraryPage::leaderboardRequested, this, &StudioWindow::showLeaderboard);
    connect(m_libraryPage, &LibraryPage::newLevelRequested, m_documentController.get(),
            &DocumentController::askForNewLevel);
    connect(m_libraryPage, &LibraryPage::importRequested, this, &StudioWindow::askToImport);
    connect(m_profilePage, &ProfilePage::playRequested, this, playStored);
    connect(m_profilePage, &ProfilePage::editRequested, m_documentController.get(), &DocumentController::openStored);
    connect(m_profilePage, &ProfilePage::watchRequested, this, &StudioWindow::watchRun);
    connect(m_profilePage, &ProfilePage::newLevelRequested, m_documentController.get(),
            &DocumentController::askForNewLevel);
}

void StudioWindow::connectOnline() {
    m_profilePage->addOnlinePart(m_communityController->accountPanel());
    const auto offerAccount = [this] { m_profilePage->offerOnlinePart(isCommunityOn(m_preferences)); };
    connect(&m_preferences, &Preferences::changed, m_profilePage, offerAccount);
    offerAccount();
    const OnlineBoardView& board = m_playPage->winCard().useOnline(m_online);
    connect(&board, &OnlineBoardView::watchRequested, m_communityController.get(), &CommunityController::watch);
    connect(&board, &OnlineBoardView::raceRequested, m_communityController.get(), &CommunityController::race);
    connect(m_importController, &ImportController::linkGiven, m_communityController.get(),
            &CommunityController::openLink);
}

} // namespace lc
