#include "ui/play/play_page.h"

#include "core/formats/json/board_levels.h"
#include "core/games/games.h"
#include "core/level/theme.h"
#include "ui/art/reduced_motion.h"
#include "ui/art/sprites.h"
#include "ui/library/common/built_in_text.h"
#include "ui/library/common/captions.h"
#include "ui/play/cards/choice_card.h"
#include "ui/play/cards/modal_overlay.h"
#include "ui/play/cards/win_card.h"
#include "ui/play/scene/game_view.h"
#include "ui/settings/preferences.h"
#include "ui/widgets/labels.h"

namespace lc {
namespace {

constexpr qreal secondsOfCelebration = 0.7;
/// Between the levels of a pack.
constexpr qreal secondsOfFade = 0.45;
constexpr std::chrono::milliseconds longestSilentLoad(200);

/// The pause card also shows a pack's text before a level, when there is nothing to resume or to start again.
void labelPauseChoices(const ChoiceCard& card, bool hasBegun) {
    qobject_cast<QPushButton*>(card.focusProxy())->setText(hasBegun ? PlayPage::tr("Resume") : PlayPage::tr("Play"));
    card.findChild<QPushButton*>("startAgain")->setVisible(hasBegun);
}

} // namespace

PlayPage::PlayPage(const GameUiList& games, Library& library, Preferences& preferences, QWidget* parent)
    : GamePage(games, preferences, parent), m_library(library), m_loader(library), m_recorder(library),
      m_winCard(new WinCard(library)), m_winOverlay(new ModalOverlay(&view(), m_winCard, 0.6)),
      m_pauseCard(makePauseCard()), m_pauseOverlay(new ModalOverlay(&view(), m_pauseCard, 1)),
      m_lossCard(makeLossCard()), m_lossOverlay(new ModalOverlay(&view(), m_lossCard, 0.6)) {
    makeButtons();
    connect(&preferences, &Preferences::promptsChanged, this, [this] {
        if (m_phase == Phase::Idle || m_phase == Phase::Loading)
            return;
        setSubtitle(subtitleOf(level()));
        showPrompt();
    });
    connect(&ticker(), &Ticker::ticked, this, [this] {
        scene()->tick();
        m_ticksSinceEnd += scene()->isCatchingUp() ? 0 : 1;
        checkForEnd();
    });
    connect(&ticker(), &Ticker::frameDue, this, &PlayPage::showFrame);
    connect(&view(), &GameView::pressed, this, [this](QPointF place) {
        if (m_phase == Phase::Running)
            scene()->pressPointer(place);
        else if (m_phase == Phase::Died && !hasLossCard() && !scene()->isCatchingUp())
            retry();
    });
    connect(&view(), &GameView::dragged, this, [this](QPointF place) {
        if (m_phase == Phase::Running)
            scene()->dragPointer(place);
    });
    connect(&m_loader, &LevelLoader::loaded, this, &PlayPage::showLoaded);
    connect(&m_loader, &LevelLoader::levelFailed, this, &PlayPage::skipUnplayable);
    connect(&m_loader, &LevelLoader::libraryFailed, this, &PlayPage::leaveWithError);
    m_slowLoadTimer.setSingleShot(true);
    connect(&m_slowLoadTimer, &QTimer::timeout, this, [this] {
        blankBoard();
        setPrompt(tr("Opening the level…"));
    });
    connect(&m_recorder, &RunRecorder::parFound, this, &PlayPage::showMedal);
    connect(&m_recorder, &RunRecorder::bestRunChanged, this, &PlayPage::showGhost);
    connect(&m_recorder, &RunRecorder::errorOccurred, this, &PlayPage::errorOccurred);
    connect(&m_recorder, &RunRecorder::winStored, this, [this](const Result<RecordedAttempt>& record) {
        m_winCard->showRecord(record);
        if (!record && m_phase != Phase::Won)
            emit errorOccurred(record.message());
    });
    connect(&m_recorder, &RunRecorder::winDelayed, this, [this](const QString& notice) {
        m_winCard->showDelay(notice);
        if (m_phase != Phase::Won)
            emit errorOccurred(notice);
    });
    connect(m_winCard, &WinCard::nextRequested, this, &PlayPage::playNext);
    connect(m_winCard, &WinCard::retryRequested, this, &PlayPage::retry);
    connect(m_winCard, &WinCard::watchRequested, this,
            [this] { emit watchRequested(level(), scene()->replay(), m_avatar); });
    connect(m_winCard, &WinCard::saveRequested, this, [this] { emit replaySaveRequested(level(), scene()->replay()); });
}

void PlayPage::makeButtons() {
    const auto addHistoryButton = [this](const QString& iconName, const QString& text, Control control) {
        QToolButton* button = addButton(iconName, text, [this, control] {
            stepThroughHistory(control);
            // While a level loads there is no scene.
            if (m_phase == Phase::Running || m_phase == Phase::Died)
                scene()->release(control);
        });
        button->setAutoRepeat(true);
        return button;
    };
    m_undoButton = addHistoryButton("undo", KeyMap::titleOf(Control::Undo), Control::Undo);
    m_redoButton = addHistoryButton("redo", KeyMap::titleOf(Control::Redo), Control::Redo);
    m_hintButton = addButton("hint", tr("Hint"), [this] { onControl(Control::Hint); });
    m_ghostButton = addButton("ghost", tr("Race the ghost of your best run"), [this] {
        preferences().set(&PreferenceValues::racesGhost, m_ghostButton->isChecked());
        showGhost();
    });
    m_ghostButton->setCheckable(true);
    QToolButton* again = addButton("retry", tr("Start again"), [this] { onControl(Control::Retry); });
    QToolButton* pause = addButton("pause", tr("Pause"), [this] { onControl(Control::Pause); });
    const auto nameKeys = [this, again, pause] {
        const KeyMap keys = preferences().promptKeys();
        m_undoButton->setToolTip(plainTip(tr("Undo a move (%1). Hold it to rewind.").arg(keys.keyName(Control::Undo))));
        m_redoButton->setToolTip(plainTip(tr("Redo a move (%1)").arg(keys.keyName(Control::Redo))));
        m_hintButton->setToolTip(
            plainTip(tr("Hint (%1). The run is then not ranked.").arg(keys.keyName(Control::Hint))));
        again->setToolTip(plainTip(tr("Start again (%1)").arg(keys.keyName(Control::Retry))));
        pause->setToolTip(plainTip(tr("Pause (%1)").arg(keys.keyName(Control::Pause))));
    };
    connect(&preferences(), &Preferences::promptsChanged, this, nameKeys);
    nameKeys();
}

ChoiceCard* PlayPage::makePauseCard() {
    auto* card = new ChoiceCard(tr("Paused"), {});
    card->addChoice(primaryButton(tr("Resume"), "play"), [this] { setPaused(false); });
    QPushButton* again = pushButton(tr("Start again"), "retry");
    again->setObjectName("startAgain");
    card->addChoice(again, [this] { retry(); });
    card->addChoice(pushButton(tr("How to play"), "help"), [this] { emit helpRequested(); });
    card->addChoice(pushButton(tr("Leave the level"), "back"), [this] { emit left(); });
    return card;
}

ChoiceCard* PlayPage::makeLossCard() {
    auto* card = new ChoiceCard(tr("Game over"), {});
    card->addChoice(primaryButton(tr("Try again"), "retry"), [this] { retry(); });
    card->addChoice(pushButton(tr("Rewind, unranked"), "hint"), [this] { onControl(Control::Hint); });
    card->addChoice(pushButton(tr("Watch"), "eye"),
                    [this] { emit watchRequested(level(), scene()->replay(), m_avatar); });
    card->addChoice(pushButton(tr("Leave the level"), "back"), [this] { emit left(); });
    return card;
}

Status PlayPage::play(const Playlist& playlist) {
    if (const std::optional<Level> given = playlist.levels.value(playlist.first).level) {
        if (const Status ready = LevelLoader::canStart(*given); !ready)
            return ready;
    }
    stop();
    m_playlist = playlist;
    load(playlist.first);
    return {};
}

void PlayPage::load(int index) {
    m_index = index;
    m_phase = Phase::Loading;
    m_lostFocusWhileLoading = false;
    ticker().stop();
    hideCards();
    // From one level to the next, the last one stays up for the moment that a read usually takes, so nothing flashes.
    if (!isVisible())
        blankBoard();
    m_slowLoadTimer.start(longestSilentLoad);
    m_loader.load(m_playlist.levels.value(index), m_playlist.isPlayTest);
}

void PlayPage::blankBoard() {
    view().setDarkness(1);
    setTitle({}, {});
    setHudItems({});
    setPrompt({});
}

void PlayPage::skipUnplayable(const QString& cause) {
    // The level that the person chose is not replaced by another.
    if (m_index == m_playlist.first) {
        leaveWithError(cause);
        return;
    }
    playNext();
    emit errorOccurred(cause);
}

void PlayPage::leaveWithError(const QString& cause) {
    stop();
    emit left();
    emit errorOccurred(cause);
}

QString PlayPage::subtitleOf(const Level& level) const {
    if (m_playlist.isPlayTest) {
        const QString wayBack = tr("Play-test. %1 goes back to the editor.");
        if (!preferences().usesPad())
            return wayBack.arg(QStringLiteral("Esc"));
        // B does what Esc does, unless a control is bound to it.
        return preferences()->pad.controlOf(PadButton::B) ? tr("Play-test")
                                                          : wayBack.arg(preferences().padButtonName(PadButton::B));
    }
    if (const std::optional<Rival>& rival = m_playlist.levels.at(m_index).rival)
        return tr("Racing the ghost of %1").arg(rival->name);
    QStringList parts{captions::builtInText(level.description).simplified()};
    if (!m_playlist.packName.isEmpty())
        parts.prepend(
            tr("%1, %2 of %3")
                .arg(m_playlist.packName, captions::number(m_index + 1), captions::number(m_playlist.levels.size())));
    parts.removeAll(QString());
    return parts.join(" · ");
}

void PlayPage::requestBoard(const BoardToPlay& given) {
    blankBoard();
    // Later, since a level can be loaded before `play` has returned and this page has been visited.
    QTimer::singleShot(0, this, [this, given] {
        if (m_phase != Phase::Loading)
            return;
        stop();
        m_waitsForBoard = true;
        emit boardRequested(given);
    });
}

void PlayPage::showLoaded(const LoadedLevel& loaded) {
    m_slowLoadTimer.stop();
    const PackDetails& pack = m_playlist.details;
    const bool isLast = m_index + 1 == m_playlist.levels.size();
    const Level themed = themeOf(loaded.level).isEmpty() ? withTheme(loaded.level, pack.theme) : loaded.level;
    const QString subtitle = subtitleOf(loaded.level);
    const QString story = pack.texts.value(m_index).trimmed();
    const QString ending = isLast ? pack.ending.trimmed() : QString();
    const QString nextText = m_playlist.isPlayTest ? tr("Back to the editor") : isLast ? tr("Done") : tr("Next level");
    // A play-test and a rival's run are about the level's own tiles.
    const bool playsTiles = m_playlist.isPlayTest || m_playlist.levels.value(m_index).rival;
    if (const QJsonObject board = playsTiles ? QJsonObject() : formats::boardOf(loaded.level); !board.isEmpty()) {
        requestBoard({.board = board,
                      .level = themed,
                      .subtitle = subtitle,
                      .story = story,
                      .ending = ending,
                      .nextText = nextText});
        return;
    }
    const std::optional<Attempt>& saved = loaded.savedGame;
    m_avatar = m_library.currentProfile().avatar;
    showLevel(themed, m_avatar, subtitle);
    m_recorder.begin(loaded.level, loaded.levelId, m_playlist.isPlayTest, saved && saved->usedHint);
    const bool isPack = !m_playlist.packName.isEmpty();
    m_winCard->setNextText(nextText);
    m_winCard->setTitle(gameUi().winTitle != nullptr ? gameUi().winTitle()
                        : isPack && isLast           ? tr("The last level is cleared!")
                                                     : tr("Level cleared!"));
    m_winCard->setEnding(ending);
    m_pauseCard->setTitle(story.isEmpty() ? tr("Paused") : tr("Level %1").arg(m_index + 1));
    m_pauseCard->setText(story.isEmpty() && m_recorder.savesRuns()
                             ? tr("Your run is kept if you leave. Starting again ends it.")
                             : story);
    m_undoButton->setVisible(scene()->hasUndo());
    m_redoButton->setVisible(scene()->hasUndo());
    connect(scene(), &GameScene::hintChanged, this, &PlayPage::followHint, Qt::UniqueConnection);
    m_darkness = isPack && !isMotionReduced() ? 1 : 0;
    const bool startsPaused = !story.isEmpty() || (m_lostFocusWhileLoading && !hasFocus());
    begin(saved ? std::optional(saved->replay) : std::nullopt);
    pressEarlyKeys();
    if (startsPaused)
        setPaused(true);
    labelPauseChoices(*m_pauseCard, story.isEmpty() || saved.has_value());
}

void PlayPage::stop() {
    m_waitsForBoard = false;
    m_loader.cancel();
    m_slowLoadTimer.stop();
    m_earlyKeys.clear();
    if ((m_phase == Phase::Running || m_phase == Phase::Paused) && m_recorder.savesRuns()) {
        checkForEnd();
        if (m_savedTick > 0 && scene()->result().outcome == Outcome::Playing)
            m_recorder.saveNow();
        m_phase = Phase::Idle;
    }
    giveUp();
}

void PlayPage::giveUp() {
    const Phase phase = std::exchange(m_phase, Phase::Idle);
    ticker().stop();
    if ((phase == Phase::Running || phase == Phase::Paused) && !scene()->replay().inputs.isEmpty())
        m_recorder.record(*scene());
}

void PlayPage::hideCards() {
    setFocus();
    m_winOverlay->hide();
    m_pauseOverlay->hide();
    m_lossOverlay->hide();
}

void PlayPage::retry() {
    giveUp();
    begin({});
}

void PlayPage::begin(const std::optional<Replay>& saved) {
    if (saved)
        scene()->resume(*saved);
    else
        scene()->restart();
    m_savedTick = 0;
    m_recorder.beginAttempt();
    hideCards();
    m_phase = Phase::Running;
    showGhost();
    pressHeld();
    ticker().start();
    showFrame(0, 0);
}

void PlayPage::playNext() {
    if (m_index + 1 < m_playlist.levels.size())
        load(m_index + 1);
    else
        emit left();
}

void PlayPage::setPaused(bool paused) {
    if (m_phase != (paused ? Phase::Running : Phase::Paused))
        return;
    m_phase = paused ? Phase::Paused : Phase::Running;
    scene()->releaseAll();
    if (paused) {
        ticker().stop();
        labelPauseChoices(*m_pauseCard, true);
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
    if (m_phase != Phase::Running && m_phase != Phase::Paused)
        return;
    if (const std::optional<Rival>& rival = m_playlist.levels.at(m_index).rival) {
        m_ghostButton->hide();
        scene()->setGhost(rival->replay);
        return;
    }
    const std::optional<Replay>& best = m_recorder.bestRun();
    // The best run is read after the level starts, so the button stays in its place without one.
    m_ghostButton->show();
    m_ghostButton->setEnabled(best.has_value());
    m_ghostButton->setChecked(best && preferences()->racesGhost);
    scene()->setGhost(preferences()->racesGhost ? best : std::nullopt);
}

void PlayPage::checkForEnd() {
    const Game& game = gameOf(level());
    const RunResult result = scene()->result();
    const bool isUnderWay = m_phase == Phase::Running || m_phase == Phase::Paused;
    if (isUnderWay && (result.outcome != Outcome::Playing || result.tick >= game.maxReplayTicks())) {
        m_phase = result.won() ? Phase::Won : Phase::Died;
        m_ticksSinceEnd = 0;
        m_recorder.record(*scene());
        if (result.won()) {
            m_winCard->showWin(result.score, scene()->breakdown(), m_recorder.revision());
            showMedal();
            emit won(level(), scene()->replay());
        }
    }
    saveRun();
    const qreal seconds = 1.0 * m_ticksSinceEnd / game.traits.ticksPerSecond;
    if (seconds >= secondsToCard())
        showEnd();
    if (m_phase != Phase::Running && seconds >= secondsOfEffects)
        ticker().stop();
}

void PlayPage::saveRun() {
    if ((m_phase != Phase::Running && m_phase != Phase::Paused) || !m_recorder.savesRuns())
        return;
    const int tick = scene()->result().tick;
    if (tick == 0)
        m_recorder.dropSavedRun();
    else if (std::exchange(m_savedTick, tick) != tick || m_phase == Phase::Paused)
        m_recorder.saveSoon(scene()->replay(), scene()->usedHint());
}

qreal PlayPage::secondsToCard() const {
    return secondsOfCelebration + (m_playlist.packName.isEmpty() || isMotionReduced() ? 0 : secondsOfFade);
}

void PlayPage::showEnd() {
    const Game& game = gameOf(level());
    if (m_phase == Phase::Won && m_winOverlay->isHidden()) {
        showWin();
    } else if (m_phase == Phase::Died && hasLossCard() && m_lossOverlay->isHidden()) {
        m_lossCard->setText(scene()->prompt(preferences().promptKeys()) + '\n' +
                            game.rules->describe(scene()->result()));
        m_lossCard->setSprite(gameUi().lossCardSprite);
        m_lossOverlay->show();
        m_lossCard->setFocus();
    }
}

void PlayPage::showWin() {
    m_winOverlay->show();
    m_winCard->setFocus();
    emit soundRequested(Sound::Medal);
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
    QList<HudItem> hudItems = scene()->hudItems();
    if (const std::optional<RunResult>& par = m_recorder.par(); par && par->score > 0)
        hudItems.append({"medal-gold", tr("Par"), QString::number(par->score)});
    setHudItems(hudItems);

    const bool takesHistoryKeys = m_phase == Phase::Running || m_phase == Phase::Died;
    m_undoButton->setEnabled(takesHistoryKeys && scene()->canUndo());
    m_redoButton->setEnabled(takesHistoryKeys && scene()->canRedo());
    showPrompt();
}

void PlayPage::showPrompt() {
    if (m_phase == Phase::Died && !hasLossCard() && !scene()->isCatchingUp())
        setPrompt(lossPrompt(), art_colours::gold);
    else if (showsCard() && preferences().usesPad())
        setPrompt(tr("%1 chooses, and %2 goes back.")
                      .arg(preferences().padButtonName(PadButton::A), preferences().padButtonName(PadButton::B)));
    else
        setPrompt(m_phase == Phase::Running ? scene()->prompt(preferences().promptKeys()) : QString());
}

QString PlayPage::lossPrompt() const {
    const KeyMap keys = preferences().promptKeys();
    const QString cause = scene()->result().outcome == Outcome::Playing ? tr("The time is up.") : scene()->prompt(keys);
    if (!scene()->canUndo())
        return (keys.namesPad() ? tr("%1 %2 tries again.") : tr("%1 %2 or a click tries again."))
            .arg(cause, keys.keyName(Control::Use));
    return (keys.namesPad() ? tr("%1 %2 takes the move back. %3 starts again.")
                            : tr("%1 %2 takes the move back. %3 or a click starts again."))
        .arg(cause, keys.keyName(Control::Undo), keys.keyName(Control::Use));
}

void PlayPage::showEvent(QShowEvent* /*event*/) {
    if (m_phase == Phase::Won || m_phase == Phase::Died)
        showEnd();
}

void PlayPage::hideEvent(QHideEvent* /*event*/) {
    setPaused(true);
    ticker().stop();
}

} // namespace lc
