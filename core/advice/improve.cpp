#include "core/advice/improve.h"

#include "core/advice/repairs.h"
#include "core/engine/random.h"
#include "core/level/validation.h"

#include <QSet>

namespace lc::advice {
namespace {

struct ImproveStrings {
    Q_DECLARE_TR_FUNCTIONS(Advice)
};

constexpr int mostResults = 4;
constexpr int mostClimbs = 12;
constexpr int mostStepsOfClimb = 24;
/// Steps in a row that bring it no nearer. In an open room, it takes several walls to lengthen the way at all.
constexpr int mostLevelSteps = 4;
constexpr int mostProposals = 400;
/// A step is the best of so many that bring it nearer, or of all that so many searches find. If none does, there are
/// four times the searches.
constexpr int choicesOfStep = 8;
constexpr int searchesOfStep = 50;

/// A level that can be won, and how it came from the original.
struct Variant {
    QList<Edit> edits;
    Level level;
    ShownRun win;
    /// The length or the rating, whichever is asked for.
    int measure = 0;
    int hardness = 0;
};

/// Climbs toward the goal several times, by the game's own harder and easier edits in a seeded order.
class ImproveSearch {
public:
    ImproveSearch(const Game& game, const Level& level, const ImproveRequest& request, const TellSuggestions& tell)
        : m_game(game), m_advisor(*game.advisor), m_level(level), m_problems(game.schema->check(level)),
          m_wantsLength(request.length.has_value()), m_goal(request.length.value_or(request.rating.value_or(0))),
          m_locked(request.locked.begin(), request.locked.end()), m_random(request.seed),
          m_results(game, level, mostResults, SuggestionList::Likeness::ByCellsAlone, tell) {}

    QList<Suggestion> run(Budget& budget) {
        QList<Variant> origins;
        budget.lendMost([&](Budget& part) { origins = findOrigins(part); });
        int reached = 0;
        for (int climb = 0; climb < mostClimbs && reached < mostResults && !origins.isEmpty(); ++climb) {
            const Variant& origin = origins[climb % origins.size()];
            Variant best = origin;
            budget.lendMost([&](Budget& most) {
                most.lend(most.stepsLeft() / 2, [&](Budget& part) { best = climbFrom(origin, part); });
            });
            if (best.edits.isEmpty())
                continue;
            const int before = m_results.size();
            budget.lendMost([&](Budget& part) { best = simplified(best, part); });
            budget.lendMost([&](Budget& part) { keep(best, origin, part); });
            reached += int{distanceOf(best) == 0 && m_results.size() > before};
        }
        return m_results.suggestions();
    }

private:
    /// The level itself, or if it has no known win, its repairs.
    QList<Variant> findOrigins(Budget& budget) {
        Solution solution;
        budget.lend(std::min(parSteps, budget.stepsLeft() / 2),
                    [&](Budget& part) { solution = m_advisor.findShortest(m_level, part); });
        QList<Variant> origins;
        const auto add = [&](const QList<Edit>& edits, const Level& level, const ShownRun& win) {
            if (const std::optional<Variant> variant = measured(edits, level, win, budget))
                origins.append(*variant);
        };
        if (const std::optional<ShownRun> win = playToWin(m_game, m_level, solution, budget)) {
            add({}, m_level, *win);
            return origins;
        }
        QList<Suggestion> repairs;
        budget.lendMost([&](Budget& part) {
            findRepairs(
                m_game, m_level, solution, [&](const Edit& edit) { return !touches(edit, m_locked); }, part,
                [&](const QList<Suggestion>& found) { repairs = found; });
        });
        for (const Suggestion& repair : repairs.mid(0, mostResults)) {
            Edit edit{.title = repair.title, .cells = repair.cells, .places = repair.places};
            if (repair.level.properties != m_level.properties)
                edit.properties = repair.level.properties;
            add({edit}, repair.level, {repair.win.replay, repair.win.result, repair.win.length, repair.win.isShortest});
        }
        return origins;
    }

    static bool touches(const Edit& edit, const QSet<QPoint>& cells) {
        return std::ranges::any_of(cellsTouchedBy(edit), [&](QPoint cell) { return cells.contains(cell); });
    }

    std::optional<int> ratingOf(const Level& level, const ShownRun& win, qint64 steps, Budget& budget) const {
        std::optional<DifficultyEstimate> estimate;
        budget.lend(steps, [&](Budget& part) { estimate = m_game.solver->study(level, win.replay, part).estimate; });
        return estimate ? std::optional(estimate->rating) : std::nullopt;
    }

    std::optional<Variant> measured(const QList<Edit>& edits, const Level& level, const ShownRun& win,
                                    Budget& budget) const {
        const std::optional<int> measure =
            m_wantsLength ? win.length : ratingOf(level, win, m_advisor.effort().trialSteps, budget);
        if (!measure)
            return std::nullopt;
        return Variant{edits, level, win, *measure, m_advisor.hardnessOf(level, win)};
    }

    /// What these edits make of the original, if that can be won. `from` is a variant that is much like it.
    std::optional<Variant> variantOf(const QList<Edit>& edits, const Variant& from, Budget& budget) const {
        const std::optional<Level> level = applyEdit(m_game, m_level, combineEdits(m_level, edits), budget);
        if (!level || !hasNoNewProblem(m_game.schema->check(*level), m_problems))
            return std::nullopt;
        Solution solution;
        budget.lend(m_advisor.effort().trialSteps + 16 * qint64{level->grid.cellCount()},
                    [&](Budget& part) { solution = m_advisor.findShortest(*level, part); });
        std::optional<ShownRun> win = playToWin(m_game, *level, solution, budget);
        // A climb would otherwise favour the levels on which the search does worst.
        if (!win || (from.win.isShortest && !win->isShortest))
            return std::nullopt;
        if (!win->isShortest) {
            const std::optional<ShownRun> old = playToWin(m_game, *level, from.win.replay, budget);
            win = old && old->length <= win->length ? old : win;
        }
        return measured(edits, *level, *win, budget);
    }

    /// Lengths that differ by less than a fiftieth count as equal, since no edit sets a number of ticks exactly.
    int distanceOf(const Variant& variant) const {
        return std::max(0, std::abs(variant.measure - m_goal) - m_goal / 50);
    }

    /// Lower is nearer. A rating moves in large steps, between which the hardness shows the way.
    std::pair<int, int> standingOf(const Variant& variant) const {
        if (m_wantsLength || variant.measure == m_goal)
            return {distanceOf(variant), 0};
        return {distanceOf(variant), variant.measure < m_goal ? -variant.hardness : variant.hardness};
    }

    QList<Edit> proposalsFor(const Variant& from, bool isHarder, Budget& budget) {
        ShownRun traced = from.win;
        m_advisor.trace(from.level, traced);
        QList<Edit> fresh;
        QList<Edit> used;
        const OfferEdit collect = [&](const Edit& edit) {
            if (!touches(edit, m_locked))
                (touches(edit, m_usedCells) ? used : fresh).append(edit);
            return fresh.size() + used.size() < mostProposals && budget.spend(16);
        };
        if (isHarder)
            m_advisor.proposeHarder(from.level, traced, budget, collect);
        else
            m_advisor.proposeEasier(from.level, traced, budget, collect);
        // Cells that earlier results have changed come last, so that the results differ.
        m_random.shuffle(fresh);
        m_random.shuffle(used);
        return fresh + used;
    }

    /// The best of a few edits that bring it nearer, or else one that changes the win and brings it no further away.
    std::optional<Variant> stepAmong(const QList<Edit>& proposals, const Variant& from, Budget& budget) const {
        const auto rankOf = [&](const Variant& next) { return std::pair(standingOf(next), sizeOf(next.edits.last())); };
        std::optional<Variant> best;
        int searches = 0;
        int choices = 0;
        for (const Edit& edit : proposals) {
            if (++searches > searchesOfStep * (choices > 0 ? 1 : 4) || choices >= choicesOfStep ||
                (choices > 0 && touches(edit, m_usedCells) && !touches(best->edits.last(), m_usedCells)) ||
                budget.isUsedUp())
                break;
            const std::optional<Variant> next = variantOf(from.edits + QList<Edit>{edit}, from, budget);
            if (!next || standingOf(*next) > standingOf(from))
                continue;
            const bool isNearer = standingOf(*next) < standingOf(from);
            if (!isNearer && next->win.replay.inputs == from.win.replay.inputs)
                continue;
            choices += int{isNearer};
            if (!best || rankOf(*next) < rankOf(*best))
                best = next;
        }
        return best;
    }

    std::optional<Variant> stepFrom(const Variant& from, Budget& budget) {
        const auto isNearer = [&](const std::optional<Variant>& next) {
            return next && standingOf(*next) < standingOf(from);
        };
        const bool isHarder = from.measure < m_goal;
        std::optional<Variant> step = stepAmong(proposalsFor(from, isHarder, budget), from, budget);
        if (isNearer(step))
            return step;
        // An edit that is meant to go the other way sometimes goes this one, as when a slide loses its wall.
        std::optional<Variant> other = stepAmong(proposalsFor(from, !isHarder, budget), from, budget);
        return isNearer(other) ? other : step;
    }

    Variant climbFrom(const Variant& origin, Budget& budget) {
        Variant best = origin;
        Variant current = origin;
        for (int step = 0, levelSteps = 0;
             step < mostStepsOfClimb && levelSteps <= mostLevelSteps && distanceOf(best) > 0 && budget.spend();
             ++step) {
            const std::optional<Variant> next = stepFrom(current, budget);
            if (!next)
                break;
            levelSteps = standingOf(*next) < standingOf(current) ? 0 : levelSteps + 1;
            current = *next;
            if (distanceOf(current) < distanceOf(best))
                best = current;
        }
        return best;
    }

    /// Without the edits that it does not need, and then without such cells of the others.
    Variant simplified(Variant best, Budget& budget) const {
        const auto isAsNear = [&](const QList<Edit>& fewer) {
            const std::optional<Variant> variant = budget.spend() ? variantOf(fewer, best, budget) : std::nullopt;
            if (!variant || distanceOf(*variant) > distanceOf(best))
                return false;
            best = *variant;
            return true;
        };
        QList<Edit> edits = best.edits;
        dropNeedlessEdits(edits, isAsNear);
        const Edit whole = combineEdits(m_level, edits);
        QList<Edit> parts;
        for (const CellChange& change : whole.cells)
            parts.append({.title = whole.title, .cells = {change}});
        if (whole.properties)
            parts.append({.title = whole.title, .properties = whole.properties, .places = whole.places});
        if (parts.size() > edits.size())
            dropNeedlessEdits(parts, isAsNear);
        return best;
    }

    void keep(Variant variant, const Variant& origin, Budget& budget) {
        if (!m_wantsLength) {
            // The editor rates a level with more steps than a climb can spare.
            variant.measure = ratingOf(variant.level, variant.win, parSteps, budget).value_or(variant.measure);
        }
        if (origin.edits.isEmpty() && distanceOf(variant) >= distanceOf(origin))
            return;
        Edit edit = combineEdits(m_level, variant.edits);
        const QList<QPoint> touched = cellsTouchedBy(edit);
        m_usedCells.unite(QSet<QPoint>(touched.begin(), touched.end()));
        if (variant.edits.size() > 1)
            edit.title = ImproveStrings::tr("Make %n change(s)", nullptr, sizeOf(edit));
        m_results.add({.edit = edit, .level = variant.level, .win = variant.win},
                      {distanceOf(variant), sizeOf(edit), edit.cost},
                      m_wantsLength ? std::nullopt : std::optional(variant.measure));
    }

    const Game& m_game;
    const GameAdvisor& m_advisor;
    const Level& m_level;
    QList<Problem> m_problems;
    bool m_wantsLength;
    int m_goal;
    QSet<QPoint> m_locked;
    QSet<QPoint> m_usedCells;
    Random m_random;
    SuggestionList m_results;
};

} // namespace
} // namespace lc::advice

namespace lc {

QList<Suggestion> improve(const Game& game, const Level& level, const ImproveRequest& request, Budget& budget,
                          const std::function<void(const QList<Suggestion>&)>& tell) {
    if (game.advisor == nullptr || (!request.length && !request.rating))
        return {};
    return advice::ImproveSearch(game, level, request, tell).run(budget);
}

} // namespace lc
