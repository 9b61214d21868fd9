#pragma once

#include "core/formats/format.h"
#include "core/formats/parsing/read_result.h"

#include <QFile>
#include <QStringList>

/// The one reader behind Open, Paste, drag and drop and the command line. It tells the format by content, and is safe
/// to call from any thread.
namespace lc {

/// `folder` is where files that the input names, such as a tileset, are looked for.
Result<Reading> readBytes(const QByteArray& bytes, const QString& folder = {});
Result<Reading> readFile(const QString& path);
/// The rest of an open file or pipe. Stops at the limit on size.
Result<QByteArray> boundedContents(QFile& file);

} // namespace lc
