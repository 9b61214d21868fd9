#include "ui/games/platformer/run_text.h"

#include "core/games/platformer/platformer_game.h"
#include "core/games/platformer/rules/terrain.h"
#include "ui/games/platformer/art/object_art.h"
#include "ui/play/frame/clock_text.h"

namespace lc::platformer {
namespace {

constexpr std::array collectibleKinds{Collectible::Coin, Collectible::Protein, Collectible::Dumbbell,
                                      Collectible::Badge};

struct RunStrings {
    Q_DECLARE_TR_FUNCTIONS(PlatformerReports)
};

QString withSign(int amount) {
    return (amount < 0 ? QStringLiteral("−") : QStringLiteral("+")) + QLocale().toString(std::abs(amount));
}

/// A count for each colour that the level has a key of, and one of the deaths if it has a checkpoint.
QList<HudItem> pieceHudItemsOf(const Run& run) {
    const CompiledLevel& compiled = run.compiled();
    QList<HudItem> items;
    for (const Tile key : {KeyRed, KeyBlue, KeyGreen}) {
        if (std::ranges::none_of(compiled.pieces().keys(), [&](Point cell) { return compiled.grid().at(cell) == key; }))
            continue;
        const TileKind& kind = game().schema->tiles()[key];
        items.append({"platformer-" + kind.id, kind.title,
                      QString::number(run.state().pieces->keys.at(behaviourOf(key).colour)), true});
    }
    if (compiled.pieces().has(Role::Saves))
        items.append({"skull", RunStrings::tr("Deaths"), QString::number(run.state().respawns), true});
    return items;
}

} // namespace

int wholeSeconds(int ticks) {
    return (ticks + ticksPerSecond - 1) / ticksPerSecond;
}

QList<HudItem> hudItemsOf(const Run& run) {
    const QStringList titles{RunStrings::tr("Coins"), RunStrings::tr("Protein"), RunStrings::tr("Dumbbells"),
                             RunStrings::tr("Badges")};
    QList<HudItem> hudItems;
    if (const std::optional<int> left = run.ticksLeft())
        hudItems.append({"clock", RunStrings::tr("Time left"), minutesAndSeconds(wholeSeconds(std::max(0, *left)))});
    else
        hudItems.append({"clock", RunStrings::tr("Time"), minutesAndSeconds(run.tick() / ticksPerSecond)});
    for (const Collectible::Kind kind : collectibleKinds) {
        if (const int total = run.compiled().total(kind); total > 0)
            hudItems.append(
                {collectibleSprite(kind), titles.at(kind), QString("%1/%2").arg(run.collectedOf(kind)).arg(total)});
    }
    hudItems += pieceHudItemsOf(run);
    hudItems.append({"trophy", RunStrings::tr("Score"), QString::number(run.score())});
    return hudItems;
}

QList<ScoreLine> breakdownOf(const Run& run) {
    constexpr int start = 1000;
    std::array<int, collectibleKinds.size()> values{};
    for (int index = 0; index < std::ssize(run.compiled().collectibles()); ++index) {
        if (const Collectible& thing = run.compiled().collectibles().at(index); run.isCollected(index))
            values.at(thing.kind) += thing.value;
    }
    const QStringList titles{RunStrings::tr("%Ln coin(s)", nullptr, run.collectedOf(Collectible::Coin)),
                             RunStrings::tr("%Ln tub(s) of protein", nullptr, run.collectedOf(Collectible::Protein)),
                             RunStrings::tr("%Ln dumbbell(s)", nullptr, run.collectedOf(Collectible::Dumbbell)),
                             RunStrings::tr("%Ln badge(s)", nullptr, run.collectedOf(Collectible::Badge))};
    QList<ScoreLine> lines{{RunStrings::tr("Level finished"), QLocale().toString(start)}};
    for (const Collectible::Kind kind : collectibleKinds) {
        if (run.collectedOf(kind) > 0)
            lines.append({titles.at(kind), withSign(values.at(kind))});
    }
    lines.append({RunStrings::tr("%L1 seconds").arg(1.0 * run.tick() / ticksPerSecond, 0, 'f', 2),
                  withSign(run.score() - start - run.state().collectedValue)});
    return lines;
}

QString objectiveOf(const Run& run, bool isGoalAFlag) {
    const CompiledLevel& compiled = run.compiled();
    const int left = static_cast<int>(compiled.collectibles().size()) - run.state().collectedCount;
    if (!compiled.goal().area) {
        if (left == 0)
            return {};
        return compiled.total(Collectible::Coin) == std::ssize(compiled.collectibles())
                   ? RunStrings::tr("Collect every coin: %L1 to go.").arg(left)
                   : RunStrings::tr("Collect everything: %L1 to go.").arg(left);
    }
    if (run.isGoalOpen())
        return isGoalAFlag ? RunStrings::tr("Reach the flag.") : RunStrings::tr("Reach the gateway.");
    return isGoalAFlag ? RunStrings::tr("Collect everything to unlock the flag: %L1 to go.").arg(left)
                       : RunStrings::tr("Collect everything to unlock the gateway: %L1 to go.").arg(left);
}

QString causeOf(Death death) {
    const QStringList causes{{},
                             RunStrings::tr("You touched lava."),
                             RunStrings::tr("A monster caught you. Land on its head instead."),
                             RunStrings::tr("A platform crushed you."),
                             RunStrings::tr("You fell out of the level."),
                             RunStrings::tr("The time ran out."),
                             RunStrings::tr("You touched spikes."),
                             RunStrings::tr("A shot hit you. Land on top of it instead.")};
    return causes.at(static_cast<int>(death));
}

QString adviceAtPiece(const Run& run, const KeyMap& keys) {
    const Terrain terrain(run.compiled(), run.state());
    if (const std::optional<Point> door = terrain.touched(run.player().grown(1, 1), Role::Locks);
        door && terrain.isSolidAt(*door)) {
        const int colour = behaviourOf(terrain.grid().at(*door)).colour;
        const QStringList needs{RunStrings::tr("This door needs a red key."),
                                RunStrings::tr("This door needs a blue key."),
                                RunStrings::tr("This door needs a green key.")};
        if (run.state().pieces->keys.at(colour) == 0)
            return needs.at(colour);
    }
    if (!terrain.touched(run.player().grown(0, 1), Role::Climbs))
        return {};
    if (keys.namesPad())
        return RunStrings::tr("Push up or down to climb. Jump off with %1.").arg(keys.keyName(Control::Use));
    return RunStrings::tr("Climb with ↑ ↓ or %1 %2. Jump off with %3.")
        .arg(keys.keyName(Control::Up), keys.keyName(Control::Down), keys.keyName(Control::Use));
}

QString controlsOf(Physics physics, const KeyMap& keys) {
    if (keys.namesPad()) {
        return (physics == Physics::Classic
                    ? RunStrings::tr(
                          "Run with the d-pad or the left stick. Jump with %1. The clock starts when you do.")
                    : RunStrings::tr("Run with the d-pad or the left stick. Jump with %1, and twice more in the air. "
                                     "The clock starts when you do."))
            .arg(keys.keyName(Control::Use));
    }
    return (physics == Physics::Classic
                ? RunStrings::tr("Run with ← → or %1 %2. Jump with ↑, %3 or %4. The clock starts when you do.")
                : RunStrings::tr("Run with ← → or %1 %2. Jump with ↑, %3 or %4, and twice more in the air. The clock "
                                 "starts when you do."))
        .arg(keys.keyName(Control::Left), keys.keyName(Control::Right), keys.keyName(Control::Up),
             keys.keyName(Control::Use));
}

} // namespace lc::platformer
