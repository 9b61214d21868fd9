#pragma once

#include "core/level/result.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QMultiHash>

#include <limits>

namespace lc::formats {

/// A number, in quotes or not.
std::optional<double> looseNumber(const QJsonValue& value);
/// The same, if it is whole and fits an int.
std::optional<int> looseInteger(const QJsonValue& value);

/// The members of both. Where they share a key, that of `upper` holds.
QJsonObject merged(QJsonObject lower, const QJsonObject& upper);

/// Takes the members of an object out by name, whatever their letter case and spaces. A member that is null counts
/// as absent. One that is wrong comes out as absent too, and status() keeps the first such fault.
class Fields {
public:
    explicit Fields(QJsonObject object);

    bool has(const QString& key) const;
    /// Undefined if absent.
    QJsonValue take(const QString& key);
    std::optional<QString> text(const QString& key, int maxLength = std::numeric_limits<int>::max());
    std::optional<int> integer(const QString& key, int minimum = 0);
    QJsonArray list(const QString& key);
    /// Takes `version`, and fails if it is newer than the known one.
    void checkVersion(int known);

    void fail(const Error& error);
    const Status& status() const { return m_status; }
    /// What has not been taken, as it was spelled.
    const QJsonObject& rest() const { return m_rest; }
    /// A warning for each key left over that looks like a typo for one which was asked for and absent.
    QStringList likelyTypos() const;

private:
    void failKind(const QString& message, const QString& key, const QJsonValue& value);

    QJsonObject m_rest;
    QMultiHash<QString, QString> m_spellings;
    QStringList m_absent;
    Status m_status;
};

} // namespace lc::formats
