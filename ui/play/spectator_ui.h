#pragma once

#include "core/library/club_records.h"

#include <QWidget>

namespace lc {

namespace race {
struct RoomState;
}

/// How long the end of the runs is shown, and the longest that the best run waits for the others.
constexpr int secondsAfterGhosts = 3;
constexpr int secondsForSlowGhosts = 20;

/// What a club's projector shows of the game that has races, whose boards are not levels. It and its two widgets belong
/// to the projector.
class SpectatorUi : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    virtual QWidget* raceView() const = 0;
    virtual QWidget* ghostView() const = 0;
    /// Of names and announcements.
    virtual void setTextScale(qreal scale) = 0;
    virtual void showRace(const race::RoomState& state) = 0;
    /// The best run comes first.
    virtual void playGhosts(const QJsonObject& board, const QList<ClubRun>& runs) = 0;
    virtual void stopGhosts() = 0;

signals:
    void ghostsFinished();
};

} // namespace lc
