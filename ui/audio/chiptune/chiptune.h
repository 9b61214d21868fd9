#pragma once

#include <QJsonObject>
#include <QList>

#include <array>

/// The game's sounds and music, made in integer arithmetic so that every machine gives the same bytes.
namespace lc {

enum class Sound {
    Step,
    Bump,
    Coin,
    Teleport,
    Explosion,
    Win,
    Countdown,
    Go,
    Paint,
    Medal,
    Jump,
    AirJump,
    Stomp,
    PowerUp,
    Strike,
    Hurt,
    Heal,
    Defeat,
    Push,
    IceSlide,
    BeltRide,
    CrateSlide,
    CrateFall,
    CrateExplosion,
    TargetFilled,
    Key,
    Door,
    Collapse,
    Switch,
    GatesOpen,
    GatesClose,
    CoinDoorsOpen,
    ExitOpen,
    Beam,
    Fall,
    Wake,
    Spring,
    Crumble,
    Shot,
    Checkpoint,
    Climb,
    Trap,
    Chest,
    Shrine,
    Undo,
    Redo
};
inline constexpr auto allSounds = [] {
    std::array<Sound, static_cast<std::size_t>(Sound::Redo) + 1> sounds{};
    for (std::size_t index = 0; index < sounds.size(); ++index)
        sounds[index] = static_cast<Sound>(index);
    return sounds;
}();

enum class Tune { None, Menu, Play };

/// Mono samples that start and end in silence. The rate is 8,000 or more.
QList<qint16> render(Sound sound, int sampleRate);
/// One turn of a mono loop whose end runs into its start. Empty for Tune::None.
QList<qint16> render(Tune tune, int sampleRate);

/// What every exported page plays, by name, each a base64 WAV.
QJsonObject soundsForPage();
/// The same for crates, doors, slides and beams, which only some pages need.
QJsonObject mechanicSoundsForPage();

} // namespace lc
