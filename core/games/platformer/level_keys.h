#pragma once

#include "core/games/platformer/rules_adapter.h"
#include "core/level/grid.h"
#include "core/level/result.h"

#include <QJsonArray>
#include <QJsonObject>

/// The platformer's own keys of a level file. They are those of an object level: pixels, with `x` and `y` as centres.
namespace lc::platformer {

namespace key {
constexpr QLatin1String physics("physics");
constexpr QLatin1String start("playerStart");
constexpr QLatin1String ground("ground");
constexpr QLatin1String platforms("platforms");
constexpr QLatin1String movingPlatforms("movingPlatforms");
constexpr QLatin1String collectibles("collectibles");
constexpr QLatin1String trigger("completionTrigger");
constexpr QLatin1String movement("movement");
constexpr QLatin1String needsAll("requireAllCollectibles");
constexpr QLatin1String timeLimit("timeLimit");
/// Not among `keyNames`, since it does not affect play.
constexpr QLatin1String signs("signs");
} // namespace key

constexpr int maxBadgeNameLength = 60;
constexpr int usualPlatformColour = 0x5a9e4b;
constexpr int usualMovingColour = 0xe0a030;

QStringList keyNames();
/// Checks the keys and gives them in the one form that the rest of the game reads: spelled as above, with defaults
/// filled in and without empty lists. Members that we do not know are kept.
Result<QJsonObject> checkedKeys(const QJsonObject& given, const Grid& grid, QStringList& warnings);
/// The free objects and the moving tiles, which share one limit.
int thingCount(const QJsonObject& keys, const Grid& grid);
int usualValue(const QString& collectibleType);

/// The name under which an object has a member, whatever its letter case and spaces; else `name` itself.
QString spellingOf(const QJsonObject& object, const QString& name);
/// A number, in quotes or not.
std::optional<double> numberOf(const QJsonValue& value);
/// A number, `0x00AA00`, `#00aa00` or `#0a0`, as 0xRRGGBB.
std::optional<int> colourOf(const QJsonValue& value);

} // namespace lc::platformer
