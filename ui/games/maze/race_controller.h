#pragma once

#include "core/games/maze/rules/maze.h"
#include "core/library/library.h"
#include "ui/play/game_screens.h"

#include <QPointer>
#include <QStackedWidget>

namespace lc {
class Preferences;
} // namespace lc

namespace lc::race {

class Invitation;
class RaceMenu;
struct MazeTheme;

/// Switches between the maze race's screens. Each is built when it is first needed.
class RaceController : public GameScreens {
    Q_OBJECT

public:
    RaceController(Library& library, Preferences& preferences);
    ~RaceController() override;

    QWidget* homePanel() override;
    QWidget* page() override;
    void create() override;
    /// Joins the race, if the text is an invitation.
    bool open(const QString& text) override;
    Status watch(const QJsonObject& board, const Replay& replay, const QString& player) override;
    Status play(const BoardToPlay& given) override;
    QJsonObject theme() const override;
    void stop() override;
    bool asksBeforeLeaving(const std::function<void()>& goOn) override;

private:
    /// Builds it if need be.
    template <typename Kind>
    Kind& screen();
    template <typename Kind>
    Kind* built() const;
    void show(QWidget& shown, QWidget* cameFrom = nullptr);
    void goBack();
    void playEndless();
    void runMaze(const maze::Maze& maze, const MazeTheme& walls);
    void host();
    void showJoin();
    void join(const Invitation& invitation, const Profile& runner);
    /// True if the person is still in a room, which is then shown again with a message.
    bool returnsToRoom();

    Library& m_library;
    Preferences& m_preferences;
    QPointer<RaceMenu> m_menu;
    QPointer<QStackedWidget> m_page;
    /// Where Back leads from the screen on show, if not out of the game.
    QWidget* m_cameFrom = nullptr;
};

} // namespace lc::race
