#include "core/games/platformer/formats/plan_finder.h"

#include "core/formats/parsing/drawn_levels.h"
#include "core/formats/parsing/scanner.h"
#include "core/formats/parsing/script_outline.h"
#include "core/formats/parsing/script_tokens.h"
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

bool isRectangle(const QStringList& rows) {
    return std::all_of(rows.cbegin(), rows.cend(), [&](const QString& row) { return row.size() == rows[0].size(); });
}

/// Too many of its characters are unknown for it to be read, but it has a start, and no words or a row of wall.
bool hasShapeOfPlan(const QStringList& rows) {
    const QString all = rows.join(QString());
    return rows.size() >= 3 && all.count('@') == 1 && (isRectangle(rows) || !all.contains(' ') || all.contains("###"));
}

/// Goes through a script for its strings. What is not JavaScript is stepped over.
class ScriptSearch {
public:
    ScriptSearch(QStringView script, const TileMeanings& meanings)
        : m_script(script), m_tokens(script), m_meanings(meanings) {}

    FoundPlans plans() {
        for (QStringView token = m_tokens.next(); !token.isEmpty() && m_found.plans.size() <= maxDrawnLevels;
             token = m_tokens.next()) {
            if (isQuotedToken(token))
                takeStrings(token);
            else if (token == u"[")
                m_list = RowList();
            else if (token == u"]" && m_list)
                closeList(token);
            else if (token != u"," && m_list)
                m_list->hasCode = true;
        }
        return m_found;
    }

private:
    struct RowList {
        QStringList rows;
        bool hasCode = false;
    };

    /// `last` is the plan's closing quote or bracket.
    void addIfPlan(const QStringList& rows, const QChar* last) {
        if (!looksLikePlan(rows, m_meanings)) {
            if (hasShapeOfPlan(rows))
                leaveOut(rows);
            return;
        }
        if (m_found.plans.isEmpty())
            m_outline = outlineOf(m_script);
        m_found.plans.append({rows, nameOfLiteralEndingAt(m_outline, last, {})});
    }

    void leaveOut(const QStringList& rows) {
        if (m_found.otherLines.size() < maxPlanLines)
            m_found.otherLines += rows;
    }

    void closeList(QStringView bracket) {
        const RowList list = *std::exchange(m_list, std::nullopt);
        if (!list.hasCode)
            addIfPlan(isDotted(list.rows) ? withoutMargins(list.rows) : list.rows, bracket.begin());
        else if (looksLikePlan(list.rows, m_meanings))
            leaveOut(list.rows);
    }

    /// Takes the strings that “+” joins to the first, too.
    void takeStrings(QStringView first) {
        QList<QStringView> pieces{first};
        QString text = unquotedToken(first);
        for (ScriptTokens ahead = m_tokens; ahead.next() == u"+"; m_tokens = ahead) {
            const QStringView piece = ahead.next();
            if (!isQuotedToken(piece))
                break;
            pieces.append(piece);
            text += unquotedToken(piece);
        }
        if (!hasLineEnd(text)) {
            if (m_list && m_list->rows.size() <= limits::maxBoardSide)
                m_list->rows.append(text);
            return;
        }
        m_list.reset();
        if (const QStringList rows = withoutMargins(linesOf(text)); pieces.size() == 1 || isRectangle(rows)) {
            addIfPlan(rows, pieces.last().end() - 1);
            return;
        }
        for (const QStringView piece : std::as_const(pieces))
            addIfPlan(withoutMargins(linesOf(unquotedToken(piece))), piece.end() - 1);
    }

    QStringView m_script;
    ScriptTokens m_tokens;
    const TileMeanings& m_meanings;
    std::vector<Literal> m_outline;
    /// The innermost list, while it is open.
    std::optional<RowList> m_list;
    FoundPlans m_found;
};

FoundPlans unfencedPlans(QStringView text, const TileMeanings& meanings) {
    if (FoundPlans inScript = ScriptSearch(text, meanings).plans(); !inScript.plans.isEmpty())
        return inScript;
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
