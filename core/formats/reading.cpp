#include "core/formats/reading.h"

#include "core/formats/parsing/messages.h"
#include "core/formats/parsing/scanner.h"
#include "core/formats/parsing/text_decoding.h"
#include "core/formats/readers.h"
#include "core/formats/web/page_zip.h"
#include "core/level/limits.h"

#include <QFileInfo>

namespace lc {

using namespace formats;

namespace {

Error unreadable(const QFile& file) {
    return {FormatStrings::tr("The file cannot be read: %1").arg(file.errorString())};
}

/// What a text is that holds no level.
QString describeOther(QStringView text) {
    const QStringView trimmed = withoutBlankEnds(text);
    if (trimmed.isEmpty())
        return FormatStrings::tr("It is empty.");
    if (isMarkup(trimmed))
        return FormatStrings::tr(
            "It is a web page or XML of another kind or, if it is a page of ours, it is cut short.");
    return FormatStrings::tr("It begins “%1”.").arg(excerpt(trimmed));
}

Error textHoldsNoLevel(const QString& detail) {
    return {FormatStrings::tr("This text holds no level. %1").arg(detail)};
}

Result<ReadContents> readDecoded(const QString& text, const ReadOptions& options,
                                 Error (*holdsNoLevel)(const QString&)) {
    std::optional<Result<ReadContents>> reading = readByContent(text, options);
    if (!reading)
        return holdsNoLevel(describeOther(text));
    if (*reading && (*reading)->lacksNeededLevels() && !options.allowsUnread)
        return Error{(*reading)->unread.first()};
    return std::move(*reading);
}

} // namespace

Result<ReadContents> readBytes(const QByteArray& bytes, const ReadOptions& options) {
    const Result<QByteArray> plain =
        bytes.size() > limits::maxFileBytes ? tooManyBytes() : unzippedPage(bytes).value_or(bytes);
    const Result<QString> text = plain ? decodeText(*plain) : plain.error();
    return text ? readDecoded(*text, options, fileHoldsNoLevel) : text.error();
}

Result<ReadContents> readText(const QString& text, const ReadOptions& options) {
    if (text.size() > limits::maxFileBytes)
        return tooManyBytes();
    return readDecoded(withWholeCharacters(text).remove(QChar::Null), options, textHoldsNoLevel);
}

Result<ReadContents> readFile(const QString& path, ReadOptions options) {
    if (QFileInfo(path).isDir())
        return Error{FormatStrings::tr("This is a folder, not a file.")};
    QFile file(path);
    const Result<QByteArray> bytes = file.open(QIODevice::ReadOnly) ? boundedContents(file) : unreadable(file);
    options.folder = QFileInfo(path).absolutePath();
    return bytes ? readBytes(*bytes, options) : bytes.error();
}

Result<QByteArray> boundedContents(QFile& file) {
    if (file.size() > limits::maxFileBytes)
        return tooManyBytes();
    // A pipe or a device has no size to go by.
    constexpr qint64 pieceSize = 1 << 16;
    QByteArray bytes;
    bytes.reserve(file.size());
    for (QByteArray piece; !(piece = file.read(pieceSize)).isEmpty();) {
        if (bytes.append(piece).size() > limits::maxFileBytes)
            return tooManyBytes();
    }
    if (file.error() != QFile::NoError)
        return unreadable(file);
    return bytes;
}

} // namespace lc
