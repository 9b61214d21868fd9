#include "ui/games/puzzle/run_text.h"

#include "core/games/puzzle/puzzle_game.h"
#include "ui/art/board_painter.h"
#include "ui/games/puzzle/countdown.h"
#include "ui/play/frame/clock_text.h"

#include <QLocale>

namespace lc::puzzle {
namespace {

struct RunStrings {
    Q_DECLARE_TR_FUNCTIONS(PuzzleCommentary)
};

QString goalOnPad(const Board& board) {
    return board.targets().empty() ? RunStrings::tr("Reach the exit with the d-pad or the left stick.")
           : board.exits().empty()
               ? RunStrings::tr("Push a crate onto every target, with the d-pad or the left stick.")
               : RunStrings::tr("A crate on every target opens the exit. Move with the d-pad or the left stick.");
}

QString goalOf(const Board& board, const KeyMap& keys) {
    const QString goal =
        board.targets().empty() ? RunStrings::tr("Reach the exit with the arrows or %1 %2 %3 %4, or drag the hero.")
        : board.exits().empty()
            ? RunStrings::tr("Push a crate onto every target, with the arrows or %1 %2 %3 %4.")
            : RunStrings::tr("A crate on every target opens the exit. Move with the arrows or %1 %2 %3 %4.");
    const QString moving = keys.namesPad() ? goalOnPad(board)
                                           : goal.arg(keys.keyName(Control::Up), keys.keyName(Control::Left),
                                                      keys.keyName(Control::Down), keys.keyName(Control::Right));
    return board.crates().empty()
               ? moving
               : moving + ' ' + RunStrings::tr("%1 takes a move back.").arg(keys.keyName(Control::Undo));
}

} // namespace

QList<Tile> keyKindsOn(const Board& board) {
    QList<Tile> kinds;
    for (const Tile key : {KeyRed, KeyBlue, KeyGreen}) {
        if (std::ranges::find(board.tiles(), key, thingOf) != board.tiles().end())
            kinds.append(key);
    }
    return kinds;
}

QList<HudItem> hudItemsOf(const Score& score, const Run& shown, const QList<Tile>& keyKinds) {
    const auto share = [](qsizetype part, qsizetype whole) { return QString("%1/%2").arg(part).arg(whole); };
    QList<HudItem> items{{"boot", RunStrings::tr("Moves"), QString::number(score.moves)},
                         {"clock", RunStrings::tr("Time"), minutesAndSeconds(score.seconds)}};
    if (const qsizetype coins = std::ssize(shown.board().coins()); coins > 0)
        items.append({"coin", RunStrings::tr("Coins"), share(shown.score().coins, coins)});
    if (score.targets > 0) {
        items.append({"puzzle-crate-home", RunStrings::tr("Targets"),
                      share(score.targets - shown.openTargets(), score.targets)});
    }
    for (const Tile key : keyKinds) {
        const TileKind& kind = game().schema->tiles()[key];
        items.append({.sprite = spriteOf(game(), kind.id),
                      .title = kind.title,
                      .figures = QString::number(shown.keys()[behaviourOf(key).keyColour]),
                      .isCompact = true});
    }
    return items;
}

QString causeOfDeath(const Run& run) {
    return run.outcome() == Outcome::Died
               ? QCoreApplication::translate("PuzzleCommentary", behaviourOf(run.killer()).causeOfDeath)
               : QString();
}

QString promptOf(HintGuide::State hint, bool canUndo, const KeyMap& keys) {
    const QString wayBack = canUndo ? RunStrings::tr("%1 takes a move back, and %2 starts again.")
                                          .arg(keys.keyName(Control::Undo), keys.keyName(Control::Retry))
                                    : RunStrings::tr("%1 starts again.").arg(keys.keyName(Control::Retry));
    switch (hint) {
    case HintGuide::State::Seeking:
        return RunStrings::tr("Looking for a way…");
    case HintGuide::State::NotFound:
        return RunStrings::tr("No way on was found from here, but there may be one.") + ' ' + wayBack;
    case HintGuide::State::Unwinnable:
        return RunStrings::tr("The level cannot be won from here.") + ' ' + wayBack;
    default:
        return {};
    }
}

QString promptOf(const Run& run, bool hasBombs, const KeyMap& keys) {
    const QString use = keys.keyName(Control::Use);
    if (const int seconds = countdownOf(run); seconds > 0) {
        return (hasBombs ? RunStrings::tr("Remember the bombs: they fade in %1. %2 starts now.")
                         : RunStrings::tr("Get ready: %1. %2 starts now."))
            .arg(QString::number(seconds), use);
    }
    if (run.isOnVent() && run.board().vents().size() > 2) {
        return (keys.namesPad()
                    ? RunStrings::tr("Choose a vent with %1 and jump with %2.")
                    : RunStrings::tr("Click a vent or press its number. Or choose with %1 and jump with %2."))
            .arg(keys.keyName(Control::Choose), use);
    }
    if (run.isOnVent() && run.board().vents().size() == 2)
        return (keys.namesPad() ? RunStrings::tr("Press %1 to jump to the other vent.")
                                : RunStrings::tr("Press %1 or click the other vent to jump."))
            .arg(use);
    return run.score().moves == 0 ? goalOf(run.board(), keys) : QString();
}

QList<ScoreLine> breakdownOf(const Run& run) {
    const Score score = run.score();
    const QLocale locale;
    const auto plus = [&](int points) { return (points > 0 ? "+" : "") + locale.toString(points); };
    const auto minus = [&](int points) { return (points > 0 ? "−" : "") + locale.toString(points); };
    const auto times = [&](int percent) { return "× " + locale.toString(percent / 100.0); };
    QList<ScoreLine> lines{{run.board().exits().empty() ? RunStrings::tr("Solved") : RunStrings::tr("Exit reached"),
                            locale.toString(Score::base)}};
    if (score.targets > 0)
        lines.append({RunStrings::tr("%n target(s)", nullptr, score.targets), plus(score.targets * Score::perTarget)});
    if (!run.board().coins().empty())
        lines.append({RunStrings::tr("%n coin(s)", nullptr, score.coins), plus(score.coins * Score::perCoin)});
    lines.append({RunStrings::tr("%n move(s)", nullptr, score.moves), minus(score.moves * Score::perMove)});
    lines.append({RunStrings::tr("%n second(s)", nullptr, score.seconds), minus(score.seconds * Score::perSecond)});
    if (score.merit() < 0)
        lines.append({RunStrings::tr("Never below zero"), plus(-score.merit())});
    lines.append({difficultyTitle(score.difficulty), times(score.difficultyPercent())});
    lines.append({RunStrings::tr("Preview of %1 s").arg(score.previewSeconds), times(score.previewPercent())});
    return lines;
}

} // namespace lc::puzzle
