#include "ui/race/arcade.h"

#include "ui/race/join_screen.h"
#include "ui/race/menu.h"
#include "ui/race/room_screen.h"
#include "ui/race/solo_screen.h"
#include "ui/race/workshop.h"
#include "ui/settings/preferences.h"

namespace lc::race {

Arcade::Arcade(Library& library, Preferences& preferences, QObject* parent)
    : QObject(parent), m_library(library), m_preferences(preferences), m_records(library, preferences.memory()) {}

Arcade::~Arcade() {
    delete m_stage;
    delete m_menu;
}

QWidget* Arcade::menu() {
    if (m_menu != nullptr)
        return m_menu;
    m_menu = new Menu(m_records);
    connect(&m_library, &Library::changed, m_menu, &Menu::refresh);
    connect(m_menu, &Menu::chosen, this, [this](Menu::Choice choice) {
        if (isInRoom())
            return;
        if (choice == Menu::Endless)
            playEndless();
        else if (choice == Menu::Carve)
            show(screen<Workshop>());
        else if (choice == Menu::Host)
            host();
        else
            showJoin();
    });
    return m_menu;
}

QWidget* Arcade::stage() {
    if (m_stage == nullptr)
        m_stage = new QStackedWidget;
    return m_stage;
}

template <typename Kind>
Kind* Arcade::built() const {
    return m_stage != nullptr ? m_stage->findChild<Kind*>({}, Qt::FindDirectChildrenOnly) : nullptr;
}

template <typename Kind>
Kind& Arcade::screen() {
    Kind* made = built<Kind>();
    if (made != nullptr)
        return *made;
    if constexpr (std::is_same_v<Kind, SoloScreen>)
        made = new SoloScreen(m_records, m_preferences);
    else
        made = new Kind(m_preferences);
    if constexpr (std::is_same_v<Kind, JoinScreen>)
        connect(made, &JoinScreen::joinRequested, this, &Arcade::join);
    if constexpr (std::is_same_v<Kind, Workshop>) {
        connect(made, &Workshop::editRequested, this, &Arcade::editRequested);
        connect(made, &Workshop::runRequested, this, &Arcade::runMaze);
    }
    connect(made, &Screen::sounded, this, &Arcade::sounded);
    connect(made, &Screen::complained, this, &Arcade::complained);
    connect(made, &Screen::left, this, &Arcade::goBack);
    stage();
    m_stage->addWidget(made);
    return *made;
}

void Arcade::show(QWidget& page, QWidget* cameFrom) {
    m_cameFrom = cameFrom;
    m_stage->setCurrentWidget(&page);
    m_stage->setFocusProxy(&page);
    if (!m_stage->isVisible())
        emit stageRequested();
    page.setFocus();
}

void Arcade::goBack() {
    if (m_cameFrom != nullptr)
        show(*m_cameFrom);
    else
        emit left();
}

void Arcade::playEndless() {
    show(screen<SoloScreen>());
    screen<SoloScreen>().playLevel(m_records.levelReached());
}

void Arcade::runMaze(const maze::Maze& maze, int land) {
    show(screen<SoloScreen>(), built<Workshop>());
    screen<SoloScreen>().playMaze(maze, land);
}

void Arcade::host() {
    if (const Status hosting = screen<RoomScreen>().host(m_records.runner()))
        show(screen<RoomScreen>());
    else
        emit complained(hosting.message());
}

void Arcade::showJoin() {
    screen<JoinScreen>().greet(m_records.runner());
    show(screen<JoinScreen>());
}

void Arcade::join(const Invitation& invitation, const Profile& runner) {
    const bool wasTyped = m_stage != nullptr && m_stage->isVisible() && m_stage->currentWidget() == built<JoinScreen>();
    auto& room = screen<RoomScreen>();
    show(room, wasTyped ? built<JoinScreen>() : nullptr);
    room.join(invitation, runner);
}

bool Arcade::isInRoom() {
    auto* room = built<RoomScreen>();
    if (room == nullptr || !room->isInRoom())
        return false;
    show(*room);
    emit complained(tr("You are still in this race. Leave it first."));
    return true;
}

bool Arcade::open(const QString& invitation) {
    if (!isInvitation(invitation))
        return false;
    if (!isInRoom())
        join(*Invitation::parse(invitation), m_records.runner());
    return true;
}

void Arcade::stop() {
    if (auto* room = built<RoomScreen>())
        room->stop();
}

bool Arcade::hasGuests() const {
    const auto* room = built<RoomScreen>();
    return room != nullptr && room->hasGuests();
}

void Arcade::leave(const std::function<void()>& then) {
    if (hasGuests()) {
        show(screen<RoomScreen>());
        screen<RoomScreen>().leave(then);
    } else {
        stop();
        then();
    }
}

} // namespace lc::race
