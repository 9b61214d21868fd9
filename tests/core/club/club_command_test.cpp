#include "tests/core/cli/program.h"
#include "tests/core/club/test_club.h"

#include <QProcess>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace lc::test {

/// `levelcrafter-cli club`.
class ClubCommandTest : public QObject {
    Q_OBJECT

    class HostProcess {
    public:
        explicit HostProcess(const ProgramFolder& place, const QStringList& more = {}) {
            if (place.prepare)
                place.prepare(process);
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.remove("DISPLAY");
            environment.remove("QT_QPA_PLATFORM");
            environment.insert("LEVELCRAFTER_DATA_DIR", place.path("данные"));
            process.setProcessEnvironment(environment);
            process.setWorkingDirectory(place.path({}));
            process.start(cliPath(), QStringList{"club", "club.pack", "--listen", "127.0.0.1:0", "--json"} + more);
            opening = nextLine();
        }
        ~HostProcess() {
            process.kill();
            process.waitForFinished(clubPatienceMs);
        }
        Q_DISABLE_COPY_MOVE(HostProcess)

        QUrl url() const { return {opening["url"].toString()}; }
        QJsonValue command(const QString& line) {
            process.write(line.toUtf8() + '\n');
            return nextLine();
        }

        QProcess process;
        QJsonValue opening;

    private:
        QJsonObject nextLine() {
            while (!process.canReadLine() && process.waitForReadyRead(clubPatienceMs)) {
            }
            return QJsonDocument::fromJson(process.readLine()).object();
        }
    };

private slots:
    void everyConfirmedRunOutlivesAKill() {
        const ProgramFolder place;
        place.put("club.pack", packJson(twoRooms()));
        HostProcess first(place);
        first.process.closeWriteChannel();
        QVERIFY(first.url().toString().startsWith("http://127.0.0.1:"));
        QVERIFY(fetch(first.url(), first.url().path().toLatin1()).body.startsWith("<!DOCTYPE html>"));
        const ClubClient ada = joinedClient(first.url(), "Ada");
        const QString level = ada.ask("pack")["entries"][0]["id"].toString();
        QCOMPARE(ada.post("levels", handInBody(room("Made", 2)))["status"], "waiting");
        for (int count = 0; count < 5; ++count)
            QCOMPARE(ada.play(level, "RRRR").status, 200);
        QByteArrayList unanswered;
        std::vector<std::unique_ptr<QTcpSocket>> sockets;
        for (int count = 0; count < 8; ++count) {
            unanswered.append(QJsonDocument(runBody(level, "DD")).toJson());
            sockets.push_back(sendBytes(first.url(), ada.request("runs", unanswered.last())));
        }
        first.process.kill();
        QVERIFY(first.process.waitForFinished(clubPatienceMs));

        HostProcess second(place);
        QCOMPARE(second.url(), first.url());
        QCOMPARE(second.opening["resumed"], true);
        for (const QByteArray& body : std::as_const(unanswered))
            QCOMPARE(ada.ask("runs", body)["outcome"], "died");
        const QJsonValue status = second.command("status");
        QCOMPARE(status["levels"][0]["wins"], 5);
        QCOMPARE(status["levels"][0]["deaths"], 8);
        QCOMPARE(fieldOfEach(status["handIns"], "name"), "Made");
        QCOMPARE(place.cli({"library", "list", "--json"}).json().value(0).value("name"), "Made");
    }

#ifdef Q_OS_UNIX
    void silentClientsCannotUseUpTheOpenFiles() {
        constexpr int files = 128;
        ProgramFolder place;
        place.put("club.pack", packJson(twoRooms()));
        place.prepare = [](QProcess& process) {
            process.setChildProcessModifier([] {
                const rlimit few{files, files};
                setrlimit(RLIMIT_NOFILE, &few);
            });
        };
        const HostProcess host(place);
        std::vector<std::unique_ptr<QTcpSocket>> silent;
        for (int count = 0; count < files; ++count) {
            silent.push_back(sendBytes(host.url(), {}));
            if (count > files * 3 / 4)
                QCOMPARE(ClubClient{host.url()}.join("Ada").verdict(), "200");
        }
    }
#endif

    void theHostTypesCommands() {
        const ProgramFolder place;
        place.put("club.pack", packJson(twoRooms()));
        HostProcess host(place);
        const ClubClient ada = joinedClient(host.url(), "Ada");
        joinedClient(host.url(), "Bo");
        joinedClient(host.url(), "Cy");
        ada.post("levels", handInBody(room("Made", 2)));
        for (const char* line : {"accept 1", "round 3 90", "rename 1 Åda L.", "remove 2", "delete 3", "lock",
                                 "race open", "csv my results.csv"})
            QVERIFY2(host.command(line)["ok"].toBool(), line);
        const QJsonValue status = host.command("status");
        QCOMPARE(status["round"]["level"], status["levels"][2]["id"]);
        QCOMPARE(fieldOfEach(status["guests"], "removed"), "false,true");
        QCOMPARE(status["locked"], true);
        QCOMPARE(status["race"]["phase"], "lobby");
        QVERIFY(place.contents("my results.csv").contains("\"Åda L.\""));
        for (const auto& [line, words] : {std::pair{"dance", "is not a command"},
                                          {"round soon", "round LEVEL SECONDS"},
                                          {"round 0 60", "no such level"},
                                          {"accept 9", "No such level"},
                                          {"remove 9", "no such guest"},
                                          {"merge 1 2", "was removed"},
                                          {"race remove 9", "no such runner"},
                                          {"race start 1", "cells on a side"},
                                          {"csv missing/results.csv", "missing"}})
            LC_VERIFY_HOLDS(host.command(line)["error"].toString(), words);

        // The same pack for a second room.
        const HostProcess other(place);
        QCOMPARE(other.opening["resumed"], false);
        QVERIFY(other.url().port() != host.url().port());

        QCOMPARE(host.command("quit")["ok"], true);
        QVERIFY(host.process.state() == QProcess::NotRunning || host.process.waitForFinished(clubPatienceMs));
        QCOMPARE(host.process.exitStatus(), QProcess::NormalExit);
        QCOMPARE(host.process.exitCode(), 0);
    }

    void aPackResumesItsClubUnlessANewOneIsAskedFor() {
        const ProgramFolder place;
        place.put("club.pack", packJson(twoRooms()));
        const QStringList arguments{"club", "club.pack", "--listen", "127.0.0.1:0"};
        LC_VERIFY_HOLDS(place.cli(arguments, "quit\n").out, "Only this computer can join");
        LC_VERIFY_HOLDS(place.cli(arguments, "quit\n").out, "goes on where it stopped");
        QCOMPARE(HostProcess(place, {"--new"}).opening["club"], 2);

        place.put("draft.json", levelJson(drawnLevel({"P#E"})));
        for (const auto& [wrong, words] : {std::pair{QStringList{"club", "missing.pack"}, "missing.pack"},
                                           {{"club", "draft.json", "--listen", "127.0.0.1:0"}, "is a draft"},
                                           {{"club", "club.pack", "--listen", "8080"}, "--listen must be"}}) {
            const ProgramRun run = place.cli(wrong);
            LC_VERIFY_EXIT(run, 2);
            LC_VERIFY_HOLDS(run.err, words);
        }
    }
};

LC_TEST_SUITE(ClubCommandTest)

} // namespace lc::test

#include "club_command_test.moc"
