#include "ui/games/platformer/event_feedback.h"

namespace lc::platformer {
namespace {

/// In units a tick. A softer landing raises no dust.
constexpr int hardLanding = unitsPerTile / 8;
constexpr int ticksBetweenLikeSounds = 6;
constexpr int mostPieceEffectsInTick = 6;

Feedback feedbackOfCollecting(const Collectible& thing) {
    const bool isPlain = thing.kind == Collectible::Coin || thing.kind == Collectible::Protein;
    return {isPlain                            ? Sound::Coin
            : thing.kind == Collectible::Badge ? Sound::Medal
                                               : Sound::PowerUp,
            isPlain ? Effects::Coin : Effects::Power, inTiles(thing.box.centre()),
            thing.value > 0 ? '+' + QString::number(thing.value) : QString()};
}

Feedback feedbackOfDying(Death death, QPointF place, Sound otherwise) {
    return death == Death::Lava ? Feedback{Sound::Explosion, Effects::Explosion, place}
                                : Feedback{otherwise, Effects::Warp, place};
}

/// Empty unless the event is one that only the player can bring about.
QList<Feedback> feedbackOfPlayer(const Event& event, const InterpolatedRun& runner) {
    const Run& run = runner.run();
    const QPointF centre = inTiles(run.player().centre());
    const QPointF place = inTiles(event.place);
    switch (event.kind) {
    case Event::Jumped:
        return {event.detail > 1 ? Feedback{Sound::AirJump, Effects::Updraught, runner.feet(0)}
                                 : Feedback{Sound::Jump, Effects::Puff, runner.feet(0)}};
    case Event::Landed:
        return {event.detail >= hardLanding ? Feedback{Sound::Step, Effects::Puff, runner.feet()} : Feedback()};
    case Event::Bumped:
        return {Feedback{Sound::Bump}};
    case Event::Collected:
        return {feedbackOfCollecting(run.compiled().collectibles().at(event.detail))};
    case Event::EffectBegan:
    case Event::EffectEnded:
        return {{{}, Effects::Warp, centre}};
    case Event::Stomped:
        return {{Sound::Stomp, Effects::Splat, inTiles(run.monster(event.detail).centre())}};
    case Event::GoalOpened:
        return {{Sound::Go, Effects::Power, inTiles(run.compiled().goal().area.value_or(Box()).centre())}};
    case Event::Died:
        return {feedbackOfDying(run.state().death, centre, Sound::Defeat)};
    case Event::Respawned:
        return {feedbackOfDying(static_cast<Death>(event.detail), inTiles(event.from), Sound::Hurt)};
    case Event::Completed:
        return {{Sound::Win, Effects::Confetti, centre}};
    case Event::Bounced:
        return {{Sound::Stomp, Effects::Updraught, place}};
    case Event::KeyTaken:
        return {{Sound::Key, Effects::Coin, place}};
    case Event::DoorOpened:
        return {{Sound::Door, Effects::Coin, place}};
    case Event::CheckpointReached:
        return {{Sound::Checkpoint, Effects::Power, place}};
    case Event::LadderGrabbed:
        return {Feedback{Sound::Climb}};
    case Event::Teleported:
        if (event.detail == static_cast<int>(Actor::Player))
            return {{Sound::Teleport, Effects::Warp, inTiles(event.from)}, {{}, Effects::Warp, place}};
        return {};
    default:
        return {};
    }
}

/// Of what may happen anywhere in the level, many times on one tick.
Feedback feedbackOfPiece(const Event& event, const Box& nearby) {
    const Point place = event.kind == Event::Teleported && !nearby.holds(event.place) ? event.from : event.place;
    if (!nearby.holds(place))
        return {};
    switch (event.kind) {
    case Event::Sprung:
        return {Sound::Spring, Effects::Puff, inTiles(place) - QPointF(0, 0.5)};
    case Event::CrumbleBegan:
        return {Sound::Crumble};
    case Event::CrumbleFell:
        return {{}, Effects::Rubble, inTiles(place)};
    case Event::Switched:
        return {Sound::Switch, Effects::Frost, inTiles(place)};
    case Event::Fired:
        return {Sound::Shot};
    case Event::ShotEnded:
        return {{}, Effects::Rubble, inTiles(place)};
    case Event::Teleported:
        return {Sound::Teleport, Effects::Warp, inTiles(place)};
    case Event::WalkerLost:
        return {Sound::Fall, Effects::Puff, inTiles(place)};
    default:
        return {};
    }
}

} // namespace

QList<Feedback> EventFeedback::of(const std::vector<Event>& events, const InterpolatedRun& runner, const Box& nearby) {
    const int tick = runner.run().tick();
    QList<Feedback> all;
    int pieceEffects = 0;
    for (const Event& event : events) {
        if (const QList<Feedback> own = feedbackOfPlayer(event, runner); !own.isEmpty()) {
            all += own;
            continue;
        }
        Feedback feedback = feedbackOfPiece(event, nearby);
        if (feedback.sound && tick < m_quietUntil.value(*feedback.sound))
            feedback.sound.reset();
        if (feedback.sound)
            m_quietUntil.insert(*feedback.sound, tick + ticksBetweenLikeSounds);
        if (feedback.effect && ++pieceEffects > mostPieceEffectsInTick)
            feedback.effect.reset();
        if (feedback.sound || feedback.effect)
            all.append(feedback);
    }
    return all;
}

} // namespace lc::platformer
