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
    Defeat
};
inline constexpr std::array allSounds{Sound::Step, Sound::Bump,      Sound::Coin,  Sound::Teleport, Sound::Explosion,
                                      Sound::Win,  Sound::Countdown, Sound::Go,    Sound::Paint,    Sound::Medal,
                                      Sound::Jump, Sound::AirJump,   Sound::Stomp, Sound::PowerUp,  Sound::Strike,
                                      Sound::Hurt, Sound::Heal,      Sound::Defeat};

enum class Tune { None, Menu, Play };

/// Mono samples that start and end in silence. The rate is 8,000 or more.
QList<qint16> render(Sound sound, int sampleRate);
/// One turn of a mono loop whose end runs into its start. Empty for Tune::None.
QList<qint16> render(Tune tune, int sampleRate);

/// What an exported page plays: step, bump, coin, vent, explosion, win, countdown, go and music, each a base64 WAV.
QJsonObject soundsForPage();

} // namespace lc
