#pragma once

#include "core/editing/document.h"
#include "core/online/online.h"
#include "ui/audio/audio_player.h"
#include "ui/play/game_screens.h"
#include "ui/settings/preferences.h"

#include <QMainWindow>

class QDialog;

namespace lc {

class Banner;
class ClubPage;
class DocumentController;
class EditorPage;
class FileChooser;
class Gamepads;
class ImportController;
class LeaderboardWindow;
class HomePage;
class CommunityController;
class LibraryPage;
class Menus;
class Navigator;
class PlayPage;
class ProfilePage;
class ReplayPage;
class SaveController;
class ExportController;
struct GameUi;
struct Playlist;
struct ReadContents;

/// The whole program, on the library and settings in one folder: its pages, and the navigation between them.
class StudioWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `AtOnce` shows the first screen before the other pages are made. Input waits until they are.
    enum class Opening { Hidden, AtOnce };

    explicit StudioWindow(const QString& dataFolder, QWidget* parent = nullptr, online::Options onlineOptions = {},
                          Opening opening = Opening::Hidden);
    ~StudioWindow() override;

    /// The one place for notices. Pages and controllers are given it, and have none of their own.
    Banner& banner() const;
    Library& library() { return m_library; }
    Online& online() { return m_online; }
    CommunityController& communityController() const { return *m_communityController; }
    Preferences& preferences() { return m_preferences; }
    Document& document() { return m_document; }
    Navigator& navigator() const { return *m_navigator; }
    EditorPage& editor() const { return *m_editor; }
    DocumentController& documentController() const { return *m_documentController; }
    SaveController& saveController() const { return *m_saveController; }
    ImportController& importController() const { return *m_importController; }
    ExportController& exportController() const { return *m_exportController; }
    FileChooser& files() const { return *m_files; }
    /// Not started.
    Gamepads& gamepads() const { return *m_gamepads; }

    void play(const Playlist& playlist);
    /// `whose` says in a few words whose run it is.
    void watch(const Level& level, const Replay& replay, const QString& whose, const QString& avatar = {});
    /// Starts a play-test, or ends the one under way.
    void toggleTest();
    /// Saves the level in the editor, and plays it for a score.
    void playEdited();
    void paste();
    void askToImport();
    void showHome();
    /// The club that is running, or the ways to start one.
    void showClub();
    void showLibrary(const QString& levelId = {});
    /// Without a level, the global ranking.
    void showLeaderboard(const QString& levelId = {});
    void showSettings();
    /// With an address filled in, if one is given.
    void showServerSettings(const QString& url = {});
    void showAccount();
    void showHowToPlay();
    /// Closes the window as Quit does, asking about unsaved work first. If it closes, `isRestartWanted` becomes true.
    void closeForRestart();
    bool isRestartWanted() const { return m_isRestartWanted; }

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// For when the person has already decided what becomes of unsaved changes.
    bool closeWithoutAsking();
    void makeFirstScreen();
    void makeOtherPages();
    void openLibrary(const QString& dataFolder);
    void connectEditing();
    void connectPlaying();
    void connectGameScreens(const QString& gameId, GameScreens& screens);
    /// True if leaving would end a game for other people, and the person is now asked whether to go on.
    bool asksBeforeLeaving(const std::function<void()>& then);
    void connectGamepads();
    void connectLibrary();
    void connectOnline();
    void connectClub();
    void openSettings(bool atServer, const QString& url);
    QDialog* openHowToPlay(const GameUi& ui);
    void playPicked(const Playlist& playlist);
    void applyPreferences();
    void showState();
    void showWarning(const QString& message);
    void watchRun(qint64 runId);
    void watchRead(const ReadContents& contents, const QString& source);
    /// Enters a run that names its player on its level's leaderboard, and shows it.
    void takeSharedRun(const ReadContents& contents);
    void shareStored(const QString& levelId, const QPoint& globalPos);

    Preferences m_preferences;
    Library m_library;
    Online m_online;
    Document m_document;
    AudioPlayer m_audio;
    std::optional<ThemeChoice> m_theme;
    bool m_mayDropChanges = false;
    bool m_mayEndClub = false;
    bool m_isRestartWanted = false;
    Navigator* m_navigator = nullptr;
    /// The rail's buttons for the pages that are made after the first screen shows.
    struct {
        QAction* editor = nullptr;
        QAction* library = nullptr;
        QAction* community = nullptr;
        QAction* profile = nullptr;
        QAction* club = nullptr;
    } m_reserved;
    Menus* m_menus = nullptr;
    FileChooser* m_files = nullptr;
    HomePage* m_homePage = nullptr;
    EditorPage* m_editor = nullptr;
    LibraryPage* m_libraryPage = nullptr;
    ProfilePage* m_profilePage = nullptr;
    ClubPage* m_clubPage = nullptr;
    PlayPage* m_playPage = nullptr;
    ReplayPage* m_replayPage = nullptr;
    /// The games' ids by the page of their own screens, once that has been shown.
    QHash<const QWidget*, QString> m_gameOfPage;
    std::unique_ptr<LeaderboardWindow> m_leaderboards;
    std::unique_ptr<SaveController> m_saveController;
    std::unique_ptr<DocumentController> m_documentController;
    std::unique_ptr<CommunityController> m_communityController;
    std::unique_ptr<Gamepads> m_gamepads;
    GameScreensById m_gameScreens;
    ExportController* m_exportController = nullptr;
    ImportController* m_importController = nullptr;
};

} // namespace lc
