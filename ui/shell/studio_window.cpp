#include "ui/shell/studio_window.h"

#include "core/games/games.h"
#include "ui/art/built_in_themes.h"
#include "ui/art/reduced_motion.h"
#include "ui/club/club_page.h"
#include "ui/community/server_settings.h"
#include "ui/editor/editor_page.h"
#include "ui/gamepad/gamepads.h"
#include "ui/gamepad/pad_settings.h"
#include "ui/games/game_ui_list.h"
#include "ui/home/home_page.h"
#include "ui/leaderboard/leaderboard_window.h"
#include "ui/library/common/captions.h"
#include "ui/library/library_page.h"
#include "ui/play/cards/how_to_play.h"
#include "ui/play/replay_page.h"
#include "ui/profile/profile_page.h"
#include "ui/settings/settings_dialog.h"
#include "ui/shell/community_controller.h"
#include "ui/shell/document_controller.h"
#include "ui/shell/export_controller.h"
#include "ui/shell/import_controller.h"
#include "ui/shell/menus.h"
#include "ui/shell/navigator.h"
#include "ui/shell/save_controller.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/keyboard_focus.h"

#include <QClipboard>
#include <QCloseEvent>
#include <QDeadlineTimer>
#include <QDir>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QScreen>
#include <QThread>
#include <QWindow>

namespace lc {
namespace {

constexpr QSize usualSize(1280, 800);
constexpr QMargins roomForFrame(8, 40, 8, 8);
constexpr std::chrono::milliseconds longestWaitForSave(1500);
constexpr auto lastGameKey = "play/game";
constexpr auto geometryKey = "window/geometry";

/// Handles events other than input until the condition holds, or for that long at most.
void processEventsUntil(const std::function<bool()>& isDone, std::chrono::milliseconds longest) {
    const QDeadlineTimer deadline(longest);
    while (!isDone() && !deadline.hasExpired()) {
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
        QThread::usleep(200);
    }
}

Tune tuneOf(const QJsonObject& theme) {
    const QString own = findBuiltInTheme(theme["name"].toString()) != nullptr ? theme["name"].toString() : "play";
    return tuneNamed(theme["music"].toString(own).toStdString()).value_or(Tune::None);
}

/// The first frame has the levels on it. A locked library, or a desktop that is slow to show the window, does not hold
/// up the rest for long.
void showAndPaint(QWidget& window, const HomePage& home) {
    processEventsUntil([&home] { return home.hasReadLevels(); }, std::chrono::milliseconds(500));
    window.show();
    processEventsUntil([&window] { return window.windowHandle()->isExposed(); }, std::chrono::milliseconds(250));
    QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
}

} // namespace

StudioWindow::StudioWindow(const QString& dataFolder, QWidget* parent, online::Options onlineOptions, Opening opening)
    : QMainWindow(parent), m_preferences(dataFolder), m_online(m_library, dataFolder, std::move(onlineOptions)),
      m_document(m_library, QDir(dataFolder).filePath("autosave")) {
    applyPreferences();
    openLibrary(dataFolder);
    makeFirstScreen();
    if (opening == Opening::AtOnce)
        showAndPaint(*this, *m_homePage);

    makeOtherPages();
    m_documentController->resume();
    m_communityController->applyPreferences();
    m_documentController->recover();
    showState();
}

void StudioWindow::makeFirstScreen() {
    setWindowTitle("LevelCrafter");
    setWindowIcon(spriteIcon("app-icon"));
    setCentralWidget(m_navigator = new Navigator);
    for (const GameUi& ui : allGameUis()) {
        if (!ui.game->hasLevels())
            m_gameScreens[ui.game->id] = ui.screens.make(m_library, m_preferences);
    }
    m_navigator->addPlace(m_homePage = new HomePage(allGameUis(), m_gameScreens, m_library), "gamepad", tr("Play"));
    if (const QString game = m_preferences.settings().value(lastGameKey).toString(); findLevelGame(game) != nullptr)
        m_homePage->showGame(game);
    m_reserved.editor = m_navigator->reservePlace("edit", tr("Create"));
    m_reserved.library = m_navigator->reservePlace("library", tr("Library"));
    m_reserved.community = CommunityController::reservePlace(*this);
    m_reserved.profile = m_navigator->reservePlace("profile", tr("Profile"));
    m_menus = new Menus(*this);
    m_reserved.club = m_navigator->reservePlace("club", tr("Club"));
    m_navigator->goTo(m_homePage);
    connect(m_homePage, &HomePage::errorOccurred, this, &StudioWindow::showWarning);

    const QSize room = screen()->availableSize().shrunkBy(roomForFrame);
    resize(usualSize.boundedTo(room));
    if (size() != usualSize)
        setWindowState(Qt::WindowMaximized);
    restoreGeometry(m_preferences.settings().value(geometryKey).toByteArray());
}

void StudioWindow::makeOtherPages() {
    m_navigator->fillPlace(m_reserved.editor, m_editor = new EditorPage(m_document, m_library));
    m_navigator->fillPlace(m_reserved.library, m_libraryPage = new LibraryPage(m_library, banner()));
    m_communityController = std::make_unique<CommunityController>(*this, m_reserved.community);
    m_navigator->fillPlace(m_reserved.profile, m_profilePage = new ProfilePage(m_library, banner()));
    m_navigator->fillPlace(m_reserved.club, m_clubPage = new ClubPage(allGameUis(), m_library, banner()));
    m_navigator->addFullWindowPage(m_playPage = new PlayPage(allGameUis(), m_library, m_preferences));
    m_navigator->addFullWindowPage(m_replayPage = new ReplayPage(allGameUis(), m_preferences));

    SettingsFile& settings = m_preferences.settings();
    m_files = new FileChooser(settings, this);
    m_saveController = std::make_unique<SaveController>(m_document, *m_editor, *m_files, banner());
    m_documentController =
        std::make_unique<DocumentController>(m_document, *m_editor, m_library, settings, *m_saveController, banner());
    m_exportController = new ExportController(*m_files, settings, banner(), this);
    m_importController = new ImportController(m_library, *m_documentController, *m_files, banner(), this);
    m_gamepads = std::make_unique<Gamepads>(m_preferences);
    m_menus->fill();
    // The commands follow the page.
    m_navigator->goTo(m_homePage);
    connectEditing();
    connectPlaying();
    for (const auto& [gameId, screens] : m_gameScreens)
        connectGameScreens(gameId, *screens);
    connectGamepads();
    connectLibrary();
    connectOnline();
    connectClub();
    connect(&m_preferences, &Preferences::changed, this, &StudioWindow::applyPreferences);
    connect(&settings, &SettingsFile::failed, this, [this](const QString& message) {
        banner().sayInBackground(Banner::Warning, tr("Your settings could not be saved. %1").arg(message));
    });
    connect(m_navigator, &Navigator::moved, this, &StudioWindow::showState);
    m_editor->restoreLayout(settings);
    setAcceptDrops(true);
}

StudioWindow::~StudioWindow() {
    // The pages use the members, which would otherwise go first.
    m_document.disconnect(this);
    m_gamepads.reset();
    m_documentController.reset();
    m_saveController.reset();
    m_communityController.reset();
    for (const auto& [gameId, screens] : m_gameScreens)
        screens->disconnect();
    m_gameScreens.clear();
    delete takeCentralWidget();
}

Banner& StudioWindow::banner() const {
    return m_navigator->banner();
}

void StudioWindow::openLibrary(const QString& dataFolder) {
    m_library.open(dataFolder, this, [this, dataFolder](const Status& opened) {
        if (opened)
            return;
        // With no library in memory standing in, it is only locked, and opens by itself later.
        const QString notice = m_library.isInMemory()
                                   ? tr("%1 Until it opens, levels are kept only with Save As.").arg(opened.message())
                                   : tr("%1 It opens as soon as it is free.").arg(opened.message());
        banner().say(Banner::Bad, notice);
        banner().offer(tr("Try Again"), [this, dataFolder] { openLibrary(dataFolder); });
        connect(&m_library, &Library::changed, this, [this, notice] {
            if (m_library.isOpen() && !m_library.isInMemory() && banner().text() == notice)
                banner().dismiss();
        });
    });
}

void StudioWindow::applyPreferences() {
    if (std::exchange(m_theme, m_preferences->theme) != m_preferences->theme)
        applyTheme(m_preferences->theme);
    setMotionReduced(m_preferences->reducesMotion);
    m_audio.setVolumes(m_preferences->musicPercent, m_preferences->effectsPercent);
    m_audio.setMuted(m_preferences->muted);
}

void StudioWindow::showState() {
    const QWidget* page = m_navigator->current();
    const bool editing = page == m_editor;
    // Qt takes "[*]" in a title for the place of its own mark, unless it is doubled.
    const QString name = captions::levelName(m_document.level().name).simplified().replace("[*]", "[*][*]");
    setWindowTitle(editing ? tr("%1%2 — LevelCrafter").arg(name, m_document.isModified() ? " •" : "") : "LevelCrafter");
    const auto* game = qobject_cast<const GamePage*>(page);
    m_audio.setTune(game != nullptr                 ? tuneOf(themeOf(game->level()))
                    : editing || page == m_clubPage ? Tune::None
                    : m_gameOfPage.contains(page)   ? tuneOf(m_gameScreens.at(m_gameOfPage.value(page))->theme())
                                                    : Tune::Menu);
}

void StudioWindow::showWarning(const QString& message) {
    banner().say(Banner::Warning, message);
}

void StudioWindow::play(const Playlist& playlist) {
    if (const Status started = m_playPage->play(playlist); !started) {
        showWarning(started.message());
        return;
    }
    m_navigator->visit(m_playPage);
}

void StudioWindow::playPicked(const Playlist& playlist) {
    const GameUi& ui = m_homePage->game();
    m_preferences.settings().setValue(lastGameKey, ui.game->id);
    const QString key = "help/seen-" + ui.game->id;
    if (!ui.levels.showsHelpFirst || m_preferences.settings().value(key).toBool()) {
        play(playlist);
        return;
    }
    m_preferences.settings().setValue(key, true);
    connect(
        openHowToPlay(ui), &QDialog::finished, this, [this, playlist] { play(playlist); }, Qt::QueuedConnection);
}

void StudioWindow::watch(const Level& level, const Replay& replay, const QString& whose, const QString& avatar) {
    if (const Status started = m_replayPage->watch(level, replay, whose, avatar); !started) {
        showWarning(tr("%1: %2").arg(whose, started.message()));
        return;
    }
    m_navigator->visit(m_replayPage);
    raise();
    activateWindow();
}

void StudioWindow::watchRun(qint64 runId) {
    const auto load = [runId](LibraryStore& store) { return store.runs().load(runId); };
    m_library.read(this, load, [this](const Result<StoredRun>& run) {
        if (!run) {
            showWarning(run.message());
            return;
        }
        watch(run->level, run->replay,
              tr("The run of %1, %2").arg(run->entry.username, captions::moment(run->entry.playedAt)),
              run->entry.avatar);
    });
}

void StudioWindow::shareStored(const QString& levelId, const QPoint& globalPos) {
    const auto load = [levelId](LibraryStore& store) {
        const Result<StoredLevel> stored = store.levels().load(levelId);
        return std::pair(stored, store.revisions().find(stored.valueOr({}).entry.revision).valueOr({}).proof);
    };
    m_library.read(this, load, [this, levelId, globalPos](const auto& answer) {
        const auto& [stored, proof] = answer;
        if (!stored) {
            showWarning(stored.message());
            return;
        }
        const ExportController::ExportSource subject{stored->level, proof};
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        if (stored->entry.origin == Origin::Own)
            menu->addActions(m_communityController->actionsFor([levelId](const auto& use) { use(levelId); }, menu));
        menu->addActions(m_exportController->actionsFor([subject] { return subject; }, menu));
        ExportController::offerOnlyFor(stored->level.mode, menu->actions());
        menu->popup(globalPos);
    });
}

void StudioWindow::toggleTest() {
    if (m_navigator->holds(m_playPage) && m_playPage->isPlayTest()) {
        m_navigator->goTo(m_editor);
        return;
    }
    m_editor->session().release();
    play({.levels = {{m_document.source().levelId, m_document.level()}}, .isPlayTest = true});
}

void StudioWindow::playEdited() {
    m_editor->session().release();
    const auto start = [this, level = m_document.level(),
                        hasStarted = std::make_shared<bool>()](const QString& levelId) {
        if (!std::exchange(*hasStarted, true) && m_navigator->current() == m_editor)
            play({.levels = {{levelId, level}}});
    };
    if (!m_saveController->needsSaving() || !gameOf(m_document.level()).rules->canStart(m_document.level())) {
        start(m_document.source().levelId);
        return;
    }
    // The save may give the level its id, but a locked library must not keep the player waiting for it.
    m_saveController->save([start](const SaveResult& saved) { start(saved.source.levelId); });
    QTimer::singleShot(longestWaitForSave, this, [start, levelId = m_document.source().levelId] { start(levelId); });
}

void StudioWindow::paste() {
    const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
    if (copied == nullptr)
        m_importController->take(QMimeData());
    else if (m_navigator->current() != m_editor || !m_editor->session().paste(*copied))
        m_importController->take(*copied);
}

void StudioWindow::askToImport() {
    m_files->askToOpen(tr("Import into the Library"),
                       [this](const QStringList& paths) { m_importController->import(paths); });
}

void StudioWindow::showHome() {
    m_navigator->goTo(m_homePage);
}

void StudioWindow::showLibrary(const QString& levelId) {
    m_navigator->goTo(m_libraryPage);
    if (!levelId.isEmpty())
        m_libraryPage->showLevel(levelId);
}

void StudioWindow::showLeaderboard(const QString& levelId) {
    if (!m_leaderboards) {
        m_leaderboards = std::make_unique<LeaderboardWindow>(m_library);
        m_leaderboards->setWindowIcon(windowIcon());
        m_leaderboards->useOnline(m_online);
        m_leaderboards->move(geometry().center() - m_leaderboards->rect().center());
        m_leaderboards->addActions(m_navigator->places());
        for (const QAction* place : m_navigator->places()) {
            connect(place, &QAction::triggered, m_leaderboards.get(), [this] {
                raise();
                activateWindow();
            });
        }
        connect(m_leaderboards.get(), &LeaderboardWindow::onlineWatchRequested, m_communityController.get(),
                &CommunityController::watch);
        connect(m_leaderboards.get(), &LeaderboardWindow::raceRequested, m_communityController.get(),
                &CommunityController::race);
        connect(m_leaderboards.get(), &LeaderboardWindow::watchRequested, this, &StudioWindow::watchRun);
    }
    m_leaderboards->showLevel(levelId);
}

void StudioWindow::showAccount() {
    m_profilePage->showOnlinePart();
    m_navigator->goTo(m_profilePage);
}

void StudioWindow::showSettings() {
    openSettings(false, {});
}

void StudioWindow::showServerSettings(const QString& url) {
    openSettings(true, url);
}

void StudioWindow::openSettings(bool atServer, const QString& url) {
    auto* dialog = new SettingsDialog(m_preferences, this);
    dialog->addPage(tr("Gamepad"), new PadSettings(m_preferences, *m_gamepads));
    auto* server = new ServerSettings(m_preferences, m_online);
    dialog->addPage(tr("Community"), server, atServer, [server] { return server->commit(); });
    if (!url.isEmpty())
        server->suggest(url);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &SettingsDialog::restartRequested, this, &StudioWindow::closeForRestart);
    connect(dialog, &SettingsDialog::effectsVolumeTried, this, [this] { m_audio.play(Sound::Coin); });
    dialog->open();
}

void StudioWindow::showHowToPlay() {
    const QWidget* page = m_navigator->current();
    const QString gameId = page == m_playPage     ? m_playPage->gameId()
                           : page == m_replayPage ? m_replayPage->gameId()
                           : page == m_editor     ? m_document.level().mode
                                                  : m_gameOfPage.value(page);
    const GameUi* ui = allGameUis().find(gameId);
    openHowToPlay(ui != nullptr ? *ui : m_homePage->game());
}

QDialog* StudioWindow::openHowToPlay(const GameUi& ui) {
    auto* dialog = new HowToPlay(ui, m_preferences, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
    return dialog;
}

bool StudioWindow::event(QEvent* event) {
    if (event->type() != QEvent::StatusTip || m_editor == nullptr)
        return QMainWindow::event(event);
    return QCoreApplication::sendEvent(m_editor, event);
}

bool StudioWindow::focusNextPrevChild(bool next) {
    return tabInLayoutOrder(*this, next);
}

bool StudioWindow::closeWithoutAsking() {
    const QScopedValueRollback mayDrop(m_mayDropChanges, true);
    return close();
}

void StudioWindow::closeForRestart() {
    const auto restart = [this] {
        m_documentController->whenAllSafe([this] { m_isRestartWanted = closeWithoutAsking(); });
    };
    if (!m_clubPage->asksBeforeQuitting(restart))
        restart();
}

void StudioWindow::closeEvent(QCloseEvent* event) {
    if (asksBeforeLeaving([this] { close(); })) {
        event->ignore();
        return;
    }
    const auto closeWithClub = [this] {
        const QScopedValueRollback mayEnd(m_mayEndClub, true);
        close();
    };
    if (!m_mayDropChanges && !m_mayEndClub && m_clubPage->asksBeforeQuitting(closeWithClub)) {
        event->ignore();
        return;
    }
    if (!m_mayDropChanges && !m_documentController->areAllSafe()) {
        event->ignore();
        m_documentController->whenAllSafe([this] { closeWithoutAsking(); });
        return;
    }
    m_document.discardAutosaves();
    m_playPage->stop();
    m_clubPage->end();
    for (const auto& [gameId, screens] : m_gameScreens)
        screens->stop();
    m_leaderboards.reset();
    m_preferences.settings().setValue(geometryKey, saveGeometry());
    m_editor->saveLayout(m_preferences.settings());
}

void StudioWindow::dragEnterEvent(QDragEnterEvent* event) {
    // As a copy, so that the other program does not delete what it thinks was moved.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(ImportController::canTake(*event->mimeData()));
}

void StudioWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_importController->take(*event->mimeData());
}

} // namespace lc
