#include "ui/games/dungeon/turn_sounds.h"

namespace lc::dungeon {

QList<Sound> soundsOf(const Run& run, const Events& events) {
    const std::initializer_list<std::pair<bool, Sound>> causes{
        {events.enemy != Empty, Sound::Strike},
        {run.outcome() == Outcome::Won, Sound::Win},
        {run.outcome() == Outcome::Died, Sound::Defeat},
        {!run.isOver() && (events.levelledUp || isGear(events.item)), Sound::PowerUp},
        {!run.isOver() && !events.levelledUp && (events.killed || events.has(StalkerEvent::Died)), Sound::Stomp},
        {!run.isOver() && events.item != Potion && (events.taken > 0 || events.has(StalkerEvent::Struck)), Sound::Hurt},
        {events.item == Potion, Sound::Heal},
        {isKey(events.item), Sound::Key},
        {events.loot != Empty, Sound::Chest},
        {events.used == Shrine, Sound::Shrine},
        {events.unlocked != Empty, Sound::Door},
        {events.switched || events.has(StalkerEvent::Switched), Sound::Switch},
        {events.trapped || events.has(StalkerEvent::Trapped), Sound::Trap},
        {events.teleported || events.has(StalkerEvent::Teleported), Sound::Teleport},
        {events.has(StalkerEvent::Woke), Sound::Wake}};
    QList<Sound> sounds;
    for (const auto& [isHeard, sound] : causes) {
        if (isHeard)
            sounds.append(sound);
    }
    return sounds.isEmpty() ? QList{events.stepped ? Sound::Step : Sound::Bump} : sounds;
}

} // namespace lc::dungeon
