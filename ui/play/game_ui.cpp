#include "ui/play/game_ui.h"

namespace lc {

const GameUi* GameUiList::find(const QString& id) const {
    const auto found = std::ranges::find(m_games, id, [](const GameUi& ui) { return ui.game->id; });
    return found != m_games.end() ? &*found : nullptr;
}

const LevelGameUi& GameUiList::of(const Level& level) const {
    const GameUi* ui = find(level.mode);
    if (ui == nullptr)
        qFatal("A game has no user interface");
    return ui->levels;
}

} // namespace lc
