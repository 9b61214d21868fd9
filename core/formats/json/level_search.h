#pragma once

#include "core/formats/parsing/loose_json.h"
#include "core/formats/parsing/read_result.h"
#include "core/formats/parsing/script_outline.h"

namespace lc::formats {

/// Gathers the levels, packs, replays and maps in JSON and in the literals of scripts, however they are kept: alone, in
/// lists, or under names in objects.
class LevelSearch {
public:
    /// Messages count lines and columns from the start of `text`, inside which all parts lie.
    explicit LevelSearch(QStringView text) : m_text(text) {}

    /// A part that is no script must be valid JSON.
    void addPart(QStringView part);
    /// The same for a part that is parsed already.
    void addParsed(QStringView part, const ParsedLooseJson& json, const ReadBudget& budget);
    void addScript(QStringView script);

    /// Whether there is anything to read, or a fault to tell.
    bool hasResult() const { return !m_status || !m_items.isEmpty(); }
    Result<ReadContents> read(const QString& folder);

private:
    struct Place {
        /// For a level that has no name.
        QString name;
        int depth = 0;
    };

    void addLiteral(const Literal& literal, const Place& place);
    void addInnerLiterals(const Literal& literal, const Place& place);
    void addValue(const QJsonValue& value, const Literal& literal, const QString& outerName);
    void addList(const QJsonArray& items, const Literal& literal, const QString& name);
    void addMembers(QJsonObject object, const Literal& literal, const QString& name);
    void addItem(const QJsonValue& value, const QString& name);
    /// With the fault that the parser finds in the part, if it finds one.
    void failIn(QStringView part);

    QStringView m_text;
    ReadBudget m_budget;
    Status m_status;
    QJsonArray m_items;
    /// Set once a level is found under a key.
    std::optional<QString> m_packName;
    QStringList m_leftOut;
    /// The text held more than the items.
    bool m_hadMore = false;
};

} // namespace lc::formats
