#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

/// The game's sounds and music, made in integer arithmetic so that every machine gives the same bytes. They need no
/// Qt, so that a page makes them too.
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

enum class Tune { None, Menu, Play, Forest, Frost, Ember, Candy };

using Samples = std::vector<std::int16_t>;

/// Mono samples that start and end in silence. The rate is 8,000 or more.
Samples render(Sound sound, int sampleRate);
/// One turn of a mono loop whose end runs into its start. Empty for Tune::None.
Samples render(Tune tune, int sampleRate);

/// By the name of its enumerator with a small first letter, as pages and themes give it.
std::optional<Sound> soundNamed(std::string_view name);
std::optional<Tune> tuneNamed(std::string_view name);

} // namespace lc
