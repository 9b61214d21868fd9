#include "core/games/puzzle/formats/board_notes.h"

#include "core/formats/parsing/scanner.h"
#include "core/level/limits.h"

#include <QRegularExpression>

namespace lc::puzzle {
namespace {

constexpr qsizetype noLine = -1;

bool isQuoted(QStringView text) {
    return text.size() > 2 && QStringView(u"'\"‘“").contains(text.front()) &&
           QStringView(u"'\"’”").contains(text.back());
}

/// Such as “12”, “Level 12”, “#12” or “12 'The Yard'”.
bool isNumbering(QStringView text) {
    static const QRegularExpression number(R"(\A(?:(?:level|puzzle|maze|no\.?) ?)?#?\d{1,5}(?:\z|[.:] | ['"‘“-]))",
                                           QRegularExpression::CaseInsensitiveOption);
    return number.match(text.left(limits::maxNameLength)).hasMatch();
}

/// Without the marks of Markdown and banners, or a colon that leads to the board.
QStringView undecorated(QStringView text) {
    constexpr QStringView marks = u"#*=-_/ \t";
    text = formats::withoutBlankEnds(text);
    while (text.size() > 1 && marks.contains(text.front()) && !(text.front() == '#' && text[1].isDigit()))
        text = text.sliced(1);
    while (!text.isEmpty() && (marks.contains(text.back()) || text.back() == ':'))
        text.chop(1);
    return text;
}

/// Tells titles from the sentences of a message, and from solutions.
void settleDoubtfulLines(SokobanLines& lines, qsizetype boardCount) {
    static const QRegularExpression word(R"(\A\d{0,3}(?:[A-Z][a-z]{0,5}|[A-Z]{2,4})?(?: \d+)?\z)");
    constexpr qsizetype mostSpaces = 3;
    SokobanLine::Kind previous = SokobanLine::Blank;
    for (SokobanLine& line : lines) {
        const bool isInSolution = line.hasKey || previous == SokobanLine::Moves || previous == SokobanLine::Note;
        // “Dull” and “3D” are spelled with the letters of moves.
        if (line.kind == SokobanLine::Moves && !isInSolution && word.match(line.text.left(20)).hasMatch())
            line.kind = SokobanLine::Text;
        if (line.kind == SokobanLine::Text) {
            const bool isLong = undecorated(line.text).count(u' ') > mostSpaces;
            const bool isMessage = line.isOutsideFences && !line.text.startsWith(u'#') && (boardCount == 1 || isLong);
            const bool isSentence = line.text.size() > limits::maxNameLength || (isLong && line.text.endsWith(u':'));
            line = {isMessage || isSentence ? SokobanLine::Note : SokobanLine::Text, undecorated(line.text)};
        }
        previous = line.kind == SokobanLine::Blank && previous == SokobanLine::Moves ? SokobanLine::Blank
                   : line.kind == SokobanLine::Blank                                 ? previous
                                                                                     : line.kind;
    }
}

class NotesFinder {
public:
    NotesFinder(const SokobanLines& lines, const QList<LineRange>& boards) : m_lines(lines), m_count(boards.size()) {
        qsizetype first = 0;
        for (const LineRange board : boards)
            m_gaps.append({std::exchange(first, board.end), board.first});
        m_gaps.append({first, lines.size()});
        m_areTitlesBelow = weightOfTitles(&NotesFinder::titleBelow) > weightOfTitles(&NotesFinder::titleAbove);

        const auto hasKey = [&](LineRange gap) { return lastOfKind(gap, SokobanLine::Title) != noLine; };
        const bool isKeyInHeader = hasKey(m_gaps.first());
        m_areKeysBelow = hasKey(m_gaps.last());
        // Alone at the top of a collection, “Title:” names the collection.
        m_areKeysAbove =
            isKeyInHeader && !m_areKeysBelow && (m_count == 1 || std::any_of(m_gaps.begin() + 1, m_gaps.end(), hasKey));
    }

    FoundNotes notes() const {
        FoundNotes found;
        qsizetype first = firstLineOf(0);
        found.collection = notesIn({0, first}, {});
        if (const qsizetype named = lastOfKind(m_gaps.first(), SokobanLine::Collection); named != noLine)
            found.collection.title = m_lines[named].text.toString();
        else if (found.collection.title.isEmpty())
            found.collection.title = headline(first);
        for (qsizetype board = 0; board < m_count; ++board) {
            const qsizetype end = firstLineOf(board + 1);
            SokobanNotes& notes = found.boards.emplace_back(
                notesIn({std::exchange(first, end), m_gaps[board].end}, {m_gaps[board + 1].first, end}));
            if (notes.title.isEmpty())
                notes.title = bareTitleOf(board);
        }
        return found;
    }

private:
    bool isBlankLine(qsizetype at) const { return m_lines[at].kind == SokobanLine::Blank; }

    qsizetype lastOfKind(LineRange range, SokobanLine::Kind kind) const {
        for (qsizetype at = range.end - 1; at >= range.first; --at) {
            if (m_lines[at].kind == kind)
                return at;
        }
        return noLine;
    }

    LineRange firstParagraph(LineRange gap) const {
        while (!gap.isEmpty() && isBlankLine(gap.first))
            ++gap.first;
        LineRange paragraph{gap.first, gap.first};
        while (paragraph.end < gap.end && !isBlankLine(paragraph.end))
            ++paragraph.end;
        return paragraph;
    }

    LineRange lastParagraph(LineRange gap) const {
        while (!gap.isEmpty() && isBlankLine(gap.end - 1))
            --gap.end;
        return {std::max(gap.first, lastOfKind(gap, SokobanLine::Blank) + 1), gap.end};
    }

    /// Whether a paragraph of the gap before that board touches the board before it, or the board itself.
    bool touchesUpper(qsizetype board, LineRange paragraph) const {
        return board > 0 && paragraph.first == m_gaps[board].first;
    }
    bool touchesLower(qsizetype board, LineRange paragraph) const {
        return board < m_count && paragraph.end == m_gaps[board].end;
    }

    /// A numbering, or else the first line of words unless they are so many that they must be prose.
    qsizetype titleIn(LineRange paragraph) const {
        constexpr qsizetype mostLines = 3;
        QList<qsizetype> texts;
        for (qsizetype at = paragraph.first; at < paragraph.end; ++at) {
            if (m_lines[at].kind == SokobanLine::Text)
                texts.append(at);
        }
        for (const qsizetype at : texts.last(std::min(texts.size(), mostLines))) {
            if (isNumbering(m_lines[at].text))
                return at;
        }
        return texts.isEmpty() || texts.size() > mostLines ? noLine : texts.first();
    }

    qsizetype titleAbove(qsizetype board) const {
        const LineRange paragraph = lastParagraph(m_gaps[board]);
        const qsizetype title = titleIn(paragraph);
        const bool isUppers = touchesUpper(board, paragraph) && !touchesLower(board, paragraph);
        // Under the notes of one board, a number begins the next even with no blank line between them.
        const bool beginsNext = title > paragraph.first && isNumbering(m_lines[title].text);
        return isUppers && !beginsNext ? noLine : title;
    }

    qsizetype titleBelow(qsizetype board) const {
        const LineRange paragraph = firstParagraph(m_gaps[board + 1]);
        return touchesLower(board + 1, paragraph) && !touchesUpper(board + 1, paragraph) ? noLine : titleIn(paragraph);
    }

    /// How many boards have a title on that side, and how many of those are numberings.
    std::pair<int, int> weightOfTitles(qsizetype (NotesFinder::*titleOf)(qsizetype) const) const {
        std::pair<int, int> weight;
        for (qsizetype board = 0; board < m_count; ++board) {
            const qsizetype title = (this->*titleOf)(board);
            weight.first += title == noLine ? 0 : 1;
            weight.second += title != noLine && isNumbering(m_lines[title].text) ? 1 : 0;
        }
        return weight;
    }

    /// Where the words above a board begin to be its own.
    qsizetype firstLineOf(qsizetype board) const {
        const LineRange gap = m_gaps[board];
        if (board == m_count)
            return gap.end;
        const qsizetype key = lastOfKind(gap, SokobanLine::Title);
        if (m_areKeysAbove && key != noLine) {
            const LineRange paragraph = lastParagraph({gap.first, key + 1});
            const bool holdsAnother = lastOfKind({paragraph.first, key}, SokobanLine::Title) != noLine;
            return touchesUpper(board, paragraph) || holdsAnother ? key : paragraph.first;
        }
        const LineRange paragraph = lastParagraph(gap);
        const qsizetype title = m_areTitlesBelow ? noLine : titleAbove(board);
        const bool isLowers = touchesLower(board, paragraph) && !touchesUpper(board, paragraph);
        const qsizetype first = title != noLine ? title : isLowers && board > 0 ? paragraph.first : gap.end;
        const bool takesUppersKey = key >= first && (board == 0 || m_areKeysBelow);
        return takesUppersKey ? gap.end : first;
    }

    QString bareTitleOf(qsizetype board) const {
        qsizetype title = m_areTitlesBelow ? titleBelow(board) : titleAbove(board);
        if (title == noLine) {
            // The other side counts only where no other board can claim it.
            const qsizetype gap = m_areTitlesBelow ? board : board + 1;
            const LineRange paragraph = m_areTitlesBelow ? lastParagraph(m_gaps[gap]) : firstParagraph(m_gaps[gap]);
            if (touchesUpper(gap, paragraph) != touchesLower(gap, paragraph))
                title = m_areTitlesBelow ? titleAbove(board) : titleBelow(board);
        }
        if (title == noLine)
            return {};
        const QStringView text = m_lines[title].text;
        const SokobanLine next = m_lines.value(title + 1);
        if (isNumbering(text) && next.kind == SokobanLine::Text && isQuoted(next.text))
            return text.toString() + ' ' + next.text.toString();
        return (isQuoted(text) ? text.sliced(1).chopped(1) : text).trimmed().toString();
    }

    /// A few words on the first line of the text.
    QString headline(qsizetype end) const {
        constexpr qsizetype longest = 50;
        const LineRange paragraph = firstParagraph({0, end});
        const SokobanLine line = paragraph.isEmpty() ? SokobanLine() : m_lines[paragraph.first];
        return line.kind == SokobanLine::Text && line.text.size() <= longest ? line.text.toString() : QString();
    }

    SokobanNotes notesIn(LineRange above, LineRange below) const {
        SokobanNotes notes;
        bool isSolutionOver = false;
        for (const LineRange range : {above, below}) {
            for (qsizetype at = range.first; at < range.end; ++at) {
                const SokobanLine& line = m_lines[at];
                QString* const value = line.kind == SokobanLine::Title       ? &notes.title
                                       : line.kind == SokobanLine::Author    ? &notes.author
                                       : line.kind == SokobanLine::Copyright ? &notes.copyright
                                                                             : nullptr;
                if (value && value->isEmpty())
                    *value = line.text.toString();
                if (line.kind == SokobanLine::Comment)
                    notes.comment.append(line.text.toString());
                if (line.kind == SokobanLine::Moves && !isSolutionOver)
                    notes.solution.append(line.text).append('\n');
                else
                    isSolutionOver = !notes.solution.isEmpty();
            }
        }
        return notes;
    }

    const SokobanLines& m_lines;
    qsizetype m_count;
    /// The lines before each board, and then those after the last.
    QList<LineRange> m_gaps;
    bool m_areTitlesBelow = false;
    /// Where the lines with “Title:” stand. In a text without them, neither is true.
    bool m_areKeysAbove = false;
    bool m_areKeysBelow = false;
};

} // namespace

FoundNotes notesOfBoards(SokobanLines lines, const QList<LineRange>& boards) {
    settleDoubtfulLines(lines, boards.size());
    return NotesFinder(lines, boards).notes();
}

} // namespace lc::puzzle
