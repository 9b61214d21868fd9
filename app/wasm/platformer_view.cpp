#include "app/wasm/platformer_view.h"

#include "core/games/platformer/rules/terrain.h"
#include "ui/games/platformer/sprites/goal_flag.h"
#include "ui/games/platformer/sprites/hero_pose.h"
#include "ui/games/platformer/sprites/piece_sprites.h"
#include "ui/games/platformer/sprites/rest_frames.h"

namespace lc::wasm {
namespace {

using platformer::Box;
using platformer::PieceMoment;
using platformer::PlacedSprite;
using platformer::TilePoint;
using platformer::unitsPerTile;

/// No screen shows more, and a heap of things in one place shows no more than its top.
constexpr int widestView = 160;
constexpr size_t mostInView = 1500;

/// In the order of the level, so that what overlaps does not flicker.
template <typename Visit>
void forEachInOrder(const platformer::BoxTree& tree, const Box& area, Visit visit) {
    std::vector<int> indexes;
    tree.forEachIn(area, [&](int index) { indexes.push_back(index); });
    std::sort(indexes.begin(), indexes.end());
    std::for_each(indexes.begin(), indexes.end(), visit);
}

template <typename Mover>
Box boxBetweenTicks(const Mover& mover, const PieceMoment& moment) {
    const Box now = mover.boxAt(moment.run.tick());
    const Point back = mover.boxAt(std::max(0, moment.run.tick() - 1)).centre() - now.centre();
    // A drip that starts again does not slide back up.
    const double lag = std::abs(back.y()) > 2 * unitsPerTile ? 0 : moment.lag;
    return now.moved(static_cast<int>(back.x() * lag), static_cast<int>(back.y() * lag));
}

TilePoint footOf(const Box& box) {
    return TilePoint::ofUnits({box.centre().x(), box.bottom});
}

void addPieces(std::vector<PlacedSprite>& sprites, const PieceMoment& moment, const Box& nearby) {
    const platformer::CompiledLevel& compiled = moment.run.compiled();
    const PlainGrid& grid = compiled.grid();
    const platformer::TileSpan tiles{grid.tiles().data(), grid.width(), grid.height()};
    // First, since a shot comes out from inside its cannon.
    addShotSprites(sprites, moment, nearby);
    platformer::anyCellIn(grid, nearby, [&](Point cell, Tile tile) {
        const int number = compiled.pieces().numberAt(cell.y() * grid.width() + cell.x());
        const int pair = tile == platformer::Portal && compiled.pieces().partnerOf(number) ? number / 2 + 1 : 0;
        // A belt's pattern moves as fast as what stands on it, which is 48 dots a second.
        const bool moves = platformer::behaviourOf(tile).role == platformer::Role::Carries && !moment.isMotionReduced;
        if (platformer::tileTable[tile].since > 1)
            addCellSprites(sprites, moment, cell,
                           frameAtRest(compiled, tiles, cell, moves ? moment.run.tick() * 4 / 5 : moment.step, pair));
        return false;
    });
    addEnemySprites(sprites, moment, nearby);
}

std::vector<PlacedSprite> spritesNear(const PieceMoment& moment, const Box& nearby) {
    const platformer::Run& run = moment.run;
    const platformer::CompiledLevel& compiled = run.compiled();
    std::vector<PlacedSprite> sprites;
    if (const std::optional<Box>& area = compiled.goal().area) {
        const std::optional<Point> flag = flagFootOf(compiled);
        constexpr std::array names{"gateway-shut", "gateway-open", "flag-shut", "flag-open"};
        sprites.push_back({names[(flag ? 2 : 0) + (run.isGoalOpen() ? 1 : 0)], moment.step,
                           flag ? TilePoint::ofUnits(*flag) + TilePoint{0.5, 0}
                                : TilePoint::ofUnits(area->centre()) + TilePoint{0, 1.25}});
    }
    forEachInOrder(compiled.collectibleTree(), nearby, [&](int index) {
        constexpr std::array names{"coin", "protein", "dumbbell", "badge"};
        const platformer::Collectible& thing = compiled.collectibles()[index];
        if (!run.isCollected(index))
            sprites.push_back(
                {names[thing.kind], moment.step + index, TilePoint::ofUnits(thing.box.centre()) + TilePoint{0, 0.5}});
    });
    if (compiled.hasPieces())
        addPieces(sprites, moment, nearby);
    forEachInOrder(compiled.movingLavaTree(), nearby, [&](int index) {
        const platformer::MovingLava& lava = compiled.movingLava()[index];
        if (const Box box = boxBetweenTicks(lava, moment); box.overlaps(nearby))
            sprites.push_back({platformer::tileTable[lava.tile].name, moment.step, footOf(box)});
    });
    for (int index = 0; index < run.state().monsters.size() && sprites.size() < 4 * mostInView; ++index) {
        const platformer::MonsterState& monster = run.state().monsters[index];
        if (const Box box = run.monster(index); box.overlaps(nearby))
            sprites.push_back({monster.isAlive ? "monster-walking" : "monster-stomped", moment.step, footOf(box), 1,
                               monster.facing < 0});
    }
    return sprites;
}

void writePlatforms(const PieceMoment& moment, const Box& nearby, StateWriter& writer) {
    enum Look { Slab, Ground, Moving };
    const platformer::CompiledLevel& compiled = moment.run.compiled();
    std::vector<std::array<int, 6>> shown;
    const auto add = [&](const Box& box, int colour, Look look) {
        if (box.overlaps(nearby) && shown.size() < mostInView)
            shown.push_back({box.left, box.top, box.right, box.bottom, colour, look});
    };
    forEachInOrder(compiled.platformTree(), nearby, [&](int index) {
        const platformer::Platform& platform = compiled.platforms()[index];
        add(platform.box, platform.colour, platform.isGround ? Ground : Slab);
    });
    forEachInOrder(compiled.movingPlatformTree(), nearby, [&](int index) {
        const platformer::Platform& platform = compiled.movingPlatforms()[index];
        add(boxBetweenTicks(platform, moment), platform.colour, Moving);
    });
    writer.list("platforms", shown, [&](const auto& it) { writer.item({it[0], it[1], it[2], it[3], it[4], it[5]}); });
}

/// The goal if it is open, and else the nearest thing that it waits for.
std::optional<Point> targetOf(const platformer::Run& run) {
    const platformer::CompiledLevel& compiled = run.compiled();
    if (const std::optional<Box>& area = compiled.goal().area; area && run.isGoalOpen())
        return area->centre();
    std::optional<Point> nearest;
    const auto distanceOf = [player = run.player().centre()](Point place) {
        return std::abs(place.x() - player.x()) + std::abs(place.y() - player.y());
    };
    for (int index = 0; index < std::ssize(compiled.collectibles()); ++index) {
        const Point place = compiled.collectibles()[index].box.centre();
        if (!run.isCollected(index) && (!nearest || distanceOf(place) < distanceOf(*nearest)))
            nearest = place;
    }
    return nearest;
}

} // namespace

std::vector<platformer::Event> PlatformerView::advance(platformer::Run& run, platformer::Keys keys) {
    m_isSteered = keys.direction() != 0;
    if (!m_nearby)
        return run.advance(keys);
    const Box nearby = *m_nearby;
    m_animations.rememberWalkers(run, nearby);
    std::vector<platformer::Event> events = run.advance(keys);
    m_animations.note(events, run.tick(), nearby, m_isStill);
    std::erase_if(events, [&](const platformer::Event& event) {
        return event.kind >= platformer::Event::Sprung && !nearby.holds(event.place) &&
               !(event.from != Point() && nearby.holds(event.from));
    });
    return events;
}

void PlatformerView::write(const platformer::Run& run, const PlainValue& request, StateWriter& writer) {
    if (run.tick() == 0)
        m_animations = {};
    const platformer::State& state = run.state();
    writer.number("x", state.x);
    writer.number("y", state.y);
    writer.number("facing", state.facing);
    writer.number("pose", static_cast<int>(poseOf(state, m_isSteered && run.tick() > 0)));
    writer.number("safeTicks", state.safeTicks);
    writer.number("boostTicks", state.boostTicks);
    writer.number("death", static_cast<int>(state.death));
    writer.number("value", state.collectedValue);
    writer.number("ticksLeft", run.ticksLeft().value_or(-1));
    const Box player = run.player();
    const Box middle{player.centre().x(), player.top, player.centre().x() + 1, player.bottom};
    writer.number("isAtLadder", platformer::Terrain(run.compiled()).touched(middle, platformer::Role::Climbs) ? 1 : 0);
    writer.list("keys", state.pieces ? state.pieces->keys : std::array{0, 0, 0},
                [&](int count) { writer.item(count); });
    if (!request.has("left"))
        return;

    const auto whole = [&](const char* name, int least, int most) {
        return static_cast<int>(std::clamp<std::int64_t>(request[name].thousandths / 1000, least, most));
    };
    const int left = whole("left", -widestView, 1024);
    const int top = whole("top", -widestView, 1024);
    const Box nearby =
        Box::ofCell({left, top})
            .united(Box::ofCell({whole("right", left, left + widestView), whole("bottom", top, top + widestView)}))
            .grown(unitsPerTile, unitsPerTile);
    m_nearby = nearby;
    m_isStill = request["still"].flagOr(false);
    const double lag = std::clamp(static_cast<double>(request["lag"].thousandths) / 1000, 0.0, 1.0);
    const PieceMoment moment{run, m_animations, run.tick(), lag, whole("step", 0, 1 << 30), m_isStill};
    const std::vector<PlacedSprite> sprites = spritesNear(moment, nearby);
    writer.list("names", sprites, [&](const PlacedSprite& sprite) { writer.item(sprite.name); });
    writer.list("sprites", sprites, [&](const PlacedSprite& sprite) {
        const auto thousandths = [](double number) { return static_cast<std::int64_t>(number * 1000); };
        writer.item({sprite.frame, thousandths(sprite.foot.x), thousandths(sprite.foot.y), thousandths(sprite.opacity),
                     sprite.isMirrored ? 1 : 0});
    });
    writePlatforms(moment, nearby, writer);
    if (const std::optional<Point> target = targetOf(run))
        writer.list("target", std::array{target->x(), target->y()}, [&](int units) { writer.item(units); });
}

} // namespace lc::wasm
