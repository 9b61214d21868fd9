#include "ui/club/projector/presentation.h"

#include <QTimer>

namespace lc {

Presentation::Presentation(club::Host& host, QObject* parent)
    : QObject(parent), m_host(host), m_roundEnd(new QTimer(this)) {
    m_roundEnd->setSingleShot(true);
    m_roundEnd->setTimerType(Qt::PreciseTimer);
    connect(m_roundEnd, &QTimer::timeout, this, &Presentation::followClub);
    connect(&host, &club::Host::changed, this, &Presentation::followClub);
    followClub();
}

void Presentation::followClub() {
    const club::Snapshot& club = snapshot();
    if (std::exchange(m_clubId, club.clubId) != club.clubId) {
        m_view = View::Welcome;
        m_levelId.clear();
    }
    const qint64 roundId = club.round ? club.round->id : 0;
    if (std::exchange(m_roundId, roundId) != roundId && club.round) {
        m_levelId = club.round->levelId;
        // A round that ended last week must not hide the way in.
        if (isRoundRunning())
            m_view = View::Round;
    }
    if (!std::exchange(m_hadRace, club.race.has_value()) && club.race)
        m_view = View::Race;
    if (club.round && isRoundRunning())
        m_roundEnd->start(std::chrono::milliseconds(club.round->msLeft() + 1));
    emit changed();
}

void Presentation::show(View view) {
    m_view = view;
    emit changed();
}

const club::LevelStatus* Presentation::level() const {
    const club::Snapshot& club = snapshot();
    const club::LevelStatus* chosen =
        club.findLevel(m_view == View::Round && club.round ? club.round->levelId : m_levelId);
    return chosen != nullptr || club.levels.isEmpty() ? chosen : &club.levels.first();
}

void Presentation::chooseLevel(const QString& levelId) {
    m_levelId = levelId;
    emit changed();
}

void Presentation::setRoundSeconds(int seconds) {
    m_roundSeconds = seconds;
    emit changed();
}

bool Presentation::isRoundRunning() const {
    const std::optional<club::Round>& round = snapshot().round;
    return round && round->msLeft() > 0;
}

} // namespace lc
