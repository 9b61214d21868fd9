#include "ui/games/dungeon/entity_info.h"

#include "core/games/dungeon/dungeon_game.h"
#include "core/games/dungeon/fight_odds.h"
#include "core/games/dungeon/names.h"
#include "core/games/dungeon/rules_adapter.h"
#include "ui/art/sprites.h"
#include "ui/games/dungeon/piece_sprites.h"

namespace lc::dungeon {
namespace {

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

void describeStalker(EntityInfo& info, const Hero& hero, const StalkerState& stalker) {
    const QString text =
        stalker.isAwake
            ? DungeonStrings::tr("It follows you, and hits for %1 if you stop beside it.")
                  .arg(hero.damageFrom(statsOf(Stalker)).low)
            : DungeonStrings::tr("Asleep. It wakes if you come within %1 cells.").arg(balance::wakingDistance);
    info.lines.append({text, art_colours::orange});
    info.summary += ' ' + text;
}

QList<LogMessage> shrineLines(const Hero& hero) {
    Hero blessed = hero;
    ++blessed.shrines;
    return {
        {DungeonStrings::tr("For %1 health, you hit for %2, not %3.")
             .arg(QString::number(balance::shrineCost), rangeText(blessed.damage()), rangeText(hero.damage())),
         art_colours::pale},
        hero.canPayShrine()
            ? LogMessage{DungeonStrings::tr("You would have %1 health left.").arg(hero.health - balance::shrineCost),
                         art_colours::gold}
            : LogMessage{DungeonStrings::tr("You have too little health to pay."), art_colours::red}};
}

/// Of anything but an enemy.
QList<LogMessage> linesAbout(Tile tile, const Hero& hero) {
    const auto plain = [](const QString& text) { return QList<LogMessage>{{text, art_colours::pale}}; };
    const auto healing = [&](int most) {
        return DungeonStrings::tr("Would heal you by %1 of its %2.").arg(Hero(hero).heal(most)).arg(most);
    };
    if (tile == Weapon) {
        Hero armed = hero;
        ++armed.weapons;
        return plain(
            DungeonStrings::tr("Hits for %1, not %2.").arg(rangeText(armed.damage()), rangeText(hero.damage())));
    }
    if (isBlock(tile))
        return plain(isSolid(tile) ? DungeonStrings::tr("A switch lowers it.")
                                   : DungeonStrings::tr("A switch raises it."));
    switch (roles[tile]) {
    case Role::Healing:
        return plain(hero.isHurt()
                         ? healing(balance::potion)
                         : DungeonStrings::tr("Heals %1. It stays here until you are hurt.").arg(balance::potion));
    case Role::Lock:
        return {
            hero.keys.at(colourOf(tile)) > 0
                ? LogMessage{DungeonStrings::tr("You have its key. Opening it uses the key up."), art_colours::green}
                : LogMessage{DungeonStrings::tr("You have no key for it."), art_colours::gold}};
    case Role::Switch:
        return plain(DungeonStrings::tr("Each step onto it changes the blocks over."));
    case Role::Trap:
        return {{DungeonStrings::tr("Takes %1 health from whoever steps on it.").arg(balance::trapDamage),
                 hero.health > balance::trapDamage ? art_colours::pale : art_colours::red}};
    case Role::Portal:
        return plain(DungeonStrings::tr("Leads to its partner, and that leads back."));
    case Role::Chest:
        return plain(DungeonStrings::tr("Holds a weapon or armour.")) + plain(healing(balance::chestHealing));
    case Role::Shrine:
        return shrineLines(hero);
    default:
        return plain(game().schema->tiles()[tile].tip);
    }
}

} // namespace

std::optional<EntityInfo> entityInfoOf(const Run& run, const KnownMap& known, QPoint cell) {
    const Tile tile = known.tileAt(cell);
    if ((!isThing(tile) && !isFixture(tile)) || run.isOver())
        return std::nullopt;
    const Hero& hero = run.hero();
    EntityInfo info{.cell = cell,
                    .sprite = isThing(tile) ? thingSpriteAt(run, known, cell) : fixtureSpriteAt(run, known, cell)};
    if (isEnemy(tile)) {
        const int place = run.board().cellOf(cell);
        describeEnemy(info, hero, tile, run.entityAt(place).left);
        if (const StalkerState* stalker = run.stalkerAt(place))
            describeStalker(info, hero, *stalker);
        return info;
    }
    info.title = tile == Weapon ? weaponName(hero.weapons + 1) : titleOf(tile);
    info.lines = linesAbout(tile, hero);
    QStringList texts;
    for (const LogMessage& line : std::as_const(info.lines))
        texts.append(line.text);
    info.summary = DungeonStrings::tr("%1: %2", "an item, and what it does").arg(info.title, texts.join(' '));
    return info;
}

} // namespace lc::dungeon
