#pragma once

#include "core/formats/parsing/json_text.h"
#include "core/formats/parsing/read_result.h"

#include <QJsonArray>

namespace lc::formats {

/// The value of `format` in a pack.
constexpr auto packFormat = "levelcrafter-pack";
constexpr int packVersion = 1;

Result<ReadContents> readPack(const QJsonObject& object);
/// Levels, each bare or as the `level` of some record. Messages say which one they are about.
Result<ReadContents> readLevelList(const QJsonArray& items);
QByteArray packText(const Pack& pack, JsonStyle layout);

} // namespace lc::formats
