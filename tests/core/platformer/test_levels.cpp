#include "tests/core/platformer/test_levels.h"

#include <QDir>
#include <QJsonArray>

namespace lc::test {

Level levelOfText(const QByteArray& text) {
    const Result<Reading> reading = readBytes(text);
    if (!reading || reading->levels.size() != 1)
        qFatal("Not one level: %s", qPrintable(reading.message()));
    return reading->levels.first();
}

Level gym(const QByteArray& members) {
    return levelOfText("{playerStart: {x: 100, y: 676}, ground: {width: 1024, height: 50, y: 725}, " + members + "}");
}

platformer::Run runOn(const Level& level) {
    return platformer::Run(platformer::CompiledLevel::of(level));
}

QList<platformer::Event> hold(platformer::Run& run, const char* action, int ticks) {
    QList<platformer::Event> events;
    for (int tick = 0; tick < ticks; ++tick)
        events += run.advance(platformer::Keys::fromAction(action).value_or(platformer::Keys()));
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

Level jumble(Random& random, bool hasDangers) {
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

QStringList builtInPlatformers() {
    QStringList paths;
    for (const char* folder : {"athletic", "classic"}) {
        const QDir levels(QString(LC_SOURCE_DIR "/resources/levels/") + folder);
        for (const QFileInfo& file : levels.entryInfoList(QDir::Files, QDir::Name))
            paths.append(file.filePath());
    }
    return paths;
}

} // namespace lc::test
