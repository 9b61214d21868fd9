#include "core/games/games.h"
#include "tests/core/cli/program.h"
#include "tests/core/formats/samples.h"

#include <QProcess>
#include <QThread>

#ifdef Q_OS_LINUX
#include <csignal>
#include <linux/securebits.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

using namespace lc;
using namespace lc::test;

/// Every command and format that writes, through the real program, with a real fault in its way.
class CliWriteFaultsTest : public QObject {
    Q_OBJECT

    using Files = QMap<QString, QByteArray>;

    std::unique_ptr<ProgramFolder> m_place;
    QString m_storedId;

    Files filesOut() const {
        Files files;
        for (const QString& name : QDir(m_place->path("out")).entryList(QDir::Files | QDir::Hidden))
            files.insert(name, m_place->contents("out/" + name));
        return files;
    }

    void resetOut(const QString& name) const {
        QDir(m_place->path("out")).removeRecursively();
        QDir().mkdir(m_place->path("out"));
        m_place->put("out/" + name, "old");
    }

#ifdef Q_OS_LINUX
    ProgramRun runAfter(const std::function<void()>& inChild, const QStringList& command,
                        const QString& outputFile = {}) const {
        m_place->prepare = [&](QProcess& process) {
            process.setChildProcessModifier(inChild);
            if (!outputFile.isEmpty())
                process.setStandardOutputFile(outputFile);
        };
        const auto restore = qScopeGuard([this] { m_place->prepare = {}; });
        return m_place->cli(command);
    }

    /// With SIG_DFL the system ends the program in the middle of its write, with no chance to tidy up.
    static std::function<void()> fullDisk(qsizetype room, void (*onFull)(int) = SIG_IGN) {
        return [=] {
            const rlimit size{static_cast<rlim_t>(room), static_cast<rlim_t>(room)};
            const rlimit noCore{0, 0};
            setrlimit(RLIMIT_FSIZE, &size);
            setrlimit(RLIMIT_CORE, &noCore);
            std::signal(SIGXFSZ, onFull);
        };
    }

    /// Root keeps its files but loses its right to pass over their permissions.
    static void obeyPermissions() {
        if (geteuid() == 0 && prctl(PR_SET_SECUREBITS, SECBIT_NOROOT) != 0)
            _exit(99);
    }
#endif

private slots:
    void initTestCase() {
#ifndef Q_OS_LINUX
        QSKIP("These faults are made with calls of Linux.");
#endif
        m_place = std::make_unique<ProgramFolder>();
        m_place->put("puzzle.json", levelJson(cornerLevel()));
        m_place->put("plan.txt", "....\n.@.o\n####\n");
        m_place->put("board.txt", "#####\n#@$.#\n#####\n");
        m_place->put("run.json", replayJson({"puzzle", 1, {}, 1}, cornerLevel()));
        m_storedId = m_place->cli({"library", "import", "puzzle.json", "--json"}).json().value(0)["id"].toString();
        QVERIFY(!m_storedId.isEmpty());
    }

    void aFaultLeavesTheFolderAsItWas_data() {
        QTest::addColumn<QStringList>("command");
        QTest::addColumn<QString>("name");
        const QMap<Format, QString> inputs{
            {Format::Plan, "plan.txt"}, {Format::Xsb, "board.txt"}, {Format::Slc, "board.txt"}};
        for (const FormatKind& kind : allFormats()) {
            QTest::newRow(qPrintable("convert " + kind.id))
                << QStringList{"convert", inputs.value(kind.format, "puzzle.json")} << "a." + kind.extension;
        }
        QTest::newRow("library export") << QStringList{"library", "export", m_storedId} << "a.json";
        QTest::newRow("library export tmx") << QStringList{"library", "export", m_storedId} << "a.tmx";
        QTest::newRow("library backup") << QStringList{"library", "backup"} << "a.sqlite";
    }

    void aFaultLeavesTheFolderAsItWas() {
#ifdef Q_OS_LINUX
        QFETCH(QStringList, command);
        QFETCH(const QString, name);
        command.append("out/" + name);
        resetOut(name);
        LC_VERIFY_EXIT(m_place->cli(command), 0);
        const Files good = filesOut();
        const Files old{{name, "old"}};
        resetOut(name);

        // The library's own files need room too, so its commands may name another cause on a disk that is quite full.
        for (const QByteArray& contents : good) {
            for (const qsizetype room : {qsizetype{0}, contents.size() / 2, contents.size() - 1}) {
                const ProgramRun run = runAfter(fullDisk(room), command);
                LC_VERIFY_EXIT(run, 2);
                LC_VERIFY_HOLDS(run.err, command.first() == "convert" ? "File too large" : "error: ");
                QCOMPARE(filesOut(), old);
            }
        }

        QCOMPARE(runAfter(fullDisk(good[name].size() / 2, SIG_DFL), command).status, -1);
        QCOMPARE(filesOut()[name], "old");
        resetOut(name);

        const QString folder = m_place->path("out");
        QVERIFY(QFile::setPermissions(folder, QFile::ReadOwner | QFile::ExeOwner));
        const ProgramRun refused = runAfter(obeyPermissions, command);
        QVERIFY(QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
        LC_VERIFY_EXIT(refused, 2);
        LC_VERIFY_HOLDS(refused.err, "Permission denied");
        QCOMPARE(filesOut(), old);

        QVERIFY(QDir(folder).removeRecursively());
        const ProgramRun lost = m_place->cli(command);
        LC_VERIFY_EXIT(lost, 2);
        LC_VERIFY_HOLDS(lost.err, "No such file or directory");
        QVERIFY(!QFile::exists(folder));
#endif
    }

    void aKillLeavesTheOldFileOrTheNew() {
#ifdef Q_OS_LINUX
        m_place->put("large.code", written(defaultGame().blankLevel(Difficulty::Custom, {300, 300}), Format::Code));
        const QStringList command{"convert", "large.code", "out/a.json"};
        resetOut("a.json");
        LC_VERIFY_EXIT(m_place->cli(command), 0);
        const QByteArray whole = filesOut()["a.json"];
        for (int round = 0; round < 5; ++round) {
            resetOut("a.json");
            QProcess process;
            process.setWorkingDirectory(m_place->path("."));
            process.start(cliPath(), command);
            QVERIFY(process.waitForStarted());
            const QDir open(QString("/proc/%1/fd").arg(process.processId()));
            const auto isWriting = [&] {
                const QFileInfoList files = QDir(open.path()).entryInfoList(QDir::Files | QDir::System);
                return std::any_of(files.begin(), files.end(),
                                   [](const QFileInfo& file) { return file.symLinkTarget().contains("/out/"); });
            };
            while (!isWriting() && !process.waitForFinished(0))
                QThread::yieldCurrentThread();
            process.kill();
            process.waitForFinished();
            const QByteArray left = filesOut()["a.json"];
            QVERIFY(left == "old" || left == whole);
        }
#endif
    }

    void aFullStandardOutputIsAnError_data() {
        QTest::addColumn<QStringList>("command");
        for (const char* command :
             {"convert puzzle.json -", "convert puzzle.json - --to png", "generate starter", "validate puzzle.json",
              "solve puzzle.json --json", "replay run.json", "library list", "library backup -", "--help"})
            QTest::newRow(command) << QString(command).split(' ');
    }

    void aFullStandardOutputIsAnError() {
#ifdef Q_OS_LINUX
        QFETCH(const QStringList, command);
        const ProgramRun run = runAfter([] {}, command, "/dev/full");
        LC_VERIFY_EXIT(run, 2);
        LC_VERIFY_HOLDS(run.err, "Standard output cannot be written: No space left on device");
#endif
    }

    void aFullDiskLeavesTheLibraryAsItWas() {
#ifdef Q_OS_LINUX
        LC_VERIFY_EXIT(m_place->cli({"library", "backup", "before.sqlite"}), 0);
        LC_VERIFY_EXIT(m_place->cli({"library", "import", "plan.txt"}), 0);
        const QByteArray listed = m_place->cli({"library", "list"}).out;
        QCOMPARE(listed.count('\n'), 2);
        for (const qsizetype room : {0, 4096}) {
            LC_VERIFY_EXIT(runAfter(fullDisk(room), {"library", "import", "puzzle.json"}), 2);
            LC_VERIFY_EXIT(runAfter(fullDisk(room), {"library", "restore", "before.sqlite"}), 2);
            QCOMPARE(m_place->cli({"library", "list"}).out, listed);
        }
#endif
    }
};

LC_TEST_SUITE(CliWriteFaultsTest)
#include "cli_write_faults_test.moc"
