#include "tests/core/cli/program.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QRegularExpression>

namespace lc::test {

class CliLanguageTest : public QObject {
    Q_OBJECT

    /// Standard output and error together, on a machine with these variables.
    QByteArray say(const QStringList& variables, const QStringList& arguments) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const QString& name : environment.keys()) {
            if (name.startsWith("LC_") || name.startsWith("LANG"))
                environment.remove(name);
        }
        for (const QString& variable : variables)
            environment.insert(variable.section('=', 0, 0), variable.section('=', 1));
        environment.insert("LEVELCRAFTER_DATA_DIR", m_place.path("data"));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_place.path({}));
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(cliPath(), arguments);
        process.waitForFinished(-1);
        // From 6.5 on, Qt warns of a locale that is named but not installed.
        QString said = process.readAll();
        return said.remove(QRegularExpression(R"(Detected locale .*\n(.*\n)*?.*more information\.\n)")).toUtf8();
    }

    ProgramFolder m_place;

private slots:
    void initTestCase() {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
        QSKIP("Here the language is not set by variables.");
#endif
        m_place.put("draft.json", R"({"grid": [["empty", "wall"], ["wall", "empty"]]})");
    }

    void messagesFollowTheSystem_data() {
        QTest::addColumn<QStringList>("variables");
        QTest::addColumn<QByteArray>("words");
        QTest::newRow("Austria") << QStringList{"LANG=de_AT.UTF-8"} << QByteArray("Es gibt keinen Start.");
        QTest::newRow("Mexico") << QStringList{"LANG=es_MX.UTF-8"} << QByteArray("No hay inicio.");
        QTest::newRow("France") << QStringList{"LANG=fr_FR.UTF-8"} << QByteArray("There is no start.");
        QTest::newRow("second choice") << QStringList{"LANG=ca_ES.UTF-8", "LANGUAGE=ca:es:en"}
                                       << QByteArray("No hay inicio.");
        QTest::newRow("English first") << QStringList{"LANG=de_DE.UTF-8", "LANGUAGE=en:de"}
                                       << QByteArray("There is no start.");
        QTest::newRow("a script") << QStringList{"LC_ALL=C.UTF-8", "LANG=de_DE.UTF-8", "LANGUAGE=de"}
                                  << QByteArray("There is no start.");
    }

    void messagesFollowTheSystem() {
        QFETCH(QStringList, variables);
        QFETCH(QByteArray, words);
        const QByteArray said = say(variables, {"validate", "draft.json"});
        QVERIFY2(said.contains(words), said);
    }

    void jsonAndLevelsAreTheSameEverywhere() {
        QList<QStringList> commands{{"validate", "draft.json", "--json"},
                                    {"--json", "library", "list", "--all"},
                                    {"generate", "daily", "--date", "2026-03-04"}};
        for (const QString kind : {"starter", "dungeon"}) {
            commands.append({"generate", kind, "--seed", "12345"});
            m_place.put(kind, say({"LC_ALL=C.UTF-8"}, commands.last()));
            for (const QString format : {"json", "code", "pack"})
                commands.append({"convert", kind, "-", "--to", format});
        }
        commands.append({"convert", "starter", "-", "--to", "html"});
        for (const QStringList& command : commands) {
            const QByteArray english = say({"LC_ALL=C.UTF-8"}, command);
            QVERIFY2(english.size() > 30 && !english.startsWith("error"), english);
            QCOMPARE(say({"LANG=de_DE.UTF-8"}, command), english);
        }
    }
};

LC_TEST_SUITE(CliLanguageTest)

} // namespace lc::test

#include "cli_language_test.moc"
