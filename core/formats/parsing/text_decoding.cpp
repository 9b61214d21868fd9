#include "core/formats/parsing/text_decoding.h"

#include "core/formats/parsing/messages.h"

#include <QStringDecoder>
#include <QXmlStreamReader>

namespace lc::formats {
namespace {

/// What people take for a level's file, and what to do with it; empty for anything else.
QString adviceOnFileType(const QByteArray& bytes) {
    if (bytes.startsWith("\x89PNG") || bytes.startsWith("\xff\xd8\xff") || bytes.startsWith("GIF8"))
        return FormatStrings::tr("It is a picture.");
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("\x1f\x8b"))
        return FormatStrings::tr("It is compressed. Unpack it or, if it is a spreadsheet, save it as CSV.");
    if (bytes.startsWith("SQLite format 3"))
        return FormatStrings::tr("It is a database. If it is a backup of a library, restore it.");
    if (bytes.startsWith("{\\rtf"))
        return FormatStrings::tr("It is rich text (RTF). Save it as plain text.");
    return {};
}

Error notUtf8(const QByteArray& bytes) {
    const QString advice =
        FormatStrings::tr("Open it in the program that made it, or in a text editor, and choose Save As "
                          "with the encoding UTF-8. A spreadsheet calls that “CSV UTF-8”.");
    if (std::any_of(bytes.begin(), bytes.end(), [](uchar byte) { return byte < '\t'; }))
        return fileHoldsNoLevel(
            FormatStrings::tr("It is binary data, or text that is not UTF-8. If it is text: %1").arg(advice));
    return {FormatStrings::tr("The file is not UTF-8. %1").arg(advice)};
}

/// XML names its own encoding, and most Sokoban collections name Latin-1.
QStringConverter::Encoding declaredEncodingOf(const QByteArray& bytes) {
    constexpr qsizetype longestDeclaration = 200;
    QXmlStreamReader xml(bytes.left(bytes.left(longestDeclaration).indexOf('>') + 1));
    xml.readNext();
    const bool isLatin1 =
        QStringConverter::encodingForName(xml.documentEncoding().toLatin1().constData()) == QStringConverter::Latin1;
    return isLatin1 ? QStringConverter::Latin1 : QStringConverter::Utf8;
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

Result<QString> decodeText(const QByteArray& bytes) {
    if (const QString advice = adviceOnFileType(bytes); !advice.isEmpty())
        return fileHoldsNoLevel(advice);
    const QStringConverter::Encoding encoding =
        QStringConverter::encodingForData(bytes).value_or(declaredEncodingOf(bytes));
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    // Some clipboards end their text with a zero.
    if (text.endsWith(QChar::Null))
        text.chop(1);
    const bool isUtf32 = encoding == QStringConverter::Utf32LE || encoding == QStringConverter::Utf32BE;
    if (decoder.hasError() || isUtf32 || text.contains(QChar::Null) || !text.isValidUtf16())
        return notUtf8(bytes);
    return text;
}

} // namespace lc::formats
