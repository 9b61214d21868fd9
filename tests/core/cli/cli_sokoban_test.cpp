#include "tests/core/cli/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>

using namespace lc::test;

class CliSokobanTest : public QObject {
    Q_OBJECT

    static QByteArray yard() { return "#######\n#@ $ .#\n#######\n"; }
    static QByteArray collection() {
        return "; A\n#####\n#.$@#\n#####\nSolution\nL\n\n; B\n#####\n#@$ #\n#####\n\n; C\n" + yard() +
               "Solution\nr2R\n";
    }

private slots:
    void playsASolution() {
        const ProgramFolder place;
        const ProgramRun run = place.cli({"replay", place.put("a.sok", yard()), place.put("a.sol", "rRR\n"), "--json"});
        LC_VERIFY_EXIT(run, 0);
        const QJsonObject end = run.json().value(0);
        QCOMPARE(end["outcome"], "won");
        QCOMPARE(end["tick"], 22);
        QCOMPARE(end["x"], 4);
        QCOMPARE(end["crates"][0], QJsonArray({5, 1}));
        LC_VERIFY_HOLDS(place.cli({"replay", "a.sol"}).err, "without its level");
        LC_VERIFY_HOLDS(place.cli({"replay", "a.sok"}).err, "not a replay");
    }

    void playsTheSolutionsInsideAFile() {
        const ProgramFolder place;
        place.put("all.sok", collection());
        LC_VERIFY_HOLDS(place.cli({"replay", "all.sok"}).err, "Pick one with --index");
        LC_VERIFY_HOLDS(place.cli({"replay", "all.sok", "--index", "3"}).out, "Won at tick 22");
        LC_VERIFY_HOLDS(place.cli({"replay", "all.sok", "-", "--index", "1"}, "l").out, "Won at tick 20");
        LC_VERIFY_HOLDS(place.cli({"replay", "-", "all.sok"}, yard()).out, "Won at tick 22");
    }

    void solveGivesLurd() {
        const ProgramFolder place;
        QCOMPARE(place.cli({"solve", "-", "--json", "--lurd"}, yard()).json().value(0)["lurd"], "rRR");
        LC_VERIFY_HOLDS(place.cli({"solve", "-", "--lurd"}, yard()).out, "  LURD: rRR\n");
    }

    void everyCommandGoesOnPastABrokenBoard() {
        const ProgramFolder place;
        place.put("Yards.txt", collection());
        for (const char* name : {"b.xsb", "b.sok", "b.slc", "b.pack"}) {
            const ProgramRun converted = place.cli({"convert", "Yards.txt", name});
            LC_VERIFY_EXIT(converted, 0);
            LC_VERIFY_HOLDS(converted.err, "Level 2, “B”");
            LC_VERIFY_HOLDS(converted.err, "solutions beside the levels were left out");
            QCOMPARE(place.cli({"convert", name, "-", "--to", "xsb"}).out,
                     "#####\n#.$@#\n#####\nTitle: A\n\n" + yard() + "Title: C\n");
        }
        for (const QStringList& command : {QStringList{"validate"}, {"library", "import"}}) {
            const ProgramRun run = place.cli(command + QStringList{"Yards.txt", "--json"});
            QCOMPARE(run.json().size(), 2);
            LC_VERIFY_HOLDS(run.err, "Level 2, “B”");
        }
        const QString id = place.cli({"library", "list", "--json"}).json().value(1)["id"].toString();
        QCOMPARE(place.cli({"library", "export", id, "-", "--to", "xsb"}).out, yard() + "Title: C\n");
    }
};

LC_TEST_SUITE(CliSokobanTest)
#include "cli_sokoban_test.moc"
