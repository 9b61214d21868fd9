#pragma once

#include "ui/play/frame/game_frame.h"
#include "ui/play/game_ui.h"
#include "ui/play/scene/game_scene.h"

namespace lc {

class GameView;

/// What playing and watching a level share: its game's scene in a frame.
class GamePage : public GameFrame {
    Q_OBJECT

public:
    /// Null until a level is shown.
    GameScene* scene() const { return m_scene.get(); }
    const Level& level() const { return m_level; }
    /// Of the level that is shown.
    QString gameId() const { return m_level.mode; }

signals:
    void levelShown();
    void replaySaveRequested(const lc::Level& level, const lc::Replay& replay);

protected:
    /// How long a scene goes on after its run has ended.
    static constexpr int secondsOfEffects = 3;

    GamePage(const GameUiList& games, Preferences& preferences, QWidget* parent);

    GameView& view() const;
    /// Of the level that is shown.
    const LevelGameUi& gameUi() const { return m_games.of(m_level); }

    /// Replaces the scene. The level must be able to start.
    void showLevel(const Level& level, const QString& avatar, const QString& subtitle);

private:
    const GameUiList& m_games;
    Level m_level;
    std::unique_ptr<GameScene> m_scene;
};

} // namespace lc
