#pragma once

#include "core/library/levels.h"
#include "core/library/runs.h"

/// Formats library data, such as sizes, dates and durations, for display.
namespace lc::captions {

QString number(qint64 value);
QString size(QSize size);
/// Without letter case and accents, so that "cafe" finds "Café".
QString searchable(const QString& text);
/// Stands in for a name that is empty.
QString levelName(const QString& name);
/// Game, difficulty, size and author on one line.
QString facts(const LevelEntry& entry);
/// Short: the time for today, the day for this year.
QString moment(const QDateTime& time);
/// In seconds, or in turns.
QString duration(const QString& mode, qint64 ticks);
QString duration(const RunEntry& run);
/// The game's own figures.
QString figures(const RunEntry& run);
/// Why a run is not ranked, here or online. Empty if it is.
QString noteOn(const RunEntry& run);
/// Empty for a ranked run.
QString whyUnranked(RunKind kind);

} // namespace lc::captions
