#include "tests/bench/club_guests.h"

#include "core/formats/writing.h"
#include "core/games/games.h"
#include "core/race/protocol.h"

#include <QJsonDocument>
#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTimer>

namespace lc::bench {
namespace {

constexpr int stateEveryMs = 2000;
constexpr int runEveryMs = 5000;

QByteArray tokenOfGuest(int number) {
    return QByteArray::number(number).rightJustified(32, '0');
}

void repeatAfter(int firstMs, int everyMs, QObject* owner, const std::function<void()>& work) {
    auto* timer = new QTimer(owner);
    timer->setTimerType(Qt::PreciseTimer);
    QObject::connect(timer, &QTimer::timeout, owner, [timer, everyMs, work] {
        timer->setInterval(everyMs);
        work();
    });
    timer->start(firstMs);
}

} // namespace

ClubGuests::ClubGuests(QUrl url, QList<Course> courses, int count)
    : m_url(std::move(url)), m_courses(std::move(courses)) {
    m_thread.post([this, count] {
        m_owner = std::make_unique<QObject>();
        for (int number = 0; number < count; ++number)
            arrive(number, count);
    });
}

ClubGuests::~ClubGuests() {
    m_thread.run([this] { m_owner.reset(); });
}

QList<qint64> ClubGuests::sendingTimes(qint64 guestId) const {
    const std::scoped_lock lock(m_mutex);
    return m_sendingTimes.value(guestId);
}

void ClubGuests::arrive(int number, int count) {
    const auto onPack = [this, count](const QByteArray& /*pack*/) {
        if (++m_joined < count)
            return;
        for (auto each = m_guestIds.cbegin(); each != m_guestIds.cend(); ++each)
            play(each.key(), each.value());
    };
    ask(number, "", {}, [this, number, onPack](const QByteArray& /*page*/) {
        const QJsonObject joining{{"token", QString(tokenOfGuest(number))}, {"nickname", "Guest"}, {"hero", "knight"}};
        ask(number, "join", joining, [this, number, onPack](const QByteArray& answer) {
            m_guestIds.insert(number, QJsonDocument::fromJson(answer)["id"].toInteger());
            ask(number, "pack", {}, onPack);
        });
    });
}

void ClubGuests::play(int number, qint64 guestId) {
    const auto courseNow = [this, number, guestId] {
        return m_courses[(number + sendingTimes(guestId).size()) % m_courses.size()];
    };
    repeatAfter(static_cast<int>(m_random.next() % stateEveryMs), stateEveryMs, m_owner.get(),
                [this, number, courseNow] { ask(number, "state?level=" + courseNow().levelId.toLatin1(), {}); });
    repeatAfter(static_cast<int>(m_random.next() % runEveryMs), runEveryMs, m_owner.get(),
                [this, number, guestId, courseNow] {
                    const QJsonObject run = nextRun(courseNow());
                    const std::scoped_lock lock(m_mutex);
                    m_sendingTimes[guestId].append(race::steadyMs());
                    ask(number, "runs", run);
                });
}

/// A third are given up halfway. The others start late by chance, so that the boards keep changing.
QJsonObject ClubGuests::nextRun(const Course& course) {
    Replay replay = course.win;
    if (m_random.next() % 3 == 0) {
        replay.inputs.resize(replay.inputs.size() / 2);
        replay.endTick.reset();
    } else if (findGame(replay.mode)->traits.clock != TimeMode::Turns) {
        const int delay = static_cast<int>(m_random.next() % 200);
        for (Input& input : replay.inputs)
            input.tick += delay;
        replay.endTick = course.win.lastTick() + delay;
    }
    return {{"id", QString::number(++m_runs)},
            {"level", course.levelId},
            {"round", m_round.load()},
            {"replay", QJsonDocument::fromJson(replayJson(replay)).object()}};
}

void ClubGuests::ask(int number, const QByteArray& route, const QJsonObject& body,
                     const std::function<void(const QByteArray&)>& onAnswer) {
    auto* socket = new QTcpSocket(m_owner.get());
    socket->setProxy(QNetworkProxy::NoProxy);
    // The host closes the connection after its answer, which Qt reports as an error.
    QObject::connect(socket, &QTcpSocket::errorOccurred, socket, [this, socket, onAnswer] {
        const QByteArray answer = socket->readAll();
        socket->deleteLater();
        const QByteArray content = answer.mid(answer.indexOf("\r\n\r\n") + 4);
        const bool isGood = answer.startsWith("HTTP/1.1 200");
        if (isGood && onAnswer)
            onAnswer(content);
        if (!isGood && ++m_failures == 1)
            qWarning("A request failed: %s",
                     answer.isEmpty() ? qPrintable(socket->errorString()) : content.constData());
    });
    socket->connectToHost(m_url.host(), static_cast<quint16>(m_url.port()));
    const QByteArray json = body.isEmpty() ? QByteArray() : QJsonDocument(body).toJson(QJsonDocument::Compact);
    socket->write(
        (json.isEmpty() ? "GET " : "POST ") + m_url.path().toLatin1() + route +
        " HTTP/1.1\r\nHost: " + m_url.authority().toLatin1() + "\r\nAuthorization: Bearer " + tokenOfGuest(number) +
        "\r\nAccept-Encoding: gzip\r\nContent-Length: " + QByteArray::number(json.size()) + "\r\n\r\n" + json);
}

} // namespace lc::bench
