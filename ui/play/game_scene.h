#pragma once

#include "core/level/game.h"
#include "ui/audio/chiptune/chiptune.h"
#include "ui/play/camera.h"
#include "ui/settings/key_map.h"

#include <QGraphicsScene>

namespace lc {

/// One figure of the HUD.
struct HudItem {
    QString sprite;
    QString title;
    QString figures;

    bool operator==(const HudItem&) const = default;
};

/// One line of a score's breakdown.
struct ScoreLine {
    QString title;
    QString amount;
};

/// One rule of a game, as How to Play shows it.
struct HelpEntry {
    QString sprite;
    QString title;
    QString text;
};

/// One attempt at a level, on show. The game's rules decide everything. A unit of the scene is a device pixel.
class GameScene : public QGraphicsScene {
    Q_OBJECT

public:
    /// The scene of the level's game. The level must be able to start.
    static std::unique_ptr<GameScene> of(const Level& level, const QString& avatar);
    static QList<HelpEntry> lessonsOf(const QString& mode, const KeyMap& keys);

    const Camera& camera() const { return m_camera; }
    void setRoom(QSize pixels, qreal pixelsPerPoint);

    /// A fresh attempt for a person to play.
    virtual void restart() = 0;
    /// From now on the inputs come from this legal replay.
    virtual void watch(const Replay& replay) = 0;
    /// While watching.
    virtual void seek(int tick) = 0;
    /// A legal replay to run beside the player, or none.
    virtual void setGhost(const std::optional<Replay>& replay) = 0;
    /// One tick. After the run's end only the effects go on.
    virtual void tick() = 0;
    /// Puts everything in place for a frame.
    virtual void frame(qreal fraction, qreal seconds) = 0;

    virtual void press(Control control) = 0;
    virtual void release(Control control) = 0;
    virtual void pressDigit(int digit) = 0;
    virtual void pressPointer(QPointF place) = 0;
    virtual void dragPointer(QPointF place) = 0;
    /// Lets go of every key and of the pointer, and forgets moves that are not yet made.
    virtual void releaseAll() = 0;
    virtual void showHint() = 0;
    virtual bool hasHints() const { return true; }
    /// Where the pointer rests, or nothing once it has left.
    virtual void hoverPointer(std::optional<QPointF> /*place*/) {}
    /// For a turn-based game: an attempt for a person to play, from the end of this legal replay.
    virtual void resume(const Replay& /*replay*/) { restart(); }

    virtual RunResult result() const = 0;
    /// What has been played so far.
    virtual Replay replay() const = 0;
    virtual bool usedHint() const = 0;
    virtual QList<HudItem> gauges() const = 0;
    /// What to do now, or what went wrong.
    virtual QString prompt(const KeyMap& keys) const = 0;
    virtual QList<ScoreLine> breakdown() const = 0;

signals:
    void sounded(lc::Sound sound);

protected:
    explicit GameScene(QSize board);

    Camera& movingCamera() { return m_camera; }
    /// The pixels that the items cover, which need no background. Filling a whole screen is a good part of a frame.
    void setCovered(const QRect& pixels) { m_covered = pixels; }
    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    Camera m_camera;
    QRect m_covered;
};

} // namespace lc
