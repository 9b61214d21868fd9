#pragma once

#include <QJsonObject>
#include <QSet>

/// Writing JSON with keys in a chosen order and one row a line, neither of which QJsonDocument does.
namespace lc::formats {

QByteArray compactJson(const QJsonValue& value);

enum class JsonStyle {
    /// No spaces at all.
    Compact,
    /// One member or item a line, indented.
    Lines,
};

/// A list of items that are JSON already.
QByteArray jsonList(const QByteArrayList& items, JsonStyle layout = JsonStyle::Lines);

/// An object whose members stay in the order in which they are added. The first use of a key holds.
class JsonObjectWriter {
public:
    void add(const QString& key, const QJsonValue& value) { addJson(key, compactJson(value)); }
    void addAll(const QJsonObject& members);
    void addJson(const QString& key, const QByteArray& json);

    QByteArray text(JsonStyle layout = JsonStyle::Lines) const;

private:
    QSet<QString> m_keys;
    QList<std::pair<QByteArray, QByteArray>> m_members;
};

} // namespace lc::formats
