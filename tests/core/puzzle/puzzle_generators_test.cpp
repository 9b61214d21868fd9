#include "core/games/puzzle/puzzle_game.h"
#include "core/games/puzzle/solver_adapter.h"
#include "core/level/validation.h"
#include "tests/support/puzzle_cases.h"
#include "tests/support/suite.h"

namespace lc::test {

class PuzzleGeneratorsTest : public QObject {
    Q_OBJECT

private slots:
    void starterAndMazeAreValidWithTheirEndsFarApart() {
        QList<QSize> sizes{{3, 512}, {512, 4}, {511, 511}, {512, 512}};
        for (int width = 3; width <= 20; ++width) {
            for (int height = 3; height <= 20; ++height)
                sizes.append({width, height});
        }
        quint32 seed = 0;
        for (const char* kind : {"starter", "maze"}) {
            for (const QSize size : std::as_const(sizes)) {
                const Result<Level> level =
                    puzzle::game().generator->generate({kind, ++seed, Difficulty::Custom, size});
                LC_VERIFY_OK(level);
                QCOMPARE(level->grid.size(), size);
                const Validation validation = validate(puzzle::game(), *level);
                QVERIFY2(validation.isValid(), pictureOf(*level));
                const QPoint apart = level->grid.find(puzzle::Exit).first() - level->grid.find(puzzle::Start).first();
                QVERIFY2(std::abs(apart.x()) >= size.width() / 2 && std::abs(apart.y()) >= size.height() / 2,
                         pictureOf(*level));
                // The first win is the shortest; it is no shorter than from corner to corner inside a frame.
                const int frame = std::min(size.width(), size.height()) >= 7 ? 4 : 0;
                QVERIFY2(validation.solution.replay.inputs.size() >= size.width() + size.height() - 2 - frame,
                         pictureOf(*level));
                Budget budget = Budget::ofSteps(validationSteps);
                QVERIFY2(puzzle::game().solver->unreachable(*level, budget).cells.isEmpty(), pictureOf(*level));
            }
        }
    }

    void aSurpriseIsAWholePuzzleOfTheDifficultyAskedFor() {
        const QList<std::pair<Difficulty, QSize>> requests{
            {Difficulty::Easy, {5, 5}},     {Difficulty::Easy, {6, 6}},   {Difficulty::Medium, {8, 8}},
            {Difficulty::Medium, {9, 9}},   {Difficulty::Hard, {12, 12}}, {Difficulty::Custom, {5, 24}},
            {Difficulty::Custom, {24, 24}}, {Difficulty::Custom, {10, 7}}};
        for (const auto& [difficulty, size] : requests) {
            for (quint32 seed = 100; seed < 106; ++seed) {
                const Result<Level> level = puzzle::game().generator->generate({"surprise", seed, difficulty, size});
                LC_VERIFY_OK(level);
                const Validation validation = validate(puzzle::game(), *level);
                QVERIFY2(validation.isValid(), pictureOf(*level));
                QVERIFY(puzzle::game().schema->movingThings(level->grid) > 0 &&
                        level->grid.tiles().contains(puzzle::Bomb));
                Budget budget = Budget::ofSteps(parSteps);
                const SolverReport insight = puzzle::game().solver->study(*level, validation.solution.replay, budget);
                QVERIFY(insight.par.optimal);
                QCOMPARE(insight.par.result.figures["coins"].toInt(), level->grid.find(puzzle::Coin).size());
                QCOMPARE(typedInputs(insight.par.replay).contains('V'), level->grid.tiles().contains(puzzle::Vent));
                QVERIFY(difficulty == Difficulty::Custom || insight.estimate.value().band == difficulty);
            }
        }
    }

    void aRequestThatCannotBeMetSaysWhy() {
        const auto refusal = [](const GeneratorRequest& request) {
            return puzzle::game().generator->generate(request).message();
        };
        QVERIFY(refusal({"cave"}).contains("cave"));
        QVERIFY(refusal({"maze", 1, Difficulty::Custom, QSize(2, 9)}).contains("from 3 to 512"));
        QVERIFY(refusal({"starter", 1, Difficulty::Custom, QSize(100'000, 100'000)}).contains("from 3 to 512"));
        QVERIFY(refusal({"maze", 1, Difficulty::Hard, QSize(9, 9)}).contains("12×12"));
        QVERIFY(refusal({"surprise", 1, Difficulty::Custom, QSize(25, 25)}).contains("from 5 to 24"));
    }

    /// People share seeds, so these must never change. A surprise depends on the solver's route and the estimate too.
    void goldenSeedsGiveTheLevelsTheyAlwaysHave() {
        QStringList hashes;
        for (const char* kind : {"starter", "maze", "surprise"}) {
            for (const Difficulty difficulty : allDifficulties)
                hashes << revisionHash(*puzzle::game().generator->generate({kind, 4'000'000'007, difficulty})).left(8);
        }
        QCOMPARE(hashes.join(' '), "7f33efbe 892cbc7d 0061fbc8 b0ae4f82 cc237475 bce4d10a 04147269 7b2ee285 a422c356 "
                                   "51937616 5b8276e9 77da8579");
    }
};

LC_TEST_SUITE(PuzzleGeneratorsTest);

} // namespace lc::test

#include "puzzle_generators_test.moc"
