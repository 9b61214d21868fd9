#include "core/formats/parsing/loose_json.h"

#include "core/formats/parsing/messages.h"
#include "core/formats/parsing/scanner.h"
#include "core/level/limits.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <array>
#include <map>

namespace lc::formats {
namespace {

constexpr int maxListLength = 500'000;
constexpr int maxObjectKeys = 10'000;
/// Shorter values count against the budget.
constexpr int shortestName = 4;

/// The length of the JavaScript at the start of the text that only names or exports a literal.
qsizetype statementLength(QStringView text) {
    static const QRegularExpression statement(R"(\A(?:
        (?:export\s+)?(?:const|let|var)\s+[\w$]+\s*(?::[^=\r\n]+)?= | export\s+default(?:\s+[\w$]+)? |
        export\s*\{[\w$,\s]*\} | module\.exports\s*=(?:\s*[\w$]+)? | [\w$.]+\s*=(?=\s*[\[{]) |
        as\s+const\b | import\s[^\r\n;]+ | ['"]use\ strict['"] ))",
                                              QRegularExpression::ExtendedPatternSyntaxOption);
    constexpr qsizetype longest = 200;
    return statement.match(text.left(longest).toString()).capturedLength();
}

/// The length of the list at the start of the text, if it is short enough for a board's side and holds nothing but
/// quoted names of letters and digits. Otherwise 0.
qsizetype lengthOfPlainRow(QStringView text) {
    const char16_t* const end = text.utf16() + text.size();
    const auto isBetween = [](char16_t c) { return c == ',' || c == ' ' || c == '\n' || c == '\r' || c == '\t'; };
    const auto isInName = [](char16_t c) {
        return ((c | 0x20U) >= 'a' && (c | 0x20U) <= 'z') || (c >= '0' && c <= '9');
    };
    const char16_t* at = text.utf16();
    for (int names = 0; names <= limits::maxBoardSide; ++names) {
        at = std::find_if_not(at + 1, end, isBetween);
        if (at == end || *at != '"')
            return at != end && *at == ']' ? at + 1 - text.utf16() : 0;
        const char16_t* const name = at + 1;
        at = std::find_if_not(name, end, isInName);
        if (at == end || *at != '"' || at - name < shortestName)
            return 0;
    }
    return 0;
}

class LooseParser {
public:
    LooseParser(QStringView part, QStringView whole, ReadBudget& budget) : m_in(part, whole), m_budget(budget) {}

    Result<ParsedLooseJson> parse() {
        ParsedLooseJson json;
        for (m_in.skipBlank(); !m_in.atEnd(); m_in.skipBlank()) {
            if (m_in.accept(';') || m_in.accept(','))
                continue;
            countStructure();
            const bool isContainer = m_in.peek() == '{' || m_in.peek() == '[';
            if (const qsizetype length = isContainer ? 0 : statementLength(m_in.ahead()); length > 0) {
                m_in.skip(length);
                json.hadMore = true;
            } else if (isContainer || m_in.atQuote()) {
                json.values.append(value(1, 0));
            } else {
                m_in.failExpecting(json.values.isEmpty() ? FormatStrings::tr("“{” or “[”")
                                                         : FormatStrings::tr("the end of the input"));
            }
        }
        if (!m_in.status())
            return m_in.status().error();
        json.hadMore = json.hadMore || m_in.sawComment();
        return json;
    }

private:
    /// `gridDepth` is how many lists, from this one inwards, are sides of a board.
    QJsonValue value(int depth, int gridDepth) {
        QJsonValue found;
        if (m_in.peek() != '{' && m_in.peek() != '[')
            found = leaf();
        else if (depth > limits::maxNesting)
            m_in.fail(nestedTooDeep().message, m_in.ahead());
        else
            found = m_in.peek() == '{' ? QJsonValue(object(depth)) : QJsonValue(list(depth, gridDepth));
        m_in.skipBlank();
        return found;
    }

    QJsonValue leaf() {
        const std::optional<QStringView> plain = m_in.plainQuoted();
        if (plain && plain->size() >= shortestName)
            return valueOfName(*plain);
        const bool isText = plain || m_in.atQuote();
        const QString text = plain ? plain->toString() : isText ? m_in.quoted() : QString();
        check(text.size() >= shortestName || --m_budget.smallValues >= 0, ReadBudget::maxSmallValues,
              QT_TRANSLATE_NOOP("Formats", "The input is over the limit of %1 numbers and other short values."));
        return isText ? text : m_in.scalar();
    }

    /// A grid repeats a few names, and making a value costs far more than finding it again.
    QJsonValue valueOfName(QStringView name) {
        auto& [heldName, held] = m_names.at(qHash(name) % m_names.size());
        if (heldName != name) {
            heldName = name;
            held = name.toString();
        }
        return held;
    }

    /// Qt's own parser builds a list several times as fast as appending does, and a grid is nearly all such rows.
    std::optional<QJsonArray> rowOfNames() {
        const QStringView row = m_in.ahead().first(lengthOfPlainRow(m_in.ahead()));
        const QJsonDocument names = row.isEmpty() ? QJsonDocument() : QJsonDocument::fromJson(row.toLatin1());
        if (!names.isArray())
            return std::nullopt;
        countStructure();
        if (m_in.status())
            m_in.skip(row.size());
        return names.array();
    }

    QJsonArray list(int depth, int gridDepth) {
        if (const std::optional<QJsonArray> row = gridDepth == 1 ? rowOfNames() : std::nullopt)
            return *row;
        QJsonArray items;
        int count = 0;
        eachItem('[', ']', [&] {
            if (++count > limits::maxBoardSide && gridDepth > 0)
                m_in.fail(boardTooLarge().message, m_in.ahead());
            check(count <= maxListLength, maxListLength,
                  QT_TRANSLATE_NOOP("Formats", "A list is over the limit of %1 items."));
            items.append(value(depth + 1, gridDepth - 1));
        });
        return items;
    }

    QJsonObject object(int depth) {
        // Sorted first, since QJsonObject takes keys quickly only at its end.
        std::map<QString, QJsonValue> members;
        eachItem('{', '}', [&] {
            countStructure();
            check(members.size() < maxObjectKeys, maxObjectKeys,
                  QT_TRANSLATE_NOOP("Formats", "An object is over the limit of %1 keys."));
            const QStringView place = m_in.ahead();
            const QString name = key();
            const bool isGrid = QStringView(name).trimmed().compare(u"grid", Qt::CaseInsensitive) == 0;
            const QJsonValue member = value(depth + 1, isGrid ? 2 : 0);
            if (const auto [held, isNew] = members.emplace(name, member); !isNew && held->second != member)
                m_in.fail(FormatStrings::tr("The key “%1” is given twice, with different values.").arg(excerpt(name)),
                          place);
        });
        QJsonObject result;
        for (const auto& [name, member] : members)
            result.insert(name, member);
        return result;
    }

    QString key() {
        const QStringView place = m_in.ahead();
        const bool isQuoted = m_in.atQuote();
        QString name = isQuoted ? m_in.quoted() : m_in.word().toString();
        if (!isQuoted && name.isEmpty())
            m_in.failExpecting(FormatStrings::tr("a key"));
        if (!isQuoted && name.startsWith(u"..."))
            m_in.fail(FormatStrings::tr("“%1” is code, and no code is run. Write out its keys.").arg(excerpt(name)),
                      place);
        m_in.skipBlank();
        if (!m_in.accept(':'))
            m_in.failExpecting(FormatStrings::tr("“:”"));
        return name;
    }

    template <typename ReadItem>
    void eachItem(char16_t open, char16_t close, ReadItem readItem) {
        countStructure();
        m_in.accept(open);
        while (m_in.status() && !m_in.accept(close)) {
            readItem();
            if (!m_in.accept(',') && m_in.peek() != close)
                m_in.failExpecting(FormatStrings::tr("“,” or “%1”").arg(QChar(close)));
        }
    }

    void countStructure() {
        check(--m_budget.structures >= 0, ReadBudget::maxStructures,
              QT_TRANSLATE_NOOP("Formats", "The input is over the limit of %1 lists, objects and keys."));
    }

    void check(bool isWithin, int limit, const char* message) {
        if (!isWithin)
            m_in.fail(FormatStrings::tr(message).arg(limit), m_in.ahead());
    }

    Scanner m_in;
    ReadBudget& m_budget;
    std::array<std::pair<QStringView, QJsonValue>, 128> m_names;
};

} // namespace

Result<ParsedLooseJson> parseLooseJson(QStringView part, QStringView whole, ReadBudget& budget) {
    return LooseParser(part, whole, budget).parse();
}

Result<QJsonObject> parseLooseObject(QStringView text, ReadBudget& budget) {
    const Result<ParsedLooseJson> json = parseLooseJson(text, text, budget);
    if (!json)
        return json.error();
    if (json->values.size() != 1 || !json->values.first().isObject())
        return Error{FormatStrings::tr("Expected one JSON object, but found “%1”.").arg(excerpt(text))};
    return json->values.first().toObject();
}

bool beginsAsJson(QStringView text) {
    Scanner in(text, text);
    in.skipBlank();
    return !in.status() || in.peek() == '{' || in.peek() == '[' || statementLength(in.ahead()) > 0;
}

} // namespace lc::formats
