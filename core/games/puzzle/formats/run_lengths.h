#pragma once

#include "core/level/result.h"

/// Run lengths, as Sokoban's boards and solutions use them: “3#” is “###”, and “2(lr)” is “lrlr”.
namespace lc::puzzle {

/// The length that the text would have, or `most + 1` if that is less. It takes no longer than reading the text.
Result<qsizetype> expandedLength(QStringView text, qsizetype most);
/// For a text whose expanded length is known to be within a limit.
QString expandRunLengths(QStringView text);

} // namespace lc::puzzle
