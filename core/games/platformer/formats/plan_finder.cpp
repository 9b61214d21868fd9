#include "core/games/platformer/formats/plan_finder.h"

#include "core/formats/parsing/scanner.h"
#include "core/games/platformer/formats/plan.h"
#include "core/level/limits.h"

namespace lc::platformer {

using namespace formats;

namespace {

/// Enough to see that a plan is over the limit.
constexpr qsizetype mostRows = qsizetype{8} * limits::maxBoardSide;

bool isBlankRow(const QString& row) {
    return withoutBlankEnds(row).isEmpty();
}

QStringList linesOf(QStringView text) {
    QStringList lines;
    for (qsizetype begin = 0, at = 0; at <= text.size() && lines.size() < mostRows; ++at) {
        if (at < text.size() && text[at] != '\n' && text[at] != '\r')
            continue;
        lines.append(text.sliced(begin, at - begin).toString());
        at += text.sliced(at).startsWith(u"\r\n") ? 1 : 0;
        begin = at + 1;
    }
    return lines;
}

/// With a start, a few wrong characters are taken for slips. Without one, there must be none.
bool looksLikePlan(const QStringList& rows) {
    qsizetype known = 0;
    qsizetype unknown = 0;
    qsizetype walls = 0;
    qsizetype width = 0;
    bool hasStart = false;
    for (const QString& row : rows) {
        width = std::max(width, row.size());
        hasStart = hasStart || row.contains('@');
        for (const QChar character : QStringView(row).left(limits::maxBoardSide)) {
            if (!isBlank(character.unicode()))
                ++(tileOfPlanCharacter(character) ? known : unknown);
            walls += character == '#' || character == 'x' || character == 'X' ? 1 : 0;
        }
    }
    const bool isDrawn = width >= 3 && rows.size() >= 2;
    return isDrawn && (hasStart ? known >= 3 * unknown && known >= 3 : unknown * 20 <= known && walls >= 3);
}

/// Where “.” is the empty character, spaces around the rows are only layout.
QStringList tidied(QStringList rows) {
    const bool isDotted = std::any_of(rows.cbegin(), rows.cend(), [](const QString& row) { return row.contains('.'); });
    qsizetype width = 0;
    qsizetype indent = std::numeric_limits<qsizetype>::max();
    for (QString& row : rows) {
        while (isDotted && !row.isEmpty() && isBlank(row.back().unicode()))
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
        row.remove(0, isDotted ? indent : 0);
    return rows;
}

/// Blank lines part plans if each part has a start. Otherwise they are rows of air.
QList<QStringList> barePlans(const QStringList& lines) {
    QList<QStringList> parts(1);
    for (const QString& line : lines) {
        if (!isBlankRow(line))
            parts.last().append(line);
        else if (!parts.last().isEmpty())
            parts.append(QStringList());
    }
    parts.removeAll(QStringList());
    const auto isWhole = [](const QStringList& part) {
        return looksLikePlan(part) && part.join(QString()).contains('@');
    };
    if (parts.size() < 2 || !std::all_of(parts.cbegin(), parts.cend(), isWhole))
        parts = {lines};
    for (QStringList& part : parts)
        part = tidied(part);
    return parts.size() > 1 || looksLikePlan(parts.first()) ? parts : QList<QStringList>();
}

/// Goes through a script for its strings. What is not JavaScript is stepped over.
class ScriptSearch {
public:
    explicit ScriptSearch(QStringView script) : m_rest(script) {}

    QList<QStringList> plans() {
        while (!m_rest.isEmpty() && m_plans.size() <= maxPlans) {
            const QChar next = m_rest.front();
            if (next == '"' || next == '\'' || next == '`') {
                takeString(next);
                continue;
            }
            if (m_rest.startsWith(u"//") || m_rest.startsWith(u"/*")) {
                skipComment();
                continue;
            }
            if (next == ']' && m_rows && looksLikePlan(*m_rows))
                m_plans.append(m_rows->join(QString()).contains('.') ? tidied(*m_rows) : *m_rows);
            if (next == '[')
                m_rows.emplace();
            else if (next != ',' && !isBlank(next.unicode()))
                m_rows.reset();
            m_rest = m_rest.sliced(1);
        }
        return m_plans;
    }

private:
    void skipComment() {
        const auto isLineEnd = [](QChar character) { return character == '\n' || character == '\r'; };
        const qsizetype end = m_rest[1] == '/' ? std::find_if(m_rest.begin(), m_rest.end(), isLineEnd) - m_rest.begin()
                                               : m_rest.indexOf(u"*/", 2) + 2;
        m_rest = m_rest.sliced(end < 2 ? m_rest.size() : end);
    }

    void takeString(QChar quote) {
        QString text;
        qsizetype at = 1;
        for (; at < m_rest.size() && m_rest[at] != quote; ++at) {
            // A lone apostrophe, as in a regular expression, reaches no further than its line.
            if (quote != '`' && (m_rest[at] == '\n' || m_rest[at] == '\r'))
                break;
            if (m_rest[at] != '\\' || at + 1 == m_rest.size())
                text += m_rest[at];
            else if (const QChar escaped = m_rest[++at]; escaped != '\n' && escaped != '\r')
                text += escaped == 'n' ? QChar('\n') : escaped == 'r' ? QChar('\r') : escaped;
        }
        const bool isClosed = at < m_rest.size() && m_rest[at] == quote;
        m_rest = m_rest.sliced(std::min(at + 1, m_rest.size()));
        if (isClosed && (text.contains('\n') || text.contains('\r'))) {
            if (const QStringList rows = tidied(linesOf(text)); looksLikePlan(rows))
                m_plans.append(rows);
            m_rows.reset();
        } else if (isClosed && m_rows && m_rows->size() < mostRows) {
            m_rows->append(text);
        }
    }

    QStringView m_rest;
    /// The strings so far of a list that has held nothing else.
    std::optional<QStringList> m_rows;
    QList<QStringList> m_plans;
};

QList<QStringList> unfencedPlans(QStringView text) {
    const QList<QStringList> plans = ScriptSearch(text).plans();
    return plans.isEmpty() ? barePlans(linesOf(text)) : plans;
}

} // namespace

QList<QStringList> findPlans(QStringView text) {
    if (!text.contains(u'@') && !text.contains(u"###") && !text.contains(u"xxx", Qt::CaseInsensitive))
        return {};
    const QStringView fence = text.contains(u"```") ? u"```" : u"~~~";
    QList<QStringList> plans;
    int blocks = 0;
    for (qsizetype open = text.indexOf(fence); open >= 0 && plans.size() <= maxPlans && ++blocks <= 2 * maxPlans;) {
        const qsizetype close = text.indexOf(fence, open + fence.size());
        const QStringView block = text.first(close < 0 ? text.size() : close).sliced(open);
        // The first line names the language.
        const auto* const body =
            std::find_if(block.begin(), block.end(), [](QChar c) { return c == '\n' || c == '\r'; });
        plans += unfencedPlans({body, block.end()});
        open = close < 0 ? close : text.indexOf(fence, close + fence.size());
    }
    return plans.isEmpty() ? unfencedPlans(text) : plans;
}

} // namespace lc::platformer
