#include "core/games/maze/maze_file.h"
#include "core/games/puzzle/generators.h"
#include "core/games/puzzle/puzzle_game.h"
#include "core/games/puzzle/rules_adapter.h"
#include "tests/support/maze_bot.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

#include <numeric>

namespace lc::test {
namespace {

using maze::Maze;

/// By union-find, apart from the maze's own check: no passage closes a loop, and they leave one piece.
bool isPerfect(const Maze& carved) {
    const int size = carved.size();
    std::vector<int> parent(static_cast<size_t>(size * size));
    std::iota(parent.begin(), parent.end(), 0);
    const auto rootOf = [&](int cell) {
        while (parent[cell] != cell)
            cell = parent[cell] = parent[parent[cell]];
        return cell;
    };
    int pieces = size * size;
    for (int y = -1; y < size; ++y) {
        for (int x = -1; x < size; ++x) {
            for (const auto& [other, here, there] : {std::tuple{QPoint(x + 1, y), 2, 8}, {QPoint(x, y + 1), 4, 1}}) {
                const bool isOpen = (carved.walls({x, y}) & here) == 0;
                if (isOpen != ((carved.walls(other) & there) == 0))
                    return false;
                if (!isOpen)
                    continue;
                const int root = rootOf(carved.indexOf(other));
                if (root == rootOf(carved.indexOf({x, y})))
                    return false;
                parent[root] = rootOf(carved.indexOf({x, y}));
                --pieces;
            }
        }
    }
    return pieces == 1;
}

/// Whether the disc overlaps any wall of the nine cells around it.
bool touchesAWall(const Maze& carved, QPoint centre) {
    for (int around = 0; around < 9; ++around) {
        const QPoint cell = maze::cellOf(centre) + QPoint(around % 3 - 1, around / 3 - 1);
        const QPoint a = cell * 1000;
        const QPoint b = a + QPoint(1000, 1000);
        for (const auto& [bit, from, to] : {std::tuple{1, a, QPoint(b.x(), a.y())},
                                            {2, QPoint(b.x(), a.y()), b},
                                            {4, QPoint(a.x(), b.y()), b},
                                            {8, a, QPoint(a.x(), b.y())}}) {
            const QPoint gap =
                centre - QPoint(std::clamp(centre.x(), from.x(), to.x()), std::clamp(centre.y(), from.y(), to.y()));
            if ((carved.walls(cell) & bit) != 0 && QPoint::dotProduct(gap, gap) < 150 * 150)
                return true;
        }
    }
    return false;
}

/// Open to the right of the start and then down, round the post in the middle.
Maze bend() {
    return Maze::fromWalls(2, 0, {13, 3, 13, 6}).value_or(Maze());
}

QPoint afterHolding(const Maze& carved, QPoint position, maze::Stick stick, int ticks) {
    for (int tick = 0; tick < ticks; ++tick)
        position = maze::step(carved, position, stick);
    return position;
}

} // namespace

class MazeTest : public QObject {
    Q_OBJECT

private slots:
    void everyMazeIsPerfect() {
        for (quint32 seed = 0; seed < 300; ++seed)
            QVERIFY2(isPerfect(Maze(2 + static_cast<int>(seed % 30), seed)), qPrintable(QString::number(seed)));
    }

    void theLargestWorks() {
        const Maze largest(512, 1);
        QCOMPARE(largest.size(), 512);
        QVERIFY(isPerfect(largest));
        QVERIFY(maze::routeThrough(largest, {0, 0}, largest.home()).size() >= 1023);
        QCOMPARE(maze::step(largest, {511'850, 511'850}, {100, 100}), QPoint(511'850, 511'850));
    }

    void aSeedGivesItsMazeForGood() {
        QVERIFY(Maze(15, 7) == Maze(15, 7));
        QVERIFY(Maze(15, 7).allWalls() != Maze(15, 8).allWalls());
        QCOMPARE(QCryptographicHash::hash(maze::toJsonText(Maze(15, 7)), QCryptographicHash::Sha256).toHex().left(16),
                 "d975bb9acbe46910");
    }

    void noInputPassesAWallOrCornerOrTheSpeedLimit() {
        QPoint sum;
        for (quint32 seed = 0; seed < 40; ++seed) {
            Random random(seed);
            const Maze carved(2 + static_cast<int>(seed % 6), seed);
            QPoint position = maze::startPosition;
            for (int push = 0; push < 120; ++push) {
                const int reach = random.pick(QList{100, 100, 1'000'000'000});
                maze::Stick stick{random.between(-reach, reach), random.between(-reach, reach)};
                const QPoint post = (maze::cellOf(position) + QPoint{random.below(2), random.below(2)}) * 1000;
                const bool aimsAtPost = random.chance(40);
                for (int tick = random.between(1, 30); tick > 0; --tick) {
                    if (aimsAtPost)
                        stick = {post.x() - position.x(), post.y() - position.y()};
                    const QPoint next = maze::step(carved, position, stick);
                    // Clear at both ends of a move a third of the radius long, it cannot have crossed anything.
                    QVERIFY(QPoint::dotProduct(next - position, next - position) <= 50 * 50);
                    QVERIFY2(!touchesAWall(carved, next), qPrintable(QString::number(seed)));
                    position = next;
                }
            }
            sum += position;
        }
        // Pins version 1 of the rules.
        QCOMPARE(sum, QPoint(63'764, 76'246));
    }

    void runsThreeCellsASecondAndLessForAGentlePush() {
        QCOMPARE(afterHolding(bend(), maze::startPosition, {100, 0}, 20), QPoint(1500, 500));
        QCOMPARE(afterHolding(bend(), maze::startPosition, {50, 0}, 20), QPoint(1000, 500));
        QCOMPARE(maze::step(bend(), maze::startPosition, maze::stickToward({1, 1})), QPoint(535, 535));
    }

    void slidesAlongAWallAndRollsRoundItsEnd() {
        QCOMPARE(afterHolding(bend(), {500, 850}, {100, 100}, 10), QPoint(850, 850));
        QVERIFY(maze::isHome(bend(), afterHolding(bend(), maze::startPosition, {100, 100}, 30)));
        QVERIFY(maze::isHome(bend(), afterHolding(bend(), {1060, 500}, {0, 100}, 30)));
        QCOMPARE(afterHolding(bend(), maze::startPosition, {0, 100}, 30), QPoint(500, 850));
    }

    void thePilotGetsHome() {
        for (quint32 seed = 0; seed < 20; ++seed) {
            const Maze carved(12, seed);
            maze::MazeBot bot(carved);
            QPoint position = maze::startPosition;
            for (qsizetype tick = 20 * maze::routeThrough(carved, {0, 0}, carved.home()).size(); tick > 0; --tick)
                position = maze::step(carved, position, bot.steer(position));
            QVERIFY(maze::isHome(carved, position));
        }
    }

    void jsonComesBack() {
        const Maze carved(9, 4'294'967'295U);
        QVERIFY(maze::fromJson(QJsonDocument::fromJson(maze::toJsonText(carved)).object()).valueOr({}) == carved);
        QVERIFY(maze::fromJson({{"size", 9}, {"seed", 4'294'967'295LL}}).valueOr({}) == carved);
    }

    void badJsonIsExplained() {
        for (const auto& [text, words] : {std::pair{R"({"size": 1, "seed": 1})", "from 2 to 512"},
                                          {R"({"size": 3, "seed": -1})", "seed"},
                                          {R"({"size": 3, "walls": [[1]]})", "as many rows"},
                                          {R"({"walls": [[13, 3], [13]]})", "Row 2"},
                                          {R"({"walls": [[13, 16], [13, 6]]})", "0 to 15"},
                                          {R"({"walls": [[9, 3], [12, 6]]})", "not a maze"},
                                          {R"({"walls": [[5, 3], [13, 6]]})", "not a maze"},
                                          {R"({"walls": [[9,3,11],[12,6,10],[13,5,6]]})", "not a maze"}}) {
            const QString message = maze::fromJson(QJsonDocument::fromJson(text).object()).message();
            QVERIFY2(message.contains(words), qPrintable(text + message));
        }
    }

    void opensAsTheSamePuzzle() {
        for (const int size : {2, 15, 255}) {
            const Maze carved(size, 3);
            const Result<Level> level = maze::toPuzzle(carved);
            LC_VERIFY_OK(level);
            QVERIFY(puzzle::game().schema->check(*level).isEmpty());
            const Grid& grid = level->grid;
            const QList<int> steps = puzzle::stepsFrom(grid, grid.find(puzzle::Start).first());
            QCOMPARE(steps[grid.indexOf(grid.find(puzzle::Exit).first())],
                     2 * (maze::routeThrough(carved, {0, 0}, carved.home()).size() - 1));
        }
        QVERIFY(maze::toPuzzle(Maze(256, 3)).message().contains("255"));
    }
};

LC_TEST_SUITE(MazeTest)

} // namespace lc::test

#include "maze_test.moc"
