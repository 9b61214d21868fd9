#include "core/formats/json/level_search.h"

#include "core/formats/json/json_kind.h"
#include "core/formats/json/pack_json.h"
#include "core/formats/json/replay_json.h"
#include "core/formats/parsing/messages.h"
#include "core/formats/parsing/script_tokens.h"
#include "core/formats/text/chat_text.h"
#include "core/formats/tiled/tiled_reader.h"

namespace lc::formats {
namespace {

/// Each block of a script is tried as JSON before those inside it are, so this bounds the passes over the text.
constexpr int maxBlockDepth = 12;

/// Braces around a single list would copy it.
QJsonArray listOfOne(const QJsonValue& value) {
    QJsonArray list;
    list.append(value);
    return list;
}

/// Whether levels lie deeper in the value than in a plain list.
bool holdsNestedLevel(const QJsonValue& value) {
    const auto isContainer = [](const QJsonValue& one) { return kindOf(one) == JsonKind::Other && holdsLevel(one); };
    if (!value.isArray() || kindOf(value) != JsonKind::Other)
        return isContainer(value);
    const QJsonArray items = value.toArray();
    return std::any_of(items.begin(), items.end(), isContainer);
}

/// The keys and brackets of a literal that cannot be parsed, which are enough to tell what it is meant to be.
QJsonValue skeletonOf(const Literal& literal, int depth = 3) {
    constexpr size_t enough = 64;
    QJsonArray items;
    QJsonObject members;
    for (size_t index = 0; depth > 1 && index < std::min(literal.inner.size(), enough); ++index) {
        const Literal& inner = literal.inner[index];
        if (literal.isList())
            items.append(skeletonOf(inner, depth - 1));
        else if (!inner.key.isEmpty())
            members.insert(unquotedToken(inner.key), skeletonOf(inner, depth - 1));
    }
    if (literal.isObject())
        return members;
    const QJsonValue first = literal.title.isEmpty() ? QJsonValue() : unquotedToken(literal.title);
    return items.isEmpty() ? QJsonArray{first, first} : items;
}

Result<ReadContents> readJsonObject(const QJsonObject& object, const QString& folder, ReadBudget& budget) {
    switch (kindOfFile(object)) {
    case JsonKind::Replay:
        return readReplay(object);
    case JsonKind::Solution:
        return readReplay(Fields(object).take("replay").toObject());
    case JsonKind::Pack:
        return readPack(object);
    case JsonKind::TiledMap:
        return readTiledMap(object, folder, budget);
    case JsonKind::TiledTileset:
        return tilesetInsteadOfMap();
    case JsonKind::OtherGrid:
        return fileHoldsNoLevel(FormatStrings::tr("Its “grid” does not hold the names of tiles."));
    case JsonKind::Level:
    case JsonKind::LevelWithoutGrid:
    case JsonKind::LevelRecord:
    case JsonKind::Other:
        break;
    }
    return readLevelList({object});
}

} // namespace

void LevelSearch::addPart(QStringView part) {
    if (!m_status)
        return;
    ReadBudget budget = m_budget;
    // Counting lines for a message takes a pass over the whole text, so it is left until the fault is certain.
    const Result<ParsedLooseJson> json = parseLooseJson(part, part, budget);
    if (json)
        addParsed(part, *json, budget);
    else if (isScript(part))
        addScript(part);
    else
        failIn(part);
}

void LevelSearch::addParsed(QStringView part, const ParsedLooseJson& json, const ReadBudget& budget) {
    const bool hasMore = json.hadMore || part.size() < m_text.size();
    if (std::any_of(json.values.begin(), json.values.end(), holdsNestedLevel)) {
        // Only the text has the order of an object's keys.
        addScript(part);
        return;
    }
    m_budget = budget;
    m_hadMore = m_hadMore || hasMore || json.values.size() != 1 || !json.values[0].isObject();
    QJsonArray items;
    const bool isWholeFile = json.values.size() == 1 && (!json.hadMore || !isScript(part));
    bool hasAny = false;
    for (const auto& value : json.values) {
        const bool isList = value.isArray() && kindOf(value) == JsonKind::Other;
        const QJsonArray inner = isList ? value.toArray() : listOfOne(value);
        const bool isOurs = std::any_of(inner.begin(), inner.end(), [&](const QJsonValue& item) {
            return (isWholeFile && !isList ? kindOfFile(item) : kindOf(item)) != JsonKind::Other;
        });
        hasAny = hasAny || isOurs;
        // A script or a message may hold other values. In a file of levels alone, each must be one.
        for (qsizetype index = 0; index < inner.size() && (isOurs || !hasMore); ++index)
            items.append(inner[index]);
    }
    for (qsizetype index = 0; index < items.size() && hasAny; ++index)
        addItem(items[index], {});
}

void LevelSearch::addScript(QStringView script) {
    m_hadMore = true;
    for (const Literal& literal : outlineOf(script)) {
        const qsizetype before = m_items.size();
        addLiteral(literal, {});
        const bool hasLevel = m_items.size() > before;
        if (m_status && !literal.isClosed && (!m_items.isEmpty() || mentionsLevel(literal.text))) {
            m_status =
                atCharacter(m_text, literal.text.begin() - m_text.begin(),
                            FormatStrings::tr("The input is cut short: the bracket that opens here is never closed."));
        }
        if (hasLevel && continuesObject({literal.text.end(), script.end()}))
            failIn({literal.text.begin(), script.end()});
    }
}

void LevelSearch::addLiteral(const Literal& literal, const Place& place) {
    if (!m_status || (!literal.isObject() && !literal.isList()))
        return;
    const qsizetype before = m_items.size();
    ReadBudget budget = m_budget;
    if (const Result<ParsedLooseJson> json = parseLooseJson(literal.text, literal.text, budget)) {
        m_budget = budget;
        addValue(json->values.at(0), literal, place.name);
    } else if (const JsonKind kind = kindOf(skeletonOf(literal));
               (kind != JsonKind::Other && kind != JsonKind::Pack) ||
               (place.depth == maxBlockDepth && mentionsLevel(literal.text))) {
        failIn(literal.text);
    } else if (place.depth < maxBlockDepth) {
        addInnerLiterals(literal, {literal.nameForInner(place.name), place.depth + 1});
    }
    if (m_items.size() > before && !literal.key.isEmpty())
        m_packName = m_packName.value_or(QString());
    if (m_items.size() > before + 1 && m_packName)
        m_packName =
            literal.title.isEmpty() || literal.isList() ? literal.variable.toString() : literal.nameForInner({});
}

void LevelSearch::addInnerLiterals(const Literal& literal, const Place& place) {
    QStringList others;
    bool hasLevel = false;
    for (const Literal& inner : literal.inner) {
        const qsizetype before = m_items.size();
        addLiteral(inner, place);
        if (inner.key.isEmpty() && !literal.isList())
            continue;
        if (m_items.size() > before)
            hasLevel = true;
        else
            others.append(inner.key.isEmpty() ? excerpt(inner.text) : excerpt(unquotedToken(inner.key)));
    }
    // What stands beside levels may be one that only running the script would give.
    if (hasLevel)
        m_leftOut += others;
}

void LevelSearch::addValue(const QJsonValue& value, const Literal& literal, const QString& outerName) {
    const JsonKind kind = kindOf(value);
    if (kind == JsonKind::LevelRecord)
        addItem(Fields(value.toObject()).take("level"), literal.nameForInner(outerName));
    else if (kind != JsonKind::Other)
        addItem(value, literal.levelName(outerName));
    else if (value.isArray() && holdsLevel(value))
        addList(value.toArray(), literal, literal.levelName(outerName));
    else if (holdsLevel(value))
        addMembers(value.toObject(), literal, literal.nameForInner(outerName));
}

void LevelSearch::addList(const QJsonArray& items, const Literal& literal, const QString& name) {
    const bool isOfLevels =
        std::any_of(items.begin(), items.end(), [](const QJsonValue& item) { return kindOf(item) == JsonKind::Level; });
    // An entry of a Map.
    if (items.size() == 2 && items[0].isString() && isOfLevels) {
        m_packName = m_packName.value_or(QString());
        addItem(items[1], leftCharacters(items[0].toString(), limits::maxNameLength));
        return;
    }
    auto inner = literal.inner.begin();
    for (const auto& item : items) {
        const qsizetype before = m_items.size();
        if ((item.isObject() || item.isArray()) && inner != literal.inner.end())
            addValue(item, *inner++, name);
        if (isOfLevels && m_items.size() == before)
            addItem(item, {});
    }
}

void LevelSearch::addMembers(QJsonObject object, const Literal& literal, const QString& name) {
    m_packName = m_packName.value_or(QString());
    for (const Literal& inner : literal.inner) {
        const QString key = unquotedToken(inner.key);
        const QJsonValue member = object.take(key);
        const qsizetype before = m_items.size();
        addValue(member, inner, name);
        if (m_items.size() == before && (member.isObject() || member.isArray()))
            m_leftOut.append(excerpt(key));
    }
}

void LevelSearch::addItem(const QJsonValue& value, const QString& name) {
    if (value.isArray() && kindOf(value) == JsonKind::Level) {
        addItem(QJsonObject{{"grid", value}}, name);
    } else if (value.isObject() && !name.isEmpty() && !Fields(value.toObject()).has("name")) {
        m_items.append(merged(value.toObject(), {{"name", name}}));
    } else {
        m_items.append(value);
    }
}

void LevelSearch::failIn(QStringView part) {
    ReadBudget budget = m_budget;
    if (m_status)
        m_status = parseLooseJson(part, m_text, budget).status();
}

Result<ReadContents> LevelSearch::read(const QString& folder) {
    if (!m_status)
        return m_status.error();
    const bool isAlone = m_items.size() == 1 && m_items.first().isObject();
    QJsonArray levels;
    for (const auto& item : std::as_const(m_items)) {
        const bool isPack = !isAlone && kindOf(item) == JsonKind::Pack;
        for (const QJsonArray inner = isPack ? Fields(item.toObject()).list("levels") : listOfOne(item);
             const auto& level : inner)
            levels.append(level);
    }
    Result<ReadContents> reading =
        isAlone ? readJsonObject(m_items.first().toObject(), folder, m_budget) : readLevelList(levels);
    if (!reading)
        return reading;
    reading->isPlainLevel = isAlone && !m_hadMore && !reading->replay && Fields(m_items.first().toObject()).has("grid");
    if (!isAlone && m_packName) {
        reading->format = Format::Pack;
        // Not translated, so that a file converts to the same bytes everywhere.
        reading->packName =
            m_packName->isEmpty() ? QString("Imported Levels") : leftCharacters(*m_packName, limits::maxNameLength);
    }
    if (!m_leftOut.isEmpty()) {
        constexpr qsizetype mostNamed = 20;
        reading->warnings.append(
            FormatStrings::tr("These hold no level, or one that code would have to make, and were left out: %1.")
                .arg(m_leftOut.mid(0, mostNamed).join(", ")));
    }
    return reading;
}

} // namespace lc::formats
