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

QString titleOf(Tile tile);
QString rangeText(Range range);

/// The log's lines for a turn that the run has just taken, and for what it brought into sight.
QList<LogMessage> logMessagesOf(const Run& run, const Events& events, const std::vector<int>& found);
/// Why a door does not open, or a shrine gives nothing. Any other tile needs no words.
std::optional<LogMessage> refusalOf(Tile tile);
QString causeOfDeath(const Events& lastTurn);
QList<HudItem> hudItemsOf(const Run& run);
QList<ScoreLine> breakdownOf(const Run& run);

} // namespace lc::dungeon
