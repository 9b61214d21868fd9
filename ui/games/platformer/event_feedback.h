#pragma once

#include "ui/audio/chiptune/chiptune.h"
#include "ui/games/platformer/interpolated_run.h"
#include "ui/play/scene/effects.h"

#include <QMap>

namespace lc::platformer {

/// What is heard and seen of an event.
struct Feedback {
    std::optional<Sound> sound;
    std::optional<Effects::Kind> effect;
    /// In tiles.
    QPointF place;
    QString text;
};

/// Turns the events of a tick into sounds and sparks. What pieces do by themselves is left out unless it is near the
/// view, and thinned out when it is much.
class EventFeedback {
public:
    /// `runner` has just played the tick.
    QList<Feedback> of(const std::vector<Event>& events, const InterpolatedRun& runner, const Box& nearby);

private:
    /// The tick from which each sound of a piece may play again.
    QMap<Sound, int> m_quietUntil;
};

} // namespace lc::platformer
