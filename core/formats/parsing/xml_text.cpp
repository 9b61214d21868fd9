#include "core/formats/parsing/xml_text.h"

#include "core/formats/parsing/messages.h"
#include "core/formats/parsing/read_budget.h"

#include <QXmlStreamReader>

namespace lc::formats {

qsizetype startOfXmlRoot(QStringView text) {
    for (qsizetype at = text.indexOf(u'<'); at >= 0 && at + 1 < text.size(); at = text.indexOf(u'<', at + 1)) {
        if (text[at + 1].isLetter())
            return at;
        if (text.sliced(at).startsWith(u"<!--") && (at = text.indexOf(u"-->", at)) < 0)
            break;
    }
    return -1;
}

Status checkXmlAttributes(QStringView text) {
    constexpr int maxAttributes = 1000;
    int count = 0;
    bool isAfterEquals = false;
    for (const QChar character : text) {
        count = character == '<' ? 0 : count + (isAfterEquals && (character == '"' || character == '\'') ? 1 : 0);
        isAfterEquals = character == '=' || (isAfterEquals && character.isSpace());
        if (count > maxAttributes)
            return Error{FormatStrings::tr("An element is over the limit of %1 attributes.").arg(maxAttributes)};
    }
    return {};
}

Error xmlError(QStringView text, qsizetype root, const QString& rootName, const QXmlStreamReader& xml) {
    const qsizetype at = std::min<qint64>(root + xml.characterOffset(), text.size());
    const bool isCutShort = xml.error() != QXmlStreamReader::CustomError && text.indexOf(u'>', at) < 0 &&
                            !text.contains(QString("</" + rootName + '>'));
    return atCharacter(text, at,
                       isCutShort ? FormatStrings::tr("The input is cut short: the XML is not complete.")
                                  : xml.errorString());
}

Error tooManyXmlParts() {
    return {
        FormatStrings::tr("The input is over the limit of %1 elements and attributes.").arg(ReadBudget::maxStructures)};
}

bool fitsXml(QChar character) {
    return (character >= ' ' || character == '\n' || character == '\t') && character.unicode() < 0xfffe;
}

} // namespace lc::formats
