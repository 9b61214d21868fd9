#include "core/games/platformer/rules/compiled_level.h"

#include "core/games/platformer/level_keys.h"

#include <cmath>
#include <mutex>

namespace lc::platformer {
namespace {

constexpr int coinValue = 100;
constexpr int tenth = unitsPerTile / 10;
constexpr int bounceSpeed = 2 * unitsPerTile / ticksPerSecond;
constexpr int dripSpeed = 3 * unitsPerTile / ticksPerSecond;

int ticksOf(const QJsonValue& seconds) {
    return static_cast<int>((std::llround(seconds.toDouble() * 1000) * ticksPerSecond + 500) / 1000);
}

Motion motionOf(const QJsonObject& movement, QPoint origin) {
    const QString type = movement[u"type"].toString();
    const int speed = unitsOf(movement[u"speed"]);
    const int distance = unitsOf(movement[u"distance"]);
    if (type == "circular")
        return Motion::circling(distance, speed);
    QList<QPoint> corners;
    if (type == "path") {
        for (const QJsonArray points = movement[u"points"].toArray(); const auto& point : points)
            corners.append(placeOf(point.toObject()) - origin);
    } else {
        corners.append(type == "vertical" ? QPoint(0, distance) : QPoint(distance, 0));
    }
    return Motion::along(corners, speed, ticksOf(movement[u"pause"]));
}

template <typename Thing, typename BoxOf>
BoxTree treeOf(const QList<Thing>& things, BoxOf boxOfThing) {
    std::vector<Box> boxes;
    boxes.reserve(things.size());
    for (const Thing& thing : things)
        boxes.push_back(boxOfThing(thing));
    return BoxTree(boxes);
}

} // namespace

bool Collectible::touches(const Box& player) const {
    if (kind == Coin)
        return box.overlaps(player);
    const QPoint centre = box.centre();
    const qint64 dx = centre.x() - std::clamp(centre.x(), player.left, player.right);
    const qint64 dy = centre.y() - std::clamp(centre.y(), player.top, player.bottom);
    const qint64 radius = box.width() / 2;
    return dx * dx + dy * dy < radius * radius;
}

Platform platformOf(const QJsonObject& entry) {
    return {.box = boxOf(entry), .colour = entry[u"color"].toInt()};
}

Platform movingPlatformOf(const QJsonObject& entry) {
    Platform platform = platformOf(entry);
    platform.motion = motionOf(entry[key::movement].toObject(), placeOf(entry));
    return platform;
}

Collectible collectibleOf(const QJsonObject& entry) {
    constexpr int radius = collectibleRadius * unitsPerPixel;
    const QJsonValue type = entry[u"type"];
    return {.kind = type == "badge"      ? Collectible::Badge
                    : type == "dumbbell" ? Collectible::Dumbbell
                                         : Collectible::Protein,
            .box = Box().moved(placeOf(entry)).grown(radius, radius),
            .value = entry[u"value"].toInt(),
            .name = leftCharacters(entry[u"name"].toString().simplified(), maxBadgeNameLength)};
}

Box startBoxOf(const QJsonObject& entry) {
    return Box().moved(placeOf(entry)).grown(playerWidth / 2, playerHeight / 2);
}

CompiledLevel::CompiledLevel(const Level& level)
    : m_physics(level.properties[key::physics] == "athletic" ? Physics::Athletic : Physics::Classic),
      m_grid(level.grid) {
    readObjects(level.properties);
    m_platformTree = treeOf(m_platforms, [](const Platform& platform) { return platform.box; });
    m_movingPlatformTree = treeOf(m_movingPlatforms, [](const Platform& platform) { return platform.travel(); });
    readTiles();
    m_flowTree = treeOf(m_flows, [](const MovingLava& flow) { return flow.motion.travelOf(Box::ofCell(flow.cell)); });
    m_collectibleTree = treeOf(m_collectibles, [](const Collectible& collectible) { return collectible.box; });
    findStart(level.properties);
}

std::shared_ptr<const CompiledLevel> CompiledLevel::of(const Level& level) {
    struct Kept {
        Grid grid;
        QJsonObject keys;
        std::shared_ptr<const CompiledLevel> compiled;
    };
    constexpr qsizetype mostKept = 3;
    static std::mutex mutex;
    static QList<Kept> recent;
    {
        const std::scoped_lock lock(mutex);
        for (const Kept& kept : std::as_const(recent)) {
            if (kept.grid == level.grid && kept.keys == level.properties)
                return kept.compiled;
        }
    }
    auto compiled = std::make_shared<const CompiledLevel>(level);
    const std::scoped_lock lock(mutex);
    recent.prepend({level.grid, level.properties, compiled});
    recent.resize(std::min(recent.size(), mostKept));
    return compiled;
}

CompiledLevel CompiledLevel::solidsOnly() const {
    CompiledLevel solids;
    solids.m_physics = m_physics;
    solids.m_grid = m_grid;
    solids.m_platforms = m_platforms;
    solids.m_platformTree = m_platformTree;
    return solids;
}

void CompiledLevel::readObjects(const QJsonObject& keys) {
    if (keys.contains(key::ground)) {
        m_platforms.append(platformOf(keys[key::ground].toObject()));
        m_platforms.last().isGround = true;
    }
    for (const QJsonArray entries = keys[key::platforms].toArray(); const auto& entry : entries)
        m_platforms.append(platformOf(entry.toObject()));
    for (const QJsonArray entries = keys[key::movingPlatforms].toArray(); const auto& entry : entries)
        m_movingPlatforms.append(movingPlatformOf(entry.toObject()));
    for (const QJsonArray entries = keys[key::collectibles].toArray(); const auto& entry : entries) {
        Collectible collectible = collectibleOf(entry.toObject());
        const int number = ++m_totals.at(collectible.kind);
        // Not translated, since profiles keep badges by name.
        if (collectible.kind == Collectible::Badge && collectible.name.isEmpty())
            collectible.name = QString("Badge %1").arg(number);
        m_collectibles.append(collectible);
    }

    const QJsonObject trigger = keys[key::trigger].toObject();
    if (trigger.contains(u"width"))
        m_goal.area = boxOf(trigger);
    m_goal.needsAll = trigger[key::needsAll].toBool(!m_goal.area);
    if (trigger.contains(key::timeLimit))
        m_goal.lastTick = ticksOf(trigger[key::timeLimit]);
}

void CompiledLevel::readTiles() {
    const Box all = bounds();
    for (int index = 0; index < m_grid.cellCount(); ++index) {
        const Tile tile = m_grid.at(index);
        if (tile < CoinTile)
            continue;
        const QPoint cell = m_grid.cellAt(index);
        const Box box = Box::ofCell(cell);
        if (tile == CoinTile) {
            m_collectibles.append(
                {.box = Box::at(box.left + 2 * tenth, box.top + tenth, 6 * tenth, 6 * tenth), .value = coinValue});
            ++m_totals.at(Collectible::Coin);
        } else if (tile == Monster) {
            const Box body = Box::at(box.left, box.top - unitsPerTile, 12 * tenth, 2 * unitsPerTile);
            // Measured from its own column, since it is wider than that and may begin in the wall beside it.
            const Box column{box.left, std::max(0, body.top), box.right, body.bottom};
            const int room = roomAcross(column, all.right) - (body.width() - column.width());
            m_monsterSpawns.append(
                {cell, body, box.left + roomAcross(column, -all.right), box.left + std::max(0, room)});
        } else if (tile == LavaHorizontal) {
            m_flows.append(
                {tile, cell,
                 Motion::bouncing({1, 0}, -roomAcross(box, -all.right), roomAcross(box, all.right), bounceSpeed)});
        } else {
            const int below = roomDown(box, all.bottom - box.bottom);
            m_flows.append({tile, cell,
                            tile == LavaDrip ? Motion::dripping(below, dripSpeed)
                                             : Motion::bouncing({0, 1}, -roomDown(box, -box.top), below, bounceSpeed)});
        }
    }
}

void CompiledLevel::findStart(const QJsonObject& keys) {
    const QList<QPoint> cells = m_grid.find(Start);
    if (cells.isEmpty() && keys.contains(key::start)) {
        const Box box = startBoxOf(keys[key::start].toObject());
        m_start = lifted(box.moved(std::clamp(box.left, 0, bounds().right - playerWidth) - box.left, 0));
    }
    if (cells.size() != 1)
        return;
    const Box cell = Box::ofCell(cells.first());
    Box box = Box::at(cell.left, cell.bottom - playerHeight, playerWidth, playerHeight);
    const auto isWalledIn = [&] {
        return touchesTile(box, Wall) ||
               (m_physics == Physics::Classic && (box.top < 0 || box.bottom > bounds().bottom));
    };
    // Under a ceiling, it hangs from that instead.
    if (isWalledIn())
        box = box.moved(0, cell.top - box.top);
    if (!isWalledIn())
        m_start = lifted(box);
}

bool CompiledLevel::hasTileIn(Tile tile, int firstColumn, int lastColumn, int firstRow, int lastRow) const {
    const int width = m_grid.width();
    const Tile* const tiles = m_grid.tiles().constData();
    for (int row = std::max(0, firstRow); row <= std::min(lastRow, m_grid.height() - 1); ++row) {
        for (int column = std::max(0, firstColumn); column <= std::min(lastColumn, width - 1); ++column) {
            if (tiles[row * width + column] == tile)
                return true;
        }
    }
    return false;
}

bool CompiledLevel::touchesTile(const Box& box, Tile tile) const {
    return hasTileIn(tile, cellOf(box.left), cellOf(box.right - 1), cellOf(box.top), cellOf(box.bottom - 1));
}

int CompiledLevel::roomAcross(const Box& box, int dx) const {
    if (dx == 0)
        return 0;
    const int sign = dx > 0 ? 1 : -1;
    const int edge = dx > 0 ? box.right : box.left;
    int room = std::clamp(dx > 0 ? bounds().right - edge : edge, 0, std::abs(dx));
    for (int column = dx > 0 ? cellOf(edge - 1) + 1 : cellOf(edge) - 1;; column += sign) {
        const int gap = sign * ((dx > 0 ? column : column + 1) * unitsPerTile - edge);
        if (gap >= room)
            break;
        if (hasTileIn(Wall, column, column, cellOf(box.top), cellOf(box.bottom - 1)))
            room = gap;
    }
    m_platformTree.forEachIn(box.united(box.moved(sign * room, 0)), [&](int index) {
        const Box& solid = m_platforms[index].box;
        if (const int gap = dx > 0 ? solid.left - edge : edge - solid.right; gap >= 0)
            room = std::min(room, gap);
    });
    return sign * room;
}

int CompiledLevel::roomDown(const Box& box, int dy) const {
    if (dy == 0)
        return 0;
    const int sign = dy > 0 ? 1 : -1;
    const int edge = dy > 0 ? box.bottom : box.top;
    int room = std::abs(dy);
    if (m_physics == Physics::Classic)
        room = std::clamp(dy > 0 ? bounds().bottom - edge : edge, 0, room);
    for (int row = dy > 0 ? cellOf(edge - 1) + 1 : cellOf(edge) - 1;; row += sign) {
        const int gap = sign * ((dy > 0 ? row : row + 1) * unitsPerTile - edge);
        if (gap >= room)
            break;
        if (hasTileIn(Wall, cellOf(box.left), cellOf(box.right - 1), row, row))
            room = gap;
    }
    m_platformTree.forEachIn(box.united(box.moved(0, sign * room)), [&](int index) {
        const Box& solid = m_platforms[index].box;
        if (const int gap = dy > 0 ? solid.top - edge : edge - solid.bottom; gap >= 0)
            room = std::min(room, gap);
    });
    return sign * room;
}

bool CompiledLevel::isBlocked(const Box& box) const {
    const Box all = bounds();
    bool isHit = box.left < 0 || box.right > all.right || touchesTile(box, Wall) ||
                 (m_physics == Physics::Classic && (box.top < 0 || box.bottom > all.bottom));
    m_platformTree.forEachIn(box, [&](int /*index*/) { isHit = true; });
    return isHit;
}

std::optional<Box> CompiledLevel::lifted(Box box) const {
    if (m_physics == Physics::Classic)
        box = box.moved(0, std::clamp(box.top, 0, std::max(0, bounds().bottom - box.height())) - box.top);
    for (;;) {
        int floor = box.bottom;
        for (int row = cellOf(box.bottom - 1); row >= cellOf(box.top); --row) {
            if (hasTileIn(Wall, cellOf(box.left), cellOf(box.right - 1), row, row))
                floor = row * unitsPerTile;
        }
        m_platformTree.forEachIn(box, [&](int index) { floor = std::min(floor, m_platforms[index].box.top); });
        m_movingPlatformTree.forEachIn(box, [&](int index) {
            if (const Box solid = m_movingPlatforms[index].boxAt(0); solid.overlaps(box))
                floor = std::min(floor, solid.top);
        });
        if (floor == box.bottom)
            return isBlocked(box) ? std::nullopt : std::optional(box);
        box = box.moved(0, floor - box.bottom);
    }
}

} // namespace lc::platformer
