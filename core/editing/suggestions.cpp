#include "core/editing/suggestions.h"

namespace lc {

bool applySuggestion(EditSession& session, LiveSolver& solver, const Level& advised, const Suggestion& suggestion) {
    session.release();
    const Level now = session.model().level();
    if (!playsAlike(now, advised))
        return false;
    Level edited = suggestion.level;
    edited.name = now.name;
    edited.description = now.description;
    if (edited.extras == advised.extras)
        edited.extras = now.extras;
    session.objects().select({});
    session.model().replace(suggestion.title, edited);
    solver.setProof(suggestion.win.replay);
    return true;
}

QRegion changedCells(const Suggestion& suggestion) {
    QRegion cells;
    for (const CellChange& change : suggestion.cells)
        cells += QRect(change.cell, change.cell);
    for (const QPoint cell : suggestion.places)
        cells += QRect(cell, cell);
    return cells;
}

} // namespace lc
