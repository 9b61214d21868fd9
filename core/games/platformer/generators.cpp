#include "core/games/platformer/generators.h"

#include "core/engine/random.h"
#include "core/games/platformer/appearance.h"
#include "core/games/platformer/level_keys.h"
#include "core/games/platformer/rules_adapter.h"

namespace lc::platformer {
namespace {

constexpr int px = pixelsPerTile;

/// From 0 for easy to 2 for hard.
int hardnessOf(Difficulty difficulty) {
    return difficulty == Difficulty::Custom ? 1 : static_cast<int>(difficulty);
}

/// The row of the next stretch of ground, with room above it for a jump.
int nextFloor(Random& random, int floor, int height) {
    return std::clamp(floor + random.between(-2, 2), std::max(9, height - 11), height - 4);
}

void fillGround(Grid& grid, int column, int width, int floor) {
    grid.fill(QRect(column, floor, width, grid.height() - floor) & grid.rect(), Wall);
}

void decorateLedge(Grid& grid, Random& random, const QRect& ledge, int hardness) {
    const int middle = ledge.center().x();
    if (ledge.width() >= 7 && random.chance(60)) {
        grid.fill({middle - 1, ledge.top() - 3, 3, 1}, Wall);
        grid.set(QPoint(middle, ledge.top() - 4), CoinTile);
        if (random.chance(35 * hardness))
            grid.set(QPoint(middle, ledge.top() - 2), LavaDrip);
    } else {
        grid.set(QPoint(middle, ledge.top() - 1), CoinTile);
    }
}

QJsonObject thingAt(const char* type, int x, int y) {
    return {{"type", type}, {"x", x}, {"y", y}};
}

/// A platform, moving or not, in the middle of a gap.
void addPlatformInGap(QJsonObject& keys, Random& random, const QRect& gap, int hardness) {
    const int middle = gap.left() * px + gap.width() * px / 2;
    const int y = gap.top() * px - 8;
    QJsonObject platform{{"x", middle}, {"y", y}, {"width", 96 - 16 * hardness}, {"height", 16}};
    const int speed = 50 + 20 * hardness;
    const int kind = random.below(4);
    if (kind == 1) {
        platform.insert("x", middle - px);
        platform.insert(key::movement, QJsonObject{{"type", "horizontal"}, {"distance", 2 * px}, {"speed", speed}});
    } else if (kind == 2) {
        platform.insert(key::movement, QJsonObject{{"type", "vertical"}, {"distance", -2 * px}, {"speed", speed}});
    } else if (kind == 3) {
        platform.insert(key::movement, QJsonObject{{"type", "circular"}, {"distance", px}, {"speed", speed}});
    }
    const QLatin1String list = kind == 0 ? key::platforms : key::movingPlatforms;
    keys.insert(list, keys.value(list).toArray() << platform);
    keys.insert(key::collectibles, keys.value(key::collectibles).toArray() << thingAt("protein", middle, y - 3 * px));
}

} // namespace

Level lavaCave(Level blank, quint32 seed) {
    Random random(seed);
    Grid& grid = blank.grid;
    const int hardness = hardnessOf(blank.difficulty);
    int floor = grid.height() - 5;
    fillGround(grid, 0, 6, floor);
    grid.set(QPoint(2, floor - 1), Start);
    for (int column = 6; column < grid.width();) {
        const int pit = random.between(2, 3 + hardness);
        const int next = nextFloor(random, floor, grid.height());
        const int wanted = random.between(5, 9 - hardness);
        const int left = grid.width() - column - pit;
        const int width = left - wanted < 10 ? left : wanted;
        const int surface = std::max(floor, next) + 1;
        fillGround(grid, column, pit, surface + 2);
        grid.fill({column, surface, pit, 2}, Lava);
        if (random.chance(50))
            grid.set(QPoint(column + pit / 2, std::min(floor, next) - 4), CoinTile);
        fillGround(grid, column + pit, width, next);
        decorateLedge(grid, random, {column + pit, next, width, 1}, hardness);
        column += pit + width;
        floor = next;
    }
    const int roof = std::max(1, grid.height() - 21);
    for (int column = 0; column < grid.width(); column += 3) {
        const int depth = roof + random.below(grid.height() >= 22 ? 3 : 1);
        grid.fill(QRect(column, 0, 3, depth) & grid.rect(), Wall);
    }
    grid.fill({0, 0, 1, grid.height()}, Wall);
    grid.fill({grid.width() - 1, 0, 1, grid.height()}, Wall);
    return withAppearanceValue(blank, "ui", "instructionText",
                               QT_TRANSLATE_NOOP("BuiltIn", "Take every coin, and keep out of the lava."));
}

Level skyIslands(Level blank, quint32 seed) {
    Random random(seed);
    Grid& grid = blank.grid;
    const int hardness = hardnessOf(blank.difficulty);
    QJsonObject keys{{key::physics, "athletic"}};
    QJsonArray elements;
    int floor = grid.height() - 4;
    fillGround(grid, 0, 7, floor);
    grid.set(QPoint(2, floor - 1), Start);
    for (int column = 7; column < grid.width();) {
        const int gap = random.between(6, 7 + hardness);
        const int next = nextFloor(random, floor, grid.height());
        const int wanted = random.between(4, 7 - hardness);
        const int left = grid.width() - column - gap;
        const int width = left - wanted < 13 ? left : wanted;
        addPlatformInGap(keys, random, {column, std::min(floor, next), gap, 1}, hardness);
        fillGround(grid, column + gap, width, next);
        const int cloudY = (next - random.between(6, 8)) * px;
        elements << thingAt("cloud", column * px, cloudY);
        elements << thingAt(random.chance(50) ? "tree" : "bush", (column + gap + 1) * px, (next - 1) * px);
        column += gap + width;
        floor = next;
    }
    keys.insert(key::trigger,
                QJsonObject{{"x", (grid.width() - 2) * px}, {"y", floor * px - 48}, {"width", 64}, {"height", 96}});
    QStringList warnings;
    blank.properties = checkedKeys(keys, grid, warnings).valueOr(blank.properties);
    return withAppearanceValue(withAppearanceValue(blank, "background", "elements", elements), "ui", "instructionText",
                               QT_TRANSLATE_NOOP("BuiltIn", "Reach the flag. You can jump twice more in the air."));
}

} // namespace lc::platformer
