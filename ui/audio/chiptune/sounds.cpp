#include "ui/audio/chiptune/chiptune.h"
#include "ui/audio/chiptune/track.h"

namespace lc {
namespace {

using namespace chiptune;

constexpr Instrument chime{
    .wave = Wave::Square, .loudness = 4200, .sustainPercent = 15, .decayMs = 220, .releaseMs = 40};
constexpr Instrument horn{
    .wave = Wave::Pulse, .loudness = 3600, .sustainPercent = 45, .decayMs = 300, .releaseMs = 90, .vibrato = true};
constexpr Instrument mellow{
    .wave = Wave::Triangle, .loudness = 5000, .sustainPercent = 50, .decayMs = 300, .releaseMs = 90};

void addArpeggio(Track& track, const Instrument& instrument, int noteMs, std::initializer_list<const char*> names) {
    int startMs = 0;
    for (const char* name : names) {
        track.add(instrument, {startMs, noteMs, pitchOf(name)});
        startMs += noteMs;
    }
}

void addWin(Track& track) {
    addArpeggio(track, horn, 85, {"E5", "C5", "G5", "E5"});
    track.add(horn, {340, 110, pitchOf("A5")});
    track.add(horn, {470, 110, pitchOf("B5")});
    track.add(horn, {600, 480, pitchOf("C6")});
    track.add(chime, {600, 480, pitchOf("E5")});
    track.add(mellow, {0, 280, pitchOf("C3")});
    track.add(mellow, {340, 200, pitchOf("G3")});
    track.add(mellow, {600, 480, pitchOf("C4")});
}

void addMedal(Track& track) {
    addArpeggio(track, chime, 60, {"G5", "D6", "B5", "G6", "D6"});
    track.add(chime, {300, 380, pitchOf("B6")});
    track.add(mellow, {300, 380, pitchOf("G5")});
}

/// The sounds of what opens and shuts.
void addMechanism(Track& track, Sound sound) {
    constexpr Instrument click{.wave = Wave::Noise, .loudness = 3600, .decayMs = 30};
    constexpr Instrument rattle{.wave = Wave::Pulse, .loudness = 2400, .decayMs = 45};
    switch (sound) {
    case Sound::Key:
        addArpeggio(track, chime, 45, {"A5", "E6", "C#6"});
        track.add(chime, {135, 140, pitchOf("A6")});
        break;
    case Sound::Door:
        track.add(click, {0, 20, pitchOf("E8")});
        track.add(click, {60, 20, pitchOf("A7")});
        track.add(mellow, {100, 150, pitchOf("A3"), 7});
        break;
    case Sound::Switch:
        track.add(click, {0, 15, pitchOf("G8")});
        track.add(chime, {0, 40, pitchOf("F#4")});
        track.add(chime, {60, 60, pitchOf("C#5")});
        break;
    case Sound::GatesOpen:
        addArpeggio(track, rattle, 35, {"D3", "F3", "A3", "D4"});
        break;
    case Sound::GatesClose:
        addArpeggio(track, rattle, 30, {"D4", "A3", "F3"});
        track.add({.wave = Wave::Triangle, .loudness = 5500, .decayMs = 90}, {90, 70, pitchOf("D3"), -5});
        break;
    case Sound::CoinDoorsOpen:
        addArpeggio(track, horn, 60, {"C5", "G5", "F5", "C6"});
        track.add(mellow, {180, 200, pitchOf("F4")});
        break;
    case Sound::ExitOpen:
        addArpeggio(track, mellow, 80, {"G4", "D5", "G5"});
        track.add(horn, {240, 280, pitchOf("B5")});
        break;
    case Sound::Undo:
        track.add({.wave = Wave::Triangle, .loudness = 5000, .decayMs = 80}, {0, 55, pitchOf("B4"), -9});
        break;
    case Sound::Redo:
        track.add({.wave = Wave::Triangle, .loudness = 5000, .decayMs = 80}, {0, 55, pitchOf("D4"), 9});
        break;
    default:
        break;
    }
}

/// The sounds of crates, floors and what lies in wait.
void addObstacle(Track& track, Sound sound) {
    constexpr Instrument thud{.wave = Wave::Triangle, .loudness = 8000, .decayMs = 130};
    constexpr Instrument grit{.wave = Wave::Noise, .loudness = 3400, .decayMs = 70};
    switch (sound) {
    case Sound::Push:
        track.add({.wave = Wave::Noise, .loudness = 2600, .decayMs = 150}, {0, 110, pitchOf("E5"), 4});
        track.add(thud, {0, 70, pitchOf("G2"), 2});
        break;
    case Sound::IceSlide:
        track.add({.wave = Wave::Noise, .loudness = 1700, .decayMs = 320}, {0, 260, pitchOf("A8"), -5});
        track.add({.wave = Wave::Triangle, .loudness = 2400, .decayMs = 300}, {0, 240, pitchOf("E6"), 3});
        break;
    case Sound::BeltRide:
        addArpeggio(track, {.wave = Wave::Pulse, .loudness = 2600, .decayMs = 50}, 40,
                    {"A2", "E3", "A2", "E3", "A2", "E3"});
        break;
    case Sound::CrateSlide:
        track.add({.wave = Wave::Noise, .loudness = 2800, .decayMs = 320}, {0, 260, pitchOf("C7"), -7});
        break;
    case Sound::CrateFall:
        track.add(mellow, {0, 130, pitchOf("E4"), -14});
        track.add(thud, {150, 110, pitchOf("A2"), -5});
        track.add(grit, {150, 50, pitchOf("C5")});
        break;
    case Sound::CrateExplosion:
        track.add({.wave = Wave::Noise, .loudness = 8000, .decayMs = 340}, {0, 300, pitchOf("C7"), -26});
        track.add(thud, {0, 120, pitchOf("F3"), -12});
        break;
    case Sound::TargetFilled:
        track.add(chime, {0, 60, pitchOf("D5")});
        track.add(chime, {70, 180, pitchOf("A5")});
        track.add(mellow, {70, 140, pitchOf("F#5")});
        break;
    case Sound::Collapse:
        addArpeggio(track, grit, 45, {"G6", "C6", "E6", "F5", "A4"});
        break;
    case Sound::Beam:
        addArpeggio(track, {.wave = Wave::Pulse, .loudness = 4200, .decayMs = 90}, 25, {"B6", "F6", "B6", "F6"});
        track.add({.wave = Wave::Square, .loudness = 4600, .decayMs = 420}, {100, 360, pitchOf("B6"), -44});
        track.add({.wave = Wave::Noise, .loudness = 3000, .decayMs = 420}, {100, 360, pitchOf("C8"), -12});
        break;
    case Sound::Fall:
        track.add(mellow, {0, 420, pitchOf("A5"), -26});
        track.add(thud, {520, 110, pitchOf("E2"), -4});
        break;
    case Sound::Wake:
        track.add(horn, {0, 70, pitchOf("F#3")});
        track.add(horn, {90, 150, pitchOf("C4"), 1});
        break;
    default:
        addMechanism(track, sound);
    }
}

/// The sounds of what throws, fires, rewards or hurts the one who touches it.
void addDevice(Track& track, Sound sound) {
    constexpr Instrument thud{.wave = Wave::Triangle, .loudness = 8000, .decayMs = 120};
    constexpr Instrument grit{.wave = Wave::Noise, .loudness = 2600, .decayMs = 60};
    switch (sound) {
    case Sound::Spring:
        track.add(thud, {0, 40, pitchOf("G3"), -7});
        track.add({.wave = Wave::Pulse, .loudness = 3400, .decayMs = 320, .vibrato = true},
                  {35, 260, pitchOf("D3"), 29});
        break;
    case Sound::Crumble:
        addArpeggio(track, grit, 55, {"A6", "D6", "F6", "B5"});
        break;
    case Sound::Shot:
        track.add(thud, {0, 110, pitchOf("F3"), -15});
        track.add(grit, {0, 50, pitchOf("G6"), -18});
        break;
    case Sound::Checkpoint:
        addArpeggio(track, horn, 70, {"F5", "C5", "A5"});
        track.add(chime, {210, 220, pitchOf("C6")});
        break;
    case Sound::Climb:
        track.add({.wave = Wave::Triangle, .loudness = 5000, .decayMs = 40}, {0, 30, pitchOf("B4"), -3});
        break;
    case Sound::Trap:
        track.add({.wave = Wave::Noise, .loudness = 5200, .decayMs = 70}, {0, 55, pitchOf("D7"), 14});
        track.add(thud, {50, 100, pitchOf("C#3"), -6});
        break;
    case Sound::Chest:
        track.add({.wave = Wave::Pulse, .loudness = 2200, .decayMs = 150}, {0, 120, pitchOf("F2"), 8});
        track.add(chime, {140, 60, pitchOf("F#5")});
        track.add(chime, {200, 220, pitchOf("D6")});
        break;
    case Sound::Shrine:
        addArpeggio(track, mellow, 130, {"D4", "F4", "G#4"});
        track.add(horn, {390, 340, pitchOf("D5")});
        break;
    default:
        addObstacle(track, sound);
    }
}

/// The sounds of jumping and fighting.
void addAction(Track& track, Sound sound) {
    constexpr Instrument spring{.wave = Wave::Pulse, .loudness = 3400, .decayMs = 170};
    switch (sound) {
    case Sound::Jump:
        track.add(spring, {0, 130, pitchOf("A3"), 14});
        break;
    case Sound::AirJump:
        track.add(spring, {0, 130, pitchOf("E4"), 17});
        track.add({.wave = Wave::Noise, .loudness = 1400, .decayMs = 110}, {0, 90, pitchOf("C7"), 12});
        break;
    case Sound::Stomp:
        track.add({.wave = Wave::Triangle, .loudness = 8500, .decayMs = 120}, {0, 90, pitchOf("A3"), -14});
        track.add(chime, {80, 110, pitchOf("E5"), 7});
        break;
    case Sound::PowerUp:
        addArpeggio(track, horn, 55, {"D4", "A4", "D5", "F5", "A5"});
        track.add(chime, {275, 240, pitchOf("D6")});
        break;
    case Sound::Strike:
        track.add({.wave = Wave::Noise, .loudness = 6000, .decayMs = 110}, {0, 90, pitchOf("C8"), -24});
        track.add(spring, {0, 50, pitchOf("G4"), -12});
        break;
    case Sound::Hurt:
        track.add({.wave = Wave::Square, .loudness = 4500, .decayMs = 190}, {0, 150, pitchOf("E3"), -9});
        track.add({.wave = Wave::Noise, .loudness = 3000, .decayMs = 120}, {0, 100, pitchOf("C6"), -12});
        break;
    case Sound::Heal:
        addArpeggio(track, mellow, 70, {"C5", "E5", "G5", "C6"});
        break;
    case Sound::Defeat:
        addArpeggio(track, horn, 190, {"E4", "D4", "C4"});
        track.add(horn, {570, 460, pitchOf("A3"), -1});
        track.add(mellow, {570, 460, pitchOf("A2")});
        break;
    default:
        addDevice(track, sound);
    }
}

} // namespace

Samples render(Sound sound, int sampleRate) {
    Track track(sampleRate);
    switch (sound) {
    case Sound::Step:
        track.add({.wave = Wave::Triangle, .loudness = 6500, .decayMs = 60}, {0, 45, pitchOf("E4"), -7});
        track.add({.wave = Wave::Noise, .loudness = 1200, .decayMs = 25}, {0, 15, pitchOf("C8")});
        break;
    case Sound::Bump:
        track.add({.wave = Wave::Triangle, .loudness = 9000, .decayMs = 130}, {0, 100, pitchOf("D3"), -10});
        track.add({.wave = Wave::Pulse, .loudness = 2200, .decayMs = 80}, {0, 60, pitchOf("D3"), -7});
        break;
    case Sound::Coin:
        addArpeggio(track, chime, 35, {"G5", "C6"});
        track.add(chime, {70, 170, pitchOf("G6")});
        break;
    case Sound::Teleport:
        track.add(mellow, {0, 50, pitchOf("G5"), -19});
        track.add(mellow, {110, 150, pitchOf("C4"), 26});
        track.add({.wave = Wave::Noise, .loudness = 2400, .decayMs = 380}, {0, 330, pitchOf("C6"), 30});
        break;
    case Sound::Explosion:
        track.add({.wave = Wave::Noise, .loudness = 10000, .decayMs = 720}, {0, 680, pitchOf("G7"), -40});
        track.add({.wave = Wave::Triangle, .loudness = 6200, .decayMs = 400}, {0, 360, pitchOf("C3"), -22});
        break;
    case Sound::Win:
        addWin(track);
        break;
    case Sound::Countdown:
        track.add(chime, {0, 80, pitchOf("G4")});
        break;
    case Sound::Go:
        track.add(chime, {0, 260, pitchOf("G5")});
        track.add(mellow, {0, 210, pitchOf("C5")});
        break;
    case Sound::Paint:
        track.add({.wave = Wave::Triangle, .loudness = 4500, .decayMs = 45}, {0, 30, pitchOf("C5"), 5});
        break;
    case Sound::Medal:
        addMedal(track);
        break;
    default:
        addAction(track, sound);
    }
    return track.samples();
}

} // namespace lc
