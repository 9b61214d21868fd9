#pragma once

#include "core/level/advice.h"
#include "ui/editor/overlays.h"

/// Advice put into words, and into what each part of it shows on the board.
namespace lc {

struct AdviceRow {
    enum Kind {
        Heading,
        Note,
        /// Something to look at on the board.
        Finding,
        /// A finding that is probably a flaw.
        Warning,
        Edit,
        LongerSearch,
    };
    enum Section { Length, Repairs, Shortcut, Idle, DeadEnds, Harder, Easier, Results, Status };

    Section section = Status;
    Kind kind = Note;
    QString title;
    QString detail;
    std::optional<AdvicePreview> preview;
    std::optional<Suggestion> suggestion;

    bool showsTheSameAs(const AdviceRow& other) const;
};

/// `level` is the one that was advised on.
QList<AdviceRow> adviceRows(const Level& level, const Advice& advice, bool isFinished);
QList<AdviceRow> improvementRows(const Level& level, const QList<Suggestion>& results);

/// How much of a run's length, as the game counts it, makes one move, turn or second.
int lengthsPerUnit(const Game& game);
QString lengthUnitTitle(const Game& game);

} // namespace lc
