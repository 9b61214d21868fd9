#include "core/games/puzzle/formats/sokoban_lines.h"

#include "core/formats/parsing/scanner.h"
#include "core/games/puzzle/formats/sokoban_board.h"

namespace lc::puzzle {

using namespace formats;

namespace {

using LineKind = SokobanLine::Kind;

constexpr std::array<std::pair<QStringView, LineKind>, 9> keptKeys{{{u"title", SokobanLine::Title},
                                                                    {u"name", SokobanLine::Title},
                                                                    {u"author", SokobanLine::Author},
                                                                    {u"authors", SokobanLine::Author},
                                                                    {u"copyright", SokobanLine::Copyright},
                                                                    {u"collection", SokobanLine::Collection},
                                                                    {u"set", SokobanLine::Collection},
                                                                    {u"comment", SokobanLine::Comment},
                                                                    {u"comments", SokobanLine::Comment}}};
/// How the other usual keys begin. A line with an unknown key may be a title, such as “Level 2: The Yard”.
constexpr std::array<QStringView, 22> noteKeys{
    u"date",   u"created", u"email",  u"e-mail",    u"web",     u"url",        u"homepage", u"http",
    u"moves",  u"pushes",  u"solver", u"optimizer", u"time",    u"difficulty", u"source",   u"note",
    u"licens", u"licenc",  u"size",   u"version",   u"comment", u"description"};
constexpr std::array<QStringView, 5> solutionHeadings{u"solution", u"best solution", u"snapshot", u"saved game",
                                                      u"lurd"};

template <typename Starts>
bool beginsWithAny(QStringView text, const Starts& starts) {
    return std::any_of(starts.begin(), starts.end(),
                       [&](QStringView start) { return text.startsWith(start, Qt::CaseInsensitive); });
}

/// What stands before a colon near the start of the line; empty if there is none.
QStringView keyOf(QStringView line) {
    constexpr qsizetype longest = 60;
    const qsizetype colon = line.left(longest).indexOf(u':');
    return colon < 0 ? QStringView() : withoutBlankEnds(line.first(colon));
}

QStringView valueOf(QStringView line) {
    return withoutBlankEnds(line.sliced(line.indexOf(u':') + 1));
}

bool beginsCommentBlock(QStringView line) {
    return keyOf(line).compare(u"comment", Qt::CaseInsensitive) == 0;
}

bool endsCommentBlock(QStringView line) {
    return beginsWithAny(withoutBlankEnds(line), std::array<QStringView, 2>{u"comment-end", u"comment_end"});
}

bool isRunLengthMark(QChar character) {
    return (character >= '0' && character <= '9') || character == '(' || character == ')';
}

bool hasWord(QStringView line) {
    int letters = 0;
    return std::any_of(line.begin(), line.end(), [&](QChar character) {
        letters = character.isLetter() && !tileOfSokobanCharacter(character) ? letters + 1 : 0;
        return letters == 3;
    });
}

/// Text unless the line, which is not blank, has the look of a row.
LineKind kindAsRow(QStringView line) {
    const bool hasWall = line.contains(u'#');
    // “#3” and “(#3)” number a level.
    const bool endsInNumber =
        line.back().isDigit() || (line.size() > 1 && line.back() == ')' && line.last(2)[0].isDigit());
    const bool isClean = std::all_of(line.begin(), line.end(), [](QChar c) {
        return tileOfSokobanCharacter(c) || isRunLengthMark(c) || c == '|' || isBlank(c.unicode());
    });
    if (isClean && !endsInNumber && (hasWall || !line.front().isDigit()))
        return hasWall ? SokobanLine::Row : SokobanLine::RowWithoutWall;
    if (!hasWall)
        return SokobanLine::Text;
    const bool beginsAsRow = line.front() == '#' || line.contains(u'|');
    const bool isFramed = beginsAsRow && line.back() == '#';
    const bool hasPieces = line.count(u'#') > 2 || line.contains(u'$') || line.contains(u'@');
    const bool isNearlyRow = (line.back() == '#' || (beginsAsRow && hasPieces)) && !hasWord(line);
    return isFramed || isNearlyRow ? SokobanLine::FaultyRow : SokobanLine::Text;
}

/// A solution with a slip of the hand must not pass for words, which would be left out.
bool looksLikeMoves(QStringView line) {
    qsizetype letters = 0;
    qsizetype others = 0;
    for (const QChar character : line) {
        letters += character.isLetter() && isMovesCharacter(character) ? 1 : 0;
        others += isMovesCharacter(character) ? 0 : 1;
    }
    constexpr qsizetype longestWord = 12;
    const bool isWord = others > 0 && line.size() <= longestWord && line.front().isUpper() &&
                        std::none_of(line.begin() + 1, line.end(), [](QChar c) { return c.isUpper(); });
    return letters > 0 && letters >= 4 * others && !isWord;
}

SokobanLine lineOfWords(QStringView words) {
    const QStringView key = keyOf(words);
    if (key.isEmpty())
        return {looksLikeMoves(words) ? SokobanLine::Moves : SokobanLine::Text, words};
    for (const auto& [known, kind] : keptKeys) {
        if (key.compare(known, Qt::CaseInsensitive) == 0)
            return {kind, valueOf(words)};
    }
    const bool isSolution = beginsWithAny(key, solutionHeadings);
    if ((isSolution || key.compare(u"moves", Qt::CaseInsensitive) == 0) && looksLikeMoves(valueOf(words)))
        return {SokobanLine::Moves, valueOf(words), true};
    return {isSolution || beginsWithAny(key, noteKeys) ? SokobanLine::Note : SokobanLine::Text, words};
}

bool isFence(QStringView line) {
    const QStringView trimmed = withoutBlankEnds(line);
    return trimmed.startsWith(u"```") || trimmed.startsWith(u"~~~");
}

/// Without the “>” that a reply puts before it, each with its space.
QStringView withoutReplyMarks(QStringView line) {
    while (line.startsWith(u'>'))
        line = line.sliced(line.startsWith(u"> ") ? 2 : 1);
    return line;
}

SokobanLine classified(QStringView line) {
    QStringView trimmed = withoutBlankEnds(line);
    if (trimmed.isEmpty() || trimmed.startsWith(u"::") || isFence(trimmed))
        return {};
    if (trimmed.front() == ';') {
        while (trimmed.startsWith(u';'))
            trimmed = withoutBlankEnds(trimmed.sliced(1));
        const bool saysSomething = std::any_of(trimmed.begin(), trimmed.end(),
                                               [](QChar c) { return c.isLetterOrNumber() || c.isSurrogate(); });
        SokobanLine words = saysSomething ? lineOfWords(trimmed) : SokobanLine();
        words.isRemark = !words.hasKey;
        return words;
    }
    // A comment may follow a row, and a fence may close on the last one.
    QStringView row = trimmed.left(trimmed.indexOf(u';'));
    row = withoutBlankEnds(row.left(row.indexOf(u"::")));
    row.chop(row.endsWith(u"```") ? 3 : 0);
    if (const LineKind kind = kindAsRow(row); kind != SokobanLine::Text)
        return {kind, QStringView(line.begin(), row.end())};
    return lineOfWords(looksLikeMoves(row) ? row : trimmed);
}

QList<QStringView> rawLinesOf(QStringView text) {
    QList<QStringView> lines;
    const char16_t* const end = text.utf16() + text.size();
    for (const char16_t* begin = text.utf16(); begin < end && lines.size() <= maxSokobanLines;) {
        const char16_t* stop = begin;
        while (stop != end && *stop != '\n' && *stop != '\r')
            ++stop;
        lines.append(QStringView(begin, stop));
        begin = stop == end ? end : stop + (QStringView(stop, end).startsWith(u"\r\n") ? 2 : 1);
    }
    return lines;
}

/// Mail, and line ends that were converted twice, put an empty line after each line.
QList<QStringView> singleSpaced(const QList<QStringView>& lines) {
    const auto isFilled = [](QStringView line) { return !withoutBlankEnds(line).isEmpty(); };
    QList<QStringView> single;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        const bool followsText = at > 0 && isFilled(lines[at - 1]);
        if (followsText && isFilled(lines[at]))
            return lines;
        if (!followsText)
            single.append(lines[at]);
    }
    return single;
}

/// The line that ends the block of comment which `first` begins, or `first` if the comment is that one line.
qsizetype endOfComment(const QList<QStringView>& lines, qsizetype first) {
    for (qsizetype at = first + 1; at < lines.size() && !beginsCommentBlock(lines[at]); ++at) {
        if (endsCommentBlock(lines[at]))
            return at;
    }
    return first;
}

/// The words above a solution are its heading, and no title of a board.
void markSolutionHeadings(SokobanLines& lines) {
    SokobanLine* previous = nullptr;
    for (SokobanLine& line : lines) {
        if (line.kind == SokobanLine::Moves && previous && previous->kind == SokobanLine::Text &&
            beginsWithAny(previous->text, solutionHeadings))
            previous->kind = SokobanLine::Note;
        previous = line.kind == SokobanLine::Blank ? previous : &line;
    }
}

/// One word between two lines of moves is a spoilt line of the same solution, and does not end it.
void markSpoiltMoves(SokobanLines& lines) {
    for (qsizetype at = 1; at + 1 < lines.size(); ++at) {
        if (lines[at].kind == SokobanLine::Text && lines[at - 1].kind == SokobanLine::Moves &&
            lines[at + 1].kind == SokobanLine::Moves && !lines[at].isRemark && !lines[at].text.contains(u' '))
            lines[at].kind = SokobanLine::Moves;
    }
}

} // namespace

bool isCommentBlockMark(QStringView line) {
    return beginsCommentBlock(line) || endsCommentBlock(line);
}

bool isMovesCharacter(QChar character) {
    // A saved game marks with a star how far it has been played.
    constexpr std::u16string_view letters = u"lurdLURD*";
    return letters.find(character.unicode()) != std::u16string_view::npos || isRunLengthMark(character) ||
           isBlank(character.unicode());
}

SokobanLines sokobanLinesOf(QStringView text) {
    QList<QStringView> raw = rawLinesOf(text);
    if (raw.size() <= maxSokobanLines)
        raw = singleSpaced(raw);
    SokobanLines lines;
    lines.reserve(raw.size());
    int fences = 0;
    for (qsizetype at = 0; at < raw.size(); ++at) {
        const QStringView line = withoutReplyMarks(raw[at]);
        fences += isFence(line) ? 1 : 0;
        lines.append(classified(line));
        lines.last().isOutsideFences = fences % 2 == 0;
        if (lines.last().kind != SokobanLine::Comment || !beginsCommentBlock(raw[at]))
            continue;
        if (const qsizetype end = endOfComment(raw, at); end > at) {
            lines.last().kind = lines.last().text.isEmpty() ? SokobanLine::Note : SokobanLine::Comment;
            while (++at < end)
                lines.append({SokobanLine::Comment, raw[at]});
            lines.append({SokobanLine::Note, raw[end]});
        }
    }
    for (SokobanLine& line : lines)
        line.isOutsideFences = line.isOutsideFences && fences > 0;
    markSolutionHeadings(lines);
    markSpoiltMoves(lines);
    return lines;
}

} // namespace lc::puzzle
