#include "core/engine/maze_carver.h"
#include "tests/support/suite.h"

#include <bit>

namespace lc::test {

class RandomTest : public QObject {
    Q_OBJECT

private slots:
    void numbersAreTheHighHalvesOfSplitMix64() {
        Random random(0);
        for (const quint32 expected : {0xE220A839U, 0x6E789E6AU, 0x06C45D18U})
            QCOMPARE(random.next(), expected);
    }

    void aRangeHasBothEndsAndNothingElse() {
        Random random(1);
        QSet<int> seen;
        for (int draw = 0; draw < 200; ++draw)
            seen << random.between(-2, 2);
        QCOMPARE(seen, QSet({-2, -1, 0, 1, 2}));
    }

    void aMazeTouchesEveryCellAndHasNoLoop() {
        for (const QSize size : {QSize(1, 2), QSize(9, 1), QSize(7, 12)}) {
            MazeCarver carver(size.width(), size.height(), 5);
            carver.finish();
            int openSides = 0;
            for (int cell = 0; cell < size.width() * size.height(); ++cell) {
                const int walls = carver.walls({cell % size.width(), cell / size.width()});
                QVERIFY(walls != MazeCarver::AllWalls);
                openSides += 4 - std::popcount(static_cast<unsigned>(walls));
            }
            QCOMPARE(openSides, 2 * (size.width() * size.height() - 1));
        }
    }
};

LC_TEST_SUITE(RandomTest);

} // namespace lc::test

#include "random_test.moc"
