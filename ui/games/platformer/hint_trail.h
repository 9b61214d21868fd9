#pragma once

#include "core/games/platformer/rules_adapter.h"
#include "ui/play/scene/camera.h"
#include "ui/settings/key_map.h"

class QPainter;

namespace lc::platformer {

/// The next seconds of a win, as a hint shows them.
class HintTrail {
    Q_DECLARE_TR_FUNCTIONS(HintTrail)

public:
    static constexpr int shownTicks = 3 * ticksPerSecond;

    HintTrail() = default;
    /// `win` is a legal replay that passes through `run`.
    HintTrail(const std::shared_ptr<const CompiledLevel>& compiled, Run run, const Replay& win);

    int firstTick() const { return m_firstTick; }
    /// What to do first, as a sentence.
    QString nextStep(const KeyMap& keys) const;
    void paint(QPainter& painter, const Camera& camera) const;

private:
    int m_firstTick = 0;
    /// The middle of the player, in tiles.
    QList<QPointF> m_dots;
    QList<QPointF> m_jumps;
    /// The first keys that the win holds, and the ticks before them.
    Keys m_firstKeys;
    int m_waitTicks = 0;
};

} // namespace lc::platformer
