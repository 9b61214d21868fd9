#pragma once

#include "core/formats/parsing/fields.h"
#include "core/formats/parsing/read_result.h"

namespace lc::formats {

/// The value of `format` in a replay file.
constexpr auto replayFormat = "levelcrafter-replay";

/// Checks the form and the length. Whether the inputs are legal is for the game to say.
Result<Replay> takeReplay(Fields& fields);
/// With its level, if it holds one.
Result<ReadContents> readReplay(const QJsonObject& object);
/// On one line, and cut to the limit.
QString playerNameOf(const QString& given);

} // namespace lc::formats
