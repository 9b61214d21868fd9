#pragma once

#include <QList>
#include <QString>

/// Finding the JSON in a message that has words around it.
namespace lc::formats {

/// Whether the text has a key that only a level, a map or a replay has.
bool mentionsLevel(QStringView text);
/// Whether members follow an object, which means that its brace came too early. They must not pass for words.
bool continuesObject(QStringView after);
/// The Markdown code blocks that mention a level. One that is not closed runs to the end.
QList<QStringView> fencedLevels(QStringView text);
/// The objects among the words, if any of them mentions a level. One that is not closed runs to the end.
QList<QStringView> bracedLevels(QStringView text);
/// What lies before, between and after `parts`, which lie in order inside `text`.
QList<QStringView> textAround(const QList<QStringView>& parts, QStringView text);
/// Whether “>” begins several lines in a row, and so is no character of a plan.
bool hasQuotedLines(QStringView text);
/// With spaces for the “>” that a reply puts before each line, so that lines and columns stay as they were.
QString withoutQuoteMarks(QString text);

} // namespace lc::formats
