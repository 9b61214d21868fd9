#pragma once

#include "core/club/host.h"

class QTimer;

namespace lc {

/// What the host has chosen to show of a club. The projector and its controls both follow it.
class Presentation : public QObject {
    Q_OBJECT

public:
    enum class View { Welcome, Pack, Level, Round, Ghosts, Race };

    explicit Presentation(club::Host& host, QObject* parent = nullptr);

    club::Host& host() const { return m_host; }
    const club::Snapshot& snapshot() const { return m_host.snapshot(); }

    View view() const { return m_view; }
    void show(View view);
    /// The chosen one, which in the Round view gives way to that of the round. Null only while no club runs.
    const club::LevelStatus* level() const;
    void chooseLevel(const QString& levelId);
    /// For the next round.
    int roundSeconds() const { return m_roundSeconds; }
    void setRoundSeconds(int seconds);
    bool isRoundRunning() const;

signals:
    /// The club, or what is shown of it. Also when a round's time is up.
    void changed();

private:
    void followClub();

    club::Host& m_host;
    View m_view = View::Welcome;
    QString m_levelId;
    int m_roundSeconds = 180;
    qint64 m_clubId = 0;
    qint64 m_roundId = 0;
    bool m_hadRace = false;
    QTimer* m_roundEnd;
};

} // namespace lc
