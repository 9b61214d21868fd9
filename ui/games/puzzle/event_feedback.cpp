#include "ui/games/puzzle/event_feedback.h"

namespace lc::puzzle {

std::optional<Sound> soundOf(const Board& board, const Event& event) {
    const bool leavesIce = groundOf(board.at(event.from)) == Ice;
    switch (event.kind) {
    case Event::Stepped:
        return Sound::Step;
    case Event::Slid:
        return leavesIce ? Sound::IceSlide : Sound::BeltRide;
    case Event::Jumped:
        return Sound::Teleport;
    case Event::Bumped:
        return Sound::Bump;
    case Event::CratePushed:
        return Sound::Push;
    case Event::CrateSlid:
        return leavesIce ? Sound::CrateSlide : Sound::BeltRide;
    case Event::CrateFell:
        return Sound::CrateFall;
    case Event::CrateExploded:
        return Sound::CrateExplosion;
    case Event::TargetFilled:
        return Sound::TargetFilled;
    case Event::CoinTaken:
        return Sound::Coin;
    case Event::KeyTaken:
        return Sound::Key;
    case Event::DoorOpened:
        return Sound::Door;
    case Event::FloorCollapsed:
        return Sound::Collapse;
    case Event::BlocksSwitched:
        return Sound::Switch;
    default:
        // The rest come at the end of a tick. Barriers are heard when they move, which may be in the middle of a slide.
        return std::nullopt;
    }
}

std::optional<Sound> soundOfBarrier(Tile barrier, bool isShut) {
    if (barrier == Gate || barrier == Exit)
        return isShut ? Sound::GatesClose : barrier == Gate ? Sound::GatesOpen : Sound::ExitOpen;
    return barrier == CoinDoor ? std::optional(Sound::CoinDoorsOpen) : std::nullopt;
}

Sound soundOfEnd(const Run& run) {
    if (run.outcome() == Outcome::Won)
        return Sound::Win;
    return run.killer() == Pit ? Sound::Fall : behaviourOf(run.killer()).shines ? Sound::Beam : Sound::Explosion;
}

void addEffectOf(Effects& effects, const Board& board, const Event& event, qreal now) {
    const QPoint cell = board.pointOf(event.cell);
    const QPoint from = board.pointOf(event.from);
    switch (event.kind) {
    case Event::Stepped:
        effects.add(Effects::Dust, from, now);
        break;
    case Event::Slid:
    case Event::CrateSlid:
        if (groundOf(board.at(event.from)) == Ice)
            effects.add(Effects::Frost, from, now);
        break;
    case Event::Jumped:
        effects.add(Effects::Warp, from, now);
        effects.add(Effects::Warp, cell, now);
        break;
    case Event::CrateFell:
    case Event::FloorCollapsed:
        effects.add(Effects::Rubble, cell, now);
        break;
    case Event::CrateExploded:
        effects.add(Effects::Blast, cell, now);
        break;
    case Event::CoinTaken:
        effects.add(Effects::Coin, cell, now, '+' + QString::number(Score::perCoin));
        break;
    case Event::TargetFilled:
    case Event::KeyTaken:
    case Event::DoorOpened:
        effects.add(Effects::Coin, cell, now);
        break;
    default:
        break;
    }
}

void addEffectOfEnd(Effects& effects, const Run& run, qreal now) {
    effects.add(run.outcome() == Outcome::Won ? Effects::Confetti
                : run.killer() == Pit         ? Effects::Rubble
                                              : Effects::Explosion,
                run.hero(), now);
}

} // namespace lc::puzzle
