#include "core/games/platformer/rules/platform_collider.h"
#include "core/games/platformer/rules/tick.h"

namespace lc::platformer {
namespace {

class MovingPieces {
public:
    explicit MovingPieces(const Tick& tick)
        : m_tick(tick), m_terrain(tick.terrain), m_pieces(tick.state.pieces.edit()) {}

    void play(bool isBeat) {
        ageCrumbling();
        if (isBeat)
            fire();
        moveShots();
        for (int index = 0; index < std::ssize(m_pieces.walkers); ++index) {
            WalkerState& walker = m_pieces.walkers[index];
            if (walker.isAlive && !walkOnPlainFloor(walker) && !moveWalker(walker)) {
                walker.isAlive = false;
                m_tick.add({Event::WalkerLost, index, walker.box().centre()});
            }
        }
        // Once for all of them, or two cannons that face one switch would undo each other unseen.
        if (m_switch)
            flipSwitch(m_tick, m_switch->first, m_switch->second);
    }

private:
    void ageCrumbling() {
        for (CrumbleTimer& timer : m_pieces.crumbling) {
            if (++timer.age == crumbleFallTicks)
                m_tick.addAt(Event::CrumbleFell, m_terrain.grid().cellAt(timer.cell));
        }
        std::erase_if(m_pieces.crumbling, [](const CrumbleTimer& timer) { return timer.age == crumbleReturnTicks; });
    }

    /// A shot begins inside its cannon, with its nose at the mouth.
    void fire() {
        for (const Point cell : m_tick.compiled.pieces().cannons()) {
            const int direction = behaviourOf(m_terrain.grid().at(cell)).direction;
            const Box cannon = Box::ofCell(cell);
            const Point place(direction < 0 ? cannon.left : cannon.right - shotWidth,
                              cannon.centre().y() - shotHeight / 2);
            m_pieces.shots.push_back({place, static_cast<std::int16_t>(direction)});
            m_tick.addAt(Event::Fired, cell, direction);
        }
    }

    void moveShots() {
        size_t kept = 0;
        for (Shot shot : m_pieces.shots) {
            if (moveShot(shot))
                m_pieces.shots[kept++] = shot;
            else
                m_tick.add({Event::ShotEnded, 0, shot.box().centre()});
        }
        m_pieces.shots.resize(kept);
    }

    /// False if that is its end.
    bool moveShot(Shot& shot) {
        const Box before = shot.box();
        const int wanted = shot.direction * shotSpeed;
        const Box box = before.moved(wanted, 0);
        if (m_terrain.roomAcross(before, wanted) != wanted) {
            if (const std::optional<Point> cell = m_terrain.touched(box, Role::Crumbles))
                startCrumbling(m_tick, *cell);
            return false;
        }
        bool isHit = ++shot.age > shotLifeTicks;
        m_tick.compiled.movingPlatformTree().forEachIn(box, [&](int index) {
            isHit = isHit || m_tick.compiled.movingPlatforms()[index].boxAt(m_tick.state.tick).overlaps(box);
        });
        shot.place = isHit ? shot.place : arrive(before, box, Actor::Shot);
        return !isHit;
    }

    /// The most common move, as `moveWalker` would make it but far quicker. False if this is not that move.
    bool walkOnPlainFloor(WalkerState& walker) const {
        const Box box = walker.box();
        if (m_hasPlatforms || !walker.isGrounded || box.bottom % unitsPerTile != 0)
            return false;
        const int stride = walker.facing * enemySpeed;
        const Point first(cellOf(box.left + std::min(0, stride)), cellOf(box.top));
        const Point last(cellOf(box.right - 1 + std::max(0, stride)), first.y());
        const PlainGrid& grid = m_terrain.grid();
        const auto isPlain = [&grid](Point cell) {
            const Point floor = cell + Point(0, 1);
            return grid.contains(cell) && grid.contains(floor) && grid.at(floor) == Wall &&
                   (grid.at(cell) == Air || grid.at(cell) == Walker);
        };
        static_assert(enemySize + enemySpeed <= unitsPerTile, "Its box and its stride lie in two cells of one row");
        if (!isPlain(first) || !isPlain(last))
            return false;
        walker.place = walker.place + Point(stride, 0);
        return true;
    }

    /// False if that is its end.
    bool moveWalker(WalkerState& walker) {
        const Box before = walker.box();
        Box box = before;
        const PlatformCollider collider(m_terrain, box, m_tick.state.tick, std::abs(walker.fallSpeed) + unitsPerTile);
        if (!collider.move(box, walker.isGrounded))
            return false;
        box = box.moved(walk(walker, box, collider), 0);

        const Physics physics = m_tick.compiled.physics();
        const int speed = std::min(walker.fallSpeed + gravity(physics), maxFallSpeed);
        const int dropped = collider.roomDown(box, speed);
        box = box.moved(0, dropped);
        walker.fallSpeed = dropped == speed ? speed : 0;
        walker.isGrounded = dropped != speed && speed > 0;
        if (walker.isGrounded && standOn(m_tick, box, Actor::Walker)) {
            walker.fallSpeed = -springSpeed(physics);
            walker.isGrounded = false;
        }
        const bool survives = !isDangerous(box) && box.top < m_tick.compiled.bounds().bottom;
        walker.place = survives ? arrive(before, box, Actor::Walker) : Point(box.left, box.top);
        return survives;
    }

    /// Turns the walker at an edge, a danger or a wall, and gives its move across.
    int walk(WalkerState& walker, const Box& box, const PlatformCollider& collider) const {
        const auto turn = [&] { walker.facing = static_cast<std::int8_t>(-walker.facing); };
        int carried = 0;
        if (walker.isGrounded) {
            const int nose = walker.facing > 0 ? box.right + enemySpeed - 1 : box.left - enemySpeed;
            const Box ahead{nose, box.top, nose + 1, box.bottom};
            if (collider.roomDown(ahead, 1) != 0 || isDangerous(ahead))
                turn();
            if (m_tick.compiled.pieces().has(Role::Carries)) {
                const TileBehaviour& ground = behaviourOf(m_terrain.groundUnder(box));
                carried = ground.role == Role::Carries ? ground.direction * beltSpeed : 0;
            }
        }
        const int wanted = walker.facing * enemySpeed + carried;
        const int moved = collider.roomAcross(box, wanted);
        if (moved != wanted && wanted * walker.facing > 0)
            turn();
        return moved;
    }

    bool isDangerous(const Box& box) const {
        return anyCellIn(m_terrain.grid(), box, [&](Point cell, Tile tile) {
            return isDeadly(tile) || (behaviourOf(tile).role == Role::Stabs && touchBoxOf(cell).overlaps(box));
        });
    }

    /// Gives the top left of the box after any portal, and notes a switch that it has entered.
    Point arrive(const Box& before, Box box, Actor actor) {
        const PieceLayout& layout = m_tick.compiled.pieces();
        if (layout.has(Role::Teleports))
            box = throughPortal(m_tick, before, box, actor);
        if (layout.has(Role::Switches) && !m_switch) {
            if (const std::optional<Point> cell = enteredCell(m_terrain, before, box, Role::Switches))
                m_switch = {*cell, actor};
        }
        return {box.left, box.top};
    }

    const Tick& m_tick;
    const Terrain& m_terrain;
    PieceState& m_pieces;
    const bool m_hasPlatforms = !m_tick.compiled.platforms().empty() || !m_tick.compiled.movingPlatforms().empty();
    std::optional<std::pair<Point, Actor>> m_switch;
};

} // namespace

void movePieces(const Tick& tick) {
    const PieceState& pieces = *tick.state.pieces;
    const bool isBeat = !tick.compiled.pieces().cannons().empty() && tick.state.tick % cannonBeatTicks == firstShotTick;
    // While nothing moves, the states of a search go on sharing their pieces.
    if (isBeat || !pieces.crumbling.empty() || !pieces.shots.empty() || !pieces.walkers.empty())
        MovingPieces(tick).play(isBeat);
}

} // namespace lc::platformer
