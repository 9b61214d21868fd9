#pragma once

#include "core/race/client.h"

/// The race's measurements, against a `levelcrafter-cli serve` from the benchmark's own folder. Each prints its
/// figures, and is false only if it could not be taken.
namespace lc::bench {

/// 50 bots race `rounds` mazes, in a room `elsewhere` if that is valid.
bool raceOneRoom(int rounds, int size, const race::Invitation& elsewhere = {}, const race::ClientOptions& options = {});
/// Times the room of bots for `seconds` beside each of these numbers of full rooms in turn, its own included, until
/// it is not served as it should be.
bool fillOneProcess(const QList<int>& roomCounts, int seconds);
/// The two rows of `./dev bench club`.
bool printRaceRows();

} // namespace lc::bench
