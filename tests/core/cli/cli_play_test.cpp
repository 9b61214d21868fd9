#include "tests/core/cli/program.h"
#include "tests/core/formats/samples.h"
#include "tests/support/drawn_level.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace lc;
using namespace lc::test;

/// Usage, and the commands that make and judge levels.
class CliPlayTest : public QObject {
    Q_OBJECT

    static QByteArray bytesOf(const QJsonValue& object) { return QJsonDocument(object.toObject()).toJson(); }

    ProgramFolder m_place;
    const QString m_good = m_place.put("хороший уровень.json", levelJson(cornerLevel()));
    const QString m_draft = m_place.put("draft.json", levelJson(drawnLevel({"Pv#", "###", "..E"})));

private slots:
    void wrongUsageEndsWith2_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("") << "Name a command";
        QTest::newRow("dance") << "“dance” is not a command";
        QTest::newRow("library") << "library list";
        QTest::newRow("validate") << "validate FILE...";
        QTest::newRow("validate --loud a") << "loud";
        QTest::newRow("validate absent.json") << "absent.json: The file cannot be read";
        QTest::newRow("validate .") << "folder";
        QTest::newRow("validate -") << "standard input: This file holds no level. It is empty";
        QTest::newRow("solve a --seconds soon") << "“soon”";
        QTest::newRow("solve a --seconds 0") << "above 0";
        QTest::newRow("replay draft.json") << "not a replay";
        QTest::newRow("convert a b c") << "convert IN OUT";
        QTest::newRow("convert a b.doc") << "Add --to";
        QTest::newRow("convert a - --to doc") << "json, code";
        QTest::newRow("generate castle") << "starter, maze";
        QTest::newRow("generate maze --seed 4294967296") << "0 to 4294967295";
        QTest::newRow("generate maze --size 513") << "3 to 512";
        QTest::newRow("generate maze --difficulty brutal") << "“brutal”";
        QTest::newRow("generate maze --date 2030-01-01") << "Only a daily";
        QTest::newRow("generate daily --date 2030-02-30") << "YYYY-MM-DD";
        QTest::newRow("generate daily --seed 1") << "only --date";
    }

    void wrongUsageEndsWith2() {
        QFETCH(QString, message);
        const ProgramRun run = m_place.cli(QString(QTest::currentDataTag()).split(' ', Qt::SkipEmptyParts));
        LC_VERIFY_EXIT(run, 2);
        LC_VERIFY_HOLDS(run.err, message);
        QCOMPARE(run.out, "");
    }

    void helpGoesToStandardOutput() {
        LC_VERIFY_EXIT(m_place.cli({"--help"}), 0);
        LC_VERIFY_HOLDS(m_place.cli({"--help"}).out, "library restore IN");
        LC_VERIFY_HOLDS(m_place.cli({"library", "export", "-h"}).out, "--tile-size");
    }

    void validateGivesALineALevel() {
        const ProgramRun good = m_place.cli({"validate", m_good});
        LC_VERIFY_EXIT(good, 0);
        QCOMPARE(good.out, "хороший уровень.json (Café corner): valid\n");
        QCOMPARE(good.err, "");

        const ProgramRun both = m_place.cli({"--json", "validate", m_draft, "-"}, written(cornerLevel(), Format::Code));
        LC_VERIFY_EXIT(both, 1);
        QCOMPARE(both.json().size(), 2);
        QCOMPARE(both.json()[1], QJsonObject({{"valid", true}, {"problems", QJsonArray()}}));
        const QJsonObject problem = both.json().at(0).value("problems")[0].toObject();
        QCOMPARE(problem.keys(), QStringList({"cells", "code", "message"}));
        QCOMPARE(problem["code"], "lone-vent");
        QCOMPARE(problem["cells"][0], QJsonArray({1, 0}));
    }

    void anUnreadableFileDoesNotStopTheRest() {
        const ProgramRun run = m_place.cli({"validate", "--json", dataPath("typed/bad-tile.json"), m_draft,
                                            dataPath("typed/notepad-ansi.json"), m_good});
        LC_VERIFY_EXIT(run, 2);
        QCOMPARE(run.json().size(), 2);
        LC_VERIFY_HOLDS(run.err, "bad-tile.json: Grid row 2, column 4");
        LC_VERIFY_HOLDS(run.err, "notepad-ansi.json: The file is not UTF-8");
    }

    void aNameCannotSteerTheTerminal() {
        Level level = cornerLevel();
        level.name = "a\x1b[2J\n%1";
        QCOMPARE(m_place.cli({"validate", "-"}, levelJson(level)).out, "standard input (a\ufffd[2J %1): valid\n");
    }

    void solveReachesTheBestScores() {
        const QList<QJsonObject> cases = dataLines("puzzle/best-scores.jsonl");
        const QList<QJsonObject> answers =
            m_place.cli({"solve", "--json", dataPath("puzzle/best-scores.jsonl")}).json();
        QCOMPARE(answers.size(), cases.size());
        QCOMPARE(answers[0].keys(), QStringList({"milliseconds", "optimal", "replay", "score", "verdict"}));
        for (qsizetype index = 0; index < cases.size(); ++index) {
            QCOMPARE(answers[index]["score"], cases[index]["bestScore"]);
            QCOMPARE(answers[index]["optimal"], true);
        }
    }

    void countsAreInPlainEnglish() {
        LC_VERIFY_HOLDS(m_place.cli({"solve", "-"}, levelJson(drawnLevel({"PcE", "...", "..."}))).out,
                        "(2 moves, 1 coin, 0 s)");
    }

    void solveFeedsReplay() {
        const ProgramRun solved = m_place.cli({"solve", "--json", "--seconds", "60", m_good, m_draft});
        LC_VERIFY_EXIT(solved, 0);
        const QList<QJsonObject> answers = solved.json();
        QCOMPARE(answers.at(0)["verdict"], "winnable");
        QCOMPARE(answers.at(1)["verdict"], "unwinnable");
        QVERIFY(answers.at(1)["replay"].isNull());
        for (const QByteArray& replay : {bytesOf(answers[0]), bytesOf(answers[0]["replay"])}) {
            const QJsonObject result = m_place.cli({"replay", "--json", m_good, "-"}, replay).json().value(0);
            QCOMPARE(result["outcome"], "won");
            QCOMPARE(result["score"], answers[0]["score"]);
        }
    }

    void replayGivesTheRecordedResults() {
        for (const QJsonObject& line : dataLines("puzzle/runs.jsonl").first(20)) {
            const QString level = m_place.put("level.json", bytesOf(line["level"]));
            const ProgramRun run = m_place.cli({"replay", "--json", level, "-"}, bytesOf(line));
            LC_VERIFY_EXIT(run, 0);
            QJsonObject result = run.json().value(0);
            QCOMPARE(result.take("crates"), QJsonArray());
            QVERIFY(result.take("x").isDouble() && result.take("y").isDouble());
            QCOMPARE(result, line["expected"].toObject());
        }
    }

    void replayJudgesItsFile() {
        const QByteArray legal = replayJson({.mode = "puzzle", .inputs = {{80, "R"}}}, cornerLevel());
        LC_VERIFY_HOLDS(m_place.cli({"replay", "-"}, legal).out, "Still playing at tick 80");
        LC_VERIFY_HOLDS(m_place.cli({"replay", m_draft, "-"}, legal).err, "another board");
        LC_VERIFY_EXIT(m_place.cli({"replay", m_good, "-"}, "{inputs: [[79, 'R']]}"), 2);
        LC_VERIFY_HOLDS(m_place.cli({"replay", "-"}, "{inputs: []}").err, "without its level");
    }

    void generateIsRepeatableAndValid_data() {
        QTest::addColumn<QString>("difficulty");
        QTest::addColumn<int>("side");
        QTest::newRow("starter --seed 1") << "medium" << 8;
        QTest::newRow("maze --seed 4294967295 --size 20") << "custom" << 20;
        QTest::newRow("maze --seed 0 --size 12") << "hard" << 12;
        QTest::newRow("surprise --seed 3 --difficulty Easy") << "easy" << 5;
        QTest::newRow("mechanics --seed 3 --size 6 --mechanics Crates,ice") << "easy" << 6;
        QTest::newRow("daily --date 2030-01-07") << "easy" << 5;
    }

    void generateIsRepeatableAndValid() {
        const QStringList words = QString("generate %1").arg(QTest::currentDataTag()).split(' ');
        const ProgramRun run = m_place.cli(words);
        LC_VERIFY_EXIT(run, 0);
        const QJsonObject level = QJsonDocument::fromJson(run.out).object();
        QTEST(level["difficulty"].toString(), "difficulty");
        QTEST(level["width"].toInt(), "side");
        QCOMPARE(m_place.cli(words + QStringList("--json")).json(), {level});
        LC_VERIFY_EXIT(m_place.cli({"validate", "-"}, run.out), 0);
    }

    void generateTakesMechanicsOnlyWhereTheyMeanSomething() {
        const QStringList easy{"generate", "mechanics", "--seed", "1", "--difficulty", "easy", "--mechanics"};
        const ProgramRun run = m_place.cli(easy + QStringList{"ice, keys", "--mechanics", "pits"});
        QCOMPARE(QJsonDocument::fromJson(run.out)["description"].toString(), "Needs pits, keys, ice.");
        QVERIFY(m_place.cli(easy + QStringList("ice,lava")).err.contains("“lava” is not a mechanic"));
        QVERIFY(m_place.cli({"generate", "daily", "--mechanics", "ice"}).err.contains("takes --mechanics"));
    }
};

LC_TEST_SUITE(CliPlayTest)
#include "cli_play_test.moc"
