#pragma once

#include "core/games/puzzle/rules_adapter.h"

#include <QRect>

namespace lc::puzzle {

/// Calls `visit` for each of the items that lies in `area`. They are in reading order of `cellOf`, so the others cost
/// nothing.
template <typename Item, typename CellOf, typename Visit>
void forEachIn(const Board& board, const QRect& area, const std::vector<Item>& items, CellOf cellOf, Visit visit) {
    const QRect cells = area & QRect(0, 0, board.width(), board.height());
    auto item = items.begin();
    for (int y = cells.top(); y <= cells.bottom() && item != items.end(); ++y) {
        const int first = board.cellOf({cells.left(), y});
        item = std::partition_point(item, items.end(), [&](const Item& it) { return cellOf(it) < first; });
        for (; item != items.end() && cellOf(*item) < first + cells.width(); ++item)
            visit(*item);
    }
}

template <typename Visit>
void forEachDangerIn(const Board& board, const QRect& area, const Dangers& dangers, Visit visit) {
    forEachIn(
        board, area, dangers.all(), [](const Danger& danger) { return danger.cell; }, visit);
}

template <typename Visit>
void forEachCrateIn(const Run& run, const QRect& area, Visit visit) {
    forEachIn(run.board(), area, run.crates(), std::identity(), visit);
}

} // namespace lc::puzzle
