#include "core/games/platformer/rules/platform_collider.h"

#include "core/games/platformer/rules/objects.h"

#include <limits>
#include <tuple>

namespace lc::platformer {
namespace {

/// More than any platform moves in a tick.
constexpr int longestShift = 2 * maxPlatformSpeed * unitsPerPixel / ticksPerSecond;

/// The moves along one axis that the platforms leave to the player.
struct FreeRange {
    int least = std::numeric_limits<int>::min();
    int most = std::numeric_limits<int>::max();

    int nearest(int wanted) const { return std::min(std::max(wanted, least), most); }
    bool allows(int move) const { return least <= move && move <= most; }
};

} // namespace

PlatformCollider::PlatformCollider(const Terrain& terrain, const Box& player, int tick, int reach)
    : m_terrain(terrain) {
    const CompiledLevel& compiled = terrain.compiled();
    const Box near = player.grown(longestShift + reach, longestShift + reach);
    compiled.movingPlatformTree().forEachIn(near, [&](int index) {
        const Platform& platform = compiled.movingPlatforms()[index];
        const Box to = platform.boxAt(tick);
        if (!to.grown(longestShift, longestShift).overlaps(near))
            return;
        // A portal or a checkpoint can put one inside a platform, which then lets one out.
        const Box from = platform.boxAt(std::max(0, tick - 1));
        if (!compiled.hasPieces() || !from.overlaps(player))
            m_shifts.push_back({from, to, index});
    });
}

Point PlatformCollider::carry(const Box& player) const {
    const int middle = player.centre().x();
    const auto rank = [&](const Shift& shift) {
        return std::tuple(middle < shift.from.left || middle > shift.from.right, shift.index);
    };
    const Shift* ridden = nullptr;
    for (const Shift& shift : m_shifts) {
        if (shift.from.top == player.bottom && shift.from.sharesColumns(player) &&
            (!ridden || rank(shift) < rank(*ridden)))
            ridden = &shift;
    }
    // A platform that brushes the toes of a player on firm ground does not drag.
    if (!ridden || m_terrain.roomDown({middle, player.top, middle + 1, player.bottom}, 1) == 0)
        return {};
    return {ridden->to.left - ridden->from.left, ridden->to.top - ridden->from.top};
}

bool PlatformCollider::move(Box& player, bool isGrounded) const {
    if (m_shifts.empty())
        return true;
    const Point carried = isGrounded ? carry(player) : Point();

    FreeRange across;
    for (const Shift& shift : m_shifts) {
        if (!shift.from.sharesRows(player))
            continue;
        if (shift.from.right <= player.left)
            across.least = std::max(across.least, shift.to.right - player.left);
        else
            across.most = std::min(across.most, shift.to.left - player.right);
    }
    const int dx = m_terrain.roomAcross(player, across.nearest(carried.x()));
    player = player.moved(dx, 0);
    if (!across.allows(dx))
        return false;

    FreeRange down;
    for (const Shift& shift : m_shifts) {
        if (!shift.to.sharesColumns(player))
            continue;
        if (shift.from.bottom <= player.top)
            down.least = std::max(down.least, shift.to.bottom - player.top);
        else
            down.most = std::min(down.most, shift.to.top - player.bottom);
    }
    const int dy = m_terrain.roomDown(player, down.nearest(carried.y()));
    player = player.moved(0, dy);
    return down.allows(dy);
}

int PlatformCollider::roomAcross(const Box& player, int dx) const {
    for (const Shift& shift : m_shifts) {
        if (shift.to.sharesRows(player)) {
            dx = shift.to.left >= player.right ? std::min(dx, shift.to.left - player.right)
                                               : std::max(dx, shift.to.right - player.left);
        }
    }
    return m_terrain.roomAcross(player, dx);
}

int PlatformCollider::roomDown(const Box& player, int dy, bool isClimbing) const {
    for (const Shift& shift : m_shifts) {
        if (shift.to.sharesColumns(player)) {
            dy = shift.to.top >= player.bottom ? std::min(dy, shift.to.top - player.bottom)
                                               : std::max(dy, shift.to.bottom - player.top);
        }
    }
    return m_terrain.roomDown(player, dy, isClimbing);
}

} // namespace lc::platformer
