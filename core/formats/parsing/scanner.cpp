#include "core/formats/parsing/scanner.h"

#include "core/formats/parsing/messages.h"

#include <cmath>

namespace lc::formats {
namespace {

bool isLineEnd(char16_t character) {
    return character == '\n' || character == '\r';
}

/// Word processors curl quotes, and not always the right way round.
bool closesQuote(char16_t opening, char16_t character) {
    if (opening == u'“' || opening == u'”' || opening == u'„')
        return character == u'”' || character == u'“';
    if (opening == u'‘')
        return character == u'’';
    return character == opening;
}

std::optional<QJsonValue> numberFrom(QStringView word) {
    constexpr int longestNumber = 400;
    if (word.size() > longestNumber || word.front().isLetter())
        return std::nullopt;
    bool isNumber = false;
    const bool isHexadecimal = word.size() > 2 && word[0] == '0' && word[1].toLower() == 'x';
    const qint64 whole = word.contains(u'.') ? 0 : word.toLongLong(&isNumber, isHexadecimal ? 16 : 10);
    if (isNumber)
        return whole;
    const double number = word.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional<QJsonValue>(number) : std::nullopt;
}

} // namespace

bool isBlank(char16_t character) {
    if (character < 0x80)
        return character == ' ' || (character >= '\t' && character <= '\r') || character == 0x1a;
    return QChar::isSpace(character) || QChar::category(character) == QChar::Other_Format;
}

QStringView withoutBlankEnds(QStringView text) {
    const char16_t* begin = text.utf16();
    const char16_t* end = begin + text.size();
    while (begin != end && isBlank(*begin))
        ++begin;
    while (begin != end && isBlank(end[-1]))
        --end;
    return {begin, end};
}

Scanner::Scanner(QStringView part, QStringView whole)
    : m_whole(whole), m_at(part.utf16()), m_end(part.utf16() + part.size()) {}

void Scanner::skipBlank() {
    do {
        while (m_at != m_end && isBlank(*m_at))
            ++m_at;
    } while (peek() == '/' && skipComment());
}

bool Scanner::skipComment() {
    const char16_t second = m_end - m_at > 1 ? m_at[1] : u'\0';
    if (second == '/') {
        m_at = std::find_if(m_at, m_end, isLineEnd);
    } else if (second != '*') {
        return false;
    } else if (const qsizetype close = ahead().indexOf(u"*/", 2); close >= 0) {
        m_at += close + 2;
    } else {
        fail(FormatStrings::tr("The comment that begins here is never closed."), ahead());
    }
    m_sawComment = true;
    return true;
}

bool Scanner::accept(char16_t character) {
    if (peek() != character)
        return false;
    ++m_at;
    skipBlank();
    return true;
}

bool Scanner::atQuote() const {
    const char16_t next = peek();
    return next == '"' || std::u16string_view(u"'`“”„‘").find(next) != std::u16string_view::npos;
}

std::optional<QStringView> Scanner::plainQuoted() {
    if (peek() != '"')
        return std::nullopt;
    const char16_t* const close =
        std::find_if(m_at + 1, m_end, [](char16_t c) { return c == '"' || c == '\\' || isLineEnd(c); });
    if (close == m_end || *close != '"')
        return std::nullopt;
    return QStringView(std::exchange(m_at, close + 1) + 1, close);
}

QString Scanner::quoted() {
    const QStringView start = ahead();
    const char16_t opening = *m_at++;
    QString text;
    const char16_t* run = m_at;
    while (!atEnd() && (opening == '`' || !isLineEnd(*m_at))) {
        const bool closes = closesQuote(opening, *m_at);
        if (!closes && *m_at != '\\') {
            ++m_at;
            continue;
        }
        text.append(QStringView(run, m_at++));
        if (closes)
            return text;
        appendEscape(text);
        run = m_at;
    }
    fail(withoutBlankEnds(ahead()).isEmpty()
             ? FormatStrings::tr("The input is cut short inside the text that begins here.")
             : FormatStrings::tr("The quote that opens here is not closed on its line."),
         start);
    return {};
}

void Scanner::appendEscape(QString& text) {
    if (atEnd())
        return;
    constexpr std::u16string_view letters = u"bfnrtv0";
    constexpr std::u16string_view meanings{u"\b\f\n\r\t\v\0", letters.size()};
    const char16_t letter = *m_at++;
    if (letter == 'u' && peek() == '{') {
        ++m_at;
        text.append(QChar::fromUcs4(hexadecimal(ahead().left(7).indexOf(u'}'))));
        skip(atEnd() ? 0 : 1);
    } else if (letter == 'u' || letter == 'x') {
        text.append(QChar(static_cast<char16_t>(hexadecimal(letter == 'u' ? 4 : 2))));
    } else if (isLineEnd(letter)) {
        skip(letter == '\r' && peek() == '\n' ? 1 : 0);
    } else {
        const size_t known = letters.find(letter);
        text.append(QChar(known == std::u16string_view::npos ? letter : meanings[known]));
    }
}

char32_t Scanner::hexadecimal(qsizetype digits) {
    if (digits > ahead().size()) {
        m_at = m_end;
        return 0;
    }
    bool isNumber = false;
    const uint value = ahead().first(std::max<qsizetype>(digits, 0)).toUInt(&isNumber, 16);
    if (!isNumber || value > QChar::LastValidCodePoint) {
        fail(FormatStrings::tr("This is not the hexadecimal number of a character."), ahead());
        return 0;
    }
    m_at += digits;
    return value;
}

QStringView Scanner::word() {
    const char16_t* begin = m_at;
    m_at = std::find_if_not(m_at, m_end, [](char16_t c) {
        return QChar::isLetterOrNumber(c) || c == '_' || c == '$' || c == '.' || c == '+' || c == '-';
    });
    return {begin, m_at};
}

QJsonValue Scanner::scalar() {
    const QStringView text = word();
    // A word at the very end may be the start of a longer one.
    if (text.isEmpty() || atEnd()) {
        failExpecting(text.isEmpty() ? FormatStrings::tr("a value") : FormatStrings::tr("the rest of it"));
        return {};
    }
    if (const std::optional<QJsonValue> number = numberFrom(text))
        return *number;
    const auto is = [&](QStringView name) { return text.compare(name, Qt::CaseInsensitive) == 0; };
    if (is(u"true") || is(u"false"))
        return is(u"true");
    if (!is(u"null") && !is(u"undefined") && !is(u"none"))
        fail(FormatStrings::tr("“%1” is not a value that JSON can hold. Text needs quotes around it.")
                 .arg(excerpt(text)),
             text);
    return {};
}

void Scanner::fail(const QString& message, QStringView place) {
    if (m_status)
        m_status = atCharacter(m_whole, place.utf16() - m_whole.utf16(), message);
    m_at = m_end;
}

void Scanner::failExpecting(const QString& expectation) {
    const QStringView place = ahead();
    if (atEnd()) {
        fail(FormatStrings::tr("The input is cut short: %1 should come next.").arg(expectation), place);
        return;
    }
    const QStringView line(m_at, std::find_if(m_at, m_end, isLineEnd));
    fail(FormatStrings::tr("Expected %1, but found “%2”.").arg(expectation, excerpt(line)), place);
}

} // namespace lc::formats
