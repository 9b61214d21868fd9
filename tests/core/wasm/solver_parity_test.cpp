#include "core/games/puzzle/puzzle_game.h"
#include "core/games/puzzle/solver_adapter.h"
#include "tests/support/puzzle_cases.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryFile>

namespace lc::test {
namespace {

/// Asks the studio's solver, then has Node ask solver.wasm the same, and compares the answers.
class VerdictComparison {
public:
    Verdict add(const Level& level, bool isThorough) {
        const Game& game = puzzle::game();
        Budget budget = Budget::ofSteps(validationSteps);
        const Solution decided = game.solver->decide(level, budget);
        QList<Problem> reasons;
        if (decided.verdict == Verdict::Unwinnable)
            reasons.append(Problem{{}, decided.reason, decided.cells});
        constexpr std::array verdicts{"unknown", "winnable", "unwinnable"};
        QJsonArray answer{game.schema->rulesNeeded(level.grid), verdicts.at(static_cast<size_t>(decided.verdict)),
                          listOf(game.schema->check(level)), listOf(game.schema->hints(level)), listOf(reasons)};
        if (decided.isWinnable()) {
            Budget forPar = Budget::ofSteps(isThorough ? parSteps : firstParSteps);
            const Solution par = game.solver->study(level, decided.replay, forPar).par;
            answer.append(figuresOf(level, decided));
            answer.append(figuresOf(level, par.isWinnable() ? par : decided));
        }
        m_answers.append(QJsonDocument(answer).toJson(QJsonDocument::Compact));

        QJsonArray tiles;
        for (const Tile tile : level.grid.tiles())
            tiles.append(int{tile});
        const QJsonObject board{{"width", level.grid.width()},
                                {"preview", level.properties[puzzle::previewKey]},
                                {"tiles", tiles},
                                {"isThorough", isThorough}};
        m_boards += QJsonDocument(board).toJson(QJsonDocument::Compact) + '\n';
        return decided.verdict;
    }

    void compareWithModule() const {
        QTemporaryFile boards;
        QTemporaryFile answers;
        QVERIFY(boards.open() && answers.open() && boards.write(m_boards) == m_boards.size() && boards.flush());
        QCOMPARE(QProcess::execute("node", {LC_SOURCE_DIR "/tests/wasm/print_verdicts.mjs", LC_SOLVER_MODULE,
                                            boards.fileName(), answers.fileName()}),
                 0);
        for (const QByteArray& native : m_answers)
            QCOMPARE(answers.readLine().trimmed(), native);
        QVERIFY(answers.atEnd());
    }

private:
    static QJsonArray listOf(const QList<Problem>& problems) {
        QJsonArray list;
        for (const Problem& problem : problems) {
            QJsonArray cells;
            for (const QPoint cell : problem.cells)
                cells.append(QJsonArray{cell.x(), cell.y()});
            list.append(QJsonArray{problem.message, cells});
        }
        return list;
    }

    static QJsonArray figuresOf(const Level& level, const Solution& win) {
        QJsonArray route;
        for (const Waypoint& place : puzzle::waypointsOfWin(level, win.replay))
            route.append(QJsonArray{place.cell.x(), place.cell.y(), int{place.jumped}});
        return {win.result.tick, win.result.score, win.result.figures["moves"], route};
    }

    QByteArray m_boards;
    QByteArrayList m_answers;
};

} // namespace

/// The browser's editor says what the studio says: the problems, the verdict with its reason and cells, and par.
class SolverParityTest : public QObject {
    Q_OBJECT

private slots:
    void seededBoardsGetTheSameAnswers() {
        constexpr int rounds = 600;
        Random random(20);
        VerdictComparison comparison;
        QMap<Verdict, int> seen;
        for (int round = 0; round < rounds; ++round) {
            Level level = round % 3 == 0 ? jumbledLevel(random) : jumbledMechanicsLevel(random);
            level.difficulty = Difficulty::Custom;
            // A stray tile breaks a rule now and then.
            if (round % 4 == 0) {
                const auto tile = static_cast<Tile>(random.between(0, puzzle::Chaser));
                level.grid.set(random.between(0, level.grid.cellCount() - 1), tile);
            }
            level.rules = puzzle::game().schema->rulesNeeded(level.grid);
            ++seen[comparison.add(level, round % 10 == 0)];
        }
        QVERIFY(seen[Verdict::Winnable] > rounds / 6 && seen[Verdict::Unwinnable] > rounds / 6);
        comparison.compareWithModule();
    }

    /// These are large enough for the budget to end a search, which it must do at the same step.
    void builtInPuzzlesGetTheSameAnswers() {
        VerdictComparison comparison;
        int count = 0;
        for (QDirIterator files(":/levels", {"*.json"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QJsonObject json = QJsonDocument::fromJson(contentsOf(files.next())).object();
            if (!json.contains("grid") || json["mode"].toString(puzzle::modeId) != puzzle::modeId)
                continue;
            Level level = caseLevel({{"level", json}});
            level.difficulty = Difficulty::Custom;
            QCOMPARE(comparison.add(level, false), Verdict::Winnable);
            ++count;
        }
        QVERIFY(count > 12);
        comparison.compareWithModule();
    }
};

LC_TEST_SUITE(SolverParityTest);

} // namespace lc::test

#include "solver_parity_test.moc"
