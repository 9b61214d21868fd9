#include "core/formats/writing.h"
#include "core/games/games.h"
#include "tests/bench/stopwatch.h"
#include "tests/bench/studio_measures.h"
#include "ui/club/club_page.h"
#include "ui/club/projector/projector_window.h"
#include "ui/shell/studio_window.h"

#include <QButtonGroup>
#include <QJsonDocument>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QPushButton>
#include <QTabWidget>
#include <QTest>
#include <QThread>

/// The real window at 1920×1080, while it hosts a full and busy club.
namespace lc::bench {
namespace {

constexpr int clubGuests = 200;
constexpr int msBetweenRuns = 5000;
constexpr int msBetweenPolls = 2000;
constexpr int framesPerView = 400;

/// Each is won along the top row and down the right column, and lost by a first step down.
Pack clubLevels() {
    Pack pack{.name = "Busy"};
    for (quint32 seed = 1; seed <= 12; ++seed) {
        Level level = busyPuzzle({12, 12}, seed);
        const auto tile = [](const char* id) { return defaultGame().schema->tileNamed(id).value_or(emptyTile); };
        for (int index = 0; index < level.grid.cellCount(); ++index) {
            if (level.grid.at(index) == tile("coin") || level.grid.at(index) == tile("enemyHorizontal"))
                level.grid.set(index, emptyTile);
        }
        level.grid.set({0, 1}, tile("hazard"));
        pack.levels.append(level);
    }
    return pack;
}

/// Guests who poll and send runs over HTTP, from a thread of their own. Their wins get faster, so the boards keep
/// moving.
class ClubCrowd : public QThread {
public:
    explicit ClubCrowd(club::Snapshot club) : m_club(std::move(club)) { start(); }
    ~ClubCrowd() override {
        quit();
        wait();
    }

    std::atomic<qint64> round = 0;

private:
    void run() override {
        QNetworkAccessManager network;
        network.setProxy(QNetworkProxy::NoProxy);
        network.setAutoDeleteReplies(true);
        const auto ask = [&](int guest, const QString& path, QJsonObject body) {
            const QString token = QString::number(guest).rightJustified(32, 'a');
            QNetworkRequest request(m_club.urls.first().resolved(QUrl(path)));
            request.setRawHeader("Authorization", "Bearer " + token.toLatin1());
            request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
            if (path == "join")
                body.insert("token", token);
            body.isEmpty() ? network.get(request) : network.post(request, QJsonDocument(body).toJson());
        };
        const auto levelOf = [this](int guest) { return m_club.levels.at(round != 0 ? 0 : guest % 4).id; };
        for (int guest = 0; guest < clubGuests; ++guest)
            ask(guest, "join", {{"nickname", QString("Guest %1").arg(guest)}, {"hero", "cat"}});

        QElapsedTimer clock;
        clock.start();
        int polls = 0;
        int runs = 0;
        QTimer timer;
        connect(&timer, &QTimer::timeout, [&] {
            for (; polls < clock.elapsed() * clubGuests / msBetweenPolls; ++polls)
                ask(polls % clubGuests, "state?level=" + levelOf(polls % clubGuests), {});
            for (; runs < clock.elapsed() * clubGuests / msBetweenRuns; ++runs) {
                QJsonObject body{
                    {"id", QString::number(runs)}, {"level", levelOf(runs % clubGuests)}, {"replay", replayOf(runs)}};
                if (round != 0)
                    body.insert("round", round.load());
                ask(runs % clubGuests, "runs", body);
            }
        });
        timer.start(10);
        exec();
    }

    static QJsonObject replayOf(int number) {
        constexpr int afterPreview = 220;
        Replay replay{.mode = defaultGame().id};
        const QString moves = number % 3 == 0 ? "D" : QString(11, 'R') + QString(11, 'D');
        const int span = std::max(22, 400 - number / 10 + number * 7 % 60);
        for (int move = 0; move < moves.size(); ++move)
            replay.inputs.append(Input{afterPreview + move * span / 22, moves.mid(move, 1)});
        return QJsonDocument::fromJson(replayJson(replay)).object();
    }

    club::Snapshot m_club;
};

/// All that the window's thread does in each sixtieth of a second.
bool measureClubFrames(const QString& what) {
    QTest::qWait(300);
    Stopwatch watch;
    for (int frame = 0; frame < framesPerView; ++frame) {
        const QDeadlineTimer next(std::chrono::microseconds(16'667), Qt::PreciseTimer);
        watch.time([] {
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents();
        });
        QThread::usleep(next.remainingTimeNSecs() / 1000);
    }
    return report("Club, " + what + ", 99th percentile, ms",
                  QString::asprintf("median %.2f; own time %.2f", watch.wall(50), watch.cpu(99)), watch.wall(99), 8);
}

} // namespace

bool benchClub(const QString& folder) {
    StudioWindow window(folder);
    showAtFullHd(window);
    window.showClub();
    auto* page = window.findChild<ClubPage*>();
    club::Host& host = page->host();
    host.start(clubLevels(), {.port = 0}, [](const Status& started) {
        if (!started)
            qFatal("The club does not start: %s", qPrintable(started.message()));
    });
    if (!QTest::qWaitFor([page] { return page->isRunning(); }, 60'000))
        qFatal("The club does not start");
    ClubCrowd crowd(host.snapshot());
    if (!QTest::qWaitFor([&host] { return host.snapshot().board.size() > clubGuests / 2; }, 60'000))
        qFatal("The guests' wins do not arrive");

    bool met = true;
    auto* tabs = page->findChild<QTabWidget*>();
    for (const int tab : {1, 2}) {
        tabs->setCurrentIndex(tab);
        met = measureClubFrames(tabs->tabText(tab)) && met;
    }
    tabs->setCurrentIndex(0);
    page->findChild<QPushButton*>("fullScreen")->click();
    auto* projector = page->findChild<ProjectorWindow*>();
    projector->showNormal();
    projector->resize(1920, 1080);
    // Without the last, the race.
    for (QAbstractButton* view : projector->findChild<QButtonGroup*>()->buttons().mid(0, 5)) {
        view->click();
        if (view->text() == "Round") {
            host.startRound(host.snapshot().levels.first().id, 600,
                            [&](const Status& /*started*/) { crowd.round = host.snapshot().round.value().id; });
        }
        met = measureClubFrames(view->text()) && met;
    }
    return met;
}

} // namespace lc::bench
