#include "ui/games/dungeon/run_text.h"

#include "core/games/dungeon/dungeon_game.h"
#include "core/games/dungeon/names.h"
#include "core/games/dungeon/rules_adapter.h"
#include "ui/art/sprites.h"
#include "ui/games/dungeon/piece_sprites.h"

namespace lc::dungeon {
namespace {

QList<LogMessage> fightMessages(const Events& events) {
    const QString enemy = titleOf(events.enemy);
    if (events.killed && events.enemy == Boss)
        return {{DungeonStrings::tr("The dragon falls. The dungeon is yours!"), art_colours::gold}};
    if (events.killed) {
        return {{DungeonStrings::tr("%1 beaten: +%2 experience.").arg(enemy).arg(statsOf(events.enemy).experience),
                 art_colours::white}};
    }
    if (events.enemy == Empty)
        return {};
    return {{DungeonStrings::tr("You hit for %1. %2 hits back for %3.").arg(events.dealt).arg(enemy).arg(events.taken),
             art_colours::pale}};
}

QList<LogMessage> findMessages(const Hero& hero, const Events& events) {
    const auto stronger = [&hero](const QString& source) {
        return LogMessage{DungeonStrings::tr("%1: you now hit for %2.").arg(source, rangeText(hero.damage())),
                          art_colours::teal};
    };
    QList<LogMessage> messages;
    if (events.used == Shrine)
        messages.append(stronger(titleOf(Shrine)));
    if (events.item == Potion)
        messages.append({DungeonStrings::tr("The potion heals you by %1.").arg(events.healed), art_colours::green});
    else if (events.healed > 0)
        messages.append({DungeonStrings::tr("The chest heals you by %1.").arg(events.healed), art_colours::green});
    const Tile gear = events.loot != Empty ? events.loot : events.item;
    if (gear == Weapon)
        messages.append(stronger(weaponName(hero.weapons)));
    if (gear == Armour)
        messages.append(
            {DungeonStrings::tr("Armour: every blow now hurts %1 less.").arg(hero.armour), art_colours::teal});
    if (isKey(events.item))
        messages.append({DungeonStrings::tr("%1 taken.").arg(titleOf(events.item)), art_colours::teal});
    return messages;
}

QList<LogMessage> mechanismMessages(const Events& events) {
    QList<LogMessage> messages;
    if (events.unlocked != Empty)
        messages.append(
            {DungeonStrings::tr("%1 opened. The key is used up.").arg(titleOf(events.unlocked)), art_colours::teal});
    if (const std::optional<LogMessage> refusal = refusalOf(events.refused))
        messages.append(*refusal);
    if (events.switched)
        messages.append({DungeonStrings::tr("The blocks change over."), art_colours::orange});
    if (events.trapped)
        messages.append({DungeonStrings::tr("The trap takes %1 health.").arg(balance::trapDamage), art_colours::red});
    if (events.teleported)
        messages.append({DungeonStrings::tr("The portal carries you off."), art_colours::blue});
    return messages;
}

std::optional<LogMessage> stalkerMessage(const StalkerEvent& event) {
    switch (event.kind) {
    case StalkerEvent::Woke:
        return LogMessage{DungeonStrings::tr("A stalker wakes!"), art_colours::orange};
    case StalkerEvent::Teleported:
        return LogMessage{DungeonStrings::tr("A stalker goes through a portal."), art_colours::blue};
    case StalkerEvent::Switched:
        return LogMessage{DungeonStrings::tr("A stalker steps on a switch. The blocks change over."),
                          art_colours::orange};
    case StalkerEvent::Trapped:
        return LogMessage{DungeonStrings::tr("A trap takes %1 health from a stalker.").arg(event.damage),
                          art_colours::white};
    case StalkerEvent::Died:
        return fightMessages({.enemy = Stalker, .killed = true}).constFirst();
    case StalkerEvent::Struck:
        return LogMessage{DungeonStrings::tr("A stalker hits you for %1.").arg(event.damage), art_colours::red};
    case StalkerEvent::Stepped:
        break;
    }
    return std::nullopt;
}

} // namespace

QString titleOf(Tile tile) {
    return game().schema->tiles()[tile].title;
}

QString rangeText(Range range) {
    return range.low == range.high ? QString::number(range.low) : QString("%1–%2").arg(range.low).arg(range.high);
}

QList<LogMessage> logMessagesOf(const Run& run, const Events& events, const std::vector<int>& found) {
    QList<LogMessage> messages = fightMessages(events) + mechanismMessages(events);
    for (const StalkerEvent& event : events.stalkers) {
        if (const std::optional<LogMessage> message = stalkerMessage(event))
            messages.append(*message);
    }
    if (events.levelledUp)
        messages.append(
            {DungeonStrings::tr("Level %1! Your health is restored.").arg(run.hero().level), art_colours::gold});
    messages += findMessages(run.hero(), events);
    if (std::ranges::any_of(found, [&](int cell) { return run.tileAt(cell) == Boss; }))
        messages.append({DungeonStrings::tr("You have found the dragon’s lair."), art_colours::orange});
    if (run.outcome() == Outcome::Died)
        messages.append({causeOfDeath(events), art_colours::red});
    return messages;
}

std::optional<LogMessage> refusalOf(Tile tile) {
    if (isLock(tile))
        return LogMessage{DungeonStrings::tr("%1: you have no key for it.").arg(titleOf(tile)), art_colours::gold};
    if (tile == Shrine) {
        return LogMessage{
            DungeonStrings::tr("The shrine asks for %1 health, and you cannot spare it.").arg(balance::shrineCost),
            art_colours::gold};
    }
    return std::nullopt;
}

QString causeOfDeath(const Events& lastTurn) {
    // Stalkers act last, and only on a hero who lives.
    const bool isStruck = lastTurn.has(StalkerEvent::Struck);
    if (isStruck || lastTurn.enemy == Stalker) {
        return DungeonStrings::tr("A stalker caught you with a hit of %1.")
            .arg(isStruck ? lastTurn.stalkers.back().damage : lastTurn.taken);
    }
    if (lastTurn.trapped)
        return DungeonStrings::tr("A trap took your last health.");
    const std::array texts{DungeonStrings::tr("A slime swallowed you with a hit of %1."),
                           DungeonStrings::tr("A skeleton cut you down with a hit of %1."),
                           DungeonStrings::tr("An ogre crushed you with a hit of %1."),
                           DungeonStrings::tr("The dragon burnt you with a hit of %1.")};
    return texts.at(levelOf(lastTurn.enemy) - 1).arg(lastTurn.taken);
}

QList<HudItem> hudItemsOf(const Run& run) {
    const Hero& hero = run.hero();
    const auto fraction = [](int part, int whole) { return QString("%1/%2").arg(part).arg(whole); };
    QList<HudItem> items{{"dungeon-heart", DungeonStrings::tr("Health"), fraction(hero.health, hero.fullHealth())},
                         {"dungeon-star", DungeonStrings::tr("Level %1").arg(hero.level),
                          hero.isAtTopLevel() ? QString::number(hero.experience)
                                              : fraction(hero.experienceGained(), hero.experienceNeeded())},
                         {weaponSprite(hero.weapons), weaponName(hero.weapons),
                          QString("%1-%2").arg(hero.damage().low).arg(hero.damage().high)},
                         {"boot", DungeonStrings::tr("Turns"), QString::number(run.tick())}};
    for (const auto& row : tileTable) {
        if (const int held = isKey(row.tile) ? hero.keys.at(colourOf(row.tile)) : 0; held > 0)
            items.append({spriteOfEntity(row.tile, 0), titleOf(row.tile), QString::number(held), true});
    }
    return items;
}

QList<ScoreLine> breakdownOf(const Run& run) {
    const QLocale locale;
    QList<ScoreLine> lines{{DungeonStrings::tr("The dragon beaten"), locale.toString(balance::scoreForWin)},
                           {DungeonStrings::tr("%n turn(s)", nullptr, run.tick()),
                            "−" + locale.toString(run.tick() * balance::scorePerTurn)},
                           {DungeonStrings::tr("%1 health to spare").arg(run.hero().health),
                            '+' + locale.toString(run.hero().health * balance::scorePerHealth)}};
    if (run.merit() < balance::leastScore)
        lines.append(
            {DungeonStrings::tr("The least for a win"), '+' + locale.toString(balance::leastScore - run.merit())});
    return lines;
}

} // namespace lc::dungeon
