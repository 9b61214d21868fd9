#include "tests/support/platformer_levels.h"

#include "core/formats/parsing/loose_json.h"
#include "core/games/platformer/formats/object_level.h"
#include "core/games/platformer/formats/plan.h"

#include <QJsonArray>

namespace lc::test {
namespace {

template <typename T>
T valueOf(const Result<T>& result) {
    if (!result)
        qFatal("Not a level: %s", qPrintable(result.message()));
    return *result;
}

} // namespace

Level platformerOfText(const QByteArray& text) {
    const QString decoded = QString::fromUtf8(text);
    if (!text.startsWith('{'))
        return valueOf(platformer::planFormat().read(decoded, {})).levels.first();
    formats::ReadBudget budget;
    QStringList warnings;
    return valueOf(platformer::objectLevelFormat().read(valueOf(formats::parseLooseObject(decoded, budget)), warnings));
}

Level flatLevel(const QByteArray& members) {
    return platformerOfText("{playerStart: {x: 100, y: 676}, ground: {width: 1024, height: 50, y: 725}, " + members +
                            "}");
}

platformer::Run runOn(const Level& level) {
    return platformer::Run(platformer::compiledOf(level));
}

QList<platformer::Event> hold(platformer::Run& run, const char* action, int ticks) {
    QList<platformer::Event> events;
    for (int tick = 0; tick < ticks; ++tick) {
        for (const platformer::Event& event :
             run.advance(platformer::Keys::fromAction(action).value_or(platformer::Keys())))
            events.append(event);
    }
    return events;
}

double riseWhile(platformer::Run& run, const char* action) {
    const int from = run.player().top;
    int top = from;
    do {
        hold(run, action, 1);
        top = std::min(top, run.player().top);
    } while (run.state().fallSpeed < 0 && !run.isOver());
    return static_cast<double>(from - top) / platformer::unitsPerPixel;
}

Level randomPlatformer(Random& random, bool hasDangers) {
    using namespace platformer;
    Level level = game().blankLevel(Difficulty::Custom, {24, 18});
    for (int index = 0; index < level.grid.cellCount(); ++index) {
        if (random.chance(index >= level.grid.cellCount() - 24 ? 90 : 6))
            level.grid.set(index, Wall);
        else if (hasDangers && random.chance(2))
            level.grid.set(index,
                           random.pick(std::array{Lava, CoinTile, LavaHorizontal, LavaVertical, LavaDrip, Monster}));
    }
    const auto anyBox = [&](int longest) {
        QJsonObject box;
        box["x"] = random.below(768);
        box["y"] = random.below(576);
        box["width"] = random.between(1, longest);
        box["height"] = random.between(1, longest / 4);
        return box;
    };
    QJsonArray still;
    QJsonArray moving;
    QJsonArray prizes;
    for (int count = random.below(9); count > 0; --count) {
        still.append(anyBox(160));
        QJsonObject movement{{"type", random.pick(std::array{"horizontal", "vertical", "circular", "path"})}};
        movement["speed"] = random.below(random.chance(25) ? 5000 : 300);
        movement["distance"] = random.below(300);
        movement["pause"] = random.below(2);
        movement["points"] = QJsonArray{anyBox(4)};
        QJsonObject platform = anyBox(200);
        platform["movement"] = movement;
        if (random.chance(70))
            moving.append(platform);
        QJsonObject prize = anyBox(4);
        prize["type"] = random.pick(std::array{"protein", "dumbbell", "badge"});
        prizes.append(prize);
    }
    QJsonObject keys{{"platforms", still}, {"movingPlatforms", moving}, {"collectibles", prizes}};
    keys["physics"] = random.chance(50) ? "classic" : "athletic";
    keys["playerStart"] = anyBox(4);
    QStringList warnings;
    level.properties = *game().schema->readKeys(keys, level.grid, warnings);
    return level;
}

platformer::Keys anyKeys(Random& random) {
    const int bits = random.below(8);
    return {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
}

} // namespace lc::test
