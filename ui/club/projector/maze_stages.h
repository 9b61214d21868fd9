#pragma once

#include "core/games/maze/rules/run.h"
#include "core/library/club_records.h"
#include "core/race/room_watcher.h"
#include "ui/games/maze/maze_view.h"
#include "ui/play/frame/ticker.h"

/// The projector's two uses of a maze.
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

/// LevelGhosts for a pack's maze.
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

} // namespace lc
