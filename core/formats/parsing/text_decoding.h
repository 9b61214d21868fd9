#pragma once

#include "core/level/result.h"

#include <QStringList>

namespace lc::formats {

/// UTF-8, UTF-16 or UTF-32, with a byte-order mark or without; else Windows-1252, with a warning.
/// What is not text at all is refused, by name where its kind is known.
Result<QString> decodeText(const QByteArray& bytes, QStringList& warnings);
/// Puts U+FFFD for half an emoji, which UTF-8 cannot hold and regular expressions refuse.
QString withWholeCharacters(const QString& text);
/// Nothing unless all of it is valid.
std::optional<QString> strictUtf8(QByteArrayView bytes);

} // namespace lc::formats
