#include "ui/editor/advice/advice_rows.h"

#include "core/editing/suggestions.h"
#include "core/games/games.h"
#include "core/level/game_advisor.h"
#include "ui/art/sprites.h"

namespace lc {
namespace {

struct AdviceStrings {
    Q_DECLARE_TR_FUNCTIONS(AdviceRows)
};

constexpr qsizetype mostRepairsShown = 4;
constexpr qsizetype mostEditsShown = 2;

QList<QRectF> boxesOf(const QList<QPoint>& cells) {
    QList<QRectF> boxes;
    for (const QPoint cell : cells)
        boxes.append(QRectF(cell, QSizeF(1, 1)));
    return boxes;
}

AdviceRow editRow(AdviceRow::Section section, const Suggestion& edit, const QString& detail) {
    QList<QRectF> marks;
    for (const QRect& area : changedCells(edit))
        marks.append(QRectF(area));
    const AdvicePreview preview{AdviceStrings::tr("Preview: not applied yet"),
                                edit.level,
                                marks,
                                art_colours::gold,
                                edit.win.route,
                                edit.win.trail};
    return {section, AdviceRow::Edit, edit.title, detail, preview, edit};
}

QString effectText(const Game& game, const ShownRun& win, const std::optional<ShownRun>& before) {
    const QString length = game.advisor->describeLength(win.length);
    if (const QString old = before ? game.advisor->describeLength(before->length) : length; old != length)
        return AdviceStrings::tr("%1 instead of %2").arg(length, old);
    // Where the length stays, the game's own figures may say what has changed.
    if (const QString figures = game.rules->describe(win.result);
        before && figures != game.rules->describe(before->result))
        return figures;
    return AdviceStrings::tr("Won in %1").arg(length);
}

QList<AdviceRow> editRows(AdviceRow::Section section, const QString& heading, const Level& level,
                          const QList<Suggestion>& edits, const std::optional<ShownRun>& before) {
    QList<AdviceRow> rows;
    for (const Suggestion& edit : edits)
        rows.append(editRow(section, edit, effectText(gameOf(level), edit.win, before)));
    if (!rows.isEmpty())
        rows.prepend(AdviceRow{section, AdviceRow::Heading, heading});
    return rows;
}

/// The best few, in their order. Those that repeat a title give way to other ideas.
QList<Suggestion> variedRepairs(QList<Suggestion> repairs) {
    for (qsizetype at = repairs.size() - 1; at > 0 && repairs.size() > mostRepairsShown; --at) {
        if (std::ranges::count(repairs, repairs.at(at).title, &Suggestion::title) > 1)
            repairs.removeAt(at);
    }
    return repairs.mid(0, mostRepairsShown);
}

QList<AdviceRow> findingRows(const Level& level, const Advice& advice) {
    QList<AdviceRow> rows;
    if (const std::optional<Shortcut>& shortcut = advice.shortcut) {
        rows.append(AdviceRow{AdviceRow::Shortcut,
                              AdviceRow::Warning,
                              shortcut->message,
                              {},
                              AdvicePreview{AdviceStrings::tr("The shortcut, and what it skips"), std::nullopt,
                                            boxesOf(shortcut->skipped), art_colours::orange, shortcut->win.route,
                                            shortcut->win.trail}});
        rows += editRows(AdviceRow::Shortcut, AdviceStrings::tr("Close the shortcut"), level,
                         shortcut->remedies.mid(0, mostEditsShown), shortcut->win);
    }
    if (const int count = static_cast<int>(advice.idle.size()); count > 0) {
        rows.append(AdviceRow{AdviceRow::Idle, AdviceRow::Finding,
                              AdviceStrings::tr("%n piece(s) with no part to play", nullptr, count),
                              AdviceStrings::tr("None affects the shortest win"),
                              AdvicePreview{.caption = AdviceStrings::tr("Pieces that play no part"),
                                            .marks = boxesOf(advice.idle),
                                            .colour = art_colours::teal}});
    }
    if (const int count = static_cast<int>(advice.deadEnds.size()); count > 0) {
        rows.append(AdviceRow{AdviceRow::DeadEnds, AdviceRow::Finding,
                              AdviceStrings::tr("%n place(s) to get stuck", nullptr, count),
                              AdviceStrings::tr("From there it can no longer be won"),
                              AdvicePreview{.caption = AdviceStrings::tr("From here it can no longer be won"),
                                            .marks = boxesOf(advice.deadEnds),
                                            .colour = art_colours::red}});
    }
    return rows;
}

QString closingNote(const Advice& advice, bool isFinished, bool hasRows) {
    if (!isFinished)
        return hasRows ? AdviceStrings::tr("Looking for more…") : AdviceStrings::tr("Looking…");
    if (hasRows)
        return {};
    return advice.solution.isWinnable()
               ? AdviceStrings::tr("Nothing to suggest.")
               : AdviceStrings::tr("No small repair was found. Start at the marks on the board.");
}

} // namespace

bool AdviceRow::showsTheSameAs(const AdviceRow& other) const {
    return section == other.section && kind == other.kind && title == other.title && detail == other.detail &&
           (!preview ||
            (other.preview && preview->marks == other.preview->marks && preview->level == other.preview->level));
}

QList<AdviceRow> adviceRows(const Level& level, const Advice& advice, bool isFinished) {
    QList<AdviceRow> rows = editRows(AdviceRow::Repairs, AdviceStrings::tr("Any one of these makes it winnable"), level,
                                     variedRepairs(advice.repairs), {});
    rows += findingRows(level, advice);
    // What closes a shortcut is often the hardest edit too.
    QList<Suggestion> harder = advice.harder;
    harder.removeIf([&](const Suggestion& edit) {
        return std::ranges::any_of(
            rows, [&](const AdviceRow& row) { return row.suggestion && row.suggestion->level == edit.level; });
    });
    rows += editRows(AdviceRow::Harder, AdviceStrings::tr("Make it harder"), level, harder.mid(0, mostEditsShown),
                     advice.shortest);
    rows += editRows(AdviceRow::Easier, AdviceStrings::tr("Make it easier"), level,
                     advice.easier.mid(0, mostEditsShown), advice.shortest);
    if (const QString note = closingNote(advice, isFinished, !rows.isEmpty()); !note.isEmpty())
        rows.append(AdviceRow{.title = note});
    // The cards give lengths, and par's run, which is described just above them, often has another.
    if (advice.shortest) {
        const QString length = gameOf(level).advisor->describeLength(advice.shortest->length);
        rows.prepend(
            AdviceRow{AdviceRow::Length, AdviceRow::Note,
                      AdviceStrings::tr("Shortest win found: %1. Par goes for points, so it may differ.").arg(length)});
    }
    if (isFinished && !advice.isComplete)
        rows.append(AdviceRow{.kind = AdviceRow::LongerSearch, .title = AdviceStrings::tr("Look for more advice")});
    return rows;
}

QList<AdviceRow> improvementRows(const Level& level, const QList<Suggestion>& results) {
    QList<AdviceRow> rows;
    for (const Suggestion& result : results) {
        const QString length = gameOf(level).advisor->describeLength(result.win.length);
        rows.append(editRow(AdviceRow::Results, result, result.title));
        rows.last().title = result.rating ? AdviceStrings::tr("%1 of 10, %2").arg(*result.rating).arg(length) : length;
    }
    return rows;
}

int lengthsPerUnit(const Game& game) {
    const bool countsSteps = game.traits.clock == TimeMode::Turns || game.traits.input == InputStyle::Steps;
    return countsSteps ? 1 : game.traits.ticksPerSecond;
}

QString lengthUnitTitle(const Game& game) {
    return lengthsPerUnit(game) > 1               ? AdviceStrings::tr("Seconds")
           : game.traits.clock == TimeMode::Turns ? AdviceStrings::tr("Turns")
                                                  : AdviceStrings::tr("Moves");
}

} // namespace lc
