#include "core/games/games.h"
#include "core/level/language.h"
#include "core/level/validation.h"
#include "tests/bench/club_guests.h"
#include "tests/bench/race_rows.h"
#include "tests/bench/report.h"
#include "tests/bench/stopwatch.h"
#include "ui/club/club_page.h"
#include "ui/club/projector/projector.h"
#include "ui/games/game_ui_list.h"
#include "ui/play/play_page.h"
#include "ui/shell/studio_window.h"

#include <QApplication>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTest>

#include <thread>

/// The real studio hosts 200 guests, with its window and a projector at 1920×1080 each.
namespace lc::bench {
namespace {

constexpr int guestCount = 200;
constexpr int patienceMs = 120'000;

double percentile(QList<double> values, int percent) {
    std::sort(values.begin(), values.end());
    return values.value((values.size() * percent + 99) / 100 - 1);
}

bool reportSpread(const QString& measure, const QList<double>& ms, double most, const QString& more) {
    const QString figures = QString::asprintf("of %d; median %.1f; ", static_cast<int>(ms.size()), percentile(ms, 50));
    return report(measure + ", p99, ms", figures + more, ms.isEmpty() ? qInf() : percentile(ms, 99), most);
}

struct Frames {
    QList<double> wallMs;
    /// On a busy machine, only the thread's own time says much.
    QList<double> ownMs;
};

/// Levels of the three games, with a win for each revision.
Pack benchPack(QHash<QString, Replay>& wins) {
    Pack pack{.name = "Benchmark"};
    const auto add = [&](const char* mode, const char* kind, quint32 seed, Difficulty difficulty = Difficulty::Easy) {
        const Game& game = *findLevelGame(mode);
        const Result<Level> level = game.generator->generate({kind, seed, difficulty});
        const Solution solution = level ? validate(game, *level).solution : Solution();
        if (!solution.isWinnable())
            qFatal("No win is found for %s %u", kind, seed);
        pack.levels.append(*level);
        wins.insert(revisionHash(*level), solution.replay);
    };
    add("platformer", "athletic", 1);
    add("platformer", "classic", 1);
    for (quint32 seed = 1; seed <= 4; ++seed) {
        add("puzzle", "maze", seed, Difficulty::Hard);
        add("dungeon", "dungeon", seed);
    }
    return pack;
}

/// Runs the window's thread as a 60 Hz display would. A frame is all that the thread has to do in one beat.
class FrameLoop : public QObject {
public:
    FrameLoop(const club::Host& host, const ClubGuests& guests) : m_host(host), m_guests(guests) {
        QCoreApplication::instance()->installEventFilter(this);
    }

    /// The times of the beats that painted, or that took a millisecond without.
    Frames run(int seconds) {
        using Clock = std::chrono::steady_clock;
        Frames frames;
        for (const auto end = Clock::now() + std::chrono::seconds(seconds); Clock::now() < end;) {
            const auto start = Clock::now();
            m_hasPainted = false;
            Stopwatch beat;
            beat.time([] {
                QCoreApplication::processEvents();
                QCoreApplication::sendPostedEvents();
                QCoreApplication::sendPostedEvents();
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            });
            if (m_hasPainted || beat.wall() >= 1) {
                frames.wallMs.append(beat.wall());
                frames.ownMs.append(beat.cpu());
            }
            noteShownRuns();
            std::this_thread::sleep_until(start + std::chrono::microseconds(16'667));
        }
        return frames;
    }

    /// From the sending of each run until the end of the first frame that has it. One that is still missing counts
    /// with its age.
    QList<double> delays() const {
        QList<double> all = m_delays;
        for (const club::Guest& guest : m_host.snapshot().guests) {
            for (const qint64 sentAt : m_guests.sendingTimes(guest.id).mid(guest.runs))
                all.append(static_cast<double>(race::steadyMs() - sentAt));
        }
        return all;
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        m_hasPainted = m_hasPainted || event->type() == QEvent::Paint;
        return false;
    }

private:
    void noteShownRuns() {
        for (const club::Guest& guest : m_host.snapshot().guests) {
            for (int& shown = m_shownRuns[guest.id]; shown < guest.runs; ++shown)
                m_delays.append(static_cast<double>(race::steadyMs() - m_guests.sendingTimes(guest.id).at(shown)));
        }
    }

    const club::Host& m_host;
    const ClubGuests& m_guests;
    bool m_hasPainted = false;
    QHash<qint64, int> m_shownRuns;
    QList<double> m_delays;
};

void showFullHd(QWidget& window) {
    window.setWindowState(Qt::WindowNoState);
    window.resize(1920, 1080);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window, patienceMs))
        qFatal("A window does not show");
}

QList<ClubGuests::Course> startClub(club::Host& host, StudioWindow& window) {
    QHash<QString, Replay> wins;
    host.start(benchPack(wins), {.port = 0}, [](const Status& started) {
        if (!started)
            qFatal("%s", qPrintable(started.message()));
    });
    if (!QTest::qWaitFor([&] { return window.findChild<ClubRoom*>() != nullptr; }, patienceMs))
        qFatal("The club does not start");
    QList<ClubGuests::Course> courses;
    for (const club::LevelStatus& level : host.snapshot().levels)
        courses.append(ClubGuests::Course{level.id, wins.value(revisionHash(level.level))});
    return courses;
}

bool benchRoom(int secondsEach) {
    const QTemporaryDir folder;
    StudioWindow window(folder.path());
    window.showClub();
    club::Host& host = window.findChild<ClubPage*>()->host();
    Presentation presentation(host);
    const QList<ClubGuests::Course> courses = startClub(host, window);
    Projector projector(presentation, allGameUis());
    showFullHd(projector);
    showFullHd(window);
    auto* tabs = window.findChild<ClubRoom*>()->findChild<QTabWidget*>();

    const qint64 openedAt = race::steadyMs();
    ClubGuests guests(host.snapshot().urls.first(), courses, guestCount);
    FrameLoop loop(host, guests);
    while (guests.joined() + guests.failures() < guestCount)
        loop.run(1);
    std::printf("%d guests who came at once had the page and the pack within %lld s.\n", guests.joined(),
                (race::steadyMs() - openedAt) / 1000);

    bool met = true;
    const auto measure = [&](const QString& what, Presentation::View view) {
        const QList<club::LevelStatus> levels = host.snapshot().levels;
        presentation.chooseLevel(std::ranges::max_element(levels, {}, &club::LevelStatus::wins)->id);
        presentation.show(view);
        // The first second has the change of view.
        loop.run(1);
        const Frames frames = loop.run(secondsEach);
        const QString own = QString::asprintf("own p99 %.1f", percentile(frames.ownMs, 99));
        met = reportSpread("Frame: " + what, frames.wallMs, 8, own) && met;
    };
    tabs->setCurrentIndex(1);
    measure("welcome, Guests tab", Presentation::View::Welcome);
    measure("standings, Guests tab", Presentation::View::Pack);
    tabs->setCurrentIndex(2);
    measure("ghosts, Levels tab", Presentation::View::Ghosts);
    host.startRound(presentation.level()->id, 600,
                    [&](const Status& /*started*/) { guests.setRound(host.snapshot().round.value().id); });
    measure("round, Levels tab", Presentation::View::Round);
    window.play({.levels = {{{}, host.snapshot().levels.first().level}}, .isPlayTest = true});
    auto* page = window.findChild<PlayPage*>();
    while (page->phase() == PlayPage::Phase::Loading)
        loop.run(1);
    QTest::keyClick(page, Qt::Key_Space);
    measure("a level's board, host plays", Presentation::View::Level);

    const QList<double> delays = loop.delays();
    const QString longest = QString::asprintf("most %.0f", percentile(delays, 100));
    met = reportSpread("A run until it is on the board", delays, 250, longest) && met;
    return report("Requests refused or unanswered", {}, guests.failures(), 0) && met;
}

} // namespace
} // namespace lc::bench

/// Takes `room [SECONDS]` or `race`; by default both, with 12 seconds for each view of the room.
int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    lc::installLanguage();
    qputenv("LEVELCRAFTER_KEYRING", "off");
    const QString part = QApplication::arguments().value(1);
    const int seconds = QApplication::arguments().value(2, "12").toInt();
    if (!QStringList({"", "room", "race"}).contains(part) || seconds < 1) {
        std::fputs("The parts are room [SECONDS] and race.\n", stderr);
        return 1;
    }
    const bool isRoomMet = part == "race" || lc::bench::benchRoom(seconds);
    const bool isRaceMet = part == "room" || lc::bench::printRaceRows();
    return isRoomMet && isRaceMet ? 0 : 1;
}
