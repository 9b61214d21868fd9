#include "core/formats/parsing/script_tokens.h"

#include <array>

namespace lc::formats {
namespace {

constexpr int maxTemplateDepth = 16;

qsizetype lengthOfLine(QStringView text) {
    return std::find_if(text.begin(), text.end(), [](QChar c) { return c == '\n' || c == '\r'; }) - text.begin();
}

qsizetype lengthOfRegularExpression(QStringView text) {
    bool inClass = false;
    qsizetype at = 1;
    for (; at < text.size() && text[at] != '\n' && text[at] != '\r'; ++at) {
        if (text[at] == '/' && !inClass)
            return at + 1;
        inClass = text[at] == '[' || (inClass && text[at] != ']');
        at += text[at] == '\\' ? 1 : 0;
    }
    return std::min(at, text.size());
}

bool isKeywordBeforeValue(QStringView word) {
    constexpr std::array<QStringView, 11> keywords{u"return", u"case",    u"else", u"in",     u"of",   u"throw",
                                                   u"typeof", u"default", u"from", u"import", u"yield"};
    return std::find(keywords.begin(), keywords.end(), word) != keywords.end();
}

} // namespace

QStringView ScriptTokens::next() {
    m_in.skipBlank();
    const QStringView rest = m_in.ahead();
    if (m_in.atEnd())
        return rest;
    if (atText())
        m_in.skip(lengthOfText());
    else if (atRegularExpression())
        m_in.skip(lengthOfRegularExpression(rest));
    else if (m_in.word().isEmpty())
        m_in.skip(1);
    m_beforeLast = std::exchange(m_last, rest.chopped(m_in.ahead().size()));
    return m_last;
}

bool ScriptTokens::atText() const {
    // The apostrophe of "Don't", in JSX or in the words around a script, opens nothing.
    const bool endsWord = m_last.size() > 1 && m_last.end() == m_in.ahead().begin() && m_last.back().isLetter();
    return m_in.atQuote() && !(m_in.peek() == '\'' && endsWord && !isKeywordBeforeValue(m_last));
}

bool ScriptTokens::atRegularExpression() const {
    return m_in.peek() == '/' && ((m_last.size() == 1 && QStringView(u"(,=:[!&|?{;").contains(m_last[0])) ||
                                  (m_last == u">" && m_beforeLast == u"=") || isKeywordBeforeValue(m_last));
}

qsizetype ScriptTokens::lengthOfText() const {
    const QStringView text = m_in.ahead();
    const QChar quote = text.front();
    if (quote != '"' && quote != '\'' && quote != '`') {
        Scanner curled(text, text);
        curled.quoted();
        return curled.status() ? text.size() - curled.ahead().size() : lengthOfLine(text);
    }
    for (qsizetype at = 1; at < text.size(); ++at) {
        if (text[at] == quote)
            return at + 1;
        if (quote != '`' && (text[at] == '\n' || text[at] == '\r'))
            return at;
        if (text[at] == '\\')
            at += text.sliced(at).startsWith(u"\\\r\n") ? 2 : 1;
        else if (quote == '`' && text[at] == '$' && text.sliced(at).startsWith(u"${") && m_depth < maxTemplateDepth)
            at += lengthOfSubstitution(text.sliced(at + 1));
    }
    return text.size();
}

/// From the brace of a template's “${” to the one that closes it.
qsizetype ScriptTokens::lengthOfSubstitution(QStringView text) const {
    ScriptTokens inner(text, m_depth + 1);
    QStringView token = inner.next();
    for (int open = 1; open > 0 && !token.isEmpty();) {
        token = inner.next();
        open += token == u"{" ? 1 : token == u"}" ? -1 : 0;
    }
    return token.end() - text.begin();
}

bool isQuotedToken(QStringView token) {
    return token.size() > 1 && Scanner(token, token).atQuote();
}

QString unquotedToken(QStringView token) {
    Scanner in(token, token);
    return in.atQuote() ? in.quoted() : token.toString();
}

bool hasLineEnd(QStringView text) {
    return lengthOfLine(text) < text.size();
}

} // namespace lc::formats
