#pragma once

#include "core/level/result.h"

class QXmlStreamReader;

/// What the formats in XML share.
namespace lc::formats {

/// The start of the first element, past the declaration, comments and a DTD, or -1. Parsing from there leaves no
/// entity to expand.
qsizetype startOfXmlRoot(QStringView text);
/// Before parsing, since Qt compares each attribute of an element with all the others before it reports any.
Status checkXmlAttributes(QStringView text);
/// The fault of a reader that began at `root`, with its place in the text.
Error xmlError(QStringView text, qsizetype root, const QString& rootName, const QXmlStreamReader& xml);
Error tooManyXmlParts();
/// XML has no way to write most control characters, and turns a carriage return in text into a line feed.
bool fitsXml(QChar character);

} // namespace lc::formats
