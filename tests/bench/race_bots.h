#pragma once

#include "core/race/client.h"
#include "tests/support/maze_bot.h"

#include <QTcpServer>
#include <QTimer>

#include <list>
#include <map>

namespace lc::bench {

/// A full room of real clients that steer home at different speeds, and time every input to every other client.
class Bots : public QObject {
public:
    Bots(const race::Invitation& room, const race::ClientOptions& options);

    race::Client& leader();
    bool areAllIn() const;
    /// The fewest round results that any bot has heard, and the rounds on whose winner all agree.
    int roundsHeard() const;
    int roundsAgreed() const;
    int differentWinners() const;

    void forgetDelays() { m_delays.clear(); }
    qint64 delayCount() const;
    int delayMs(int percentile) const;
    /// What the last bot received, as counted on the wire. Nothing over TLS.
    const std::map<qint64, qint64>& bytesBySecond() const { return m_bytes; }

private:
    struct Input {
        qint64 time = 0;
        double progress = 0;
    };
    struct Bot {
        explicit Bot(const race::ClientOptions& options) : client(options) {}

        race::Client client;
        std::optional<maze::MazeBot> pilot;
        double effort = 1;
        QList<race::RoundResult> results;
        /// For each other runner, how many of its inputs have shown.
        QHash<int, qsizetype> seen;
    };

    void relayTo(const QUrl& url);
    void prepare(Bot& bot);
    void steer();
    void watch(Bot& bot, const QList<std::pair<int, QPoint>>& places);
    /// Grows all the way home.
    double progressAt(QPoint position) const;

    std::list<Bot> m_bots;
    int m_round = 0;
    QList<QPoint> m_route;
    QHash<QPoint, qsizetype> m_placeOnRoute;
    QHash<int, QList<Input>> m_inputs;
    std::map<qint64, qint64> m_delays;
    std::map<qint64, qint64> m_bytes;
    Random m_random{1};
    QTimer m_frames;
    QTcpServer m_relay;
};

} // namespace lc::bench
