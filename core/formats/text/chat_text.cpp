#include "core/formats/text/chat_text.h"

#include "core/formats/parsing/game_formats.h"
#include "core/formats/parsing/scanner.h"
#include "core/games/games.h"

#include <QRegularExpression>

namespace lc::formats {
namespace {

/// Far more than a chat holds. What comes after them is taken as one part, which the parser then judges.
constexpr int maxParts = 10'000;

bool isAtLineEdge(QStringView text, qsizetype at, int step) {
    while (at >= 0 && at < text.size() && (text[at] == ' ' || text[at] == '\t'))
        at += step;
    return at < 0 || at >= text.size() || text[at] == '\n' || text[at] == '\r';
}

/// The next run of three or more backticks or tildes; empty at the end.
QStringView nextFence(QStringView text, qsizetype from) {
    const char16_t* const end = text.utf16() + text.size();
    for (const char16_t* at = text.utf16() + from; end - at >= 3; ++at) {
        if ((*at == '`' || *at == '~') && at[1] == *at && at[2] == *at)
            return {at, std::find_if(at, end, [&](char16_t other) { return other != *at; })};
    }
    return text.last(0);
}

/// Steps past a brace, and says whether a key follows it. In "Dear {name}" none does.
bool entersObject(Scanner& in) {
    in.accept('{');
    if (in.atQuote())
        return true;
    const bool hasWord = !in.word().isEmpty();
    in.skipBlank();
    return in.atEnd() || (hasWord && in.peek() == ':');
}

/// Stops after the brace that closes the object, or else at the end.
void leaveObject(Scanner& in) {
    for (int depth = 1; depth > 0;) {
        in.skipBlank();
        if (in.atEnd())
            return;
        if (in.plainQuoted())
            continue;
        if (in.atQuote()) {
            in.quoted();
            continue;
        }
        depth += in.peek() == '{' ? 1 : in.peek() == '}' ? -1 : 0;
        in.skip(1);
    }
}

} // namespace

bool continuesObject(QStringView after) {
    static const QRegularExpression member(R"(\A\s*(?:,\s*[\w$]+|,?\s*["'“‘][^\r\n]*?["'”’])\s*:)");
    constexpr qsizetype longest = 200;
    return member.match(after.left(longest)).hasMatch();
}

bool mentionsLevel(QStringView text) {
    static const QRegularExpression key = [] {
        QStringList own;
        for (const Game* game : allGames()) {
            for (const JsonFormat* format : game->traits.formats.jsonFormats)
                own += format->markerKeys();
        }
        const QString colon = R"([\s"'”’]{0,9}:\s{0,99})";
        return QRegularExpression(
            QString(R"(\b(?:(?:grid|inputs|layers)%1\[|(?:%2)%1(?:\{|\[\s{0,99}[\[{/])))").arg(colon, own.join('|')),
            QRegularExpression::CaseInsensitiveOption);
    }();
    return key.match(text).hasMatch();
}

QList<QStringView> fencedLevels(QStringView text) {
    const auto startOf = [&](QStringView fence) { return fence.data() - text.data(); };
    const auto endOf = [&](QStringView fence) { return startOf(fence) + fence.size(); };

    QList<QStringView> blocks;
    int count = 0;
    for (QStringView open = nextFence(text, 0); !open.isEmpty();) {
        qsizetype begin = endOf(open);
        while (begin < text.size() && text[begin].isLetterOrNumber())
            ++begin;
        // Backticks in the middle of a line are part of some description.
        QStringView close = ++count < maxParts ? nextFence(text, begin) : text.last(0);
        while (!close.isEmpty() && (close.front() != open.front() || (!isAtLineEdge(text, startOf(close) - 1, -1) &&
                                                                      !isAtLineEdge(text, endOf(close), 1)))) {
            close = nextFence(text, endOf(close));
        }
        if (const QStringView block = text.sliced(begin, startOf(close) - begin); mentionsLevel(block))
            blocks.append(block);
        open = nextFence(text, endOf(close));
    }
    return blocks;
}

QList<QStringView> bracedLevels(QStringView text) {
    QList<QStringView> objects;
    if (!mentionsLevel(text))
        return objects;
    Scanner in(text, text);
    for (qsizetype brace = text.indexOf(u'{'); brace >= 0; brace = in.ahead().indexOf(u'{')) {
        in.skip(brace);
        const QStringView rest = in.ahead();
        if (!entersObject(in))
            continue;
        leaveObject(in);
        if (objects.size() == maxParts || continuesObject(in.ahead()))
            in.skip(in.ahead().size());
        objects.append(rest.chopped(in.ahead().size()));
    }
    return std::any_of(objects.cbegin(), objects.cend(), mentionsLevel) ? objects : QList<QStringView>();
}

QList<QStringView> textAround(const QList<QStringView>& parts, QStringView text) {
    QList<QStringView> around;
    const QChar* from = text.begin();
    for (const QStringView part : parts)
        around.append(QStringView(std::exchange(from, part.end()), part.begin()));
    return around << QStringView(from, text.end());
}

bool hasQuotedLines(QStringView text) {
    static const QRegularExpression lines(R"((*ANYCRLF)^ {0,9}>(?: .*+\R|.*+\R {0,9}>.*+\R) {0,9}>)",
                                          QRegularExpression::MultilineOption);
    return text.contains(u'>') && lines.match(text).hasMatch();
}

QString withoutQuoteMarks(QString text) {
    if (!text.contains(u'>'))
        return text;
    bool inMargin = true;
    for (QChar& character : text) {
        if (inMargin && character == '>')
            character = ' ';
        inMargin = character == '\n' || character == '\r' || (inMargin && character == ' ');
    }
    return text;
}

} // namespace lc::formats
