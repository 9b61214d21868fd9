#include "core/formats/reading.h"
#include "core/games/games.h"
#include "core/level/validation.h"
#include "tests/support/suite.h"

namespace lc::test {
namespace {

/// A built-in level by its file, or "dungeon-SEED".
Result<Level> levelNamed(const QString& name) {
    if (!name.endsWith(".json"))
        return findLevelGame("dungeon")->generator->generate({"dungeon", name.section('-', 1).toUInt()});
    const Result<ReadContents> reading = readBytes(contentsOf(LC_SOURCE_DIR "/resources/levels/" + name));
    return reading ? Result(reading->levels.first()) : reading.error();
}

} // namespace

class ReleasedSearchesTest : public QObject {
    Q_OBJECT

private slots:
    /// Each line is what release 0.1.0 gave for a level: its revision hash, the steps and ticks of the first win, and
    /// the steps, ticks and score of par within a million steps.
    void revisionsStepsAndParsAreThoseOfTheRelease() {
        const QStringList lines =
            QString::fromUtf8(contentsOf(dataPath("golden/levels.txt"))).remove('\r').trimmed().split('\n');
        QCOMPARE(lines.size(), 23);
        for (const QString& line : lines) {
            const QString name = line.section(' ', 0, 0);
            const Result<Level> level = levelNamed(name);
            LC_VERIFY_OK(level);
            const GameSolver& solver = *gameOf(*level).solver;
            Budget first = Budget::ofSteps(validationSteps);
            const Solution win = solver.decide(*level, first);
            Budget second = Budget::ofSteps(1'000'000);
            const RunResult par = solver.study(*level, win.replay, second).par.result;
            QString found = name + ' ' + revisionHash(*level);
            for (const qint64 figure :
                 QList<qint64>{first.stepsSpent(), win.result.tick, second.stepsSpent(), par.tick, par.score})
                found += ' ' + QString::number(figure);
            QCOMPARE(found, line);
        }
    }

    void aFileOfNewerRulesNeedsANewerLevelCrafter() {
        for (const char* file :
             {"puzzle", "platformer", "dungeon", "puzzle.replay", "platformer.replay", "dungeon.replay"}) {
            QByteArray text = contentsOf(dataPath(QString("releases/four-games/%1.json").arg(file)));
            LC_VERIFY_OK(readBytes(text));
            const QString message = readBytes(text.replace("\"rules\": 1", "\"rules\": 99")).message();
            QVERIFY2(message.contains("needs a newer LevelCrafter"), qPrintable(file + message));
        }
    }
};

LC_TEST_SUITE(ReleasedSearchesTest);

} // namespace lc::test

#include "released_searches_test.moc"
