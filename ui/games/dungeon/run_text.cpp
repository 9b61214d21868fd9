#include "ui/games/dungeon/run_text.h"

#include "core/games/dungeon/dungeon_game.h"
#include "core/games/dungeon/fight_odds.h"
#include "core/games/dungeon/names.h"
#include "core/games/dungeon/rules_adapter.h"
#include "ui/art/sprites.h"
#include "ui/games/dungeon/renderer.h"

namespace lc::dungeon {
namespace {

QString titleOf(Tile tile) {
    return game().schema->tiles()[tile].title;
}

QString rangeText(Range range) {
    return range.low == range.high ? QString::number(range.low) : QString("%1–%2").arg(range.low).arg(range.high);
}

void describeEnemy(EntityInfo& info, const Hero& hero, Tile tile, int health) {
    const EnemyStats& stats = statsOf(tile);
    const FightOdds odds = oddsOf(hero, stats, health);
    const QString hits = rangeText(hero.damageFrom(stats));
    const QColor verdict = odds.winPercent >= 95   ? art_colours::green
                           : odds.winPercent >= 60 ? art_colours::gold
                                                   : art_colours::red;
    info.title = tile == Boss ? DungeonStrings::tr("%1, the boss").arg(titleOf(tile))
                              : DungeonStrings::tr("%1, level %2").arg(titleOf(tile)).arg(levelOf(tile));
    info.lines = {
        {DungeonStrings::tr("Health %1/%2. Hits you for %3.").arg(health).arg(stats.health).arg(hits),
         art_colours::pale},
        {DungeonStrings::tr("You hit for %1. Strikes needed: %2.")
             .arg(rangeText(hero.damage()), rangeText(odds.strikes)),
         art_colours::pale},
        {DungeonStrings::tr("%1% to win, for about %2 health.").arg(odds.winPercent).arg(odds.usualCost), verdict}};
    if (hero.wouldLevelUpBy(stats.experience))
        info.lines.append({DungeonStrings::tr("Beating it gives a level and full health."), art_colours::teal});
    else if (tile != Boss)
        info.lines.append({DungeonStrings::tr("Gives %1 experience.").arg(stats.experience), art_colours::pale});
    info.summary = DungeonStrings::tr("%1: %2 health, hits for %3. %4")
                       .arg(titleOf(tile), QString::number(health), hits, info.lines[2].text);
    if (risksDeath(hero, stats, health)) {
        info.lines.append({DungeonStrings::tr("Its next blow could kill you!"), art_colours::red});
        info.summary += ' ' + info.lines.last().text;
    }
}

void describeItem(EntityInfo& info, const Hero& hero, Tile tile) {
    info.title = tile == Weapon ? weaponName(hero.weapons + 1) : titleOf(tile);
    QString text = game().schema->tiles()[tile].tip;
    if (tile == Weapon) {
        Hero armed = hero;
        ++armed.weapons;
        text = DungeonStrings::tr("Hits for %1, not %2.").arg(rangeText(armed.damage()), rangeText(hero.damage()));
    } else if (tile == Potion && hero.isHurt()) {
        text = DungeonStrings::tr("Would heal you by %1 of its %2.")
                   .arg(std::min(balance::potion, hero.fullHealth() - hero.health))
                   .arg(balance::potion);
    } else if (tile == Potion) {
        text = DungeonStrings::tr("Heals %1. It stays here until you are hurt.").arg(balance::potion);
    }
    info.lines = {{text, art_colours::pale}};
    info.summary = DungeonStrings::tr("%1: %2", "an item, and what it does").arg(info.title, text);
}

} // namespace

QList<LogMessage> logMessagesOf(const Run& run, const Events& events, const std::vector<int>& found) {
    const Hero& hero = run.hero();
    const QString enemy = titleOf(events.enemy);
    QList<LogMessage> messages;
    if (events.killed && events.enemy == Boss) {
        messages.append({DungeonStrings::tr("The dragon falls. The dungeon is yours!"), art_colours::gold});
    } else if (events.killed) {
        messages.append(
            {DungeonStrings::tr("%1 beaten: +%2 experience.").arg(enemy).arg(statsOf(events.enemy).experience),
             art_colours::white});
    } else if (events.enemy != Empty) {
        messages.append(
            {DungeonStrings::tr("You hit for %1. %2 hits back for %3.").arg(events.dealt).arg(enemy).arg(events.taken),
             art_colours::pale});
    }
    if (run.outcome() == Outcome::Died)
        messages.append({causeOfDeath(events), art_colours::red});
    if (events.levelledUp)
        messages.append({DungeonStrings::tr("Level %1! Your health is restored.").arg(hero.level), art_colours::gold});
    if (events.item == Potion)
        messages.append({DungeonStrings::tr("The potion heals you by %1.").arg(events.healed), art_colours::green});
    if (events.item == Weapon) {
        messages.append(
            {DungeonStrings::tr("%1: you now hit for %2.").arg(weaponName(hero.weapons), rangeText(hero.damage())),
             art_colours::teal});
    }
    if (events.item == Armour)
        messages.append(
            {DungeonStrings::tr("Armour: every blow now hurts %1 less.").arg(hero.armour), art_colours::teal});
    if (std::ranges::any_of(found, [&](int cell) { return run.tileAt(cell) == Boss; }))
        messages.append({DungeonStrings::tr("You have found the dragon’s lair."), art_colours::orange});
    return messages;
}

std::optional<EntityInfo> entityInfoOf(const Run& run, const KnownMap& known, QPoint cell) {
    const Tile tile = known.tileAt(cell);
    if (!isThing(tile) || run.isOver())
        return std::nullopt;
    EntityInfo info{.cell = cell, .sprite = spriteOfEntity(tile, run.hero().weapons)};
    if (isEnemy(tile))
        describeEnemy(info, run.hero(), tile, run.entityAt(run.board().cellOf(cell)).left);
    else
        describeItem(info, run.hero(), tile);
    return info;
}

QString causeOfDeath(const Events& lastTurn) {
    const std::array texts{DungeonStrings::tr("A slime swallowed you with a hit of %1."),
                           DungeonStrings::tr("A skeleton cut you down with a hit of %1."),
                           DungeonStrings::tr("An ogre crushed you with a hit of %1."),
                           DungeonStrings::tr("The dragon burnt you with a hit of %1.")};
    return texts.at(levelOf(lastTurn.enemy) - 1).arg(lastTurn.taken);
}

QList<HudItem> hudItemsOf(const Run& run) {
    const Hero& hero = run.hero();
    const auto fraction = [](int part, int whole) { return QString("%1/%2").arg(part).arg(whole); };
    return {{"dungeon-heart", DungeonStrings::tr("Health"), fraction(hero.health, hero.fullHealth())},
            {"dungeon-star", DungeonStrings::tr("Level %1").arg(hero.level),
             hero.isAtTopLevel() ? QString::number(hero.experience)
                                 : fraction(hero.experienceGained(), hero.experienceNeeded())},
            {weaponSprite(hero.weapons), weaponName(hero.weapons),
             QString("%1-%2").arg(hero.damage().low).arg(hero.damage().high)},
            {"boot", DungeonStrings::tr("Turns"), QString::number(run.tick())}};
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
