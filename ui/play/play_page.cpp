#include "ui/play/play_page.h"

#include "core/games/games.h"
#include "ui/art/reduced_motion.h"
#include "ui/art/sprites.h"
#include "ui/library/common/built_in_text.h"
#include "ui/library/common/captions.h"
#include "ui/play/choice_card.h"
#include "ui/play/game_view.h"
#include "ui/play/modal_overlay.h"
#include "ui/play/win_card.h"
#include "ui/settings/preferences.h"
#include "ui/widgets/labels.h"

namespace lc {
namespace {

constexpr qreal secondsOfCelebration = 0.7;
/// Between the levels of a pack.
constexpr qreal secondsOfFade = 0.45;

} // namespace

PlayPage::PlayPage(const GameUiList& games, Library& library, Preferences& preferences, QWidget* parent)
    : GamePage(games, preferences, parent), m_library(library), m_recorder(library), m_winCard(new WinCard(library)),
      m_winOverlay(new ModalOverlay(&view(), m_winCard, 0.6)), m_pauseCard(makePauseCard()),
      m_pauseOverlay(new ModalOverlay(&view(), m_pauseCard, 1)), m_lossCard(makeLossCard()),
      m_lossOverlay(new ModalOverlay(&view(), m_lossCard, 0.6)) {
    makeButtons();
    connect(&ticker(), &Ticker::ticked, this, [this] {
        scene()->tick();
        ++m_ticksSinceEnd;
        checkForEnd();
    });
    connect(&ticker(), &Ticker::framed, this, &PlayPage::showFrame);
    connect(&view(), &GameView::pressed, this, [this](QPointF place) {
        if (m_phase == Phase::Running)
            scene()->pressPointer(place);
        else if (m_phase == Phase::Died && !hasLossCard())
            retry();
    });
    connect(&view(), &GameView::dragged, this, [this](QPointF place) { scene()->dragPointer(place); });
    connect(&m_recorder, &RunRecorder::parFound, this, &PlayPage::showMedal);
    connect(&m_recorder, &RunRecorder::keepingFailed, this, &PlayPage::errorOccurred);
    connect(m_winCard, &WinCard::onwardRequested, this, &PlayPage::playNext);
    connect(m_winCard, &WinCard::retryRequested, this, &PlayPage::retry);
    connect(m_winCard, &WinCard::watchRequested, this,
            [this] { emit watchRequested(level(), scene()->replay(), m_avatar); });
    connect(m_winCard, &WinCard::saveRequested, this, [this] { emit replaySaveRequested(level(), scene()->replay()); });
}

void PlayPage::makeButtons() {
    m_hintButton = addButton("hint", tr("Hint"), [this] { act(Control::Hint); });
    m_ghostButton = addButton("ghost", tr("Race the ghost of your best run"), [this] {
        preferences().set(&Choices::racesGhost, m_ghostButton->isChecked());
        showGhost();
    });
    m_ghostButton->setCheckable(true);
    QToolButton* again = addButton("retry", tr("Start again"), [this] { act(Control::Retry); });
    QToolButton* pause = addButton("pause", tr("Pause"), [this] { act(Control::Pause); });
    const auto nameKeys = [this, again, pause] {
        const KeyMap& keys = preferences()->keys;
        m_hintButton->setToolTip(
            plainTip(tr("Hint (%1). The run is then not ranked.").arg(keys.keyName(Control::Hint))));
        again->setToolTip(plainTip(tr("Start again (%1)").arg(keys.keyName(Control::Retry))));
        pause->setToolTip(plainTip(tr("Pause (%1)").arg(keys.keyName(Control::Pause))));
    };
    connect(&preferences(), &Preferences::changed, this, nameKeys);
    nameKeys();
}

ChoiceCard* PlayPage::makePauseCard() {
    auto* card = new ChoiceCard(tr("Paused"), {});
    card->addChoice(primaryButton(tr("Resume"), "play"), [this] { setPaused(false); });
    card->addChoice(pushButton(tr("Start again"), "retry"), [this] { retry(); });
    card->addChoice(pushButton(tr("How to play"), "help"), [this] { emit helpRequested(); });
    card->addChoice(pushButton(tr("Leave the level"), "back"), [this] { emit left(); });
    return card;
}

ChoiceCard* PlayPage::makeLossCard() {
    auto* card = new ChoiceCard(tr("Game over"), {});
    card->addChoice(primaryButton(tr("Try again"), "retry"), [this] { retry(); });
    card->addChoice(pushButton(tr("Watch"), "eye"),
                    [this] { emit watchRequested(level(), scene()->replay(), m_avatar); });
    card->addChoice(pushButton(tr("Leave the level"), "back"), [this] { emit left(); });
    return card;
}

Status PlayPage::play(const Playlist& playlist) {
    return open(playlist, playlist.first);
}

Status PlayPage::open(const Playlist& playlist, int index) {
    Playable next = playlist.levels.value(index);
    if (!next.level) {
        const Result<StoredLevel> stored = m_library.levels().load(next.levelId);
        if (!stored)
            return stored.error();
        next.level = stored->level;
    }
    const Level& level = *next.level;
    if (const Status ready = gameOf(level).rules->canStart(level); !ready)
        return Error{tr("“%1” cannot be played yet. %2").arg(captions::levelName(level.name), ready.message())};

    stop();
    m_playlist = playlist;
    m_index = index;
    QStringList subtitle{captions::builtInText(level.description).simplified()};
    if (playlist.isPlayTest)
        subtitle = {tr("Play-test. Esc goes back to the editor.")};
    else if (next.rival)
        subtitle = {tr("Racing the ghost of %1").arg(next.rival->name)};
    else if (!playlist.packName.isEmpty())
        subtitle.prepend(
            tr("%1, %2 of %3")
                .arg(playlist.packName, captions::number(index + 1), captions::number(playlist.levels.size())));
    subtitle.removeAll(QString());
    m_avatar = m_library.profiles().current().valueOr({}).avatar;
    showLevel(level, m_avatar, subtitle.join(" · "));
    m_recorder.begin(level, next.levelId, playlist.isPlayTest);
    m_winCard->setOnwardText(playlist.isPlayTest                  ? tr("Back to the editor")
                             : index + 1 < playlist.levels.size() ? tr("Next level")
                                                                  : tr("Done"));
    const bool endsPack = !playlist.packName.isEmpty() && index + 1 == playlist.levels.size();
    m_winCard->setTitle(gameUi().winTitle != nullptr ? gameUi().winTitle()
                        : endsPack                   ? tr("The last level is cleared!")
                                                     : tr("Level cleared!"));
    m_pauseCard->setText(m_recorder.keepsRuns() ? tr("Your run is kept if you leave. Starting again ends it.")
                                                : QString());
    m_hintButton->setVisible(scene()->hasHints());
    m_darkness = playlist.packName.isEmpty() || isMotionReduced() ? 0 : 1;
    begin(m_recorder.takeUpKeptRun());
    return {};
}

void PlayPage::stop() {
    if ((m_phase == Phase::Running || m_phase == Phase::Paused) && m_recorder.keepsRuns()) {
        checkForEnd();
        if (m_keptTick > 0 && scene()->result().outcome == Outcome::Playing)
            m_recorder.keepNow();
        m_phase = Phase::Idle;
    }
    giveUp();
}

void PlayPage::giveUp() {
    const Phase phase = std::exchange(m_phase, Phase::Idle);
    ticker().stop();
    // An attempt that is given up only counts towards the clear rate, which is not worth a complaint.
    if ((phase == Phase::Running || phase == Phase::Paused) && !scene()->replay().inputs.isEmpty())
        std::ignore = m_recorder.record(scene()->replay(), scene()->usedHint());
}

void PlayPage::retry() {
    giveUp();
    begin({});
}

void PlayPage::begin(const std::optional<Replay>& kept) {
    if (kept)
        scene()->resume(*kept);
    else
        scene()->restart();
    m_keptTick = 0;
    showGhost();
    setFocus();
    m_winOverlay->hide();
    m_pauseOverlay->hide();
    m_lossOverlay->hide();
    m_phase = Phase::Running;
    pressHeld();
    ticker().start();
    showFrame(0, 0);
}

void PlayPage::playNext() {
    for (int index = m_index + 1; index < m_playlist.levels.size(); ++index) {
        const Status opened = open(m_playlist, index);
        if (opened)
            return;
        emit errorOccurred(opened.message());
    }
    emit left();
}

void PlayPage::setPaused(bool paused) {
    if (m_phase != (paused ? Phase::Running : Phase::Paused))
        return;
    m_phase = paused ? Phase::Paused : Phase::Running;
    scene()->releaseAll();
    if (paused) {
        ticker().stop();
    } else {
        setFocus();
        pressHeld();
        ticker().start();
    }
    m_pauseOverlay->setVisible(paused);
    if (paused && window()->focusWidget() == this)
        m_pauseCard->setFocus();
    showFrame(0, 0);
}

void PlayPage::showGhost() {
    if (const std::optional<Rival>& rival = m_playlist.levels.at(m_index).rival) {
        m_ghostButton->hide();
        scene()->setGhost(rival->replay);
        return;
    }
    const std::optional<Replay> best = m_recorder.bestRun();
    m_ghostButton->setVisible(best.has_value());
    m_ghostButton->setChecked(preferences()->racesGhost);
    scene()->setGhost(preferences()->racesGhost ? best : std::nullopt);
}

void PlayPage::checkForEnd() {
    const Game& game = gameOf(level());
    const RunResult result = scene()->result();
    const bool isUnderWay = m_phase == Phase::Running || m_phase == Phase::Paused;
    if (isUnderWay && (result.outcome != Outcome::Playing || result.tick >= game.maxReplayTicks())) {
        m_phase = result.won() ? Phase::Won : Phase::Died;
        m_ticksSinceEnd = 0;
        const Result<RecordedAttempt> record = m_recorder.record(scene()->replay(), scene()->usedHint());
        if (result.won()) {
            m_winCard->showScore(result.score, scene()->breakdown());
            m_winCard->showRecord(record, m_recorder.revision());
            showMedal();
            emit won(level(), scene()->replay());
        }
    }
    keepRun();
    const qreal seconds = 1.0 * m_ticksSinceEnd / game.traits.ticksPerSecond;
    if (seconds >= secondsToCard())
        showEnd();
    if (m_phase != Phase::Running && seconds >= secondsOfEffects)
        ticker().stop();
}

void PlayPage::keepRun() {
    if ((m_phase != Phase::Running && m_phase != Phase::Paused) || !m_recorder.keepsRuns())
        return;
    const int tick = scene()->result().tick;
    if (tick > 0 && (std::exchange(m_keptTick, tick) != tick || m_phase == Phase::Paused))
        m_recorder.keepSoon(scene()->replay(), scene()->usedHint());
}

qreal PlayPage::secondsToCard() const {
    return secondsOfCelebration + (m_playlist.packName.isEmpty() || isMotionReduced() ? 0 : secondsOfFade);
}

void PlayPage::showEnd() {
    const Game& game = gameOf(level());
    if (m_phase == Phase::Won && m_winOverlay->isHidden()) {
        showWin();
    } else if (m_phase == Phase::Died && hasLossCard() && m_lossOverlay->isHidden()) {
        m_lossCard->setText(scene()->prompt(preferences()->keys) + '\n' + game.rules->describe(scene()->result()));
        m_lossCard->setSprite(gameUi().lossCardSprite);
        m_lossOverlay->show();
        m_lossCard->setFocus();
    }
}

void PlayPage::showWin() {
    m_winOverlay->show();
    m_winCard->setFocus();
    emit sounded(Sound::Medal);
}

void PlayPage::showMedal() {
    const std::optional<RunResult>& par = m_recorder.par();
    m_winCard->showMedal(par ? gameOf(level()).rules->medal(scene()->result(), *par) : Medal::None, par);
}

void PlayPage::showFrame(qreal fraction, qreal seconds) {
    scene()->frame(fraction, seconds);
    m_darkness = std::max(0.0, m_darkness - seconds / secondsOfFade);
    const qreal sinceEnd = (m_ticksSinceEnd + fraction) / gameOf(level()).traits.ticksPerSecond;
    const bool fadesOut = m_phase == Phase::Won && secondsToCard() > secondsOfCelebration;
    view().setDarkness(fadesOut ? std::clamp((sinceEnd - secondsOfCelebration) / secondsOfFade, 0.0, 1.0) : m_darkness);
    QList<HudItem> gauges = scene()->gauges();
    if (const std::optional<RunResult>& par = m_recorder.par(); par && par->score > 0)
        gauges.append({"medal-gold", tr("Par"), QString::number(par->score)});
    setGauges(gauges);

    const KeyMap& keys = preferences()->keys;
    if (m_phase == Phase::Died && !hasLossCard()) {
        const bool timedOut = scene()->result().outcome == Outcome::Playing;
        setPrompt(tr("%1 %2 or a click tries again.")
                      .arg(timedOut ? tr("The time is up.") : scene()->prompt(keys), keys.keyName(Control::Use)),
                  arcade::gold);
    } else {
        setPrompt(m_phase == Phase::Running ? scene()->prompt(keys) : QString(), arcade::pale);
    }
}

void PlayPage::showEvent(QShowEvent* /*event*/) {
    if (m_phase != Phase::Idle)
        showEnd();
}

void PlayPage::hideEvent(QHideEvent* /*event*/) {
    setPaused(true);
    ticker().stop();
}

} // namespace lc
