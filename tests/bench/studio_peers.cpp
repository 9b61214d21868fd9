#include "core/formats/writing.h"
#include "tests/bench/process_figures.h"
#include "tests/bench/stopwatch.h"
#include "tests/bench/studio_measures.h"
#include "ui/pictures/sprite_artwork.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QSettings>
#include <QThread>

/// The real programs beside Tiled's, taking turns so that both meet the same machine.
namespace lc::bench {
namespace {

constexpr int rounds = 9;
constexpr int settlingMs = 1000;
constexpr int idleSeconds = 10;

QString ours(const char* program) {
    return QCoreApplication::applicationDirPath() + '/' + program;
}

double median(QList<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

bool compare(const QString& measure, const char* unit, const std::array<QList<double>, 2>& both, double most) {
    const double mine = median(both[0]);
    const double peer = median(both[1]);
    return report(measure, QString::asprintf("%.0f %s; Tiled %.0f %s", mine, unit, peer, unit), mine / peer, most);
}

/// A black X screen of our own whose pixels can be read, and a home for the programs that are started on it.
class Screen {
public:
    explicit Screen(const QString& folder) : m_pixels(folder + "/Xvfb_screen0") {
        m_server.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1920x1080x24", "-br", "-nocursor", "-noreset",
                                "-nolisten", "tcp", "-fbdir", folder});
        if (!m_server.waitForReadyRead() || !m_pixels.open(QIODevice::ReadOnly))
            qFatal("Xvfb does not start");
        m_words = reinterpret_cast<const volatile quint32*>(m_pixels.map(0, m_pixels.size()));
        m_environment.insert("DISPLAY", ':' + m_server.readLine().trimmed());
        m_environment.insert("QT_QPA_PLATFORM", "xcb");
        m_environment.insert("XDG_CONFIG_HOME", folder + "/config");
        m_environment.insert("XDG_DATA_HOME", folder + "/share");
        m_environment.insert("LEVELCRAFTER_DATA_DIR", folder + "/data");
        QSettings tiled(folder + "/config/mapeditor.org/tiled.conf", QSettings::IniFormat);
        tiled.setValue("Install/CheckForUpdates", false);
        tiled.setValue("Install/DisplayNews", false);
        tiled.setValue("Install/IsPatron", true);
    }
    ~Screen() { stop(m_server); }
    Q_DISABLE_COPY_MOVE(Screen)

    static void stop(QProcess& program) {
        program.terminate();
        program.waitForFinished();
    }

    /// Gives the milliseconds until the program has painted.
    double start(QProcess& program, const QString& path, const QStringList& arguments = {}) const {
        waitUntilLit(false);
        program.setProcessEnvironment(m_environment);
        program.setStandardErrorFile(QProcess::nullDevice());
        QElapsedTimer clock;
        clock.start();
        program.start(path, arguments);
        waitUntilLit(true);
        return static_cast<double>(clock.nsecsElapsed()) / 1e6;
    }

private:
    void waitUntilLit(bool lit) const {
        // The file begins with a header and a colour table.
        constexpr qint64 first = 4096;
        constexpr qint64 stride = 4099;
        for (const QDeadlineTimer patience(30'000); !patience.hasExpired(); QThread::usleep(500)) {
            int bright = 0;
            for (qint64 at = first; at < m_pixels.size() / 4; at += stride)
                bright += (m_words[at] & 0xffffffU) != 0 ? 1 : 0;
            if (lit ? bright > 20 : bright == 0)
                return;
        }
        qFatal("No window comes, or it does not go");
    }

    QProcess m_server;
    QFile m_pixels;
    const volatile quint32* m_words = nullptr;
    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
};

bool benchIdle(const Screen& screen, const QString& what, const QStringList& arguments) {
    QProcess program;
    screen.start(program, ours("levelcrafter"), arguments);
    QThread::sleep(5);
    const double before = cpuSecondsOf(program.processId());
    QThread::sleep(idleSeconds);
    const double used = cpuSecondsOf(program.processId()) - before;
    Screen::stop(program);
    return report(what + " left idle, % of a core", QString::asprintf("%.2f s in %d s", used, idleSeconds),
                  100 * used / idleSeconds, 1);
}

double millisecondsOf(const QString& program, const QStringList& arguments) {
    QElapsedTimer clock;
    clock.start();
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(120'000) || process.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(program), process.readAllStandardError().constData());
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

void write(const QString& path, const Level& level, Format format) {
    if (const Status written = writeFile(path, level, format, {.artwork = &artwork()}); !written)
        qFatal("%s", qPrintable(written.message()));
}

} // namespace

bool benchStart(const QString& folder) {
    stockLibrary(folder + "/data", 1000);
    const Screen screen(folder);
    const std::array<QString, 2> programs{ours("levelcrafter"), "tiled"};
    std::array<QList<double>, 2> times;
    std::array<QList<double>, 2> memory;
    // The first round fills the caches of the disk and the fonts.
    for (int round = 0; round <= rounds; ++round) {
        for (size_t which = 0; which < programs.size(); ++which) {
            QProcess program;
            const double time = screen.start(program, programs[which]);
            QThread::msleep(settlingMs);
            if (round > 0) {
                times[which].append(time);
                memory[which].append(mebibytesOf(program.processId(), "VmRSS"));
            }
            Screen::stop(program);
        }
    }
    write(folder + "/level.json", busyPuzzle({12, 12}), Format::Json);
    const std::array met{compare("Start to painted window, 1,000 levels", "ms", times, 0.6),
                         compare("Resident memory a second later", "MiB", memory, 0.7),
                         benchIdle(screen, "The first screen", {}),
                         benchIdle(screen, "The editor", {folder + "/level.json"})};
    return std::ranges::all_of(met, std::identity());
}

bool benchConverting(const QString& folder) {
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(folder));
    const QString map = folder + "/map.tmj";
    write(map, busyPuzzle({512, 512}), Format::Tmj);
    const QString cli = ours("levelcrafter-cli");
    std::array<QList<double>, 2> pictures;
    std::array<QList<double>, 2> maps;
    for (int round = 0; round < rounds / 2 + 1; ++round) {
        pictures[0] << millisecondsOf(cli, {"convert", map, folder + "/ours.png", "--tile-size", "8"});
        pictures[1] << millisecondsOf("tmxrasterizer", {"--tilesize", "8", map, folder + "/theirs.png"});
        maps[0] << millisecondsOf(cli, {"convert", map, folder + "/ours.tmj"});
        maps[1] << millisecondsOf("tiled", {"--export-map", "json", map, folder + "/theirs.tmj"});
    }
    const auto kibibytes = [&](const char* name) {
        return QList{static_cast<double>(QFileInfo(folder + name).size()) / 1024};
    };
    const std::array met{
        compare("512x512 to PNG at 8 pixels a tile", "ms", pictures, 0.5),
        compare("The size of that file", "KiB", {kibibytes("/ours.png"), kibibytes("/theirs.png")}, 1.5),
        compare("512x512 read and written as tmj", "ms", maps, 1)};
    return std::ranges::all_of(met, std::identity());
}

} // namespace lc::bench
