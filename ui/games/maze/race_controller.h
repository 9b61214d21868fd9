#pragma once

#include "core/games/maze/rules/maze.h"
#include "core/level/level.h"
#include "ui/audio/chiptune/chiptune.h"
#include "ui/games/maze/endless_records.h"

#include <QObject>
#include <QPointer>
#include <QStackedWidget>

#include <functional>

namespace lc {
class Preferences;
} // namespace lc

namespace lc::race {

class Invitation;
class RaceMenu;

/// All of the maze race, as the window sees it. Each screen is built when it is first needed.
class RaceController : public QObject {
    Q_OBJECT

public:
    RaceController(Library& library, Preferences& preferences, QObject* parent = nullptr);
    ~RaceController() override;

    /// The ways into the game, for the first screen. Whoever lays it out owns it.
    QWidget* menu();
    /// One full-window page that holds every other screen, with its own Back. Whoever lays it out owns it.
    QWidget* stage();
    /// Joins that race. False, and nothing happens, if the text is no invitation.
    bool open(const QString& invitation);
    /// Ends whatever is going on, without asking.
    void stop();
    /// Whether stopping would end a race for other people.
    bool hasGuests() const;
    /// Stops and goes on, after asking on the stage if there are guests.
    void leave(const std::function<void()>& then);

signals:
    void stageRequested();
    void left();
    void editRequested(const lc::Level& level);
    void sounded(lc::Sound sound);
    void complained(const QString& message);

private:
    /// Builds it if need be.
    template <typename Kind>
    Kind& screen();
    template <typename Kind>
    Kind* built() const;
    void show(QWidget& page, QWidget* cameFrom = nullptr);
    void goBack();
    void playEndless();
    void runMaze(const maze::Maze& maze, int land);
    void host();
    void showJoin();
    void join(const Invitation& invitation, const Profile& runner);
    /// If so, it brings that room back into view and says why.
    bool isInRoom();

    Library& m_library;
    Preferences& m_preferences;
    EndlessRecords m_records;
    QPointer<RaceMenu> m_menu;
    QPointer<QStackedWidget> m_stage;
    /// Where Back leads from the screen on show, if not out of the arcade.
    QWidget* m_cameFrom = nullptr;
};

} // namespace lc::race
