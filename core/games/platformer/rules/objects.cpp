#include "core/games/platformer/rules/objects.h"

#include "core/engine/rules_limits.h"

#include <array>

namespace lc::platformer {
namespace {

int unitsOf(const PlainValue& pixels) {
    return static_cast<int>(pixels.thousandths * unitsPerPixel / 1000);
}

int ticksOf(std::int64_t milliseconds) {
    return static_cast<int>((milliseconds * ticksPerSecond + 500) / 1000);
}

Motion motionOf(const PlainValue& movement, Point origin) {
    const std::string& type = movement["type"].text;
    const int speed = unitsOf(movement["speed"]);
    if (type == "circular")
        return Motion::circling(unitsOf(movement["distance"]), speed);
    std::vector<Point> corners;
    if (type == "path") {
        for (const PlainValue& point : movement["points"].items)
            corners.push_back(placeOf(point) - origin);
    } else if (type == "vertical") {
        corners.emplace_back(0, unitsOf(movement["distance"]));
    } else if (type == "horizontal") {
        corners.emplace_back(unitsOf(movement["distance"]), 0);
    }
    return Motion::along(corners, speed,
                         ticksOf(movement.has("pause") ? movement["pause"].thousandths : usualPauseMilliseconds));
}

bool isCoordinate(const PlainValue& value) {
    return value.isNumberIn(-maxPixels, maxPixels);
}

bool isAbsentOrIn(const PlainValue& value, int most) {
    return value.isNull() || value.isNumberIn(0, most);
}

bool hasPlace(const PlainValue& entry) {
    return isCoordinate(entry["x"]) && isCoordinate(entry["y"]);
}

bool hasSize(const PlainValue& entry) {
    return entry["width"].isNumberIn(1, maxPixels) && entry["height"].isNumberIn(1, maxPixels);
}

bool hasBox(const PlainValue& entry) {
    return hasPlace(entry) && hasSize(entry);
}

bool isListOf(const PlainValue& list, bool (*isItem)(const PlainValue&)) {
    return list.isNull() ||
           (list.kind == PlainValue::List && std::all_of(list.items.begin(), list.items.end(), isItem));
}

bool isMovingPlatform(const PlainValue& entry) {
    const PlainValue& movement = entry["movement"];
    if (!hasBox(entry) || !movement["speed"].isNumberIn(0, maxPlatformSpeed) ||
        !isAbsentOrIn(movement["pause"], maxPauseSeconds))
        return false;
    const std::string& type = movement["type"].text;
    const PlainValue& points = movement["points"];
    if (type == "path")
        return !points.items.empty() && points.items.size() <= maxPathPoints && isListOf(points, hasPlace);
    if (type == "circular")
        return movement["distance"].isNumberIn(0, maxPixels);
    return (type == "horizontal" || type == "vertical") && isCoordinate(movement["distance"]);
}

bool isCollectible(const PlainValue& entry) {
    return hasPlace(entry) && (!entry.has("value") || entry["value"].isIntegerIn(0, maxValue));
}

bool isGround(const PlainValue& entry) {
    return (!entry.has("x") || isCoordinate(entry["x"])) && isCoordinate(entry["y"]) && hasSize(entry);
}

bool isTrigger(const PlainValue& entry) {
    const bool hasArea = entry.has("x") || entry.has("y") || entry.has("width") || entry.has("height");
    const PlainValue& needsAll = entry["requireAllCollectibles"];
    return entry.kind == PlainValue::Object && (!hasArea || hasBox(entry)) &&
           (needsAll.isNull() || needsAll.kind == PlainValue::Flag) &&
           isAbsentOrIn(entry["timeLimit"], limits::maxReplaySeconds);
}

} // namespace

bool Collectible::touches(const Box& player) const {
    if (kind == Coin)
        return box.overlaps(player);
    const Point centre = box.centre();
    const std::int64_t dx = centre.x() - std::clamp(centre.x(), player.left, player.right);
    const std::int64_t dy = centre.y() - std::clamp(centre.y(), player.top, player.bottom);
    const std::int64_t radius = box.width() / 2;
    return dx * dx + dy * dy < radius * radius;
}

Collectible::Kind collectibleKindOf(std::string_view type) {
    return type == "badge" ? Collectible::Badge : type == "dumbbell" ? Collectible::Dumbbell : Collectible::Protein;
}

int usualValue(Collectible::Kind kind) {
    constexpr std::array values{100, 10, 50, 100};
    return values[kind];
}

std::optional<RulesError> checkObjectKeys(const PlainValue& keys) {
    struct Check {
        const char* key;
        bool (*isValid)(const PlainValue&);
    };
    const std::array<Check, 7> checks{{
        {"physics", [](const PlainValue& word) { return word.text == "classic" || word.text == "athletic"; }},
        {"playerStart", hasPlace},
        {"ground", isGround},
        {"platforms", [](const PlainValue& list) { return isListOf(list, hasBox); }},
        {"movingPlatforms", [](const PlainValue& list) { return isListOf(list, isMovingPlatform); }},
        {"collectibles", [](const PlainValue& list) { return isListOf(list, isCollectible); }},
        {"completionTrigger", isTrigger},
    }};
    for (const Check& check : checks) {
        if (keys.has(check.key) && !check.isValid(keys[check.key]))
            return RulesError{.code = RulesError::BadLevel, .key = check.key};
    }
    return std::nullopt;
}

Physics physicsOf(const PlainValue& keys) {
    const bool isAthletic = keys.has("physics") ? keys["physics"].text == "athletic" : keys.has("playerStart");
    return isAthletic ? Physics::Athletic : Physics::Classic;
}

Goal goalOf(const PlainValue& trigger) {
    Goal goal;
    if (trigger.has("width"))
        goal.area = boxOf(trigger);
    goal.needsAll = trigger["requireAllCollectibles"].flagOr(!goal.area);
    if (const std::int64_t milliseconds = trigger["timeLimit"].thousandths; milliseconds > 0)
        goal.lastTick = ticksOf(milliseconds);
    return goal;
}

Point placeOf(const PlainValue& entry) {
    return {unitsOf(entry["x"]), unitsOf(entry["y"])};
}

Box boxOf(const PlainValue& entry) {
    const int width = unitsOf(entry["width"]);
    const int height = unitsOf(entry["height"]);
    const Point centre = placeOf(entry);
    return Box::at(entry.has("x") ? centre.x() - width / 2 : 0, centre.y() - height / 2, width, height);
}

Platform platformOf(const PlainValue& entry) {
    return {.box = boxOf(entry), .colour = static_cast<int>(entry["color"].integerOr(0))};
}

Platform movingPlatformOf(const PlainValue& entry) {
    Platform platform = platformOf(entry);
    platform.motion = motionOf(entry["movement"], placeOf(entry));
    return platform;
}

Collectible collectibleOf(const PlainValue& entry) {
    constexpr int radius = collectibleRadius * unitsPerPixel;
    const Collectible::Kind kind = collectibleKindOf(entry["type"].text);
    return {.kind = kind,
            .box = Box().moved(placeOf(entry)).grown(radius, radius),
            .value = static_cast<int>(entry["value"].integerOr(usualValue(kind)))};
}

Box startBoxOf(const PlainValue& entry) {
    return Box().moved(placeOf(entry)).grown(playerWidth / 2, playerHeight / 2);
}

} // namespace lc::platformer
