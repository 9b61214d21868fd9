#include "ui/games/maze/race_controller.h"

#include "ui/games/maze/carving_screen.h"
#include "ui/games/maze/join_screen.h"
#include "ui/games/maze/race_menu.h"
#include "ui/games/maze/room_screen.h"
#include "ui/games/maze/solo_screen.h"
#include "ui/settings/preferences.h"

namespace lc::race {

RaceController::RaceController(Library& library, Preferences& preferences, QObject* parent)
    : QObject(parent), m_library(library), m_preferences(preferences), m_records(library, preferences.memory()) {}

RaceController::~RaceController() {
    delete m_stage;
    delete m_menu;
}

QWidget* RaceController::menu() {
    if (m_menu != nullptr)
        return m_menu;
    m_menu = new RaceMenu(m_records);
    connect(&m_library, &Library::changed, m_menu, &RaceMenu::refresh);
    connect(m_menu, &RaceMenu::chosen, this, [this](RaceMenu::Choice choice) {
        if (isInRoom())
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

QWidget* RaceController::stage() {
    if (m_stage == nullptr)
        m_stage = new QStackedWidget;
    return m_stage;
}

template <typename Kind>
Kind* RaceController::built() const {
    return m_stage != nullptr ? m_stage->findChild<Kind*>({}, Qt::FindDirectChildrenOnly) : nullptr;
}

template <typename Kind>
Kind& RaceController::screen() {
    Kind* made = built<Kind>();
    if (made != nullptr)
        return *made;
    if constexpr (std::is_same_v<Kind, SoloScreen>)
        made = new SoloScreen(m_records, m_preferences);
    else
        made = new Kind(m_preferences);
    if constexpr (std::is_same_v<Kind, JoinScreen>)
        connect(made, &JoinScreen::joinRequested, this, &RaceController::join);
    if constexpr (std::is_same_v<Kind, CarvingScreen>) {
        connect(made, &CarvingScreen::editRequested, this, &RaceController::editRequested);
        connect(made, &CarvingScreen::runRequested, this, &RaceController::runMaze);
    }
    connect(made, &MazeScreen::sounded, this, &RaceController::sounded);
    connect(made, &MazeScreen::complained, this, &RaceController::complained);
    connect(made, &MazeScreen::left, this, &RaceController::goBack);
    stage();
    m_stage->addWidget(made);
    return *made;
}

void RaceController::show(QWidget& page, QWidget* cameFrom) {
    m_cameFrom = cameFrom;
    m_stage->setCurrentWidget(&page);
    m_stage->setFocusProxy(&page);
    if (!m_stage->isVisible())
        emit stageRequested();
    page.setFocus();
}

void RaceController::goBack() {
    if (m_cameFrom != nullptr)
        show(*m_cameFrom);
    else
        emit left();
}

void RaceController::playEndless() {
    show(screen<SoloScreen>());
    screen<SoloScreen>().playLevel(m_records.levelReached());
}

void RaceController::runMaze(const maze::Maze& maze, int land) {
    show(screen<SoloScreen>(), built<CarvingScreen>());
    screen<SoloScreen>().playMaze(maze, land);
}

void RaceController::host() {
    if (const Status hosting = screen<RoomScreen>().host(m_records.runner()))
        show(screen<RoomScreen>());
    else
        emit complained(hosting.message());
}

void RaceController::showJoin() {
    screen<JoinScreen>().greet(m_records.runner());
    show(screen<JoinScreen>());
}

void RaceController::join(const Invitation& invitation, const Profile& runner) {
    const bool wasTyped = m_stage != nullptr && m_stage->isVisible() && m_stage->currentWidget() == built<JoinScreen>();
    auto& room = screen<RoomScreen>();
    show(room, wasTyped ? built<JoinScreen>() : nullptr);
    room.join(invitation, runner);
}

bool RaceController::isInRoom() {
    auto* room = built<RoomScreen>();
    if (room == nullptr || !room->isInRoom())
        return false;
    show(*room);
    emit complained(tr("You are still in this race. Leave it first."));
    return true;
}

bool RaceController::open(const QString& invitation) {
    if (!isInvitation(invitation))
        return false;
    if (!isInRoom())
        join(*Invitation::parse(invitation), m_records.runner());
    return true;
}

void RaceController::stop() {
    if (auto* room = built<RoomScreen>())
        room->stop();
}

bool RaceController::hasGuests() const {
    const auto* room = built<RoomScreen>();
    return room != nullptr && room->hasGuests();
}

void RaceController::leave(const std::function<void()>& then) {
    if (hasGuests()) {
        show(screen<RoomScreen>());
        screen<RoomScreen>().leave(then);
    } else {
        stop();
        then();
    }
}

} // namespace lc::race
