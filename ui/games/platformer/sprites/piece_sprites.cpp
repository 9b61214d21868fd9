#include "ui/games/platformer/sprites/piece_sprites.h"

#include "core/games/platformer/rules/terrain.h"

#include <cmath>
#include <set>

namespace lc::platformer {
namespace {

constexpr double oneDot = 1.0 / 16;

/// How far something that was let go has fallen after so many ticks, in tiles.
double fallAfter(double ticks) {
    return ticks * ticks * 0.004;
}

/// Adds the sprites of one cell.
class CellSprites {
public:
    CellSprites(std::vector<PlacedSprite>& sprites, const PieceMoment& moment, Point cell, int frameAtRest)
        : m_sprites(sprites), m_moment(moment), m_run(moment.run), m_pieces(*m_run.state().pieces),
          m_terrain(m_run.compiled(), m_run.state()), m_cell(cell), m_tile(m_terrain.grid().at(cell)),
          m_frameAtRest(frameAtRest) {}

    void add() {
        if (m_tile == BlockUp || m_tile == BlockDown)
            return addBlock();
        switch (behaviourOf(m_tile).role) {
        case Role::Throws:
            return addSpring();
        case Role::Crumbles:
            return addCrumble();
        case Role::Unlocks:
            return addKey();
        case Role::Locks:
            return addDoor();
        case Role::Switches:
            return m_pieces.isSwitched ? show("switch-on") : showAtRest();
        case Role::Saves:
            return addCheckpoint();
        case Role::Fires:
            return addCannon();
        default:
            if (behaviourOf(m_tile).spawns == Spawn::Nothing)
                showAtRest();
        }
    }

private:
    void show(const char* name, int frame = 0, TilePoint offset = {}, double opacity = 1, bool isMirrored = false) {
        m_sprites.push_back({name, frame, TilePoint{m_cell.x() + 0.5, m_cell.y() + 1.0} + offset, opacity, isMirrored});
    }
    void showAtRest(TilePoint offset = {}, double opacity = 1) {
        show(tileTable[m_tile].name, m_frameAtRest, offset, opacity);
    }

    int number() const { return m_run.compiled().pieces().numberAt(m_terrain.indexOf(m_cell)); }
    bool holdsPlayer() const { return Box::ofCell(m_cell).overlaps(m_run.player()); }
    int ageHere(Event::Kind kind) const {
        return m_moment.animations.ageOf(
            kind, m_run.tick(), [this](const Event& event) { return event.place == Box::ofCell(m_cell).centre(); });
    }

    void addSpring() {
        const int frame = ageHere(Event::Sprung) / 4;
        frame < 4 ? show("spring-bouncing", frame) : showAtRest();
    }

    void addCrumble() {
        constexpr int fallingTicks = 24;
        constexpr int returningTicks = 30;
        const int age = m_pieces.crumbleAgeOf(m_terrain.indexOf(m_cell));
        if (age < 0)
            return holdsPlayer() ? show("crumble-waiting", m_moment.step / 2) : showAtRest();
        if (age < crumbleFallTicks) {
            const double shake = m_moment.isMotionReduced ? 0 : age / 2 % 2 == 0 ? oneDot : -oneDot;
            return show("crumble-cracked", age * 2 / crumbleFallTicks, {shake, 0});
        }
        show("crumble-gone");
        if (const int left = crumbleReturnTicks - age; left < returningTicks)
            showAtRest({}, 0.6 * (returningTicks - left) / returningTicks);
        if (const int fallen = age - crumbleFallTicks; fallen < fallingTicks && !m_moment.isMotionReduced) {
            show("crumble-falling", std::min(2, fallen / 5), {0, 4 * oneDot + fallAfter(fallen + 1 - m_moment.lag)},
                 std::min(1.0, 2 - 2.0 * fallen / fallingTicks));
        }
    }

    void addKey() {
        constexpr int risingTicks = 20;
        if (!m_pieces.takenKeys.test(number()))
            showAtRest({0, m_moment.step / 4 % 2 * -oneDot});
        else if (const double gone = 1.0 * ageHere(Event::KeyTaken) / risingTicks; gone < 1)
            showAtRest({0, -1.5 * std::sqrt(gone)}, 1 - gone * gone);
    }

    void addDoor() {
        constexpr int openingTicks = 16;
        if (m_terrain.isSolidAt(m_cell))
            return showAtRest();
        const int age = m_moment.animations.ageOf(Event::DoorOpened, m_moment.tick,
                                                  [this](const Event& event) { return event.detail == number(); });
        if (const double gone = 1.0 * age / openingTicks; gone < 1)
            showAtRest({0, -0.75 * gone * gone}, 0.85 * (1 - gone));
    }

    void addBlock() {
        const bool isUp = m_terrain.isSolidAt(m_cell);
        const int stage =
            m_moment.animations.ageOf(Event::Switched, m_moment.tick, [](const Event& /*event*/) { return true; }) / 3;
        if (isUp && holdsPlayer())
            show("block-waiting", m_moment.step / 2);
        else if (stage < 2)
            show("block-changing", isUp ? stage : 1 - stage);
        else
            show(isUp ? "blockUp" : "blockDown");
    }

    void addCheckpoint() {
        const CopyOnWrite<State>& saved = m_run.state().checkpoint;
        if (!saved || !saved->player().overlaps(Box::ofCell(m_cell)))
            return showAtRest();
        const int frame = ageHere(Event::CheckpointReached) / 4;
        frame < 3 ? show("checkpoint-rising", frame) : show("checkpoint-raised", m_moment.step);
    }

    void addCannon() {
        constexpr int windingTicks = 36;
        const int direction = behaviourOf(m_tile).direction;
        const int sinceShot = (m_run.tick() + cannonBeatTicks - firstShotTick) % cannonBeatTicks;
        // The wind-up is a warning, so it shows with reduced motion too.
        if (const int wound = sinceShot - (cannonBeatTicks - windingTicks); wound >= 0)
            show("cannon-winding", wound * 3 / windingTicks, {}, 1, direction < 0);
        else
            showAtRest();
        const Point mouth = m_cell + Point(direction, 0);
        const bool isClear = m_terrain.grid().contains(mouth) && !m_terrain.isSolidAt(mouth);
        if (const int frame = sinceShot / 4; frame < 4 && isClear && !m_moment.isMotionReduced)
            show("cannon-puff", frame, {1.0 * direction, 0}, 1, direction < 0);
    }

    std::vector<PlacedSprite>& m_sprites;
    const PieceMoment& m_moment;
    const Run& m_run;
    const PieceState& m_pieces;
    Terrain m_terrain;
    Point m_cell;
    Tile m_tile;
    int m_frameAtRest;
};

/// Of a sprite of one tile whose middle came that far on the last tick.
TilePoint footOfMoving(const PieceMoment& moment, Point middle, Point stride) {
    return TilePoint::ofUnits(middle) +
           TilePoint{-moment.lag * stride.x() / unitsPerTile, 0.5 - moment.lag * stride.y() / unitsPerTile};
}

void addDefeatedSprites(std::vector<PlacedSprite>& sprites, const PieceMoment& moment) {
    for (const auto& [event, tick] : moment.animations.recent()) {
        if (event.kind != Event::Bounced && event.kind != Event::WalkerLost)
            continue;
        const double age = moment.tick - tick + 1 - moment.lag;
        const double opacity = std::clamp(2 - 2 * age / PieceAnimations::longestTicks, 0.0, 1.0);
        const TilePoint middle = TilePoint::ofUnits(event.place);
        if (event.kind == Event::WalkerLost || event.detail == static_cast<int>(Actor::Walker)) {
            sprites.push_back({"walker-defeated", 0, middle + TilePoint::ofUnits({0, enemySize / 2}), opacity});
        } else {
            sprites.push_back({event.detail == static_cast<int>(Actor::Shot) ? "shot" : "flyer-defeated", 0,
                               middle + TilePoint{0, 0.5 + age * 0.05 + fallAfter(age)}, 0.7 * opacity});
        }
    }
}

} // namespace

void addCellSprites(std::vector<PlacedSprite>& sprites, const PieceMoment& moment, Point cell, int frameAtRest) {
    CellSprites(sprites, moment, cell, frameAtRest).add();
}

void addShotSprites(std::vector<PlacedSprite>& sprites, const PieceMoment& moment, const Box& nearby) {
    for (const Shot& shot : moment.run.state().pieces->shots) {
        if (nearby.holds(shot.place)) {
            sprites.push_back(
                {"shot", moment.step, footOfMoving(moment, shot.box().centre(), {shot.direction * shotSpeed, 0})});
        }
    }
}

void addEnemySprites(std::vector<PlacedSprite>& sprites, const PieceMoment& moment, const Box& nearby) {
    const PieceState& pieces = *moment.run.state().pieces;
    const PieceLayout& layout = moment.run.compiled().pieces();
    addDefeatedSprites(sprites, moment);
    // Thousands can fall into one pit, so one is drawn for each eighth of a tile.
    std::set<std::pair<int, int>> taken;
    for (int index = 0; index < std::ssize(pieces.walkers); ++index) {
        const WalkerState& walker = pieces.walkers[index];
        const std::pair spot(cellOf(walker.place.x() * 8), cellOf(walker.place.y() * 8));
        if (!walker.isAlive || !nearby.holds(walker.place) || taken.contains(spot))
            continue;
        taken.insert(spot);
        const Point middle(walker.box().centre().x(), walker.box().bottom - unitsPerTile / 2);
        sprites.push_back({"walker-walking", moment.step,
                           footOfMoving(moment, middle, moment.animations.strideOf(index, walker)), 1,
                           walker.facing < 0});
    }
    std::vector<int> flyers;
    layout.flyerTree().forEachIn(nearby, [&](int index) { flyers.push_back(index); });
    std::sort(flyers.begin(), flyers.end());
    for (const int tick = moment.run.tick(); const int index : flyers) {
        const Point middle = layout.flyers()[index].boxAt(tick).centre();
        const Point stride = middle - layout.flyers()[index].boxAt(std::max(0, tick - 1)).centre();
        if (!pieces.defeatedFlyers.test(index) && nearby.holds(middle)) {
            sprites.push_back({"flyer-flying", moment.step, footOfMoving(moment, middle, stride), 1, stride.x() < 0});
        }
    }
}

} // namespace lc::platformer
