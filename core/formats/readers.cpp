#include "core/formats/readers.h"

#include "core/formats/json/level_search.h"
#include "core/formats/parsing/messages.h"
#include "core/formats/parsing/scanner.h"
#include "core/formats/share_code/run_code.h"
#include "core/formats/share_code/share_codes.h"
#include "core/formats/text/chat_text.h"
#include "core/formats/text/spreadsheet.h"
#include "core/formats/tiled/tiled_xml.h"
#include "core/formats/web/page.h"
#include "core/formats/writers.h"
#include "core/games/games.h"

namespace lc::formats {
namespace {

/// One input. A test that has to search it keeps what it found for the reader in its row.
class InputText {
public:
    InputText(const QString& text, const ReadOptions& options)
        : m_text(text), m_options(options), m_trimmed(withoutBlankEnds(text)) {
        if (beginsAsJson(text))
            m_json = parseLooseJson(text, text, m_jsonBudget);
    }

    bool isJsonWithLevel() {
        if (isValidJson())
            m_search.emplace(m_text).addParsed(m_text, **m_json, m_jsonBudget);
        return isValidJson() && m_search->hasResult();
    }

    /// Words may follow a level, and it may hold anything in its description, so this is settled before other forms.
    bool isLevelBeforeWords() {
        if (!isFaultyJson() || !m_trimmed.startsWith(u'{'))
            return false;
        const QList<QStringView> objects = bracedLevels(m_text);
        const QList<QStringView> rest = textAround(objects, m_text);
        const auto hasWords = [](QStringView words) { return !withoutBlankEnds(words).isEmpty(); };
        return std::any_of(rest.begin(), rest.end(), hasWords) && search(objects, m_text);
    }

    bool isFaultyLevelObject() { return isFaultyJson() && m_trimmed.startsWith(u'{') && mentionsLevel(m_text); }
    bool isPage() { return isOurPage(m_text); }
    bool isTmx() { return m_trimmed.startsWith(u'<') && holdsTiledXml(m_text); }
    bool hasFencedLevel() { return !isValidJson() && search(fencedLevels(message()), message()); }

    bool isScriptWithLevel() {
        if (isValidJson() || !isJavaScript())
            return false;
        m_search.emplace(m_text).addScript(m_text);
        return m_search->hasResult();
    }

    bool isFaultyLevelJson() { return isFaultyJson() && !isJavaScript() && mentionsLevel(m_text); }

    bool hasLevelAmongWords() {
        return !isValidJson() && !isMarkup(m_trimmed) && !isJavaScript() && search(bracedLevels(message()), message());
    }

    bool hasRunCode() { return !isValidJson() && holdsRunCode(m_text); }
    bool hasShareCode() { return !isMarkup(m_trimmed) && holdsShareCode(m_text); }

    bool hasTmxAmongWords() { return !isValidJson() && holdsTiledXml(m_text) && !isJavaScript(); }

    bool isSheet() {
        // A title may begin with a bracket, but then no list ends before a comma.
        const bool isJson =
            isValidJson() || (isFaultyJson() && (m_trimmed.startsWith(u'{') || m_trimmed.contains(u"],")));
        return !isJson && !isMarkup(m_trimmed) && isSpreadsheet(m_text, m_options.meanings) && !isJavaScript();
    }

    bool isTextFormatOfGame() {
        return !isValidJson() && findTextFormat([&](const TextFormat& format) {
            return format.isWholeOf(m_text) && format.isIn(m_text, m_options.meanings);
        });
    }

    bool hasTextFormatOfGame() {
        return findTextFormat(
            [&](const TextFormat& format) { return format.isIn(textFor(format), m_options.meanings); });
    }

    bool isSolution() {
        return !isValidJson() && !isMarkup(m_trimmed) && findTextFormat([&](const TextFormat& format) {
            return format.solutionFormat() && format.solutionFormat()->isIn(m_text);
        }) && !isJavaScript();
    }

    /// The fault lies inside the first object or list, so nothing can be said of what it was meant to hold.
    bool isFaultyFromTheStart() {
        if (!isFaultyJson() || (!m_trimmed.startsWith(u'{') && !m_trimmed.startsWith(u'[')))
            return false;
        const std::vector<Literal> literals = outlineOf(m_text);
        ReadBudget budget;
        return !parseLooseJson(literals.front().text, literals.front().text, budget);
    }

    Result<ReadContents> readFoundJson() { return m_search->read(m_options.folder); }
    Result<ReadContents> readWholeJson() {
        return (*m_json)->hadMore && isJavaScript() ? readScript() : readFoundJson();
    }

    /// Warns of a level that the rest of the message holds in another form.
    Result<ReadContents> readMessage() {
        Result<ReadContents> reading = readFoundJson();
        const auto holdsAnother = [](QStringView words) {
            return mentionsLevel(words) || holdsShareCode(words.toString());
        };
        if (reading && std::any_of(m_wordsAround.cbegin(), m_wordsAround.cend(), holdsAnother)) {
            reading->warnings.append(
                FormatStrings::tr("The words around the level hold another level or a share code, which "
                                  "was left out. Open that one by itself."));
        }
        return reading;
    }

    Result<ReadContents> readScript() {
        Result<ReadContents> reading = readFoundJson();
        if (reading && hasTextFormatOfGame()) {
            reading->warnings.append(
                FormatStrings::tr("The script also holds a text plan, which was left out. Open that one by itself."));
        }
        return reading;
    }

    Result<ReadContents> reportJsonFault() { return m_json->error(); }
    Result<ReadContents> readAsPage() { return readPage(m_text, m_budget); }
    Result<ReadContents> readAsTmx() { return readTiledXml(m_text, m_options.folder, m_budget); }
    Result<ReadContents> readAsShareCodes() { return readShareCodes(m_text, m_budget); }
    Result<ReadContents> readAsRunCode() { return readRunCode(m_text, m_budget); }
    Result<ReadContents> readAsSheet() { return readSpreadsheet(m_text, m_options.meanings); }
    Result<ReadContents> readAsTextFormat() { return m_textFormat->read(textFor(*m_textFormat), m_options.meanings); }
    Result<ReadContents> readWholeTextFormat() { return m_textFormat->read(m_text, m_options.meanings); }
    Result<ReadContents> readAsSolution() { return m_textFormat->solutionFormat()->read(m_text); }

private:
    template <typename Test>
    bool findTextFormat(Test applies) {
        for (const Game* game : allGames()) {
            for (const TextFormat* format : game->traits.formats.textFormats) {
                if (applies(*format)) {
                    m_textFormat = format;
                    return true;
                }
            }
        }
        return false;
    }

    bool isValidJson() const { return m_json && *m_json; }

    /// A label, such as the time in "[10:32] Ann:", only looks like the start of a list.
    bool isFaultyJson() const {
        const bool isLabel = m_trimmed.size() > 1 && m_trimmed[0] == '[' && m_trimmed[1].isLetterOrNumber();
        return m_json && !*m_json && !isLabel;
    }

    bool isJavaScript() {
        if (!m_isScript)
            m_isScript = isScript(m_text);
        return *m_isScript;
    }

    const QString& message() {
        if (!m_message)
            m_message = withoutQuoteMarks(m_text);
        return *m_message;
    }

    const QString& textFor(const TextFormat& format) {
        return !format.readsQuotedLines() && hasQuotedLines(m_text) ? message() : m_text;
    }

    bool search(const QList<QStringView>& parts, QStringView text) {
        m_search.emplace(text);
        for (const QStringView part : parts)
            m_search->addPart(part);
        m_wordsAround = textAround(parts, text);
        return m_search->hasResult();
    }

    const QString& m_text;
    const ReadOptions& m_options;
    QStringView m_trimmed;
    ReadBudget m_budget;
    /// All of the text as JSON, if it begins as that, and what is left of the budget after it.
    std::optional<Result<ParsedLooseJson>> m_json;
    ReadBudget m_jsonBudget;
    std::optional<bool> m_isScript;
    std::optional<QString> m_message;
    std::optional<LevelSearch> m_search;
    QList<QStringView> m_wordsAround;
    const TextFormat* m_textFormat = nullptr;
};

struct Reader {
    bool (InputText::*applies)();
    Result<ReadContents> (InputText::*read)();
};

/// The first row that applies gives the answer, even if that is an error. Forms that can hold any text in a
/// description come before those that are searched for among other text.
constexpr std::array readerTable{
    Reader{&InputText::isJsonWithLevel, &InputText::readWholeJson},
    Reader{&InputText::isLevelBeforeWords, &InputText::readMessage},
    Reader{&InputText::isFaultyLevelObject, &InputText::reportJsonFault},
    Reader{&InputText::isPage, &InputText::readAsPage},
    Reader{&InputText::isTmx, &InputText::readAsTmx},
    Reader{&InputText::isTextFormatOfGame, &InputText::readWholeTextFormat},
    Reader{&InputText::hasFencedLevel, &InputText::readMessage},
    Reader{&InputText::isScriptWithLevel, &InputText::readScript},
    Reader{&InputText::isFaultyLevelJson, &InputText::reportJsonFault},
    Reader{&InputText::hasLevelAmongWords, &InputText::readMessage},
    Reader{&InputText::hasRunCode, &InputText::readAsRunCode},
    Reader{&InputText::hasShareCode, &InputText::readAsShareCodes},
    Reader{&InputText::hasTmxAmongWords, &InputText::readAsTmx},
    Reader{&InputText::isSheet, &InputText::readAsSheet},
    Reader{&InputText::hasTextFormatOfGame, &InputText::readAsTextFormat},
    Reader{&InputText::isFaultyFromTheStart, &InputText::reportJsonFault},
    Reader{&InputText::isSolution, &InputText::readAsSolution},
};

} // namespace

std::optional<Result<ReadContents>> readByContent(const QString& text, const ReadOptions& options) {
    InputText input(text, options);
    for (const Reader& reader : readerTable) {
        if ((input.*reader.applies)())
            return (input.*reader.read)();
    }
    return std::nullopt;
}

bool isMarkup(QStringView text) {
    return text.startsWith(u"<!") || text.startsWith(u"<?") || text.startsWith(u"<html", Qt::CaseInsensitive);
}

} // namespace lc::formats
