#include "core/games/platformer/formats/plan_rows.h"

#include "core/formats/parsing/scanner.h"
#include "core/games/platformer/formats/plan.h"
#include "core/level/limits.h"

namespace lc::platformer {

using namespace formats;

QStringList linesOf(QStringView text) {
    QStringList lines;
    for (qsizetype begin = 0, at = 0; at <= text.size() && lines.size() <= maxPlanLines; ++at) {
        if (at < text.size() && text[at] != '\n' && text[at] != '\r')
            continue;
        lines.append(text.sliced(begin, at - begin).toString());
        at += text.sliced(at).startsWith(u"\r\n") ? 1 : 0;
        begin = at + 1;
    }
    return lines;
}

bool isBlankRow(const QString& row) {
    return withoutBlankEnds(row).isEmpty();
}

bool hasStart(const QStringList& rows) {
    return std::any_of(rows.cbegin(), rows.cend(), [](const QString& row) { return row.contains('@'); });
}

bool isDotted(const QStringList& rows) {
    return std::any_of(rows.cbegin(), rows.cend(), [](const QString& row) { return row.contains('.'); });
}

bool looksLikePlan(const QStringList& rows, const TileMeanings& meanings) {
    const QString explained = meanings.keys().join(QString());
    qsizetype known = 0;
    qsizetype unknown = 0;
    qsizetype walls = 0;
    qsizetype width = 0;
    bool isRectangle = true;
    for (const QString& row : rows) {
        width = std::max(width, row.size());
        isRectangle = isRectangle && row.size() == rows.first().size();
        for (const QChar character : QStringView(row).left(limits::maxBoardSide)) {
            if (!isBlank(character.unicode()) && !character.isLowSurrogate())
                ++(tileOfPlanCharacter(character) || explained.contains(character, Qt::CaseInsensitive) ? known
                                                                                                        : unknown);
            walls += character == '#' || character == 'x' || character == 'X' ? 1 : 0;
        }
    }
    if (width < 3 || rows.size() < 2)
        return false;
    // The more a text has of a plan's shape, the more characters of the author's own it may hold.
    const bool isBoard = isRectangle && rows.size() >= 3;
    if (hasStart(rows))
        return known >= 3 && known >= (isBoard ? 1 : 3) * unknown;
    return (walls >= 3 || (isBoard && !explained.isEmpty())) &&
           known >= (isBoard && isDotted(rows) ? 3 : 20) * unknown && known >= 3;
}

QStringList withoutMargins(QStringList rows) {
    const bool hasDots = isDotted(rows);
    qsizetype width = 0;
    qsizetype indent = std::numeric_limits<qsizetype>::max();
    for (QString& row : rows) {
        while (hasDots && !row.isEmpty() && isBlank(row.back().unicode()))
            row.chop(1);
        width = std::max(width, row.size());
        if (!isBlankRow(row))
            indent = std::min<qsizetype>(indent, withoutBlankEnds(row).data() - row.constData());
    }
    const auto isMargin = [&](const QString& row) { return isBlankRow(row) && row.size() < width; };
    while (!rows.isEmpty() && isMargin(rows.last()))
        rows.removeLast();
    while (!rows.isEmpty() && isMargin(rows.first()))
        rows.removeFirst();
    for (QString& row : rows)
        row.remove(0, hasDots ? indent : 0);
    return rows;
}

QList<QStringList> splitAtBlankLines(const QStringList& lines, const TileMeanings& meanings) {
    QList<QStringList> parts(1);
    for (const QString& line : lines) {
        if (!isBlankRow(line))
            parts.last().append(line);
        else if (!parts.last().isEmpty())
            parts.append(QStringList());
    }
    parts.removeAll(QStringList());
    const auto isWhole = [&](const QStringList& part) { return hasStart(part) && looksLikePlan(part, meanings); };
    if (parts.size() < 2 || !std::all_of(parts.cbegin(), parts.cend(), isWhole))
        parts = {lines};
    for (QStringList& part : parts)
        part = withoutMargins(part);
    return parts;
}

} // namespace lc::platformer
