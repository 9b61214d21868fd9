#include "ui/editor/editor_page.h"
#include "ui/library/common/captions.h"
#include "ui/play/replay_page.h"
#include "ui/sharing/shared_runs.h"
#include "ui/shell/navigator.h"
#include "ui/shell/studio_window.h"
#include "ui/widgets/banner.h"

/// Replays that come from files and from the clipboard.
namespace lc {

void StudioWindow::watchRead(const ReadContents& contents, const QString& source) {
    const Replay replay = contents.replay.value_or(Replay());
    if (const auto screens = m_gameScreens.find(replay.mode); screens != m_gameScreens.end()) {
        const Status shown =
            screens->second->watch(contents.boards.value(0), replay, contents.sharedRun.value_or(SharedRun()).player);
        if (!shown)
            showWarning(tr("%1: %2").arg(source, shown.message()));
        return;
    }
    if (contents.sharedRun) {
        takeSharedRun(contents);
        return;
    }
    const QString whose = tr("The run in “%1”").arg(source);
    const auto* inView = qobject_cast<const GamePage*>(m_navigator->current());
    const bool isForView = inView && inView->gameId() == replay.mode;
    const Level level = contents.levels.value(0, isForView ? inView->level() : m_document.level());
    const bool isInEditor = contents.levels.isEmpty() && !isForView;
    watch(level, contents.replayOn(level), isInEditor ? tr("%1, on the level in the editor").arg(whose) : whose);
}

void StudioWindow::takeSharedRun(const ReadContents& contents) {
    QList<Level> atHand;
    for (const TabState& tab : m_document.tabs())
        atHand.append(tab.level);
    if (const auto* inView = qobject_cast<const GamePage*>(m_navigator->current()))
        atHand.append(inView->level());
    const auto enter = [contents, atHand](LibraryStore& store) { return enterSharedRun(store, contents, atHand); };
    m_library.write(this, enter, [this, contents](const Result<EnteredRun>& entered) {
        if (!entered) {
            showWarning(entered.message());
            return;
        }
        const std::optional<RunEntry> run = entered->recorded.run;
        const QString player = run ? run->username : entered->player;
        watch(entered->level, entered->replay, tr("The run of %1").arg(player));
        if (!run)
            return;
        const QString score = captions::number(run->result.score);
        const QString standing = entered->recorded.rank > 0
                                     ? tr("%1 scored %2, and is number %3 on the leaderboard.")
                                           .arg(player, score, QString::number(entered->recorded.rank))
                                     : tr("%1 scored %2. This run is not ranked.").arg(player, score);
        banner().say(contents.warnings.isEmpty() ? Banner::Good : Banner::Warning,
                     (QStringList(standing) + contents.warnings.mid(0, 1)).join(' '));
        if (!run->levelId.isEmpty())
            banner().offer(tr("Leaderboard"), [this, run] { showLeaderboard(run->levelId); });
        banner().offer(tr("Remove the Run"), [this, run] {
            m_library.write([run](LibraryStore& store) { return store.runs().removeGuestRun(run->id); });
        });
    });
}

} // namespace lc
