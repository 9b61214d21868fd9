#include "core/games/platformer/formats/plan_titles.h"

#include "core/formats/parsing/scanner.h"
#include "core/games/platformer/formats/plan.h"
#include "core/level/limits.h"

#include <QRegularExpression>

namespace lc::platformer {

using namespace formats;

namespace {

enum class LineKind {
    Blank,
    Row,
    Words,
    /// A title too short to be told from a row by its letters, such as “3”, “1-2” or “Go”.
    Label,
    /// A line of dashes or the like, under a title or between plans.
    Divider,
};

QStringView withoutDecoration(QStringView line) {
    constexpr QStringView marks = u"#=-*_~;:/[]<>+|%\"'`\t —–";
    line = withoutBlankEnds(line);
    while (!line.isEmpty() && marks.contains(line.front()))
        line = line.sliced(1);
    while (!line.isEmpty() && marks.contains(line.back()))
        line.chop(1);
    return line;
}

/// Mostly letters and digits, with a word that the letters of a plan cannot spell.
bool readsAsWords(QStringView line) {
    qsizetype letters = 0;
    qsizetype others = 0;
    qsizetype wordLength = 0;
    bool isVaried = false;
    bool isForeign = false;
    bool hasWord = false;
    QChar last;
    for (const QChar character : withoutDecoration(line).left(limits::maxBoardSide)) {
        if (!character.isSpace())
            ++(character.isLetterOrNumber() || character.isMark() ? letters : others);
        wordLength = character.isLetter() || character.isMark() ? wordLength + 1 : 0;
        isVaried = wordLength > 1 && (isVaried || character != last);
        isForeign = wordLength > 0 && (isForeign || !tileOfPlanCharacter(character));
        hasWord = hasWord || (isVaried && isForeign && wordLength >= (character.unicode() < 0x2e80 ? 3 : 2));
        last = character;
    }
    return hasWord && letters >= others;
}

class LineClassifier {
public:
    explicit LineClassifier(const QStringList& lines) : m_lines(lines) {
        for (const QString& line : lines) {
            m_kinds.append(isBlankRow(line) ? LineKind::Blank : readsAsWords(line) ? LineKind::Words : LineKind::Row);
            m_isDotted = m_isDotted || (m_kinds.last() == LineKind::Row && line.count(u'.') >= 2);
        }
        for (qsizetype at = 0; at < lines.size(); ++at) {
            if (m_kinds[at] == LineKind::Words && fitsAsRow(at))
                m_kinds[at] = LineKind::Row;
            else if (m_kinds[at] == LineKind::Words && isInBanner(at))
                m_kinds[at - 1] = m_kinds[at + 1] = LineKind::Divider;
            else if (m_kinds[at] == LineKind::Row && isDivider(at))
                m_kinds[at] = LineKind::Divider;
            else if (m_kinds[at] == LineKind::Row && (isNumber(at) || isShortWord(at)))
                m_kinds[at] = LineKind::Label;
        }
    }

    LineKind kind(qsizetype at) const { return m_kinds.value(at, LineKind::Blank); }

private:
    QStringView text(qsizetype at) const { return withoutBlankEnds(m_lines[at]); }
    bool isRowAsWide(qsizetype other, qsizetype at) const {
        return kind(other) == LineKind::Row && text(other).size() == text(at).size();
    }

    bool fitsAsRow(qsizetype at) const {
        const QStringView line = text(at);
        if (m_isDotted && line.contains(u' '))
            return false;
        // Where spaces are air, a row is filled up with them and a title is not.
        if (!m_isDotted && line.size() < m_lines[at].size() && kind(at + 1) == LineKind::Row &&
            m_lines[at + 1].size() == m_lines[at].size())
            return true;
        const auto isMark = [](QChar c) { return !c.isLetter() && tileOfPlanCharacter(c); };
        const bool isFramed = line.contains(u"..") || (isMark(line.front()) && isMark(line.back()));
        return (isRowAsWide(at - 1, at) && (isFramed || !line.contains(u' '))) || (isRowAsWide(at + 1, at) && isFramed);
    }

    /// A comment between two lines of “#”.
    bool isInBanner(qsizetype at) const {
        const auto isRule = [&](qsizetype other) {
            return kind(other) == LineKind::Row && text(other).count(u'#') == text(other).size();
        };
        return text(at).startsWith(u'#') && isRule(at - 1) && isRule(at + 1) && kind(at - 2) != LineKind::Row;
    }

    bool isDivider(qsizetype at) const {
        const QStringView line = text(at);
        if (line.size() < 3 || !QStringView(u"-=*_~").contains(line.front()) || line.count(line.front()) != line.size())
            return false;
        const bool isUnderTitle = kind(at - 1) == LineKind::Words || kind(at - 1) == LineKind::Label;
        if (isUnderTitle && (line.front() == '-' || line.front() == '='))
            return true;
        const bool isApart = kind(at - 1) != LineKind::Row && kind(at + 1) != LineKind::Row;
        return isApart || (m_isDotted && !isRowAsWide(at - 1, at) && !isRowAsWide(at + 1, at));
    }

    bool isNumber(qsizetype at) const {
        static const QRegularExpression number(
            R"(\A(?:\(?\p{L}{0,3}\.? ?\d{1,4}(?:[-./]\d{1,3})?\p{L}?[.)]?|[A-LNP-UWYZ][.)]?)\z)");
        constexpr qsizetype longest = 16;
        const bool isAtMargin = m_isDotted || !m_lines[at].front().isSpace();
        const bool followsPlan = kind(at - 1) == LineKind::Row;
        return text(at).size() <= longest && isAtMargin && (m_isDotted || !followsPlan) && !isRowAsWide(at + 1, at) &&
               !isRowAsWide(at - 1, at) && number.match(withoutDecoration(text(at))).hasMatch();
    }

    /// Above a plan that is drawn with dots, a line with none of its marks and of another width.
    bool isShortWord(qsizetype at) const {
        const QStringView line = text(at);
        const auto isOwn = [](QChar c) { return !tileOfPlanCharacter(c); };
        const auto isInWord = [](QChar c) { return c.isLetterOrNumber() || c.isSurrogate(); };
        const bool isCapitalised = line.size() > 2 && line.front().isUpper() && line.sliced(1).toString().isLower();
        return m_isDotted && kind(at - 1) != LineKind::Row && kind(at + 1) == LineKind::Row &&
               isRowAsWide(at + 2, at + 1) && !isRowAsWide(at + 1, at) &&
               std::all_of(line.begin(), line.end(), isInWord) &&
               (isCapitalised || std::any_of(line.begin(), line.end(), isOwn));
    }

    const QStringList& m_lines;
    QList<LineKind> m_kinds;
    bool m_isDotted = false;
};

/// Rows, and the words since the rows before them.
struct Section {
    /// In paragraphs.
    QList<QStringList> words;
    QStringList rows;
    /// The first paragraph begins right under the rows before it.
    bool touchesPrevious = false;
    /// That same paragraph ends right above the rows.
    bool touchesRows = false;
    /// The words could be a row: they are a mere label, or have rows right above and below them.
    bool isDoubtful = false;
};

QList<Section> sectionsOf(const QStringList& lines) {
    const LineClassifier classifier(lines);
    QList<Section> sections(1);
    for (qsizetype at = 0; at < lines.size(); ++at) {
        const LineKind kind = classifier.kind(at);
        const LineKind before = classifier.kind(at - 1);
        if (kind == LineKind::Row || (kind == LineKind::Blank && !sections.last().rows.isEmpty())) {
            // Lines of spaces above the first row may be air.
            qsizetype first = at;
            while (sections.last().rows.isEmpty() && first > 0 && classifier.kind(first - 1) == LineKind::Blank)
                --first;
            sections.last().rows += lines.mid(first, at - first + 1);
        } else if (kind != LineKind::Blank) {
            if (!sections.last().rows.isEmpty())
                sections.append(Section{.touchesPrevious = before == LineKind::Row});
            Section& section = sections.last();
            section.isDoubtful = section.isDoubtful || kind != LineKind::Words ||
                                 (before == LineKind::Row && classifier.kind(at + 1) == LineKind::Row);
            if (kind == LineKind::Divider)
                continue;
            if (section.words.isEmpty() || before == LineKind::Blank)
                section.words.emplace_back();
            section.words.last().append(lines[at].trimmed());
            section.touchesRows = section.words.size() == 1 && classifier.kind(at + 1) == LineKind::Row;
        }
    }
    return sections;
}

/// Whether every plan has words right under it, which a blank line sets off from the next.
bool hasTitlesBelow(const QList<Section>& sections) {
    return sections.size() > 2 && sections.last().rows.isEmpty() &&
           std::all_of(sections.cbegin() + 1, sections.cend(), [](const Section& one) {
               return one.touchesPrevious && !one.touchesRows && one.words.size() == 1;
           });
}

} // namespace

FoundPlans titledPlans(const QStringList& lines, const TileMeanings& meanings) {
    QList<Section> sections = sectionsOf(lines);
    if (sections.size() == 1 && sections.first().words.isEmpty())
        return {};
    const bool isDoubtful =
        std::any_of(sections.cbegin(), sections.cend(), [](const Section& one) { return one.isDoubtful; });
    FoundPlans found;
    bool hasCertainPlan = false;
    const bool areTitlesBelow = hasTitlesBelow(sections) && sections.first().words.isEmpty();
    for (Section& section : sections) {
        // As in Sokoban collections, a title may stand under its board.
        const bool namesPrevious =
            section.touchesPrevious && !section.touchesRows && !section.words.isEmpty() && !found.plans.isEmpty() &&
            found.plans.last().title.isEmpty() &&
            (areTitlesBelow || section.words.first().first().startsWith("title:", Qt::CaseInsensitive));
        if (namesPrevious)
            found.plans.last().title = titleOfLine(section.words.first().takeFirst());
        const QList<QStringList> parts = splitAtBlankLines(section.rows, meanings);
        const QStringList& rows = parts.first();
        const bool isPlan = parts.size() > 1 || looksLikePlan(rows, meanings);
        if (isDoubtful && !rows.isEmpty() && !hasStart(rows))
            return {};
        hasCertainPlan = hasCertainPlan || (isPlan && (hasStart(rows) || (rows.size() > 2 && isDotted(rows))));
        const bool isTaken = isPlan || (rows.size() > 1 && (hasStart(rows) || rows.join(QString()).count('#') >= 3));
        if (isTaken) {
            const qsizetype first = found.plans.size();
            for (const QStringList& part : parts)
                found.plans.append(Plan{part});
            if (!section.words.isEmpty() && !section.words.last().isEmpty())
                found.plans[first].title = titleOfLine(section.words.last().takeFirst());
        }
        for (const QStringList& paragraph : std::as_const(section.words))
            found.otherLines += paragraph;
        if (!isTaken)
            found.otherLines += rows;
    }
    return hasCertainPlan ? found : FoundPlans();
}

QString titleOfLine(const QString& line) {
    static const QRegularExpression label(R"(\A(?:title|name) ?: *)", QRegularExpression::CaseInsensitiveOption);
    return withoutDecoration(withoutDecoration(line).toString().remove(label)).toString();
}

} // namespace lc::platformer
