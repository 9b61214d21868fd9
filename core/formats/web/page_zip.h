#pragma once

#include "core/formats/writing.h"

/// A page as the `index.html` of a ZIP file, which is what itch.io takes.
namespace lc::formats {

Result<QByteArray> zippedPage(const Pack& pack, const WriteOptions& options);
/// Nothing if the bytes are no ZIP file, or a whole one without that page.
std::optional<Result<QByteArray>> unzippedPage(const QByteArray& bytes);

} // namespace lc::formats
