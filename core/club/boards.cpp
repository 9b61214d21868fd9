#include "core/club/boards.h"

#include <QHash>

namespace lc::club {
namespace {

template <typename IsBetter>
void sortAndRank(Board& board, IsBetter isBetter) {
    std::sort(board.begin(), board.end(), [&](const Standing& left, const Standing& right) {
        if (isBetter(left, right) || isBetter(right, left))
            return isBetter(left, right);
        return std::pair(left.runId, left.guestId) < std::pair(right.runId, right.guestId);
    });
    for (int place = 0; place < board.size(); ++place) {
        const bool isTied = place > 0 && !isBetter(board[place - 1], board[place]);
        board[place].rank = isTied ? board[place - 1].rank : place + 1;
    }
}

} // namespace

int pointsForRank(int rank) {
    return std::max(50, 105 - 5 * rank);
}

bool isBetterWin(const Standing& one, const Standing& other) {
    return one.score != other.score ? one.score > other.score : one.elapsedTicks < other.elapsedTicks;
}

Board rankedWins(Board wins) {
    sortAndRank(wins, isBetterWin);
    for (Standing& standing : wins)
        standing.points = pointsForRank(standing.rank);
    return wins;
}

Board packBoard(const QList<LevelStatus>& levels) {
    QHash<qint64, Standing> sums;
    for (const LevelStatus& level : levels) {
        for (const Standing& win : level.board) {
            Standing& sum = sums[win.guestId];
            if (sum.levelsWon++ == 0) {
                sum.guestId = win.guestId;
                sum.nickname = win.nickname;
                sum.hero = win.hero;
            }
            sum.points += win.points;
        }
    }
    Board board = sums.values();
    sortAndRank(board, [](const Standing& one, const Standing& other) { return one.points > other.points; });
    return board;
}

} // namespace lc::club
