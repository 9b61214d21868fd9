#include "core/formats/parsing/json_text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace lc::formats {
namespace {

QByteArray enclosed(char open, const QByteArrayList& items, char close, JsonStyle layout) {
    if (layout == JsonStyle::Compact || items.isEmpty())
        return open + items.join(',') + close;
    // A line end inside a JSON string is always escaped, so every real one is layout.
    return open + QByteArray('\n' + items.join(",\n")).replace('\n', "\n  ") + '\n' + close;
}

} // namespace

QByteArray compactJson(const QJsonValue& value) {
    QJsonArray holder;
    holder.append(value);
    return QJsonDocument(holder).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

QByteArray jsonList(const QByteArrayList& items, JsonStyle layout) {
    return enclosed('[', items, ']', layout);
}

void JsonObjectWriter::addAll(const QJsonObject& members) {
    for (auto member = members.begin(); member != members.end(); ++member)
        add(member.key(), member.value());
}

void JsonObjectWriter::addJson(const QString& key, const QByteArray& json) {
    if (m_keys.contains(key))
        return;
    m_keys.insert(key);
    m_members.append({compactJson(key), json});
}

QByteArray JsonObjectWriter::text(JsonStyle layout) const {
    QByteArrayList members;
    for (const auto& [key, json] : m_members)
        members.append(key + (layout == JsonStyle::Lines ? ": " : ":") + json);
    return enclosed('{', members, '}', layout);
}

} // namespace lc::formats
