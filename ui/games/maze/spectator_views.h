#pragma once

#include "core/games/maze/rules/run.h"
#include "core/race/room_watcher.h"
#include "ui/games/maze/maze_view.h"
#include "ui/play/frame/ticker.h"
#include "ui/play/spectator_ui.h"

/// A club projector's two uses of a maze.
namespace lc {

/// The club's race, seen whole by someone who has no place in it.
class RaceSpectatorView : public race::MazeView {
    Q_OBJECT

public:
    explicit RaceSpectatorView(QWidget* parent);

    void setState(const race::RoomState& state);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void showFrame(qreal seconds);
    race::Announcement announcement() const;

    race::RoomWatcher m_watcher;
    Ticker m_ticker;
};

/// The best runs of a pack's maze, together.
class MazeGhosts : public race::MazeView {
    Q_OBJECT

public:
    explicit MazeGhosts(QWidget* parent);

    void play(const QJsonObject& board, const QList<ClubRun>& runs);
    void stop();

signals:
    void finished();

private:
    struct Ghost {
        race::RunnerSprite sprite;
        Timeline<maze::Stick> sticks;
        maze::Run run;
    };

    void tick();

    QList<Ghost> m_ghosts;
    int m_ticksLeft = 0;
    Ticker m_ticker;
};

SpectatorUi* makeMazeSpectatorUi(QWidget* projector);

} // namespace lc
