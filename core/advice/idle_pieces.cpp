#include "core/advice/idle_pieces.h"

namespace lc::advice {
namespace {

/// Where no search proves a win the shortest, two searches of much the same level may differ by chance. So a piece is
/// idle only if the same inputs win alike without it, and a shorter win that is found then wins with it too.
bool seemsIdle(const Game& game, const Level& level, const ShownRun& shortest, const Trial& trial, Budget& budget) {
    const std::optional<ShownRun> again = playToWin(game, trial.level, shortest.replay, budget);
    if (!again || again->length != shortest.length ||
        game.advisor->hardnessOf(trial.level, *again) != game.advisor->hardnessOf(level, shortest))
        return false;
    return trial.win->length >= shortest.length || playToWin(game, level, trial.win->replay, budget);
}

void insertInReadingOrder(QList<QPoint>& cells, QPoint cell) {
    const auto readsBefore = [](QPoint a, QPoint b) { return std::pair(a.y(), a.x()) < std::pair(b.y(), b.x()); };
    cells.insert(std::upper_bound(cells.cbegin(), cells.cend(), cell, readsBefore), cell);
}

} // namespace

bool findIdlePieces(const Game& game, const Level& level, const ShownRun& shortest, PieceUse& use, Budget& budget,
                    const std::function<void()>& tell) {
    const auto judge = [&](const Trial& trial) {
        const bool isIdle = trial.win && (shortest.isShortest && trial.win->isShortest
                                              ? trial.win->length == shortest.length
                                              : seemsIdle(game, level, shortest, trial, budget));
        insertInReadingOrder(isIdle ? use.idle : use.needed, trial.edit.places.first());
        if (isIdle)
            tell();
        return true;
    };
    EditTrials trials(game, level, {.judge = judge, .needsShortest = shortest.isShortest, .allowsDrafts = true});
    for (Piece& piece : game.advisor->pieces(level)) {
        piece.removal.places = {piece.cell};
        if (piece.canBeIdle && !trials.offer(piece.removal, budget))
            return false;
    }
    trials.retry(budget);
    return trials.isSettled();
}

} // namespace lc::advice
