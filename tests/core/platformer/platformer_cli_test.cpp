#include "tests/core/cli/program.h"
#include "tests/core/platformer/test_levels.h"

#include <QDir>
#include <QJsonDocument>

namespace lc::test {

class PlatformerCliTest : public QObject {
    Q_OBJECT

private slots:
    void classicRunsSevenTilesASecondAndJumpsUnderFive() {
        const ProgramFolder place;
        const QString level =
            place.put("flat.txt", "...........o\n" + QByteArray("............\n").repeated(7) + ".@\n############");
        const auto after = [&](const QString& keys, int ticks) {
            return place.cli({"replay", level, "-", "--json"}, replayJson({"platformer", 1, {{1, keys}}, ticks}))
                .json()
                .value(0);
        };
        QCOMPARE(after("R", 60), (QJsonObject{{"outcome", "playing"},
                                              {"tick", 60},
                                              {"collected", 0},
                                              {"total", 1},
                                              {"seconds", 1},
                                              {"score", 0},
                                              {"x", 8},
                                              {"y", 7.5}}));
        const double top = after("J", 33)["y"].toDouble();
        QCOMPARE(7.5 - top, 4.675);
        QVERIFY(after("J", 32)["y"].toDouble() > top && after("J", 35)["y"].toDouble() > top);
    }

    void otherPeoplesLevelsAreSolvedAndConfirmed() {
        const QDir shared(LC_SOURCE_DIR "/../shared/data");
        if (!shared.exists("plans"))
            QSKIP("Other people's levels are not part of the project, and are not in ../shared/data.");
        const QFileInfoList files = QDir(shared.filePath("plans")).entryInfoList({"*.txt"}) +
                                    QDir(shared.filePath("objects")).entryInfoList({"*.json"});
        QCOMPARE(files.size(), 13);
        const ProgramFolder place;
        for (const QFileInfo& file : files) {
            const QJsonObject solution =
                place.cli({"solve", file.filePath(), "--seconds", "120", "--json"}).json().value(0);
            QVERIFY2(solution["verdict"] == "winnable", qPrintable(file.filePath()));
            const QByteArray replay = QJsonDocument(solution["replay"].toObject()).toJson();
            const QJsonObject result = place.cli({"replay", file.filePath(), "-", "--json"}, replay).json().value(0);
            QCOMPARE(result["outcome"], "won");
            QCOMPARE(result["score"], solution["score"]);
        }
    }

    void convertSaysWhatAPlanLoses() {
        const ProgramFolder place;
        const ProgramRun run = place.cli({"convert", "-", "-", "--to", "plan"}, levelJson(flatLevel()));
        LC_VERIFY_EXIT(run, 0);
        LC_VERIFY_HOLDS(run.err, "athletic physics");
        LC_VERIFY_EXIT(place.cli({"validate", "-"}, run.out), 1);
        LC_VERIFY_HOLDS(place.cli({"convert", "-", "x.plan"}, levelJson(cornerLevel())).err, "Only a platformer");
    }
};

LC_TEST_SUITE(PlatformerCliTest);

} // namespace lc::test

#include "platformer_cli_test.moc"
