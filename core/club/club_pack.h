#pragma once

#include "core/club/limits.h"
#include "core/club/snapshot.h"
#include "core/engine/budget.h"
#include "core/formats/parsing/game_formats.h"

/// The levels of a club, and what guests are told of them.
namespace lc::club {

/// With no runs yet. `maze` is empty for a level.
LevelStatus levelStatusOf(const Level& level, const QJsonObject& maze = {});
/// The same for packs whose boards are the same, in the same order, under the same name.
QString fingerprintOf(const Pack& pack);
/// The pack with each board once. A level that is a draft, or that a brief search proves cannot be won, is an error.
Result<Pack> hostablePack(const Pack& pack, const Limits& limits, const Cancellation& cancellation);

/// Can take seconds. Nothing for a level with no par.
std::optional<formats::MedalMerits> findMedals(const LevelStatus& level, const Cancellation& cancellation);

struct PackAnswer {
    quint32 version = 0;
    QByteArray json;
};
PackAnswer packAnswer(const Snapshot& club, const QHash<QString, formats::MedalMerits>& medals);

} // namespace lc::club
