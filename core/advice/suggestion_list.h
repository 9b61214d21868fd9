#pragma once

#include "core/advice/edit_trials.h"

namespace lc::advice {

using TellSuggestions = std::function<void(const QList<Suggestion>&)>;

/// The best few edits that work, none of them much like a better one.
class SuggestionList {
public:
    /// The lowest comes first.
    using Rank = std::array<int, 4>;
    /// Edits are alike by their cells if the smaller shares half of its own with the other; by cells alone, more.
    enum class Likeness { ByCellsAlone, ByTitleAndCells, ByTitleAndCellsOrRun };

    /// `game` and `original` must outlive it. `tell` gets the list each time that it changes.
    SuggestionList(const Game& game, const Level& original, int most, Likeness likeness, TellSuggestions tell);

    /// The trial must have a win.
    void add(const Trial& trial, const Rank& rank, std::optional<int> rating = {});
    int size() const { return static_cast<int>(m_suggestions.size()); }
    const QList<Suggestion>& suggestions() const { return m_suggestions; }

private:
    bool isAlike(const Trial& trial, const Suggestion& other) const;

    const Game& m_game;
    const Level& m_original;
    int m_most;
    Likeness m_likeness;
    TellSuggestions m_tell;
    /// One for each suggestion.
    QList<Rank> m_ranks;
    QList<Suggestion> m_suggestions;
};

} // namespace lc::advice
