#pragma once

#include "core/club/snapshot.h"

/// Words for what a club holds.
namespace lc::captions {

QString clubLevel(const club::LevelStatus& level);
/// "3. Name", for the level at that place from 0.
QString numberedLevel(const club::Snapshot& club, qsizetype place);
/// A run's time, or its turns.
QString clubTime(const club::LevelStatus& level, int ticks);
/// For a guest's `place`.
QString clubPlace(const club::Snapshot& club, const QString& place);

} // namespace lc::captions
