#pragma once

#include "core/formats/parsing/read_budget.h"
#include "core/formats/parsing/read_result.h"

/// Tiled's XML is turned into the JSON that Tiled would have saved, so that one reader serves both.
namespace lc::formats {

/// Whether the text's first element is a .tmx map or a .tsx tileset, even a faulty one.
bool holdsTiledXml(QStringView text);
/// A map or a tileset. Any DTD is passed over, so no entity is ever declared or fetched.
Result<QJsonObject> parseTiledXml(const QString& text, ReadBudget& budget);
Result<ReadContents> readTiledXml(const QString& text, const QString& folder, ReadBudget& budget);

} // namespace lc::formats
