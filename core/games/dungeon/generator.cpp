#include "core/games/dungeon/generator.h"

#include "core/games/dungeon/rooms.h"
#include "core/games/dungeon/solver/beam_search.h"
#include "core/games/dungeon/solver/path_finder.h"
#include "core/level/limits.h"

namespace lc::dungeon {
namespace {

constexpr int mostLayouts = 2000;
constexpr int mostProofs = 40;
constexpr int proofPasses = 3;
constexpr qint64 proofStepsPerCell = 300;
constexpr std::array<Tile, 3> monstersByLevel{Monster1, Monster2, Monster3};

/// Puts the hero, the monsters and the items on a layout's free cells.
class ItemPlacer {
public:
    ItemPlacer(RoomLayout& layout, Random& random) : m_layout(layout), m_grid(layout.grid), m_random(random) {}

    void placeAll(const DungeonContents& contents) {
        const QPoint bossCell = m_layout.rooms.first().center();
        listCellsByDistance(bossCell);
        m_grid.set(bossCell, Boss);
        listCellsByDistance(put(Start, 1, 2));
        // By distance from the start, so that the hero grows stronger on the way in.
        for (int weapon = 0; weapon < contents.weapons; ++weapon)
            put(Weapon, weapon, contents.weapons + 1);
        for (int armour = 0; armour < contents.armour; ++armour)
            put(Armour, armour, contents.armour);

        const int scale = contentsScale(m_grid.size());
        const std::array<int, 3> placed = placeGuards(contents.guards);
        for (int level = 0; level < 3; ++level) {
            for (int count = placed.at(level); count < contents.monsters.at(level) * scale; ++count)
                put(monstersByLevel.at(level), m_random.between(level, level == 0 ? 3 : 5), 6);
        }
        const int potions = m_random.between(contents.potions.low, contents.potions.high) * scale;
        for (int potion = 0; potion < potions; ++potion)
            put(Potion, potion, potions);
    }

private:
    /// Lists the free cells of rooms, and the cells for guards, by their distance from a place.
    void listCellsByDistance(QPoint from) {
        Grid roles(m_grid.size());
        for (const QRect& room : m_layout.rooms.mid(1))
            roles.fill(room, 1);
        // An item in a doorway could not be left for later.
        for (const QPoint doorway : m_layout.guardCells + m_grid.find(Door)) {
            for (const Direction direction : allDirections)
                roles.set(doorway + offsetOf(direction), 0);
        }
        for (const QPoint guardCell : std::as_const(m_layout.guardCells))
            roles.set(guardCell, 2);

        const Board board(plainGrid(m_grid), 0);
        PathFinder finder(board);
        m_free.clear();
        m_guardCells.clear();
        finder.spread(board.cellOf(from), [&](const Approach& approach) {
            if (board.at(approach.cell) == Wall)
                return PathFinder::Avoid;
            if (const QPoint point = board.pointOf(approach.cell); roles.at(point) != 0)
                (roles.at(point) == 1 ? m_free : m_guardCells).append(point);
            return PathFinder::Enter;
        });
    }

    /// On a random free cell in one of `parts` equal bands of distance.
    QPoint put(Tile tile, int part, int parts) {
        const int band = static_cast<int>(m_free.size()) / parts;
        const QPoint cell = m_free.takeAt(part * band + m_random.below(band));
        m_grid.set(cell, tile);
        return cell;
    }

    /// The weakest stand nearest the start. Gives how many of each level found a cell.
    std::array<int, 3> placeGuards(const std::array<int, 3>& guards) {
        const int wanted = guards[0] + guards[1] + guards[2];
        while (m_guardCells.size() > wanted)
            m_guardCells.removeAt(m_random.below(m_guardCells.size()));
        std::array<int, 3> placed{};
        for (int level = 0; level < 3; ++level) {
            for (; placed.at(level) < guards.at(level) && !m_guardCells.isEmpty(); ++placed.at(level))
                m_grid.set(m_guardCells.takeFirst(), monstersByLevel.at(level));
        }
        return placed;
    }

    RoomLayout& m_layout;
    Grid& m_grid;
    Random& m_random;
    QList<QPoint> m_free;
    QList<QPoint> m_guardCells;
};

} // namespace

Result<QSize> generatedSizeOf(const GeneratorRequest& request) {
    const QSize size = request.size.value_or(QSize(usualSide, usualSide));
    const bool isTooSmall = std::min(size.width(), size.height()) < smallestGeneratedSide;
    if (isTooSmall || std::max(size.width(), size.height()) > limits::maxBoardSide) {
        const QString text = isTooSmall ? DungeonStrings::tr("%1×%2 is too small for a dungeon. Each side must be from "
                                                             "%3 to %4.")
                                        : DungeonStrings::tr("%1×%2 is too large for a dungeon. Each side must be from "
                                                             "%3 to %4.");
        return Error{text.arg(size.width()).arg(size.height()).arg(smallestGeneratedSide).arg(limits::maxBoardSide)};
    }
    return size;
}

int contentsScale(QSize size) {
    return std::max(1, (size.width() + size.height()) / (2 * usualSide));
}

Result<GeneratedDungeon> generateDungeon(const GeneratorRequest& request, const Cancellation& cancellation) {
    const Result<QSize> size = generatedSizeOf(request);
    if (!size)
        return size.error();
    const Difficulty difficulty = request.difficulty == Difficulty::Custom ? Difficulty::Medium : request.difficulty;
    Random seeds(request.seed ^ (static_cast<quint32>(difficulty) * 0x9E3779B9U));
    for (int layouts = 0, proofs = 0; layouts < mostLayouts && proofs < mostProofs; ++layouts) {
        if (cancellation.isCancelled())
            return Error{DungeonStrings::tr("Generating was cancelled.")};
        Random random(seeds.next());
        RoomLayout layout = carveRooms(*size, random);
        if (!layout.hasEnoughFloor())
            continue;
        ItemPlacer(layout, random).placeAll(balance::contents.at(static_cast<size_t>(difficulty)));

        ++proofs;
        const auto board = std::make_shared<const Board>(plainGrid(layout.grid), request.seed);
        Budget budget = Budget::ofSteps(proofStepsPerCell * layout.grid.cellCount(), cancellation);
        const QList<Direction> directions = searchBeam(board, proofPasses, true, budget);
        if (playDirections(board, directions).outcome() != Outcome::Won ||
            directions.size() > limits::maxReplaySeconds * turnsPerSecond)
            continue;
        // The name is not translated, so that a seed gives the same file everywhere.
        return GeneratedDungeon{{.mode = modeId,
                                 .name = QString("Dungeon %1").arg(request.seed),
                                 .difficulty = request.difficulty,
                                 .grid = layout.grid,
                                 .properties = {{seedKey, qint64{request.seed}}}},
                                replayOf(*board, directions)};
    }
    return Error{DungeonStrings::tr("This seed gave no dungeon at this size. Try another seed, or a squarer board.")};
}

} // namespace lc::dungeon
