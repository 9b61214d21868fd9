#pragma once

#include "core/library/club_records.h"
#include "ui/play/frame/ticker.h"
#include "ui/play/game_ui.h"
#include "ui/play/scene/game_scene.h"
#include "ui/play/scene/game_view.h"

namespace lc {

/// Plays several wins of one level at once. Each has a scene of its own: one is shown, and lends its board to the
/// heroes of the others.
class LevelGhosts : public GameView {
    Q_OBJECT

public:
    LevelGhosts(const GameUiList& games, QWidget* parent);
    ~LevelGhosts() override;

    /// The best run first. Their replays must be legal on the level.
    void play(const Level& level, const QList<ClubRun>& runs);
    void stop();
    Ticker& ticker() { return m_ticker; }
    /// Where each run's hero is, in cells.
    QList<QPointF> places() const;

signals:
    void finished();

protected:
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    struct Ghost {
        QString name;
        std::unique_ptr<GameScene> scene;
        int ticksSinceEnd = 0;
    };

    void tick();
    void showFrame(qreal fraction, qreal seconds);
    void follow(size_t index);

    const GameUiList& m_games;
    std::vector<Ghost> m_ghosts;
    QSize m_board;
    size_t m_followed = 0;
    int m_ticksPerSecond = 1;
    Ticker m_ticker;
};

} // namespace lc
