#include "core/formats/parsing/script_outline.h"

#include "core/formats/parsing/messages.h"
#include "core/formats/parsing/read_budget.h"
#include "core/formats/parsing/script_tokens.h"
#include "core/formats/parsing/text_decoding.h"
#include "core/level/level.h"

#include <QRegularExpression>

namespace lc::formats {
namespace {

class OutlineBuilder {
public:
    explicit OutlineBuilder(QStringView script) : m_tokens(script), m_end(script.end()), m_open(1) {}

    std::vector<Literal> build() {
        for (QStringView token = m_tokens.next(); !token.isEmpty() && isWithinLimits(); token = m_tokens.next()) {
            if (isQuotedToken(token))
                addText(token);
            else
                addOther(token);
            m_beforeLast = std::exchange(m_last, token);
        }
        while (m_open.size() > 1)
            close(m_end, false);
        return std::move(m_open.front().inner);
    }

private:
    bool isWithinLimits() const {
        return m_open.size() <= limits::maxNesting + 1 && m_count <= ReadBudget::maxStructures;
    }
    static bool isAmong(QStringView token, QStringView marks) { return token.size() == 1 && marks.contains(token[0]); }

    void addText(QStringView token) {
        Literal& outer = m_open.back();
        const bool isValue = isAmong(m_last, u":");
        const auto hasKey = [&](QStringView key) { return m_key.size() <= 7 && folded(unquotedToken(m_key)) == key; };
        if (outer.title.isEmpty() && (outer.isList() || (isValue && (hasKey(u"name") || hasKey(u"title"))))) {
            outer.title = token;
        } else if (isValue && (hasLineEnd(token) || token.contains(u"\\n"))) {
            outer.inner.push_back({.text = token, .key = m_key, .isClosed = true});
            ++m_count;
        }
    }

    /// Without semicolons, a type that has no brackets ends at a call, an assignment, or the brace of an import.
    bool endsTypeDeclaration(QStringView token) {
        return isAmong(token, u"}") || (isAmong(token, u"(") && !isAmong(m_last, u"=|&<")) ||
               (isAmong(token, u"=") && std::exchange(m_typeHasEquals, true));
    }

    void addOther(QStringView token) {
        if (m_declaresType && endsTypeDeclaration(token))
            m_declaresType = false;
        if (isAmong(token, u"{[")) {
            const QStringView variable = isAmong(m_last, u"=(") ? std::exchange(m_variable, {}) : QStringView();
            m_open.push_back({.text = token, .key = std::exchange(m_key, {}), .variable = variable});
            ++m_count;
            if (std::exchange(m_declaresType, false) && m_typeDepth == 0)
                m_typeDepth = m_open.size();
        } else if (isAmong(token, u"}]") && m_open.size() > 1) {
            close(token.end(), true);
        } else if (isAmong(token, u":") && isAmong(m_beforeLast, u"{,") && m_open.back().isObject()) {
            m_key = m_last;
        } else if (isAmong(token, u",;")) {
            m_key = {};
            m_variable = token == u";" ? QStringView() : m_variable;
            m_declaresType = m_declaresType && token != u";";
        } else if ((m_last == u"interface" || m_last == u"type") && token.front().isUpper()) {
            m_declaresType = true;
            m_typeHasEquals = false;
        } else if (token == u"export" || token == u"function") {
            m_declaresType = false;
        } else if (m_last == u"const" || m_last == u"let" || m_last == u"var") {
            m_variable = token;
            m_declaresType = false;
        }
    }

    void close(const QChar* end, bool isClosed) {
        const bool isType = m_open.size() == m_typeDepth;
        Literal literal = std::move(m_open.back());
        m_open.pop_back();
        literal.text = QStringView(literal.text.begin(), end);
        literal.isClosed = isClosed;
        if (isType)
            m_typeDepth = 0;
        else
            m_open.back().inner.push_back(std::move(literal));
        m_key = {};
    }

    ScriptTokens m_tokens;
    const QChar* m_end;
    /// The first stands for the script itself.
    std::vector<Literal> m_open;
    int m_count = 0;
    /// TypeScript's `interface` and `type` have the keys of a level, and are left out.
    bool m_declaresType = false;
    bool m_typeHasEquals = false;
    size_t m_typeDepth = 0;
    QStringView m_last;
    QStringView m_beforeLast;
    QStringView m_key;
    QStringView m_variable;
};

QString asLevelName(QStringView token) {
    return leftCharacters(withWholeCharacters(unquotedToken(token)).trimmed(), limits::maxNameLength);
}

} // namespace

QString Literal::levelName(const QString& outerName) const {
    static const QStringList plainWords{"data", "default", "grid", "layout", "level", "map", "plan", "rows", "tiles"};
    const QString name = asLevelName(key);
    return plainWords.contains(folded(name)) ? outerName : name;
}

QString Literal::nameForInner(const QString& outerName) const {
    return isObject() && !title.isEmpty() ? asLevelName(title) : levelName(outerName);
}

std::vector<Literal> outlineOf(QStringView script) {
    return OutlineBuilder(script).build();
}

bool isScript(QStringView text) {
    static const QRegularExpression statement(
        R"((*ANYCRLF)^[\ \t]{0,99}+(?:
        (?:const|let|var)\s{1,9}(?:[\w$]{1,99}\s{0,9}(?::[^=\r\n]{1,99})?=|[\[{]) |
        export\s{1,9}(?:default|const|let|var|function|class|async)\b | export\s{0,9}\{ |
        import\s[^\r\n]{0,200}['"];?[\ \t]{0,9}$ | [(!;]{0,2}(?:async\s)?function\b[\s*\w$]{0,99}\( | \(\(\)\s?=> |
        (?:export\s)?(?:class|interface)\s[\w$\ ]{1,99}\{ |
        [\w$.]{1,99}(?:\[[^\]\r\n]{1,99}\])?\s{0,9}=\s{0,9}(?:[\w$.]{1,99}\()?[\[{] |
        module\.exports\b | ['"]use\ strict | <script\b ))",
        QRegularExpression::ExtendedPatternSyntaxOption | QRegularExpression::MultilineOption);
    return statement.match(text).hasMatch();
}

} // namespace lc::formats
