#pragma once

#include "core/formats/parsing/read_budget.h"
#include "core/level/result.h"

#include <QJsonArray>
#include <QJsonObject>

namespace lc::formats {

struct ParsedLooseJson {
    /// The values at the top, of which JSON Lines has several.
    QJsonArray values;
    /// The input also had comments or JavaScript statements, which are not in `values`.
    bool hadMore = false;
};

/// Reads JSON and JavaScript literals without running anything, and stops at the first limit that is passed.
/// `part` lies inside `whole`, from whose start messages count lines and columns.
Result<ParsedLooseJson> parseLooseJson(QStringView part, QStringView whole, ReadBudget& budget);
/// The same for a text that must hold one object.
Result<QJsonObject> parseLooseObject(QStringView text, ReadBudget& budget);
/// Whether the text begins as JSON or as a statement that holds a literal.
bool beginsAsJson(QStringView text);

} // namespace lc::formats
