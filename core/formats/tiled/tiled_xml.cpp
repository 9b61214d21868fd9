#include "core/formats/tiled/tiled_xml.h"

#include "core/formats/parsing/fields.h"
#include "core/formats/parsing/messages.h"
#include "core/formats/parsing/scanner.h"
#include "core/formats/parsing/xml_text.h"
#include "core/formats/tiled/tiled_reader.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace lc::formats {
namespace {

QJsonValue valueOfProperty(const QJsonObject& property, const QString& text) {
    const QString type = property["type"].toString();
    const QString value = property["value"].toString(text);
    if (type == "class") {
        QJsonObject members;
        for (const QJsonArray inner = property["properties"].toArray(); const auto& member : inner)
            members.insert(member.toObject().value("name").toString(), member.toObject().value("value"));
        return members;
    }
    if (type == "bool")
        return folded(value) == "true";
    const std::optional<double> number =
        type == "int" || type == "float" || type == "object" ? looseNumber(value) : std::nullopt;
    return number ? QJsonValue(*number) : value;
}

class TiledXmlParser {
public:
    TiledXmlParser(const QString& text, qsizetype root, ReadBudget& budget)
        : m_text(text), m_root(root), m_xml(text.sliced(root)), m_budget(budget) {
        m_xml.setNamespaceProcessing(false);
    }

    Result<QJsonObject> parse() {
        m_xml.readNextStartElement();
        const QString name = m_xml.qualifiedName().toString();
        QJsonObject root = element(1).json;
        root.insert("type", name);
        if (m_xml.hasError())
            return xmlError(m_text, m_root, name, m_xml);
        if (const qsizetype next = m_text.indexOf("<map ", m_root + m_xml.characterOffset()); next >= 0)
            return atCharacter(m_text, next, FormatStrings::tr("A second map begins here. Open each map by itself."));
        return root;
    }

private:
    struct Element {
        /// Its attributes, and its children where Tiled's JSON has them.
        QJsonObject json;
        QString text;
    };

    Element element(int depth) {
        Element read;
        if (depth > limits::maxNesting)
            m_xml.raiseError(nestedTooDeep().message);
        for (const QXmlStreamAttribute& attribute : m_xml.attributes())
            read.json.insert(attribute.qualifiedName(), attribute.value().toString());
        m_budget.structures -= 1 + static_cast<int>(read.json.size());
        if (m_budget.structures < 0)
            m_xml.raiseError(tooManyXmlParts().message);

        QMap<QString, QJsonArray> lists;
        while (!m_xml.hasError() && m_xml.readNext() != QXmlStreamReader::EndElement) {
            if (m_xml.isCharacters())
                read.text += m_xml.text();
            else if (m_xml.isStartElement())
                addChild(read.json, lists, depth + 1);
        }
        for (auto list = lists.cbegin(); list != lists.cend(); ++list)
            read.json.insert(list.key(), list.value());
        for (const char* flag : {"visible", "infinite"}) {
            if (read.json.contains(flag))
                read.json[flag] =
                    looseInteger(read.json.value(flag)) != 0 && folded(read.json.value(flag).toString()) != "false";
        }
        return read;
    }

    void addChild(QJsonObject& parent, QMap<QString, QJsonArray>& lists, int depth) {
        const QString name = m_xml.qualifiedName().toString();
        // A layer without an encoding has an element for each cell.
        if (name == "tile" && !m_xml.attributes().hasAttribute("id")) {
            addTileNumber(lists["cells"], m_xml.attributes().value("gid"));
            if (m_xml.readNextStartElement())
                m_xml.raiseError(FormatStrings::tr("A tile of a tileset needs an “id”."));
            return;
        }
        Element child = element(depth);
        if (name == "properties") {
            parent.insert("properties", child.json.value("properties"));
        } else if (name == "property") {
            child.json.insert("value", valueOfProperty(child.json, child.text));
            lists["properties"].append(child.json);
        } else if (name == "tileset" || name == "tile" || name == "object") {
            lists[name + 's'].append(child.json);
        } else if (name == "layer" || name == "imagelayer" || name == "group" || name == "objectgroup") {
            const QString contents = name == "group" ? "layers" : "objects";
            if (name.endsWith("group") && !child.json.contains(contents))
                child.json.insert(contents, QJsonArray());
            lists["layers"].append(child.json);
        } else if (name == "data") {
            parent.insert("data", layerData(child));
            parent.insert("compression", child.json.value("compression"));
        }
    }

    QJsonValue layerData(const Element& data) {
        const QString encoding = folded(data.json["encoding"].toString());
        if (encoding == "base64")
            return data.text;
        if (!encoding.isEmpty() && encoding != "csv")
            m_xml.raiseError(FormatStrings::tr("“%1” is not an encoding of Tiled's.").arg(excerpt(encoding)));
        QJsonArray numbers = data.json["cells"].toArray();
        QStringView list = withoutBlankEnds(data.text);
        list.chop(list.endsWith(u',') ? 1 : 0);
        for (const QStringView number : list.tokenize(u',')) {
            if (m_xml.hasError() || list.isEmpty())
                break;
            addTileNumber(numbers, number.trimmed().isEmpty() ? u"," : number.trimmed());
        }
        return numbers;
    }

    /// What is no number is passed on as text, for the map's reader to name with its layer.
    void addTileNumber(QJsonArray& numbers, QStringView text) {
        bool isNumber = true;
        const qint64 number = text.isEmpty() ? 0 : text.toLongLong(&isNumber);
        numbers.append(isNumber ? QJsonValue(number) : excerpt(text));
        if (numbers.size() > qsizetype{limits::maxBoardSide} * limits::maxBoardSide)
            m_xml.raiseError(boardTooLarge().message);
        if (--m_budget.smallValues < 0)
            m_xml.raiseError(FormatStrings::tr("The input is over the limit of %1 numbers and other short values.")
                                 .arg(ReadBudget::maxSmallValues));
    }

    const QString& m_text;
    qsizetype m_root;
    QXmlStreamReader m_xml;
    ReadBudget& m_budget;
};

} // namespace

bool holdsTiledXml(QStringView text) {
    // Mind maps and Android's settings begin with a “map” too, but one without tiles.
    static const QRegularExpression root(
        R"(\A<(?:map|tileset)\s[^<>]*\b(?:tilewidth|tileheight|orientation|tiledversion)\s*=|\A<map(?:\s[^<>]*)?\z)");
    constexpr qsizetype longestTag = 2000;
    const QStringView trimmed = withoutBlankEnds(text);
    const qsizetype start = startOfXmlRoot(trimmed);
    return start >= 0 && root.match(trimmed.mid(start, longestTag)).hasMatch();
}

Result<QJsonObject> parseTiledXml(const QString& text, ReadBudget& budget) {
    const qsizetype root = startOfXmlRoot(text);
    if (root < 0)
        return Error{FormatStrings::tr("It is neither JSON nor XML.")};
    if (const Status attributes = checkXmlAttributes(text); !attributes)
        return attributes.error();
    return TiledXmlParser(text, root, budget).parse();
}

Result<ReadContents> readTiledXml(const QString& text, const QString& folder, ReadBudget& budget) {
    const Result<QJsonObject> root = parseTiledXml(text, budget);
    if (!root)
        return root.error();
    if (root->value("type") != "map")
        return tilesetInsteadOfMap();
    Result<ReadContents> reading = readTiledMap(*root, folder, budget);
    if (reading)
        reading->format = Format::Tmx;
    return reading;
}

} // namespace lc::formats
