#include "ui/games/dungeon/run_text.h"

#include "core/games/dungeon/dungeon_game.h"
#include "core/games/dungeon/fight_odds.h"
#include "core/games/dungeon/names.h"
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

void describeEnemy(EntityInfo& dossier, const Hero& hero, Tile tile, int health) {
    const EnemyStats& breed = breedOf(tile);
    const FightOdds odds = oddsOf(hero, breed, health);
    const QString hits = rangeText(hero.damageFrom(breed));
    const QColor verdict = odds.winPercent >= 95 ? arcade::green : odds.winPercent >= 60 ? arcade::gold : arcade::red;
    dossier.title = tile == Boss ? DungeonText::tr("%1, the boss").arg(titleOf(tile))
                                 : DungeonText::tr("%1, level %2").arg(titleOf(tile)).arg(tile - Monster1 + 1);
    dossier.lines = {
        {DungeonText::tr("Health %1/%2. Hits you for %3.").arg(health).arg(breed.health).arg(hits), arcade::pale},
        {DungeonText::tr("You hit for %1. Strikes needed: %2.").arg(rangeText(hero.damage()), rangeText(odds.strikes)),
         arcade::pale},
        {DungeonText::tr("%1% to win, for about %2 health.").arg(odds.winPercent).arg(odds.usualCost), verdict}};
    if (hero.wouldRiseBy(breed.experience))
        dossier.lines.append({DungeonText::tr("Beating it gives a level and full health."), arcade::teal});
    else if (tile != Boss)
        dossier.lines.append({DungeonText::tr("Gives %1 experience.").arg(breed.experience), arcade::pale});
    dossier.summary = DungeonText::tr("%1: %2 health, hits for %3. %4")
                          .arg(titleOf(tile), QString::number(health), hits, dossier.lines[2].text);
    if (risksDeath(hero, breed, health)) {
        dossier.lines.append({DungeonText::tr("Its next blow could kill you!"), arcade::red});
        dossier.summary += ' ' + dossier.lines.last().text;
    }
}

void describeItem(EntityInfo& dossier, const Hero& hero, Tile tile) {
    dossier.title = tile == Weapon ? weaponName(hero.weapons + 1) : titleOf(tile);
    QString text = game().schema->tiles()[tile].tip;
    if (tile == Weapon) {
        Hero armed = hero;
        ++armed.weapons;
        text = DungeonText::tr("Hits for %1, not %2.").arg(rangeText(armed.damage()), rangeText(hero.damage()));
    } else if (tile == Potion && hero.isHurt()) {
        text = DungeonText::tr("Would heal you by %1 of its %2.")
                   .arg(std::min(balance::potion, hero.fullHealth() - hero.health))
                   .arg(balance::potion);
    } else if (tile == Potion) {
        text = DungeonText::tr("Heals %1. It stays here until you are hurt.").arg(balance::potion);
    }
    dossier.lines = {{text, arcade::pale}};
    dossier.summary = DungeonText::tr("%1: %2", "an item, and what it does").arg(dossier.title, text);
}

} // namespace

QList<LogMessage> remarksOn(const Run& run, const Events& events, const QList<int>& found) {
    const Hero& hero = run.hero();
    const QString enemy = titleOf(events.enemy);
    QList<LogMessage> remarks;
    if (events.killed && events.enemy == Boss) {
        remarks.append({DungeonText::tr("The dragon falls. The dungeon is yours!"), arcade::gold});
    } else if (events.killed) {
        remarks.append({DungeonText::tr("%1 beaten: +%2 experience.").arg(enemy).arg(breedOf(events.enemy).experience),
                        arcade::white});
    } else if (events.enemy != Empty) {
        remarks.append(
            {DungeonText::tr("You hit for %1. %2 hits back for %3.").arg(events.dealt).arg(enemy).arg(events.taken),
             arcade::pale});
    }
    if (run.outcome() == Outcome::Died)
        remarks.append({epitaphOf(events), arcade::red});
    if (events.rose)
        remarks.append({DungeonText::tr("Level %1! Your health is restored.").arg(hero.level), arcade::gold});
    if (events.item == Potion)
        remarks.append({DungeonText::tr("The potion heals you by %1.").arg(events.healed), arcade::green});
    if (events.item == Weapon) {
        remarks.append(
            {DungeonText::tr("%1: you now hit for %2.").arg(weaponName(hero.weapons), rangeText(hero.damage())),
             arcade::teal});
    }
    if (events.item == Armour)
        remarks.append({DungeonText::tr("Armour: every blow now hurts %1 less.").arg(hero.armour), arcade::teal});
    if (std::ranges::any_of(found, [&](int cell) { return run.tileAt(cell) == Boss; }))
        remarks.append({DungeonText::tr("You have found the dragon’s lair."), arcade::orange});
    return remarks;
}

std::optional<EntityInfo> dossierOf(const Run& run, const KnownMap& sight, QPoint cell) {
    const Tile tile = sight.tileAt(cell);
    if (!isThing(tile) || run.isOver())
        return std::nullopt;
    EntityInfo dossier{.cell = cell, .sprite = spriteOfThing(tile, run.hero().weapons)};
    if (isEnemy(tile))
        describeEnemy(dossier, run.hero(), tile, run.wearAt(run.board().cellOf(cell)).left);
    else
        describeItem(dossier, run.hero(), tile);
    return dossier;
}

QString epitaphOf(const Events& lastTurn) {
    const std::array texts{DungeonText::tr("A slime swallowed you with a hit of %1."),
                           DungeonText::tr("A skeleton cut you down with a hit of %1."),
                           DungeonText::tr("An ogre crushed you with a hit of %1."),
                           DungeonText::tr("The dragon burnt you with a hit of %1.")};
    return texts.at(lastTurn.enemy - Monster1).arg(lastTurn.taken);
}

QList<HudItem> gaugesOf(const Run& run) {
    const Hero& hero = run.hero();
    const auto fraction = [](int part, int whole) { return QString("%1/%2").arg(part).arg(whole); };
    return {{"dungeon-heart", DungeonText::tr("Health"), fraction(hero.health, hero.fullHealth())},
            {"dungeon-star", DungeonText::tr("Level %1").arg(hero.level),
             hero.isAtTopLevel() ? QString::number(hero.experience)
                                 : fraction(hero.experienceGained(), hero.experienceNeeded())},
            {weaponSprite(hero.weapons), weaponName(hero.weapons),
             QString("%1-%2").arg(hero.damage().low).arg(hero.damage().high)},
            {"boot", DungeonText::tr("Turns"), QString::number(run.turn())}};
}

QList<ScoreLine> breakdownOf(const Run& run) {
    const QLocale locale;
    QList<ScoreLine> lines{
        {DungeonText::tr("The dragon beaten"), locale.toString(balance::scoreForWin)},
        {DungeonText::tr("%n turn(s)", nullptr, run.turn()), "−" + locale.toString(run.turn() * balance::scorePerTurn)},
        {DungeonText::tr("%1 health to spare").arg(run.hero().health),
         '+' + locale.toString(run.hero().health * balance::scorePerHealth)}};
    if (run.merit() < balance::leastScore)
        lines.append(
            {DungeonText::tr("The least for a win"), '+' + locale.toString(balance::leastScore - run.merit())});
    return lines;
}

QList<HelpEntry> lessonsWith(const KeyMap& keys) {
    const auto name = [&keys](Control control) { return keys.keyName(control); };
    return {
        {"dungeon-boss", DungeonText::tr("Find and beat the dragon"),
         DungeonText::tr("Move with the arrows or %1 %2 %3 %4, or click where to go. %5 explores until something "
                         "turns up.")
             .arg(name(Control::Up), name(Control::Left), name(Control::Down), name(Control::Right),
                  name(Control::Use))},
        {"dungeon-monster2", DungeonText::tr("Pick your fights"),
         DungeonText::tr("Walk into an enemy to strike; it strikes back if it lives. Point at one, or press %1, to see "
                         "the odds.")
             .arg(name(Control::Choose))},
        {"dungeon-weapon", DungeonText::tr("Arm yourself first"),
         DungeonText::tr("Weapons and armour make every later fight cheaper. Enemies wait for you, and never heal.")},
        {"dungeon-star", DungeonText::tr("Time your levels"),
         DungeonText::tr("A new level restores all your health. Wound a big enemy, then beat a small one to rise.")},
        {"dungeon-health", DungeonText::tr("Save the potions"),
         DungeonText::tr("One heals up to %1 when you step on it hurt. There are few, and the map remembers them.")
             .arg(balance::potion)},
        {"medal-gold", DungeonText::tr("Go for gold"),
         DungeonText::tr("Win in few turns with health to spare. Every generated dungeon is proved winnable.")},
    };
}

} // namespace lc::dungeon
