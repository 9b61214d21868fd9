#include "ui/games/maze/race_controller.h"

#include "core/games/maze/maze_file.h"
#include "core/level/rules_adapter.h"
#include "ui/games/maze/carving_screen.h"
#include "ui/games/maze/join_screen.h"
#include "ui/games/maze/race_menu.h"
#include "ui/games/maze/room_screen.h"
#include "ui/games/maze/solo_screen.h"
#include "ui/settings/preferences.h"

namespace lc::race {

RaceController::RaceController(Library& library, Preferences& preferences)
    : m_library(library), m_preferences(preferences) {}

RaceController::~RaceController() {
    delete m_page;
    delete m_menu;
}

QWidget* RaceController::homePanel() {
    if (m_menu != nullptr)
        return m_menu;
    m_menu = new RaceMenu(m_library);
    connect(&m_library, &Library::changed, m_menu, &RaceMenu::refresh);
    connect(m_menu, &RaceMenu::chosen, this, [this](RaceMenu::Choice choice) {
        if (returnsToRoom())
            return;
        if (choice == RaceMenu::Endless)
            playEndless();
        else if (choice == RaceMenu::Carve)
            show(screen<CarvingScreen>());
        else if (choice == RaceMenu::Host)
            host();
        else
            showJoin();
    });
    return m_menu;
}

QWidget* RaceController::page() {
    if (m_page == nullptr)
        m_page = new QStackedWidget;
    return m_page;
}

template <typename Kind>
Kind* RaceController::built() const {
    return m_page != nullptr ? m_page->findChild<Kind*>({}, Qt::FindDirectChildrenOnly) : nullptr;
}

template <typename Kind>
Kind& RaceController::screen() {
    Kind* made = built<Kind>();
    if (made != nullptr)
        return *made;
    if constexpr (std::is_same_v<Kind, SoloScreen>)
        made = new SoloScreen(m_library, m_preferences);
    else
        made = new Kind(m_preferences);
    if constexpr (std::is_same_v<Kind, JoinScreen>)
        connect(made, &JoinScreen::joinRequested, this, &RaceController::join);
    if constexpr (std::is_same_v<Kind, CarvingScreen>) {
        connect(made, &CarvingScreen::editRequested, this, &RaceController::editRequested);
        connect(made, &CarvingScreen::runRequested, this, &RaceController::runMaze);
    }
    if constexpr (std::is_same_v<Kind, SoloScreen>) {
        connect(made, &SoloScreen::shareRequested, this, &RaceController::shareRequested);
        connect(made, &SoloScreen::playedThrough, this, &RaceController::playedThrough);
        connect(made, &SoloScreen::themeChanged, this, &RaceController::themeChanged);
        connect(made, &SoloScreen::animationSaveRequested, this, &RaceController::animationSaveRequested);
    }
    connect(made, &MazeScreen::soundRequested, this, &RaceController::soundRequested);
    connect(made, &MazeScreen::errorOccurred, this, &RaceController::errorOccurred);
    connect(made, &MazeScreen::left, this, &RaceController::goBack);
    page();
    m_page->addWidget(made);
    return *made;
}

void RaceController::show(QWidget& shown, QWidget* cameFrom) {
    m_cameFrom = cameFrom;
    m_page->setCurrentWidget(&shown);
    m_page->setFocusProxy(&shown);
    if (!m_page->isVisible())
        emit pageRequested();
    shown.setFocus();
    emit themeChanged();
}

void RaceController::goBack() {
    if (m_cameFrom != nullptr)
        show(*m_cameFrom);
    else
        emit left();
}

void RaceController::create() {
    if (!returnsToRoom())
        show(screen<CarvingScreen>());
}

void RaceController::playEndless() {
    show(screen<SoloScreen>());
    screen<SoloScreen>().playLevel(m_library.endlessProgress().levelReached());
}

void RaceController::runMaze(const maze::Maze& maze, const MazeTheme& walls) {
    show(screen<SoloScreen>(), built<CarvingScreen>());
    screen<SoloScreen>().playMaze(maze, walls);
}

void RaceController::host() {
    if (const Status hosting = screen<RoomScreen>().host(m_library.currentProfile()))
        show(screen<RoomScreen>());
    else
        emit errorOccurred(hosting.message());
}

void RaceController::showJoin() {
    screen<JoinScreen>().prefill(m_library.currentProfile());
    show(screen<JoinScreen>());
}

void RaceController::join(const Invitation& invitation, const Profile& runner) {
    const bool wasTyped = m_page != nullptr && m_page->isVisible() && m_page->currentWidget() == built<JoinScreen>();
    auto& room = screen<RoomScreen>();
    show(room, wasTyped ? built<JoinScreen>() : nullptr);
    room.join(invitation, runner);
}

bool RaceController::returnsToRoom() {
    auto* room = built<RoomScreen>();
    if (room == nullptr || !room->isInRoom())
        return false;
    show(*room);
    emit errorOccurred(tr("You are still in this race. Leave it first."));
    return true;
}

bool RaceController::open(const QString& text) {
    if (!isInvitation(text))
        return false;
    if (!returnsToRoom())
        join(*Invitation::parse(text), m_library.currentProfile());
    return true;
}

Status RaceController::watch(const QJsonObject& board, const Replay& replay, const QString& player) {
    const Result<maze::Maze> maze =
        board.isEmpty() ? Error{tr("This replay does not hold its maze.")} : maze::fromJson(board);
    const Checked<Timeline<maze::Stick>> timeline = maze::timelineOf(plainReplay(replay));
    if (!maze || !timeline)
        return maze ? unwordedError(timeline.error()) : maze.error();
    if (!returnsToRoom()) {
        show(screen<SoloScreen>());
        screen<SoloScreen>().raceAgainst(*maze, *timeline, player);
    }
    return {};
}

Status RaceController::play(const BoardToPlay& given) {
    const Result<maze::Maze> maze = maze::fromJson(given.board);
    if (maze && !returnsToRoom()) {
        show(screen<SoloScreen>());
        screen<SoloScreen>().playGiven(*maze, given);
    }
    return maze.status();
}

QJsonObject RaceController::theme() const {
    const auto* solo = built<SoloScreen>();
    return solo != nullptr && m_page->currentWidget() == solo ? solo->theme() : QJsonObject();
}

void RaceController::stop() {
    if (auto* room = built<RoomScreen>())
        room->stop();
}

bool RaceController::asksBeforeLeaving(const std::function<void()>& goOn) {
    auto* room = built<RoomScreen>();
    if (room == nullptr || !room->hasGuests())
        return false;
    show(*room);
    room->leave(goOn);
    return true;
}

} // namespace lc::race
