#include "core/games/platformer/formats/plan_finder.h"

#include "core/formats/parsing/drawn_levels.h"
#include "core/formats/parsing/scanner.h"
#include "core/formats/parsing/script_outline.h"
#include "core/games/platformer/formats/plan_titles.h"
#include "core/level/limits.h"

#include <QRegularExpression>

namespace lc::platformer {

using namespace formats;

namespace {

QString nameOfLiteralEndingAt(const std::vector<Literal>& literals, const QChar* last, const QString& outerName) {
    const auto holder = std::partition_point(literals.begin(), literals.end(),
                                             [&](const Literal& one) { return one.text.end() <= last; });
    if (holder == literals.end() || holder->text.begin() > last)
        return {};
    if (holder->text.end() == last + 1)
        return holder->levelName(outerName);
    return nameOfLiteralEndingAt(holder->inner, last, holder->nameForInner(outerName));
}

/// Goes through a script for its strings. What is not JavaScript is stepped over.
class ScriptSearch {
public:
    ScriptSearch(QStringView script, const TileMeanings& meanings)
        : m_script(script), m_rest(script), m_meanings(meanings) {}

    QList<Plan> plans() {
        while (!m_rest.isEmpty() && m_plans.size() <= maxDrawnLevels) {
            const QChar next = m_rest.front();
            if (next == '"' || next == '\'' || next == '`') {
                takeString(next);
                continue;
            }
            if (m_rest.startsWith(u"//") || m_rest.startsWith(u"/*")) {
                skipComment();
                continue;
            }
            if (next == ']' && m_rows && looksLikePlan(*m_rows, m_meanings))
                add(isDotted(*m_rows) ? withoutMargins(*m_rows) : *m_rows, m_rest.begin());
            if (next == '[')
                m_rows.emplace();
            else if (next != ',' && !isBlank(next.unicode()))
                m_rows.reset();
            m_rest = m_rest.sliced(1);
        }
        return m_plans;
    }

private:
    /// `last` is the plan's closing quote or bracket.
    void add(const QStringList& rows, const QChar* last) {
        if (m_plans.isEmpty())
            m_outline = outlineOf(m_script);
        m_plans.append({rows, nameOfLiteralEndingAt(m_outline, last, {})});
    }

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
            if (const QStringList rows = withoutMargins(linesOf(text)); looksLikePlan(rows, m_meanings))
                add(rows, m_rest.begin() - 1);
            m_rows.reset();
        } else if (isClosed && m_rows && m_rows->size() <= limits::maxBoardSide) {
            m_rows->append(text);
        }
    }

    QStringView m_script;
    QStringView m_rest;
    const TileMeanings& m_meanings;
    std::vector<Literal> m_outline;
    /// The strings so far of a list that has held nothing else.
    std::optional<QStringList> m_rows;
    QList<Plan> m_plans;
};

FoundPlans unfencedPlans(QStringView text, const TileMeanings& meanings) {
    if (const QList<Plan> plans = ScriptSearch(text, meanings).plans(); !plans.isEmpty())
        return {plans};
    const QStringList lines = linesOf(text);
    FoundPlans found = titledPlans(lines, meanings);
    if (found.plans.isEmpty()) {
        const QList<QStringList> parts = splitAtBlankLines(lines, meanings);
        for (const QStringList& rows : parts) {
            if (parts.size() > 1 || looksLikePlan(rows, meanings))
                found.plans.append({rows});
        }
    }
    found.hasTooManyLines = lines.size() > maxPlanLines;
    return found;
}

/// The last line before a fence, unless it is a sentence.
QString titleBeforeFence(QStringView before) {
    constexpr qsizetype longest = 200;
    constexpr qsizetype mostWords = 4;
    const QString line = linesOf(withoutBlankEnds(before).right(longest)).constLast().trimmed();
    return line.startsWith('#') || line.count(' ') < mostWords ? titleOfLine(line) : QString();
}

} // namespace

FoundPlans findPlans(QStringView text, const TileMeanings& meanings) {
    if (meanings.isEmpty() && !text.contains(u'@') && !text.contains(u"###") &&
        !text.contains(u"xxx", Qt::CaseInsensitive))
        return {};
    // Tildes also draw water, so they are a fence only where three of them begin a line with no more than a word.
    static const QRegularExpression tildes(R"((*ANYCRLF)^ {0,3}~~~\w{0,20} {0,9}$)",
                                           QRegularExpression::MultilineOption);
    const QStringView fence = text.contains(u"```") || !tildes.match(text).hasMatch() ? u"```" : u"~~~";
    FoundPlans all;
    QStringList headings;
    qsizetype afterLast = 0;
    int blocks = 0;
    for (qsizetype open = text.indexOf(fence);
         open >= 0 && all.plans.size() <= maxDrawnLevels && ++blocks <= 2 * maxDrawnLevels;) {
        const qsizetype close = text.indexOf(fence, open + fence.size());
        const QStringView block = text.first(close < 0 ? text.size() : close).sliced(open);
        // The first line names the language.
        const auto* const body =
            std::find_if(block.begin(), block.end(), [](QChar c) { return c == '\n' || c == '\r'; });
        const FoundPlans found = unfencedPlans({body, block.end()}, meanings);
        if (found.plans.size() == 1)
            headings.append(titleBeforeFence(text.first(open).sliced(afterLast)));
        all = {all.plans + found.plans, all.otherLines + found.otherLines,
               all.hasTooManyLines || found.hasTooManyLines};
        headings.resize(all.plans.size());
        afterLast = close + fence.size();
        open = close < 0 ? close : text.indexOf(fence, afterLast);
    }
    // Before a single plan, the words are a greeting as often as a title.
    for (qsizetype index = 0; index < all.plans.size() && all.plans.size() > 1; ++index) {
        if (all.plans[index].title.isEmpty())
            all.plans[index].title = headings[index];
    }
    return all.plans.isEmpty() ? unfencedPlans(text, meanings) : all;
}

} // namespace lc::platformer
