#include "core/games/platformer/level_keys.h"

#include "core/games/platformer/rules_adapter.h"
#include "core/level/limits.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <cmath>

namespace lc::platformer {
namespace {

constexpr int maxColour = 0xffffff;

QString valueExcerpt(const QJsonValue& value) {
    constexpr int longest = 40;
    const QString list = QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact));
    return leftCharacters(value.isString() ? value.toString().simplified() : list.mid(1).chopped(1), longest);
}

/// Puts the members of one object into their checked form. The first fault goes to `status`.
class ObjectChecker {
public:
    ObjectChecker(const QJsonValue& value, QString place, Status& status)
        : m_object(value.toObject()), m_place(std::move(place)), m_status(status) {
        if (!value.isObject())
            fail(PlatformerStrings::tr("“%1” must be an object, but is “%2”.").arg(m_place, valueExcerpt(value)));
    }

    const QJsonObject& object() const { return m_object; }
    QString placeOf(const QString& name) const { return m_place.isEmpty() ? name : m_place + '.' + name; }
    bool has(const QString& name) const {
        const QJsonValue value = m_object.value(spellingOf(m_object, name));
        return !value.isUndefined() && !value.isNull();
    }
    void set(const QString& name, const QJsonValue& value) { m_object.insert(name, value); }
    QJsonValue take(const QString& name) {
        const QJsonValue value = m_object.take(spellingOf(m_object, name));
        return value.isNull() ? QJsonValue::Undefined : value;
    }
    ObjectChecker child(const QString& name) { return {take(name), placeOf(name), m_status}; }

    void number(const QString& name, double least, double most, std::optional<double> fallback = {}) {
        const QJsonValue value = take(name);
        const std::optional<double> found = value.isUndefined() ? fallback : numberOf(value);
        if (found && *found >= least && *found <= most) {
            // Adding zero turns -0 into 0, which is written differently.
            set(name, std::round(*found * 1000) / 1000 + 0.0);
        } else if (value.isUndefined()) {
            fail(PlatformerStrings::tr("“%1” is missing.").arg(placeOf(name)));
        } else {
            fail(PlatformerStrings::tr("“%1” must be a number from %2 to %3, but is “%4”.")
                     .arg(placeOf(name), QString::number(least), QString::number(most), valueExcerpt(value)));
        }
    }
    void place() {
        number("x", -maxPixels, maxPixels);
        number("y", -maxPixels, maxPixels);
    }
    void size() {
        number("width", 1, maxPixels);
        number("height", 1, maxPixels);
    }
    void colour(int fallback) {
        const QJsonValue value = take("color");
        const std::optional<int> found = value.isUndefined() ? fallback : colourOf(value);
        if (!found) {
            fail(PlatformerStrings::tr("“%1” must be a colour such as 43520, 0x00AA00 or #00aa00, but is “%2”.")
                     .arg(placeOf("color"), valueExcerpt(value)));
        }
        set("color", found.value_or(fallback));
    }
    void flag(const QString& name, bool fallback) {
        const QJsonValue value = take(name);
        const QString word = value.isUndefined() ? valueExcerpt(fallback) : valueExcerpt(value).toLower();
        if (word != "true" && word != "false")
            fail(PlatformerStrings::tr("“%1” must be true or false, but is “%2”.")
                     .arg(placeOf(name), valueExcerpt(value)));
        set(name, word == "true");
    }
    /// Any word will do where `known` is empty.
    QString word(const QString& name, const QStringList& known, const QString& fallback) {
        const QJsonValue value = take(name);
        QString found = value.isUndefined() ? fallback : valueExcerpt(value).toLower().trimmed();
        if (!known.isEmpty() && !known.contains(found)) {
            fail(PlatformerStrings::tr("“%1” must be one of %2, but is “%3”.")
                     .arg(placeOf(name), known.join(", "), found));
        }
        set(name, found);
        return found;
    }

    /// Calls `check` on each item of a list. An empty list is left out.
    template <typename Check>
    void list(const QString& name, Check check) {
        const QJsonValue value = take(name);
        if (!value.isUndefined() && !value.isArray())
            fail(PlatformerStrings::tr("“%1” must be a list, but is “%2”.").arg(placeOf(name), valueExcerpt(value)));
        QJsonArray checked;
        for (const QJsonArray items = value.toArray(); const auto& item : items) {
            ObjectChecker entry(item, QString("%1[%2]").arg(placeOf(name)).arg(checked.size()), m_status);
            check(entry);
            checked.append(entry.object());
        }
        if (!checked.isEmpty())
            set(name, checked);
    }

    template <typename Check>
    void part(const QString& name, Check check) {
        if (!has(name)) {
            take(name);
            return;
        }
        ObjectChecker entry = child(name);
        check(entry);
        set(name, entry.object());
    }

    void fail(const QString& message) {
        if (m_status)
            m_status = Error{message};
    }

private:
    QJsonObject m_object;
    QString m_place;
    Status& m_status;
};

void checkMovement(ObjectChecker& movement) {
    const QString type = movement.word("type", {"horizontal", "vertical", "circular", "path"}, {});
    movement.number("speed", 0, maxPlatformSpeed);
    movement.number("pause", 0, maxPauseSeconds, usualPauseMilliseconds / 1000.0);
    if (type != "path") {
        movement.number("distance", type == "circular" ? 0 : -maxPixels, maxPixels);
        return;
    }
    if (movement.object().value(spellingOf(movement.object(), "points")).toArray().size() > maxPathPoints) {
        movement.fail(PlatformerStrings::tr("“%1” is over the limit of %2 points.")
                          .arg(movement.placeOf("points"), QString::number(maxPathPoints)));
        return;
    }
    movement.list("points", [](ObjectChecker& point) { point.place(); });
    if (!movement.has("points"))
        movement.fail(PlatformerStrings::tr("“%1” is missing.").arg(movement.placeOf("points")));
}

void checkMovingPlatform(ObjectChecker& platform) {
    platform.place();
    platform.size();
    platform.colour(usualMovingColour);
    if (!platform.has(key::movement))
        platform.fail(PlatformerStrings::tr("“%1” is missing.").arg(platform.placeOf(key::movement)));
    platform.part(key::movement, checkMovement);
}

void checkGround(ObjectChecker& ground) {
    if (ground.has("x"))
        ground.number("x", -maxPixels, maxPixels);
    ground.number("y", -maxPixels, maxPixels);
    ground.size();
    ground.colour(usualPlatformColour);
}

void checkTrigger(ObjectChecker& trigger) {
    const bool hasArea = trigger.has("x") || trigger.has("y") || trigger.has("width") || trigger.has("height");
    if (hasArea) {
        trigger.place();
        trigger.size();
    } else {
        for (const char* name : {"x", "y", "width", "height"})
            trigger.take(name);
    }
    trigger.flag(key::needsAll, !hasArea);
    trigger.number(key::timeLimit, 0, limits::maxReplaySeconds, 0);
    if (trigger.object().value(key::timeLimit) == 0)
        trigger.take(key::timeLimit);
}

void checkCollectibles(ObjectChecker& level, QStringList& warnings) {
    QString unknownType;
    level.list(key::collectibles, [&](ObjectChecker& collectible) {
        collectible.place();
        const QString type = collectible.word("type", {}, "protein");
        collectible.number("value", 0, maxValue, usualValue(type));
        collectible.set("value", qRound(collectible.object().value("value").toDouble()));
        if (type != "protein" && type != "dumbbell" && type != "badge")
            unknownType = type;
    });
    if (!unknownType.isEmpty())
        warnings.append(
            PlatformerStrings::tr("The collectible type “%1” is not known. It counts as protein.").arg(unknownType));
}

} // namespace

QStringList keyNames() {
    return {key::physics,         key::start,        key::ground, key::platforms,
            key::movingPlatforms, key::collectibles, key::trigger};
}

Result<QJsonObject> checkedKeys(const QJsonObject& given, const Grid& grid, QStringList& warnings) {
    if (const int count = thingCount(given, grid); count > limits::maxMovingThings) {
        return Error{PlatformerStrings::tr("The level has %n object(s) and moving thing(s), over the limit of %1.",
                                           nullptr, count)
                         .arg(limits::maxMovingThings)};
    }
    Status status;
    ObjectChecker level(given, {}, status);
    level.word(key::physics, {"classic", "athletic"}, level.has(key::start) ? "athletic" : "classic");
    level.part(key::start, [](ObjectChecker& start) { start.place(); });
    level.part(key::ground, checkGround);
    level.list(key::platforms, [](ObjectChecker& platform) {
        platform.place();
        platform.size();
        platform.colour(usualPlatformColour);
    });
    level.list(key::movingPlatforms, checkMovingPlatform);
    checkCollectibles(level, warnings);
    if (!level.has(key::trigger))
        level.set(key::trigger, QJsonObject());
    level.part(key::trigger, checkTrigger);
    if (!status)
        return status.error();
    return level.object();
}

int thingCount(const QJsonObject& keys, const Grid& grid) {
    qsizetype count = std::count_if(grid.tiles().begin(), grid.tiles().end(),
                                    [](Tile tile) { return (tileTable[tile].traits & TileTraits::Moving) != 0; });
    for (const QLatin1String list : {key::platforms, key::movingPlatforms, key::collectibles})
        count += keys[list].toArray().size();
    return static_cast<int>(count);
}

int usualValue(const QString& collectibleType) {
    return usualValue(collectibleKindOf(collectibleType.toStdString()));
}

QString spellingOf(const QJsonObject& object, const QString& name) {
    if (object.contains(name))
        return name;
    for (QString spelling : object.keys()) {
        if (QString(spelling).remove(' ').compare(name, Qt::CaseInsensitive) == 0)
            return spelling;
    }
    return name;
}

std::optional<double> numberOf(const QJsonValue& value) {
    bool isNumber = value.isDouble();
    const double number = isNumber ? value.toDouble() : value.toString().trimmed().toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<int> colourOf(const QJsonValue& value) {
    if (const std::optional<double> number = numberOf(value)) {
        const bool isColour = *number >= 0 && *number <= maxColour && *number == std::floor(*number);
        return isColour ? std::optional(static_cast<int>(*number)) : std::nullopt;
    }
    static const QRegularExpression written("^(?:(?:#|0x)([0-9a-f]{6})|#([0-9a-f])([0-9a-f])([0-9a-f]))$");
    const QRegularExpressionMatch match = written.match(value.toString().trimmed().toLower());
    if (!match.hasMatch())
        return std::nullopt;
    const QString doubled =
        match.captured(2).repeated(2) + match.captured(3).repeated(2) + match.captured(4).repeated(2);
    return (match.captured(1) + doubled).toInt(nullptr, 16);
}

} // namespace lc::platformer
