#pragma once

#include "core/level/result.h"

namespace lc::formats {

/// UTF-8, UTF-16 with a byte order mark, or what an XML declaration names. Anything else is refused, since a guess
/// would garble names.
Result<QString> decodeText(const QByteArray& bytes);
/// Puts U+FFFD for each unpaired surrogate, which UTF-8 cannot hold and regular expressions refuse.
QString withWholeCharacters(const QString& text);
/// Nothing unless all of it is valid.
std::optional<QString> strictUtf8(QByteArrayView bytes);

} // namespace lc::formats
