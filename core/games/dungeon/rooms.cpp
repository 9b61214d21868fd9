#include "core/games/dungeon/rooms.h"

#include "core/games/dungeon/rules_adapter.h"

#include <QSet>

namespace lc::dungeon {
namespace {

constexpr int triesPerRoom = 9;
constexpr int triesPerShortcut = 9;
constexpr int shortestPassage = 2;
constexpr int longestShortcut = 9;

class RoomCarver {
public:
    RoomCarver(QSize size, Random& random)
        : m_layout{.grid = Grid(size, Wall)}, m_random(random),
          m_longest(std::clamp(std::min(size.width(), size.height()) / 4, 8, 15)) {}

    RoomLayout carve() {
        const int side = m_longest > 10 ? 9 : 5;
        const int left = m_random.between(1, grid().width() - 1 - side);
        const int top = m_random.between(1, grid().height() - 1 - side);
        addRoom({left, top, side, side});
        branch(0, 1);
        if (!m_layout.guardCells.isEmpty())
            m_layout.guardCells.removeFirst();
        for (int room = 1; room < m_layout.rooms.size(); ++room)
            tryShortcut(room);
        for (const QRect& room : m_layout.rooms.mid(1))
            addPillars(room);
        return m_layout;
    }

private:
    /// The first cell of wall outside a room, and the way that leads on.
    struct Doorway {
        QPoint cell;
        QPoint direction;
    };

    Grid& grid() { return m_layout.grid; }

    void addRoom(const QRect& room) {
        grid().fill(room, Empty);
        m_layout.rooms.append(room);
    }

    void branch(int room, int wanted) {
        for (int tries = 0; tries < triesPerRoom && wanted > 0; ++tries) {
            if (!tryNeighbour(room))
                continue;
            --wanted;
            branch(static_cast<int>(m_layout.rooms.size()) - 1, m_random.between(1, 3));
        }
    }

    Doorway randomDoorway(const QRect& room) {
        const QPoint direction = offsetOf(m_random.pick(allDirections));
        if (direction.x() == 0) {
            const int x = m_random.between(room.left() + 1, room.right() - 1);
            return {{x, direction.y() < 0 ? room.top() - 1 : room.bottom() + 1}, direction};
        }
        const int y = m_random.between(room.top() + 1, room.bottom() - 1);
        return {{direction.x() < 0 ? room.left() - 1 : room.right() + 1, y}, direction};
    }

    bool isAllWall(const QRect& area) {
        if (!grid().rect().contains(area))
            return false;
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x) {
                if (grid().at(QPoint(x, y)) != Wall)
                    return false;
            }
        }
        return true;
    }

    /// With wall left on both sides.
    bool fitsPassage(const Doorway& doorway, int length) {
        const QPoint across = doorway.direction.transposed();
        return isAllWall(QRect::span(doorway.cell - across, doorway.cell + doorway.direction * (length - 1) + across));
    }

    void addPassage(const Doorway& doorway, int length, int from, int to) {
        const QPoint end = doorway.cell + doorway.direction * (length - 1);
        grid().fill(QRect::span(doorway.cell, end), Empty);
        grid().set(doorway.cell, Door);
        m_layout.guardCells.append(end);
        m_layout.passages.append({from, to, doorway.cell, end});
        m_joined.insert(std::minmax(from, to));
    }

    bool tryNeighbour(int parent) {
        const Doorway doorway = randomDoorway(m_layout.rooms[parent]);
        const int length = m_random.between(shortestPassage, std::max(shortestPassage, m_longest / 4));
        const int width = m_random.between(m_longest / 2, m_longest);
        const int height = m_random.between(m_longest / 2, m_longest);
        const QPoint entry = doorway.cell + doorway.direction * length;
        const int along = m_random.between(1, (doorway.direction.x() == 0 ? width : height) - 2);
        const auto inset = [along](int direction, int side) {
            return direction == 0 ? along : direction < 0 ? side - 1 : 0;
        };
        const QRect room(entry - QPoint(inset(doorway.direction.x(), width), inset(doorway.direction.y(), height)),
                         QSize(width, height));
        if (!isAllWall(room.adjusted(-1, -1, 1, 1)) || !fitsPassage(doorway, length))
            return false;
        addPassage(doorway, length, parent, static_cast<int>(m_layout.rooms.size()));
        addRoom(room);
        return true;
    }

    /// A tree of rooms alone would mean long walks back from every dead end.
    void tryShortcut(int room) {
        for (int tries = 0; tries < triesPerShortcut; ++tries) {
            const Doorway doorway = randomDoorway(m_layout.rooms[room]);
            int length = 0;
            while (length < longestShortcut && fitsPassage(doorway, length + 1))
                ++length;
            for (int other = 1; other < m_layout.rooms.size() && length >= shortestPassage; ++other) {
                if (m_layout.rooms[other].contains(doorway.cell + doorway.direction * length) &&
                    !m_joined.contains(std::minmax(room, other))) {
                    addPassage(doorway, length, room, other);
                    return;
                }
            }
        }
    }

    void addPillars(const QRect& room) {
        if (std::min(room.width(), room.height()) < 9 || !m_random.chance(60))
            return;
        const QRect inner = room.adjusted(2, 2, -2, -2);
        if (m_random.chance(30)) {
            grid().fill(inner.adjusted(2, 2, -2, -2), Wall);
            return;
        }
        for (const QPoint corner : {inner.topLeft(), inner.topRight(), inner.bottomLeft(), inner.bottomRight()})
            grid().set(corner, Wall);
    }

    RoomLayout m_layout;
    Random& m_random;
    /// Of a room's sides.
    int m_longest;
    QSet<std::pair<int, int>> m_joined;
};

} // namespace

bool RoomLayout::hasEnoughFloor() const {
    return 100 * grid.tiles().count(Empty) >= qsizetype{balance::leastFloorPercent} * grid.cellCount();
}

RoomLayout carveRooms(QSize size, Random& random) {
    return RoomCarver(size, random).carve();
}

} // namespace lc::dungeon
