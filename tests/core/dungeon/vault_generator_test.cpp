#include "core/games/dungeon/vault/vault_generator.h"
#include "core/level/validation.h"
#include "tests/support/drawn_dungeon.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>

namespace lc::dungeon {

class VaultGeneratorTest : public QObject {
    Q_OBJECT

    /// What a hero who cannot be hurt gets to, with no search of the product's.
    struct Tour {
        bool reachesBoss = false;
        /// The keys that could be taken between one door and the next.
        QList<int> keysByStage;
        /// The most doors that a key in hand ever fitted at once.
        qsizetype mostDoorsOnOffer = 0;
    };

    static QList<QPoint> reachedFrom(QPoint start, const Grid& grid, bool isSwitchFound) {
        const QList<QPoint> portals = grid.find(Portal);
        Grid unmet = grid;
        QList<QPoint> cells;
        const auto meet = [&](QPoint cell) {
            if (unmet.at(cell) != Wall && (unmet.at(cell) != BlockUp || isSwitchFound))
                cells.append(cell);
            unmet.set(cell, Wall);
        };
        meet(start);
        for (qsizetype next = 0; next < cells.size();) {
            const QPoint cell = cells[next++];
            if (grid.at(cell) == Switch && !isSwitchFound)
                return reachedFrom(start, grid, true);
            if (grid.at(cell) == Portal)
                meet(portals.value(portals.indexOf(cell) ^ 1, cell));
            for (const Direction way : allDirections) {
                if (!isLock(grid.at(cell)))
                    meet(cell + offsetOf(way));
            }
        }
        return cells;
    }

    static Tour tourOf(Grid grid) {
        const QPoint start = grid.find(Start).first();
        Tour tour;
        std::array<int, 3> keys{};
        while (true) {
            QList<QPoint> cells = reachedFrom(start, grid, false);
            tour.keysByStage.append(0);
            for (const QPoint cell : std::as_const(cells)) {
                tour.reachesBoss = tour.reachesBoss || grid.at(cell) == Boss;
                if (isKey(grid.at(cell))) {
                    ++keys.at(colourOf(grid.at(cell)));
                    ++tour.keysByStage.last();
                    grid.set(cell, Empty);
                }
            }
            cells.removeIf(
                [&](QPoint cell) { return !isLock(grid.at(cell)) || keys.at(colourOf(grid.at(cell))) == 0; });
            tour.mostDoorsOnOffer = std::max(tour.mostDoorsOnOffer, cells.size());
            if (cells.isEmpty())
                return tour;
            --keys.at(colourOf(grid.at(cells.first())));
            grid.set(cells.first(), Empty);
        }
    }

private slots:
    void everyVaultOpensInOneOrderAndNeedsEveryKey_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("seeds");
        QTest::newRow("usual") << QSize(100, 100) << 6;
        QTest::newRow("smallest") << QSize(24, 24) << 45;
        QTest::newRow("odd") << QSize(61, 33) << 18;
    }

    void everyVaultOpensInOneOrderAndNeedsEveryKey() {
        QFETCH(const QSize, size);
        QFETCH(const int, seeds);
        for (int round = 0; round < seeds; ++round) {
            const quint32 seed = 0xFFFFFFFFU - static_cast<quint32>(round) * 71'234'567U;
            const Result<GeneratedDungeon> made = generateVault({vaultKind, seed, allDifficulties.at(round % 3), size});
            LC_VERIFY_OK(made);
            const Grid& grid = made->level.grid;
            QCOMPARE(grid.size(), size);
            QVERIFY(game().schema->check(made->level).isEmpty());
            QVERIFY(game().schema->hints(made->level).isEmpty());
            QVERIFY(game().rules->play(made->level, made->proof)->won());

            const auto doors = std::ranges::count_if(grid.tiles(), isLock);
            const Tour tour = tourOf(grid);
            QVERIFY(doors >= 3 && tour.reachesBoss);
            QCOMPARE(tour.keysByStage, QList<int>(doors, 1) << 0);
            QCOMPARE(tour.mostDoorsOnOffer, 1);
            for (int cell = 0; cell < grid.cellCount(); ++cell) {
                if (!isKey(grid.at(cell)) && grid.at(cell) != Switch && grid.at(cell) != Portal)
                    continue;
                Grid without = grid;
                without.set(cell, Empty);
                QVERIFY(!tourOf(without).reachesBoss);
            }
        }
    }

    void theSolverFindsAWinOfItsOwn() {
        for (quint32 seed = 0; seed < 3; ++seed) {
            const Level level = *game().generator->generate({vaultKind, seed, allDifficulties.at(seed), QSize(48, 48)});
            QCOMPARE(level.rules, 2);
            QVERIFY(validate(game(), level).isValid());
        }
    }

    void everyPieceIsUsed() {
        QSet<Tile> used;
        for (quint32 seed = 0; seed < 6; ++seed) {
            const Level level = *game().generator->generate({vaultKind, seed});
            used += QSet(level.grid.tiles().cbegin(), level.grid.tiles().cend());
        }
        for (const auto& row : tileTable)
            QVERIFY2(row.since == 1 || used.contains(row.tile), row.name);
    }

    void aSizeThatCannotWorkIsRefused() {
        LC_VERIFY_HOLDS(generateVault({.kind = vaultKind, .size = QSize(23, 40)}).message(), "too small");
        LC_VERIFY_HOLDS(generateVault({.kind = vaultKind, .size = QSize(513, 40)}).message(), "too large");
        Cancellation stop;
        stop.cancel();
        LC_VERIFY_HOLDS(generateVault({.kind = vaultKind}, stop).message(), "cancelled");
    }

    /// If this fails, released vaults have changed. Add a new kind instead.
    void aSeedAlwaysGivesTheSameVault() {
        const QList<QJsonObject> lines = test::dataLines("vault_golden.jsonl");
        QCOMPARE(lines.size(), 9);
        for (const QJsonObject& golden : lines) {
            const int side = golden["size"].toInt();
            const Level level =
                *game().generator->generate({vaultKind, static_cast<quint32>(golden["seed"].toInteger()),
                                             *difficultyFromId(golden["difficulty"].toString()), QSize(side, side)});
            const QByteArrayView tiles(level.grid.tiles().constData(), level.grid.cellCount());
            QCOMPARE(QString(QCryptographicHash::hash(tiles, QCryptographicHash::Sha256).toHex()),
                     golden["tiles"].toString());
        }
    }
};

LC_TEST_SUITE(VaultGeneratorTest)

} // namespace lc::dungeon

#include "vault_generator_test.moc"
