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
        : m_layout{Grid(size, Wall), {}, {}}, m_random(random),
          m_longest(std::clamp(std::min(size.width(), size.height()) / 4, 8, 15)) {}

    Layout dig() {
        const int side = m_longest > 10 ? 9 : 5;
        const int left = m_random.between(1, grid().width() - 1 - side);
        const int top = m_random.between(1, grid().height() - 1 - side);
        addRoom({left, top, side, side});
        branch(0, 1);
        if (!m_layout.posts.isEmpty())
            m_layout.posts.removeFirst();
        for (int room = 1; room < m_layout.rooms.size(); ++room)
            tryShortcut(room);
        for (const QRect& room : m_layout.rooms.mid(1))
            raisePillars(room);
        return m_layout;
    }

private:
    /// The first cell of wall outside a room, and the way that leads on.
    struct Doorway {
        QPoint cell;
        QPoint way;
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

    Doorway mouthOf(const QRect& room) {
        const QPoint way = offsetOf(m_random.pick(allWays));
        if (way.x() == 0) {
            const int x = m_random.between(room.left() + 1, room.right() - 1);
            return {{x, way.y() < 0 ? room.top() - 1 : room.bottom() + 1}, way};
        }
        const int y = m_random.between(room.top() + 1, room.bottom() - 1);
        return {{way.x() < 0 ? room.left() - 1 : room.right() + 1, y}, way};
    }

    bool isRock(const QRect& area) {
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
    bool fitsPassage(const Doorway& mouth, int length) {
        const QPoint across = mouth.way.transposed();
        return isRock(QRect::span(mouth.cell - across, mouth.cell + mouth.way * (length - 1) + across));
    }

    void addPassage(const Doorway& mouth, int length, int from, int to) {
        const QPoint end = mouth.cell + mouth.way * (length - 1);
        grid().fill(QRect::span(mouth.cell, end), Empty);
        grid().set(mouth.cell, Door);
        m_layout.posts.append(end);
        m_joined.insert(std::minmax(from, to));
    }

    bool tryNeighbour(int parent) {
        const Doorway mouth = mouthOf(m_layout.rooms[parent]);
        const int length = m_random.between(shortestPassage, std::max(shortestPassage, m_longest / 4));
        const int width = m_random.between(m_longest / 2, m_longest);
        const int height = m_random.between(m_longest / 2, m_longest);
        const QPoint entry = mouth.cell + mouth.way * length;
        const int along = m_random.between(1, (mouth.way.x() == 0 ? width : height) - 2);
        const auto inset = [along](int way, int side) { return way == 0 ? along : way < 0 ? side - 1 : 0; };
        const QRect room(entry - QPoint(inset(mouth.way.x(), width), inset(mouth.way.y(), height)),
                         QSize(width, height));
        if (!isRock(room.adjusted(-1, -1, 1, 1)) || !fitsPassage(mouth, length))
            return false;
        addPassage(mouth, length, parent, static_cast<int>(m_layout.rooms.size()));
        addRoom(room);
        return true;
    }

    /// A tree of rooms alone would mean long walks back from every dead end.
    void tryShortcut(int room) {
        for (int tries = 0; tries < triesPerShortcut; ++tries) {
            const Doorway mouth = mouthOf(m_layout.rooms[room]);
            int length = 0;
            while (length < longestShortcut && fitsPassage(mouth, length + 1))
                ++length;
            for (int other = 1; other < m_layout.rooms.size() && length >= shortestPassage; ++other) {
                if (m_layout.rooms[other].contains(mouth.cell + mouth.way * length) &&
                    !m_joined.contains(std::minmax(room, other))) {
                    addPassage(mouth, length, room, other);
                    return;
                }
            }
        }
    }

    void raisePillars(const QRect& room) {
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

    Layout m_layout;
    Random& m_random;
    /// Of a room's sides.
    int m_longest;
    QSet<std::pair<int, int>> m_joined;
};

} // namespace

Layout digRooms(QSize size, Random& random) {
    return RoomCarver(size, random).dig();
}

} // namespace lc::dungeon
