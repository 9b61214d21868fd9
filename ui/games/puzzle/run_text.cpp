#include "ui/games/puzzle/run_text.h"

#include "ui/play/frame/clock_text.h"

#include <QLocale>

namespace lc::puzzle {
namespace {

struct RunStrings {
    Q_DECLARE_TR_FUNCTIONS(PuzzleCommentary)
};

bool hasBombs(const Board& board) {
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        if (board.at(cell) == Bomb)
            return true;
    }
    return false;
}

QString causeOfDeath(const Run& run) {
    return QCoreApplication::translate("PuzzleCommentary", behaviourOf(run.killer()).causeOfDeath);
}

} // namespace

int countdownOf(const Run& run) {
    const int ticksLeft = run.board().firstInputTick() - 1 - run.tick();
    return run.isOver() || ticksLeft <= 0 ? 0 : ticksLeft / ticksPerSecond + 1;
}

QList<HudItem> hudItemsOf(const Run& run) {
    const Score score = run.score();
    return {{"boot", RunStrings::tr("Moves"), QString::number(score.moves)},
            {"clock", RunStrings::tr("Time"), minutesAndSeconds(score.seconds)},
            {"coin", RunStrings::tr("Coins"), QString("%1/%2").arg(score.coins).arg(run.board().coins().size())}};
}

QString promptOf(const Run& run, const KeyMap& keys) {
    const QString use = keys.keyName(Control::Use);
    if (run.isOver())
        return run.outcome() == Outcome::Died ? causeOfDeath(run) : QString();
    if (const int seconds = countdownOf(run); seconds > 0) {
        return (hasBombs(run.board()) ? RunStrings::tr("Remember the bombs: they fade in %1. %2 starts now.")
                                      : RunStrings::tr("Get ready: %1. %2 starts now."))
            .arg(QString::number(seconds), use);
    }
    if (run.isOnVent() && run.board().vents().size() > 2) {
        return RunStrings::tr("Click a vent or press its number. Or choose with %1 and jump with %2.")
            .arg(keys.keyName(Control::Choose), use);
    }
    if (run.isOnVent() && run.board().vents().size() == 2)
        return RunStrings::tr("Press %1 or click the other vent to jump.").arg(use);
    if (run.score().moves == 0) {
        return RunStrings::tr("Reach the exit with the arrows or %1 %2 %3 %4, or drag the hero.")
            .arg(keys.keyName(Control::Up), keys.keyName(Control::Left), keys.keyName(Control::Down),
                 keys.keyName(Control::Right));
    }
    return {};
}

QList<ScoreLine> breakdownOf(const Score& score) {
    const QLocale locale;
    const auto plus = [&](int points) { return (points > 0 ? "+" : "") + locale.toString(points); };
    const auto minus = [&](int points) { return (points > 0 ? "−" : "") + locale.toString(points); };
    const auto times = [&](int percent) { return "× " + locale.toString(percent / 100.0); };
    QList<ScoreLine> lines{
        {RunStrings::tr("Exit reached"), locale.toString(Score::base)},
        {RunStrings::tr("%n coin(s)", nullptr, score.coins), plus(score.coins * Score::perCoin)},
        {RunStrings::tr("%n move(s)", nullptr, score.moves), minus(score.moves * Score::perMove)},
        {RunStrings::tr("%n second(s)", nullptr, score.seconds), minus(score.seconds * Score::perSecond)}};
    if (score.merit() < 0)
        lines.append({RunStrings::tr("Never below zero"), plus(-score.merit())});
    lines.append({difficultyTitle(score.difficulty), times(score.difficultyPercent())});
    lines.append({RunStrings::tr("Preview of %1 s").arg(score.previewSeconds), times(score.previewPercent())});
    return lines;
}

} // namespace lc::puzzle
