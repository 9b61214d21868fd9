#include "core/games/puzzle/mechanics_level.h"
#include "core/games/puzzle/puzzle_game.h"
#include "core/games/puzzle/rules/board.h"
#include "core/level/validation.h"
#include "tests/support/drawn_level.h"
#include "tests/support/mechanic_need.h"
#include "tests/support/puzzle_cases.h"
#include "tests/support/suite.h"

namespace lc::test {

class MechanicsGeneratorTest : public QObject {
    Q_OBJECT

    static QStringList allMechanics() {
        QStringList ids;
        for (const GeneratorMechanic& mechanic : puzzle::mechanicsKind().mechanics)
            ids.append(mechanic.id);
        return ids;
    }
    static Result<Level> made(const QStringList& mechanics, quint32 seed, Difficulty difficulty = Difficulty::Easy,
                              std::optional<QSize> size = {}) {
        return puzzle::game().generator->generate({"mechanics", seed, difficulty, size, mechanics});
    }
    static void verifyNeeds(const Result<Level>& level, const QStringList& mechanics) {
        LC_VERIFY_OK(level);
        QVERIFY2(validate(puzzle::game(), *level).isValid(), pictureOf(*level));
        QVERIFY2(fewestInputsAtPace(*level, puzzle::ticksPerPhase), pictureOf(*level));
        for (const QString& mechanic : mechanics)
            QVERIFY2(needsMechanic(*level, mechanic), mechanic.toUtf8() + '\n' + pictureOf(*level));
    }

private slots:
    void theCheckOfNeedSeesAWayRound_data() {
        QTest::addColumn<QString>("rows");
        QTest::newRow("pits") << "P$O.E ..?..";
        QTest::newRow("cracks") << "P.%.E ..?..";
        QTest::newRow("keys") << "PrR.E ..?..";
        QTest::newRow("coins") << "PcC.E ..?..";
        QTest::newRow("ice") << "P.~.E ..?..";
        QTest::newRow("belts") << "P.>.E ..?..";
        QTest::newRow("plates") << "P_H.E ..?..";
        QTest::newRow("switches") << "P!U.E ..?..";
        QTest::newRow("lasers") << "##2## P$..# #...E #.#.# #.?.#";
        QTest::newRow("chasers") << "P...#E .##.X. ....?.";
    }

    void theCheckOfNeedSeesAWayRound() {
        QFETCH(const QString, rows);
        const auto with = [&](char tile) { return drawnLevel(QString(rows).replace('?', tile).split(' ')); };
        QVERIFY(fewestInputsAtPace(with('#'), 1));
        QVERIFY(needsMechanic(with('#'), QTest::currentDataTag()));
        QVERIFY(!needsMechanic(with('.'), QTest::currentDataTag()));
    }

    void eachMechanicAndEachPairIsNeeded_data() {
        QTest::addColumn<quint32>("seed");
        const QStringList ids = allMechanics();
        QCOMPARE(ids.size(), 11);
        quint32 seed = 0;
        for (qsizetype first = 0; first < ids.size(); ++first) {
            for (int again = 0; again < 3; ++again)
                QTest::addRow("%s %d", qPrintable(ids[first]), again) << ++seed;
            for (const QString& second : ids.sliced(first + 1))
                QTest::addRow("%s,%s", qPrintable(ids[first]), qPrintable(second)) << ++seed;
        }
    }

    void eachMechanicAndEachPairIsNeeded() {
        QFETCH(const quint32, seed);
        const QStringList mechanics = QString(QTest::currentDataTag()).section(' ', 0, 0).split(',');
        verifyNeeds(made(mechanics, seed), mechanics);
    }

    void manyMechanicsGetALargerBoard() {
        const QStringList five{"keys", "ice", "plates", "switches", "crates"};
        const Result<Level> level = made(five, 1);
        verifyNeeds(level, five);
        QCOMPARE(level->grid.size(), QSize(6, 6));
        QCOMPARE(level->difficulty, Difficulty::Easy);
        const Result<Level> all = made(allMechanics(), 1);
        verifyNeeds(all, allMechanics());
        QCOMPARE(all->difficulty, Difficulty::Custom);
    }

    void withNoneGivenTheSeedChoosesAndTheDescriptionTells() {
        QSet<QString> descriptions;
        for (quint32 seed = 0; seed < 8; ++seed) {
            const Result<Level> level = made({}, seed, Difficulty::Easy, QSize(6, 6));
            LC_VERIFY_OK(level);
            const QStringList mechanics = level->description.sliced(6).chopped(1).split(", ");
            QCOMPARE(mechanics.size(), 2);
            verifyNeeds(level, mechanics);
            descriptions.insert(level->description);
        }
        QVERIFY(descriptions.size() > 4);
    }

    /// People share seeds, so these must never change.
    void harderIsLongerAndSeedsGiveTheLevelsTheyAlwaysHave() {
        QStringList hashes;
        for (const QStringList& mechanics : {QStringList{"crates", "ice"}, QStringList{}}) {
            int shorter = 0;
            for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard}) {
                const Result<Level> level = made(mechanics, 4'000'000'007, difficulty);
                verifyNeeds(level, mechanics);
                const int inputs = fewestInputsAtPace(*level, puzzle::ticksPerPhase).value_or(0);
                QVERIFY2(inputs > std::exchange(shorter, inputs), pictureOf(*level));
                hashes << revisionHash(*level).left(8);
            }
        }
        for (const QString& mechanic : allMechanics())
            hashes << revisionHash(made({mechanic}, 7, Difficulty::Custom, QSize(7, 5)).valueOr({})).left(8);
        QCOMPARE(hashes.join(' '), "de53af38 b1daa3db 057826bb ccbf9070 15a817e8 7f06d294 3407239c 86643904 89bea2e6 "
                                   "de7302b7 3eba4aa0 a4bb3b80 d04bedb3 21cebf10 c9c78f46 72a530ff e481e929");
    }

    void theOrderOfMechanicsMakesNoDifference() {
        const Result<Level> level = made({"keys", "ice"}, 3);
        LC_VERIFY_OK(level);
        QCOMPARE(made({"ice", "keys", "ice"}, 3).valueOr({}), *level);
    }

    void aRequestThatCannotBeMetSaysWhy() {
        LC_VERIFY_HOLDS(made({"ice", "lava"}, 1).message(), "“lava” is not a mechanic. Use any of crates, pits");
        LC_VERIFY_HOLDS(made({}, 1, Difficulty::Custom, QSize(4, 9)).message(), "from 5 to 24");
        LC_VERIFY_HOLDS(made({}, 1, Difficulty::Hard, QSize(9, 9)).message(), "12×12");
        LC_VERIFY_HOLDS(made(allMechanics(), 1, Difficulty::Easy, QSize(5, 5)).message(), "room for 4 mechanics");
    }

    void aCancelledRequestGivesNoLevel() {
        Cancellation cancellation;
        cancellation.cancel();
        QVERIFY(!puzzle::game().generator->generate({"mechanics", 1, Difficulty::Hard}, cancellation));
    }
};

LC_TEST_SUITE(MechanicsGeneratorTest);

} // namespace lc::test

#include "mechanics_generator_test.moc"
