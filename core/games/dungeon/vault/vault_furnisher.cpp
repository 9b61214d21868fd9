#include "core/games/dungeon/vault/vault_furnisher.h"

#include "core/games/dungeon/generator.h"
#include "core/games/dungeon/rules_adapter.h"
#include "core/games/dungeon/vault/zones.h"

namespace lc::dungeon {
namespace {

/// A vault with fewer has the first of these.
constexpr std::array gateKinds{Role::Lock, Role::Lock, Role::Switch, Role::Portal, Role::Lock};
constexpr int fewestGates = 2;
constexpr int trappedShortcutPercent = 50;
/// A stalker's trap lies this near to it, so that it can be led over it.
constexpr int trapReach = 3;

/// What a hero goes round.
bool isObstacle(Tile tile) {
    return isSolid(tile) || tile == Switch || tile == Portal || tile == Trap || tile == Shrine;
}

class VaultFurnisher {
public:
    VaultFurnisher(const RoomLayout& layout, const VaultContents& contents, int gates, Random& random)
        : m_layout(layout), m_contents(contents), m_random(random), m_grid(layout.grid),
          m_zones(splitIntoZones(layout, gates + 1, random)), m_gates(gateKinds.begin(), gateKinds.begin() + gates),
          m_free(layout.rooms.size()) {
        random.shuffle(m_gates);
        m_gates.append(Role::Lock);
        for (const Zone& zone : m_zones.inOrder.first(gates + 1))
            m_rooms += zone.rooms;
    }

    std::optional<Grid> furnish() {
        shutShortcuts();
        listFreeCells();
        m_grid.set(m_layout.rooms.first().center(), Boss);
        const std::optional<QPoint> start = put(Start, m_rooms.first());
        if (!start || !placeGates() || !placeLocks())
            return std::nullopt;
        placeStalkers(*start);
        placeTreasure();
        placeMonsters();
        return m_grid;
    }

private:
    void fill(const Passage& passage, Tile tile) { m_grid.fill(QRect::span(passage.door, passage.end), tile); }

    /// One between two zones would lead round a gate. Of the others, some cost health.
    void shutShortcuts() {
        for (const Passage& passage : m_layout.passages.mid(m_layout.rooms.size() - 1)) {
            if (m_zones.ofRoom[passage.from] != m_zones.ofRoom[passage.to])
                fill(passage, Wall);
            else if (m_random.chance(trappedShortcutPercent))
                m_grid.set(passage.end, Trap);
        }
    }

    void listFreeCells() {
        Grid blocked = m_grid;
        // Whatever lay in a doorway could not be left for later.
        for (const Passage& passage : m_layout.passages) {
            for (const Direction direction : allDirections) {
                blocked.set(passage.door + offsetOf(direction), Wall);
                blocked.set(passage.end + offsetOf(direction), Wall);
            }
        }
        for (const int room : std::as_const(m_rooms)) {
            const QRect floor = m_layout.rooms[room];
            for (int index = 0; index < floor.width() * floor.height(); ++index) {
                const QPoint cell = floor.topLeft() + QPoint(index % floor.width(), index / floor.width());
                if (blocked.at(cell) == Empty)
                    m_free[room].append(cell);
            }
            m_random.shuffle(m_free[room]);
        }
    }

    /// An obstacle in such a cell cuts nothing off.
    bool hasRoomAround(QPoint cell) const {
        return std::ranges::none_of(m_grid.copy(QRect(cell - QPoint(1, 1), QSize(3, 3))).tiles(), isObstacle);
    }

    /// On the first free cell of the room that suits.
    template <typename Suits>
    std::optional<QPoint> put(Tile tile, int room, Suits suits) {
        QList<QPoint>& cells = m_free[room];
        const auto found = std::find_if(cells.cbegin(), cells.cend(), [&](QPoint cell) {
            return suits(cell) && (!isObstacle(tile) || hasRoomAround(cell));
        });
        if (found == cells.cend())
            return std::nullopt;
        const QPoint taken = cells.takeAt(found - cells.cbegin());
        m_grid.set(taken, tile);
        // Whoever comes out of a portal must be able to step off it.
        if (tile == Portal)
            cells.removeIf([&](QPoint cell) { return (cell - taken).manhattanLength() == 1; });
        return taken;
    }
    std::optional<QPoint> put(Tile tile, int room) {
        return put(tile, room, [](QPoint /*cell*/) { return true; });
    }
    std::optional<QPoint> putNear(Tile tile, int room, QPoint other, int least, int most) {
        return put(tile, room, [&](QPoint cell) {
            const int distance = (cell - other).manhattanLength();
            return distance >= least && distance <= most;
        });
    }

    /// A room in one of `parts` equal stretches of the hero's way.
    int roomAt(int part, int parts) {
        const int rooms = static_cast<int>(m_rooms.size());
        return m_rooms[(part * rooms + m_random.below(rooms)) / parts];
    }

    /// Gate N leads into zone N + 1, and what opens it lies in the farthest room of zone N.
    const Passage& passageOf(int gate) const { return *m_zones.inOrder[gate + 1].entrance; }
    int openerRoomOf(int gate) const { return m_zones.inOrder[gate].rooms.last(); }

    bool placeGates() {
        for (int gate = 0; gate < m_gates.size(); ++gate) {
            const Passage& passage = passageOf(gate);
            fill(passage, m_gates[gate] == Role::Portal ? Wall : Empty);
            if (m_gates[gate] == Role::Portal && !(put(Portal, openerRoomOf(gate)) && put(Portal, passage.to)))
                return false;
            if (m_gates[gate] == Role::Switch) {
                m_grid.set(passage.door, BlockUp);
                if (!put(Switch, openerRoomOf(gate)))
                    return false;
                chooseTreasury(gate);
            }
        }
        return true;
    }

    /// A dead end that the switch shuts, and that nothing but a chest is needed from.
    void chooseTreasury(int switchGate) {
        for (int zone = switchGate; zone >= 0; --zone) {
            for (const int room : m_zones.inOrder[zone].rooms.mid(1)) {
                QList<Passage> ways = m_layout.passages;
                ways.removeIf([&](const Passage& passage) {
                    return (passage.from != room && passage.to != room) || m_grid.at(passage.door) == Wall;
                });
                if (ways.size() == 1 && room != openerRoomOf(zone)) {
                    m_grid.set(ways.first().door, BlockDown);
                    m_treasury = room;
                    return;
                }
            }
        }
    }

    bool placeLocks() {
        std::array<std::pair<Tile, Tile>, 3> colours{{{KeyRed, DoorRed}, {KeyBlue, DoorBlue}, {KeyGreen, DoorGreen}}};
        m_random.shuffle(colours);
        QList<int> locks;
        for (int gate = 0; gate < m_gates.size(); ++gate) {
            if (m_gates[gate] != Role::Lock)
                continue;
            // A colour comes again only beyond its first door, so that no key can be spent on the wrong one.
            if (const qsizetype same = locks.size() - std::ssize(colours);
                same >= 0 && m_zones.ofRoom[passageOf(gate).from] <= locks[same])
                return false;
            const auto [key, door] = colours.at(locks.size() % colours.size());
            const std::optional<QPoint> cell = put(key, openerRoomOf(gate));
            if (!cell)
                return false;
            m_grid.set(passageOf(gate).door, door);
            m_keys.append({openerRoomOf(gate), *cell});
            locks.append(gate);
        }
        return true;
    }

    /// By the last keys, and out of sight of the start.
    void placeStalkers(QPoint start) {
        for (const auto& [room, key] : m_keys.last(std::min<qsizetype>(m_contents.stalkers, m_keys.size() - 1))) {
            if ((key - start).manhattanLength() <= 2 * balance::sight)
                continue;
            if (const std::optional<QPoint> stalker = putNear(Stalker, room, key, 1, 2))
                putNear(Trap, room, *stalker, 2, trapReach);
        }
    }

    void placeTreasure() {
        for (int shrine = 0; shrine < m_contents.shrines; ++shrine)
            put(Shrine, roomAt(shrine + 1, m_contents.shrines + 2));
        for (int chest = 0; chest < m_contents.chests; ++chest) {
            const int room = chest == 1 && m_treasury ? *m_treasury : roomAt(chest, m_contents.chests);
            if (const std::optional<QPoint> cell = put(Chest, room); cell && chest > 0)
                putNear(Trap, room, *cell, 1, 1);
        }
        for (int weapon = 0; weapon < m_contents.weapons; ++weapon)
            put(Weapon, roomAt(2 * weapon, 2 * m_contents.weapons - 1));
        const int potions = m_contents.potions * contentsScale(m_grid.size());
        for (int potion = 0; potion < potions; ++potion)
            put(Potion, roomAt(potion, potions));
    }

    /// The stronger stand farther in. One in three bars a passage.
    void placeMonsters() {
        constexpr std::array<Tile, 3> byLevel{Monster1, Monster2, Monster3};
        constexpr std::array<Range, 3> sixthsOfTheWay{{{0, 2}, {1, 5}, {3, 5}}};
        for (size_t level = 0; level < byLevel.size(); ++level) {
            for (int count = 0; count < m_contents.monsters.at(level) * contentsScale(m_grid.size()); ++count) {
                const int room =
                    roomAt(m_random.between(sixthsOfTheWay.at(level).low, sixthsOfTheWay.at(level).high), 6);
                const Passage& passage = m_layout.passages[room - 1];
                const bool canBar = m_zones.ofRoom[passage.from] == m_zones.ofRoom[passage.to] &&
                                    m_grid.at(passage.end) == Empty && (level == 0 || room != m_rooms.first());
                if (count % 3 == 0 && canBar)
                    m_grid.set(passage.end, byLevel.at(level));
                else
                    put(byLevel.at(level), room);
            }
        }
    }

    const RoomLayout& m_layout;
    const VaultContents& m_contents;
    Random& m_random;
    Grid m_grid;
    Zones m_zones;
    QList<Role> m_gates;
    /// All but the boss's, in the order in which a hero gets to them.
    QList<int> m_rooms;
    /// By room, shuffled.
    QList<QList<QPoint>> m_free;
    /// The room and the cell of each, in the order in which they are found.
    QList<std::pair<int, QPoint>> m_keys;
    std::optional<int> m_treasury;
};

} // namespace

std::optional<Grid> furnishVault(const RoomLayout& layout, const VaultContents& contents, Random& random) {
    // A zone should have about two rooms, and the boss has one more.
    const int gates = std::min(contents.gates, (static_cast<int>(layout.rooms.size()) - 1) / 2);
    return gates < fewestGates ? std::nullopt : VaultFurnisher(layout, contents, gates, random).furnish();
}

} // namespace lc::dungeon
