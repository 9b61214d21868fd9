#include "core/formats/parsing/text_decoding.h"

#include "core/formats/parsing/messages.h"

#include <QStringDecoder>

#include <array>

namespace lc::formats {
namespace {

Status refuseKnownBinary(const QByteArray& bytes) {
    if (bytes.startsWith("\x89PNG") || bytes.startsWith("\xff\xd8\xff") || bytes.startsWith("GIF8"))
        return Error{FormatText::tr("This is a picture, and a level cannot be read from one.")};
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("\x1f\x8b"))
        return Error{FormatText::tr("This is a compressed file. Unpack it and open the level inside.")};
    if (bytes.startsWith("SQLite format 3"))
        return Error{FormatText::tr("This is a database, not a level. If it is a backup of a library, restore it.")};
    if (bytes.startsWith("{\\rtf"))
        return Error{FormatText::tr("This is rich text (RTF). Save it as plain text.")};
    return {};
}

/// Levels are mostly ASCII, so where the zero bytes stand gives a wide encoding away.
std::optional<QStringConverter::Encoding> wideEncoding(const QByteArray& bytes) {
    const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(bytes);
    if (marked)
        return marked == QStringConverter::Utf8 ? std::nullopt : marked;

    const qsizetype groups = std::min<qsizetype>(bytes.size(), 4096) / 4;
    std::array<int, 4> zeros{};
    for (qsizetype at = 0; at < groups * 4; ++at)
        zeros.at(at % 4) += bytes[at] == 0 ? 1 : 0;
    int pattern = 0;
    for (const int count : zeros)
        pattern = pattern * 2 + (count > groups / 2 ? 1 : 0);
    switch (pattern) {
    case 0b0101:
        return QStringConverter::Utf16LE;
    case 0b1010:
        return QStringConverter::Utf16BE;
    case 0b0111:
        return QStringConverter::Utf32LE;
    case 0b1110:
        return QStringConverter::Utf32BE;
    default:
        return std::nullopt;
    }
}

/// Qt knows this encoding only where it is built with ICU.
QString fromWindows1252(QByteArrayView bytes) {
    constexpr std::u16string_view from0x80 = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
    static_assert(from0x80.size() == 32);
    QString text = QString::fromLatin1(bytes);
    for (QChar& character : text) {
        if (character.unicode() >= 0x80 && character.unicode() < 0xa0)
            character = from0x80[character.unicode() - 0x80U];
    }
    return text;
}

} // namespace

QString withWholeCharacters(const QString& text) {
    if (text.isValidUtf16())
        return text;
    QString whole;
    for (const uint character : text.toUcs4())
        whole.append(QChar::fromUcs4(character));
    return whole;
}

std::optional<QString> strictUtf8(QByteArrayView bytes) {
    QStringDecoder decoder(QStringConverter::Utf8,
                           QStringConverter::Flag::Stateless | QStringConverter::Flag::ConvertInitialBom);
    QString text = decoder(bytes);
    return decoder.hasError() ? std::nullopt : std::optional(std::move(text));
}

Result<QString> decodeText(const QByteArray& bytes, QStringList& warnings) {
    if (const Status isText = refuseKnownBinary(bytes); !isText)
        return isText.error();

    QString text;
    if (const std::optional<QStringConverter::Encoding> encoding = wideEncoding(bytes)) {
        text = withWholeCharacters(QStringDecoder(*encoding)(bytes));
    } else {
        const QByteArrayView unmarked = QByteArrayView(bytes).sliced(bytes.startsWith("\xef\xbb\xbf") ? 3 : 0);
        const std::optional<QString> utf8 = strictUtf8(unmarked);
        text = utf8 ? *utf8 : fromWindows1252(unmarked);
        if (!utf8)
            warnings.append(FormatText::tr("The encoding is not UTF-8, so the text was read as Windows-1252."));
    }

    // Some clipboards end their text with a zero.
    const qsizetype zero = text.indexOf(QChar::Null);
    if (zero >= 0 && text.size() - zero > 4)
        return atCharacter(text, zero, FormatText::tr("This is binary data, not text."));
    if (zero >= 0)
        text.remove(QChar::Null);
    return text;
}

} // namespace lc::formats
