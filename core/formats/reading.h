#pragma once

#include "core/formats/format.h"
#include "core/formats/parsing/read_result.h"

#include <QFile>
#include <QStringList>

/// The one reader behind Open, Paste, drag and drop and the command line. It tells the format by content, and is safe
/// to call from any thread.
namespace lc {

Result<ReadContents> readBytes(const QByteArray& bytes, const ReadOptions& options = {});
/// For text from the clipboard or a drop.
Result<ReadContents> readText(const QString& text, const ReadOptions& options = {});
/// The file's own folder takes the place of that in the options.
Result<ReadContents> readFile(const QString& path, ReadOptions options = {});
/// The rest of an open file or pipe. Stops at the limit on size.
Result<QByteArray> boundedContents(QFile& file);

} // namespace lc
