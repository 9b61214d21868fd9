#pragma once

#include "core/level/game.h"
#include "core/level/theme.h"
#include "ui/art/sprite_theme.h"
#include "ui/audio/chiptune/chiptune.h"
#include "ui/play/frame/hud_item.h"
#include "ui/play/help_entry.h"
#include "ui/play/scene/camera.h"
#include "ui/play/scene/game_input.h"
#include "ui/play/scene/hint_search.h"

#include <QGraphicsScene>

namespace lc {

/// One line of a score's breakdown.
struct ScoreLine {
    QString title;
    QString amount;
};

/// A run's hero as it is drawn, so that it can be shown as a ghost over another scene.
struct HeroFigure {
    /// In cells.
    QRectF place;
    QImage picture;
};

/// Shows one attempt at a level. The game's rules decide everything. A unit of the scene is a device pixel.
class GameScene : public QGraphicsScene, public GameInput {
    Q_OBJECT

public:
    const Camera& camera() const { return m_camera; }
    /// Whoever paints the scene opens a ThemeScope with it.
    const std::shared_ptr<const SpriteTheme>& theme() const { return m_theme; }
    void setTheme(std::shared_ptr<const SpriteTheme> theme) { m_theme = std::move(theme); }
    void setViewSize(QSize pixels, qreal pixelsPerPoint);

    /// A fresh attempt for a person to play.
    virtual void restart() = 0;
    /// For a turn-based game: an attempt for a person to play, from the end of this legal replay.
    virtual void resume(const Replay& /*replay*/) { restart(); }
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
    /// As of the last frame.
    virtual HeroFigure heroFigure() const = 0;
    /// Whether the picture has yet to reach the state that `result` tells of.
    virtual bool isCatchingUp() const { return false; }

    /// Looks for the next step. Once the run is known to be lost, goes back to where it could be won, and looks there.
    void showHint();
    bool usedHint() const { return m_hints.wasUsed(); }

    virtual RunResult result() const = 0;
    /// What has been played so far.
    virtual Replay replay() const = 0;
    virtual QList<HudItem> hudItems() const = 0;
    /// What to do now, or what went wrong.
    virtual QString prompt(const KeyMap& keys) const = 0;
    virtual QList<ScoreLine> breakdown() const = 0;

signals:
    void soundRequested(lc::Sound sound);
    /// A search for a hint has begun or ended. A run that was over may be under way again.
    void hintChanged();

protected:
    explicit GameScene(const Level& level);

    static QString usedHintNotice();
    HintSearch& hints() { return m_hints; }
    const HintSearch& hints() const { return m_hints; }
    /// Starts `hints` from where the run stands, unless the last way still holds.
    virtual void seekHint() = 0;
    /// Takes back all that was played after that tick, in the replay too.
    virtual void rewindTo(int tick) = 0;

    Camera& movingCamera() { return m_camera; }
    /// The pixels that the items cover, which need no background. Filling a whole screen is a good part of a frame.
    void setCovered(const QRect& pixels) { m_covered = pixels; }
    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    Camera m_camera;
    QRect m_covered;
    HintSearch m_hints;
    std::shared_ptr<const SpriteTheme> m_theme;
};

/// For `LevelGameUi::makeScene`.
template <typename Scene>
std::unique_ptr<GameScene> makeScene(const Level& level, const QString& avatar) {
    const std::shared_ptr<const SpriteTheme> theme = SpriteTheme::of(themeOf(level));
    const ThemeScope scope(theme);
    auto scene = std::make_unique<Scene>(level, avatar);
    scene->setTheme(theme);
    return scene;
}

} // namespace lc
