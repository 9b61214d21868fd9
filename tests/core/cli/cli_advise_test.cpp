#include "core/games/puzzle/puzzle_game.h"
#include "tests/core/cli/program.h"
#include "tests/core/formats/samples.h"
#include "tests/support/drawn_level.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace lc;
using namespace lc::test;

class CliAdviseTest : public QObject {
    Q_OBJECT

    ProgramFolder m_place;
    const Level m_brokenLevel = drawnLevel({"P#E", "###", "..."});
    const QString m_broken = m_place.put("broken.json", levelJson(m_brokenLevel));
    const QString m_open = m_place.put("open.json", levelJson(drawnLevel({"P.E", "...", "..*"})));

private slots:
    void eachLevelGetsALineWithTheFourKeys() {
        const ProgramRun run = m_place.cli({"advise", m_open, m_broken, "--json"});
        LC_VERIFY_EXIT(run, 0);
        QCOMPARE(run.json().size(), 2);
        const QJsonObject open = run.json().first();
        QCOMPARE(open["moves"], 2);
        QVERIFY(open["optimal"].toBool() && open["complete"].toBool());
        QCOMPARE(open["idle"], QJsonDocument::fromJson("[[2,2]]").array());
        QCOMPARE(open["repairs"], QJsonArray());
        QCOMPARE(open["harder"][0]["cells"], QJsonDocument::fromJson(R"([[1,0,"wall"]])").array());
        QCOMPARE(open["harder"][0]["moves"], 4);

        const QJsonObject broken = run.json().last();
        QVERIFY(broken["moves"].isNull() && broken["verdict"] == "unwinnable");
        QVERIFY(broken["idle"] == QJsonArray() && broken["harder"] == QJsonArray());
        QCOMPARE(broken["repairs"][0]["cells"], QJsonDocument::fromJson(R"([[1,0,"empty"]])").array());
    }

    void theReplayOfARepairWinsTheRepairedLevel() {
        const QJsonValue repair =
            m_place.cli({"advise", m_broken, "--json"}).json().value(0)["repairs"].toArray().at(0);
        Level mended = m_brokenLevel;
        mended.grid.set({1, 0}, emptyTile);
        const ProgramRun run = m_place.cli({"replay", m_place.put("mended.json", levelJson(mended)), "-", "--json"},
                                           QJsonDocument(repair["replay"].toObject()).toJson());
        QCOMPARE(run.json().value(0)["outcome"], "won");
        QCOMPARE(run.json().value(0)["moves"], repair["moves"]);
    }

    void plainTextSaysWhatToDoAndWhere() {
        const QString text = m_place.cli({"advise", m_broken, m_open}).out;
        LC_VERIFY_HOLDS(text, "unwinnable. The exit is walled off");
        LC_VERIFY_HOLDS(text, "Remove this wall (row 1, column 2): 2 moves");
        LC_VERIFY_HOLDS(text, "winnable in 2 moves, and no fewer");
    }

    void anUnreadableFileStopsNoOther() {
        const ProgramRun run = m_place.cli({"advise", "absent.json", "-", "--json"},
                                           m_place.contents(m_open) + m_place.contents(m_broken));
        LC_VERIFY_EXIT(run, 2);
        LC_VERIFY_HOLDS(run.err, "absent.json");
        QCOMPARE(run.json().size(), 2);
    }

    void secondsAreCheckedAsInSolve() {
        const ProgramRun run = m_place.cli({"advise", m_open, "--seconds", "0"});
        LC_VERIFY_EXIT(run, 2);
        LC_VERIFY_HOLDS(run.err, "above 0");
    }
};

LC_TEST_SUITE(CliAdviseTest);

#include "cli_advise_test.moc"
