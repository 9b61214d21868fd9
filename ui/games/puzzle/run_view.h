#pragma once

#include "ui/audio/chiptune/chiptune.h"
#include "ui/games/puzzle/actors.h"
#include "ui/games/puzzle/board_layers.h"
#include "ui/games/puzzle/shown_run.h"
#include "ui/play/scene/effects.h"

namespace lc::puzzle {

/// Shows a run and makes its sounds. The rules finish a move within its tick; here it takes time, and whatever it
/// causes is seen and heard when the mover gets there. Times are in ticks, and go on when the run's clock stands.
class RunView {
public:
    /// `run` has made no move yet, and must outlive the view.
    RunView(const Run& run, const QString& avatar, QGraphicsItem* world, std::function<void(Sound)> playSound);

    /// Shows the run as it is, at once and in silence.
    void reset();
    /// Call before the run plays a move: what is left of the last one happens now.
    void finishMove(qreal time);
    /// Call after each tick that the run plays.
    void follow(const Events& events, qreal time);
    /// Call after the run has played several ticks without a move.
    void followSkip(qreal time);
    /// Call after the run has gone back by this move, with the cells that the crates had before.
    void followUndo(const Run::Action& undone, const std::vector<int>& cratesBefore, qreal time);
    void showEventsUntil(qreal time);
    /// `fraction` is as for DangerItems.
    void showAt(qreal time, std::optional<qreal> fraction, const BoardSpace& space);

    /// The run as far as it has been shown. Its moves and seconds may not be the run's.
    const Run& shown() const { return m_shown.state(); }
    MoveAnimation& move() { return m_move; }
    const MoveAnimation& move() const { return m_move; }
    const Effects& effects() const { return m_effects; }
    BoardLayers& board() { return m_board; }
    const HeroItem& hero() const { return *m_hero; }
    Ghost& ghost() { return m_ghost; }

private:
    void showEvents(const Events& events, qreal time);
    void wakeChasers(qreal time);
    void showHeroAt(qreal time, int side);

    const Run& m_run;
    std::function<void(Sound)> m_playSound;
    ShownRun m_shown;
    MoveAnimation m_move;
    BoardLayers m_board;
    Ghost m_ghost;
    HeroItem* m_hero;
    SpriteItem* m_skull;
    DangerItems m_dangers;
    Effects m_effects;
    QRect m_visibleCells;

    /// A slide is heard once on each kind of floor, not at every cell.
    std::optional<Sound> m_slideSound;
    bool m_areChasersAwake = false;
    /// When the end of the run was shown.
    std::optional<qreal> m_endTime;
};

} // namespace lc::puzzle
