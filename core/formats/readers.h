#pragma once

#include "core/formats/parsing/read_result.h"

namespace lc::formats {

/// Reads the text with the first reader of the table that applies to it. Nothing if none does.
std::optional<Result<ReadContents>> readByContent(const QString& text, const ReadOptions& options);
/// Whether the text, which has no blank start, begins as HTML or XML.
bool isMarkup(QStringView text);

} // namespace lc::formats
