#include "tests/core/cli/program.h"
#include "tests/core/formats/samples.h"

using namespace lc;
using namespace lc::test;

class CliLibraryTest : public QObject {
    Q_OBJECT

    static QList<QJsonObject> listed(const ProgramFolder& place) {
        return place.cli({"library", "list", "--json"}).json();
    }
    static QList<QJsonObject> importCorner(const ProgramFolder& place) {
        return place.cli({"library", "import", "--json", "-"}, levelJson(cornerLevel())).json();
    }

private slots:
    void importsListsAndExports() {
        const ProgramFolder place;
        QVERIFY(listed(place).isEmpty());
        Level level = cornerLevel();
        level.extras = {{"id", "same"}, {"author", "Ann"}};
        const QString file = place.put("мой уровень.json", levelJson(level));
        const ProgramRun run = place.cli({"library", "import", "--json", file, "absent.json", file});
        LC_VERIFY_EXIT(run, 2);
        const QList<QJsonObject> added = run.json();
        QCOMPARE(added.size(), 2);
        const QString id = added[0]["id"].toString();
        QCOMPARE(added[0], QJsonObject({{"id", id}, {"name", "Café corner"}, {"mode", "puzzle"}}));
        QVERIFY(added[1]["id"] != id);
        QCOMPARE(listed(place), added);
        QCOMPARE(place.cli({"library", "export", id, "-"}).out, levelJson(level));
        LC_VERIFY_EXIT(place.cli({"library", "export", id, "a page.html"}), 0);
        LC_VERIFY_READS(readFile(place.path("a page.html")), level);
        LC_VERIFY_EXIT(place.cli({"library", "export", "no such id", "-"}), 2);
    }

    void listsTheBuiltInLevelsOnRequest() {
        const ProgramFolder place;
        const QList<QJsonObject> all = place.cli({"library", "list", "--all", "--json"}).json();
        QVERIFY(!all.isEmpty());
        const ProgramRun exported = place.cli({"library", "export", all[0]["id"].toString(), "-"});
        LC_VERIFY_EXIT(place.cli({"validate", "-"}, exported.out), 0);
    }

    void restoresABackupFromAFileOrAPipe() {
        const ProgramFolder place;
        const QList<QJsonObject> before = importCorner(place);
        LC_VERIFY_EXIT(place.cli({"library", "backup", "копия 1"}), 0);
        const QByteArray piped = place.cli({"library", "backup", "-"}).out;
        importCorner(place);

        LC_VERIFY_EXIT(place.cli({"library", "restore", "-"}, "not a backup"), 2);
        QCOMPARE(listed(place).size(), 2);
        LC_VERIFY_HOLDS(place.cli({"library", "restore", "копия 1"}).out, "is kept in");
        QCOMPARE(listed(place), before);

        const ProgramFolder other;
        LC_VERIFY_EXIT(other.cli({"library", "restore", "-"}, piped), 0);
        QCOMPARE(listed(other), before);
    }

    void aBackupReplacesADamagedLibrary() {
        const ProgramFolder place;
        const QList<QJsonObject> before = importCorner(place);
        LC_VERIFY_EXIT(place.cli({"library", "backup", "copy"}), 0);
        for (const QString& name : QDir(place.path("данные")).entryList(QDir::Files))
            place.put("данные/" + name, QByteArray(5000, 'x'));
        LC_VERIFY_EXIT(place.cli({"library", "list"}), 2);
        LC_VERIFY_EXIT(place.cli({"library", "restore", "copy"}), 0);
        QCOMPARE(listed(place), before);
    }
};

LC_TEST_SUITE(CliLibraryTest)
#include "cli_library_test.moc"
