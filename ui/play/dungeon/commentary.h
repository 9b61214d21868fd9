#pragma once

#include "core/dungeon/sight.h"
#include "ui/play/game_scene.h"

#include <QColor>

/// A run in words.
namespace lc::dungeon {

struct Remark {
    QString text;
    QColor colour;

    bool operator==(const Remark&) const = default;
};

/// What the player is told about an enemy or an item.
struct Dossier {
    QPoint cell;
    QString sprite;
    QString title;
    QList<Remark> lines;
    /// The same in one line, for the prompt and so for screen readers.
    QString summary;
};

/// The log's lines for a turn that the run has just taken, and for what it brought into sight.
QList<Remark> remarksOn(const Run& run, const Events& events, const QList<int>& found);
/// Nothing unless an enemy or an item has been seen there.
std::optional<Dossier> dossierOf(const Run& run, const Sight& sight, QPoint cell);
QString epitaphOf(const Events& lastTurn);
QList<Gauge> gaugesOf(const Run& run);
QList<ScoreLine> breakdownOf(const Run& run);
QList<Lesson> lessonsWith(const KeyMap& keys);

} // namespace lc::dungeon
