#pragma once

#include "core/games/dungeon/rules/known_map.h"
#include "ui/play/scene/game_scene.h"

#include <QColor>

/// A run in words.
namespace lc::dungeon {

struct LogMessage {
    QString text;
    QColor colour;
};

/// What the player is told about an enemy or an item.
struct EntityInfo {
    QPoint cell;
    QString sprite;
    QString title;
    QList<LogMessage> lines;
    /// The same in one line, for the prompt and so for screen readers.
    QString summary;
};

/// The log's lines for a turn that the run has just taken, and for what it brought into sight.
QList<LogMessage> logMessagesOf(const Run& run, const Events& events, const std::vector<int>& found);
/// Nothing unless an enemy or an item has been seen there.
std::optional<EntityInfo> entityInfoOf(const Run& run, const KnownMap& known, QPoint cell);
QString causeOfDeath(const Events& lastTurn);
QList<HudItem> hudItemsOf(const Run& run);
QList<ScoreLine> breakdownOf(const Run& run);

} // namespace lc::dungeon
