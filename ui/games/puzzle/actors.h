#pragma once

#include "ui/art/route_painter.h"
#include "ui/games/puzzle/move_animation.h"
#include "ui/play/scene/scene_items.h"

/// Who moves on a puzzle's board. Times are in ticks, with a fraction.
namespace lc::puzzle {

/// A hero who faces where they go.
class HeroItem : public SpriteItem {
public:
    HeroItem(QString avatar, QGraphicsItem* parent) : SpriteItem(parent), m_avatar(std::move(avatar)) {}

    void showAt(const MoveAnimation& move, qreal time, int side);

private:
    QString m_avatar;
};

/// The dangers in view, an item each. They are half way between two cells on the tick when the rules move them.
class DangerItems {
public:
    explicit DangerItems(QGraphicsItem* parent) : m_parent(parent) {}

    /// After the run has gone back, or to another state without playing.
    void reset();
    /// A move can change where the dangers will go next.
    void forgetNextStep() { m_aheadOfPhase = -1; }
    /// `fraction` is how far the run's next tick has come. While the run's clock stands, it is nothing, and a step that
    /// the rules have made is shown to its end.
    void showAt(const Run& run, std::optional<qreal> fraction, qreal time, const BoardSpace& space);

private:
    const Dangers& afterNextStep(const Run& run);

    QGraphicsItem* m_parent;
    QList<SpriteItem*> m_items;
    std::optional<Dangers> m_ahead;
    int m_aheadOfPhase = -1;
    /// The moment of the run that is shown, and the time at which it was.
    qreal m_runTime = 0;
    qreal m_shownAt = 0;
};

/// The hero of another run, faint, and without its crates, which would hide the player's own.
class Ghost {
public:
    Ghost(const QString& avatar, QGraphicsItem* parent);

    void setReplay(std::optional<ReplayCursor<Run>> cursor) { m_cursor = std::move(cursor); }
    void seek(int tick);
    void tick(qreal time);
    void showAt(qreal time, int side, bool isWanted);

private:
    HeroItem* m_item;
    std::optional<ReplayCursor<Run>> m_cursor;
    std::optional<Run> m_run;
    MoveAnimation m_move;
};

} // namespace lc::puzzle
