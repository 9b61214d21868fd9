#include "core/formats/parsing/fields.h"

#include "core/formats/parsing/json_text.h"
#include "core/formats/parsing/messages.h"
#include "core/formats/parsing/text_decoding.h"
#include "core/level/level.h"

#include <cmath>

namespace lc::formats {

std::optional<double> looseNumber(const QJsonValue& value) {
    if (value.isDouble())
        return value.toDouble();
    bool isNumber = false;
    const double number = value.toString().trimmed().toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<int> looseInteger(const QJsonValue& value) {
    const std::optional<double> number = looseNumber(value);
    if (!number || *number != std::floor(*number) || std::abs(*number) > std::numeric_limits<int>::max())
        return std::nullopt;
    return static_cast<int>(*number);
}

QJsonObject merged(QJsonObject lower, const QJsonObject& upper) {
    for (auto member = upper.begin(); member != upper.end(); ++member)
        lower.insert(member.key(), member.value());
    return lower;
}

Fields::Fields(QJsonObject object) : m_rest(std::move(object)) {
    for (const QString& key : m_rest.keys())
        m_spellings.insert(folded(key), key);
}

bool Fields::has(const QString& key) const {
    const QStringList spellings = m_spellings.values(folded(key));
    return std::any_of(spellings.begin(), spellings.end(),
                       [&](const QString& spelling) { return !m_rest.value(spelling).isNull(); });
}

QJsonValue Fields::take(const QString& key) {
    QJsonValue found = QJsonValue::Undefined;
    for (const QString& spelling : m_spellings.values(folded(key))) {
        const QJsonValue value = m_rest.take(spelling);
        if (value.isNull())
            continue;
        if (!found.isUndefined() && found != value)
            fail({FormatStrings::tr("The key “%1” is given twice, with different values.").arg(key)});
        found = value;
    }
    if (m_spellings.remove(folded(key)) == 0)
        m_absent.append(key);
    return found;
}

std::optional<QString> Fields::text(const QString& key, int maxLength) {
    const QJsonValue value = take(key);
    if (const int count = characterCount(value.toString()); count > maxLength) {
        fail({FormatStrings::tr("“%1” has %n character(s), over the limit of %2.", nullptr, count)
                  .arg(key, QString::number(maxLength))});
    }
    if (value.isString())
        return withWholeCharacters(value.toString());
    if (value.isDouble())
        return QString::fromLatin1(compactJson(value));
    failKind(FormatStrings::tr("“%1” must be text, but is “%2”."), key, value);
    return std::nullopt;
}

std::optional<int> Fields::integer(const QString& key, int minimum) {
    const QJsonValue value = take(key);
    const std::optional<int> found = looseInteger(value);
    if (found && *found >= minimum)
        return found;
    if (!value.isUndefined()) {
        fail({FormatStrings::tr("“%1” must be a whole number from %2 up, but is “%3”.")
                  .arg(key, QString::number(minimum), excerptOfValue(value))});
    }
    return std::nullopt;
}

QJsonArray Fields::list(const QString& key) {
    const QJsonValue value = take(key);
    if (!value.isArray())
        failKind(FormatStrings::tr("“%1” must be a list, but is “%2”."), key, value);
    return value.toArray();
}

void Fields::checkVersion(int known) {
    if (const int version = integer("version", 1).value_or(1); version > known)
        fail(newerVersion(version, known));
}

void Fields::fail(const Error& error) {
    if (m_status)
        m_status = error;
}

QStringList Fields::likelyTypos() const {
    QStringList warnings;
    for (const QString& typed : m_rest.keys()) {
        for (const QString& known : m_absent) {
            const qsizetype slack = known.size() / 5;
            if (std::abs(typed.size() - known.size()) <= slack && typingDistance(typed, known) <= slack) {
                warnings.append(FormatStrings::tr("The key “%1” is not known and has no effect. Did you mean “%2”?")
                                    .arg(excerpt(typed), known));
            }
        }
    }
    return warnings;
}

void Fields::failKind(const QString& message, const QString& key, const QJsonValue& value) {
    if (!value.isUndefined())
        fail({message.arg(key, excerptOfValue(value))});
}

} // namespace lc::formats
