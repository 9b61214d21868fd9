#include "core/advice/suggestion_list.h"

namespace lc::advice {

SuggestionList::SuggestionList(const Game& game, const Level& original, int most, Likeness likeness,
                               TellSuggestions tell)
    : m_game(game), m_original(original), m_most(most), m_likeness(likeness), m_tell(std::move(tell)) {}

void SuggestionList::add(const Trial& trial, const Rank& rank, std::optional<int> rating) {
    const qsizetype place = std::upper_bound(m_ranks.cbegin(), m_ranks.cend(), rank) - m_ranks.cbegin();
    const auto isAlikeTrial = [&](const Suggestion& other) { return isAlike(trial, other); };
    if (!trial.win || place >= m_most ||
        std::any_of(m_suggestions.cbegin(), m_suggestions.cbegin() + place, isAlikeTrial))
        return;
    for (qsizetype at = m_suggestions.size() - 1; at >= place; --at) {
        if (isAlikeTrial(m_suggestions[at])) {
            m_suggestions.removeAt(at);
            m_ranks.removeAt(at);
        }
    }
    m_ranks.insert(place, rank);
    m_suggestions.insert(place, suggestionOf(m_game, m_original, trial.edit, trial.level, *trial.win));
    m_suggestions[place].rating = rating;
    if (size() > m_most) {
        m_suggestions.removeLast();
        m_ranks.removeLast();
    }
    if (m_tell)
        m_tell(m_suggestions);
}

bool SuggestionList::isAlike(const Trial& trial, const Suggestion& other) const {
    // Two ideas for one place are both worth showing.
    if (m_likeness != Likeness::ByCellsAlone && trial.edit.title != other.title)
        return trial.level == other.level;
    if (m_likeness == Likeness::ByTitleAndCellsOrRun && trial.win->replay.inputs == other.win.replay.inputs)
        return true;
    const QList<QPoint> cells = cellsTouchedBy(trial.edit);
    const QList<QPoint> otherCells = cellsTouchedBy({.cells = other.cells, .places = other.places});
    const auto shared = std::ranges::count_if(cells, [&](QPoint cell) { return otherCells.contains(cell); });
    const qsizetype fewer = std::min(cells.size(), otherCells.size());
    return m_likeness == Likeness::ByCellsAlone ? fewer == 0 || 2 * shared > fewer : 2 * shared >= fewer;
}

} // namespace lc::advice
