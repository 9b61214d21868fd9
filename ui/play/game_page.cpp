#include "ui/play/game_page.h"

#include "core/games/games.h"
#include "ui/library/common/built_in_text.h"
#include "ui/library/common/captions.h"
#include "ui/play/scene/game_view.h"

namespace lc {

GamePage::GamePage(const GameUiList& games, Preferences& preferences, QWidget* parent)
    : GameFrame(preferences, new GameView, parent), m_games(games) {}

GameView& GamePage::view() const {
    return *static_cast<GameView*>(board());
}

void GamePage::showLevel(const Level& level, const QString& avatar, const QString& subtitle) {
    ticker().stop();
    m_level = level;
    m_scene = gameUi().makeScene(level, avatar);
    connect(m_scene.get(), &GameScene::soundRequested, this, &GamePage::soundRequested);
    ticker().setRate(gameOf(level).traits.ticksPerSecond);
    view().showScene(m_scene.get());
    setTitle(captions::levelName(captions::builtInName(level.name, level.description)), subtitle);
    emit levelShown();
}

} // namespace lc
