#include "core/games/maze/maze_file.h"
#include "tests/core/cli/program.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace lc::test {

class CliRaceTest : public QObject {
    Q_OBJECT

private slots:
    void aMazeIsReadAsPeopleTypeIt() {
        const ProgramFolder place;
        const QByteArray clean = place.cli({"generate", "race-maze", "--size", "4", "--seed", "9"}).out;
        const ProgramRun expected = place.cli({"convert", "-", "-"}, clean);
        LC_VERIFY_EXIT(expected, 0);
        const QByteArray quoted = QString(clean).replace(QRegularExpression("([0-9]+)"), "'\\1'").toUtf8();
        for (const QByteArray& typed :
             QByteArrayList{"Try this:\n```json\n" + clean + "```\n", quoted, clean.toUpper()})
            QCOMPARE(place.cli({"convert", "-", "-"}, typed).out, expected.out);
    }

    void aRaceMazeIsPrintedAndOpensAsAPuzzle() {
        const ProgramFolder place;
        const ProgramRun made = place.cli({"generate", "race-maze", "--size", "2", "--seed", "9"});
        LC_VERIFY_EXIT(made, 0);
        QVERIFY(maze::fromJson(QJsonDocument::fromJson(made.out).object()).valueOr({}) == maze::Maze(2, 9));
        const ProgramRun solved = place.cli({"solve", "-", "--json"}, made.out);
        LC_VERIFY_EXIT(solved, 0);
        QCOMPARE(solved.json().value(0).value("verdict"), "winnable");
    }

    void aRandomSeedIsShown() {
        const QJsonObject made = ProgramFolder().cli({"generate", "race-maze", "--json"}).json().value(0);
        QVERIFY(maze::fromJson(made).valueOr({}) == maze::Maze(15, static_cast<quint32>(made["seed"].toInteger())));
    }

    void mistakesAreNamed() {
        const ProgramFolder place;
        const QString large = place.put("large.json", R"({"mode": "race-maze", "size": 256, "seed": 1})");
        for (const auto& [arguments, words] :
             {std::pair{QStringList{"generate", "race-maze", "--size", "1"}, "2 to 512"},
              {{"generate", "race-maze", "--difficulty", "easy"}, "only --size"},
              {{"validate", large}, "up to a size of 255"},
              {{"serve", "--listen", "8080"}, "--listen must be"},
              {{"serve", "--listen", "127.0.0.1:70000"}, "--listen must be"},
              {{"serve", "--origin", "example.org"}, "--origin must be"},
              {{"serve", "--rooms", "0"}, "--rooms must be"}}) {
            const ProgramRun run = place.cli(arguments);
            LC_VERIFY_EXIT(run, 2);
            QVERIFY2(run.err.contains(words), qPrintable(run.err));
        }
    }
};

LC_TEST_SUITE(CliRaceTest)

} // namespace lc::test

#include "cli_race_test.moc"
