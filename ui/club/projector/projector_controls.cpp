#include "ui/club/projector/projector_controls.h"

#include "ui/club/club_captions.h"
#include "ui/club/club_widgets.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QAbstractItemView>
#include <QButtonGroup>
#include <QComboBox>
#include <QFormLayout>
#include <QPointer>
#include <QSpinBox>
#include <QStackedWidget>

namespace lc {
namespace {

enum ControlsPage { ExplanationPage, RoundPage, RacePage };

QFormLayout* formOn(QWidget* page) {
    auto* form = new QFormLayout(page);
    form->setContentsMargins({});
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

} // namespace

ProjectorControls::ProjectorControls(Presentation& presentation, QWidget* parent)
    : Panel(parent), m_presentation(presentation), m_views(new QButtonGroup(this)), m_level(new QComboBox),
      m_pages(new QStackedWidget), m_explanation(mutedLabel()), m_length(new QComboBox),
      m_startRound(primaryButton(tr("Start the round"), "play")),
      m_stopClock(pushButton(tr("Stop the clock"), "pause")), m_closeRound(pushButton(tr("Close the round"), "close")),
      m_mazeSize(new QSpinBox), m_openRace(primaryButton(tr("Open the race"), "people")),
      m_startRace(primaryButton(tr("Start the race"), "play")),
      m_stopRace(iconButton("pause", tr("Stop, and go back to the lobby"))),
      m_joinRace(pushButton(tr("Join the race"), "gamepad")),
      m_copyInvitation(
          copyButton(tr("Copy the invitation"),
                     [this] { return m_presentation.snapshot().race.value_or(club::RaceStatus()).url.toString(); })),
      m_closeRace(pushButton(tr("Close the race"), "close")), m_removeRacer(iconButton("ban", tr("Remove a runner…"))) {
    m_level->setObjectName("shownLevel");
    m_level->setAccessibleName(tr("Level"));
    m_level->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_level->setMaxVisibleItems(20);
    m_explanation->setAlignment(Qt::AlignTop);
    m_pages->addWidget(m_explanation);
    m_pages->addWidget(makeRoundPage());
    m_pages->addWidget(makeRacePage());

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 12, 12, 12);
    column->addLayout(makeViewButtons());
    column->addSpacing(4);
    column->addWidget(m_level);
    column->addWidget(m_pages, 1);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);

    connect(m_level, &QComboBox::activated, this, [this](int row) {
        const QString levelId = m_levelIds.value(row);
        const std::optional<club::Round>& round = m_presentation.snapshot().round;
        // The last round's result makes way for the next round's level.
        if (m_presentation.view() == Presentation::View::Round && round && round->levelId != levelId)
            m_presentation.host().closeRound(reportingErrors());
        m_presentation.chooseLevel(levelId);
    });
    connect(&presentation, &Presentation::changed, this, &ProjectorControls::refresh);
}

void ProjectorControls::addButton(QPushButton* button) {
    layout()->addWidget(button);
}

QLayout* ProjectorControls::makeViewButtons() {
    // In the order of Presentation::View.
    const QList<std::pair<QString, QString>> views{{"people", tr("Welcome")}, {"trophy", tr("Standings")},
                                                   {"star", tr("One level")}, {"play", tr("Round")},
                                                   {"ghost", tr("Ghosts")},   {"route", tr("Race")}};
    auto* grid = new QGridLayout;
    for (int place = 0; place < views.size(); ++place) {
        QPushButton* button = pushButton(views[place].second, views[place].first);
        button->setCheckable(true);
        m_views->addButton(button, place);
        grid->addWidget(button, place / 2, place % 2);
    }
    connect(m_views, &QButtonGroup::idToggled, this, [this](int place, bool isChosen) {
        if (const auto view = static_cast<Presentation::View>(place); isChosen && view != m_presentation.view())
            m_presentation.show(view);
    });
    return grid;
}

club::Host::Done ProjectorControls::reportingErrors() {
    return [alive = QPointer(this)](const Status& done) {
        if (alive && !done)
            emit alive->errorOccurred(done.message());
    };
}

QWidget* ProjectorControls::makeRoundPage() {
    m_length->setObjectName("roundLength");
    m_length->addItem(tr("%n second(s)", nullptr, 30), 30);
    for (const int minutes : {1, 2, 3, 5, 10, 15, 30})
        m_length->addItem(tr("%n minute(s)", nullptr, minutes), minutes * 60);
    auto* page = new QWidget;
    QFormLayout* form = formOn(page);
    addField(*form, tr("Time"), m_length);
    for (QPushButton* button : {m_startRound, m_stopClock, m_closeRound})
        form->addRow(button);

    connect(m_length, &QComboBox::activated, this,
            [this] { m_presentation.setRoundSeconds(m_length->currentData().toInt()); });
    connect(m_startRound, &QPushButton::clicked, this, [this] {
        m_presentation.host().startRound(m_levelIds.value(m_level->currentIndex()), m_presentation.roundSeconds(),
                                         reportingErrors());
    });
    connect(m_stopClock, &QPushButton::clicked, this, [this] { m_presentation.host().endRound(reportingErrors()); });
    connect(m_closeRound, &QPushButton::clicked, this, [this] { m_presentation.host().closeRound(reportingErrors()); });
    return page;
}

QWidget* ProjectorControls::makeRacePage() {
    m_mazeSize->setObjectName("clubMazeSize");
    m_mazeSize->setRange(maze::minSize, race::maxMazeSize);
    m_mazeSize->setValue(race::defaultMazeSize);
    auto* page = new QWidget;
    QFormLayout* form = formOn(page);
    form->addRow(m_openRace);
    addField(*form, tr("Maze size"), m_mazeSize);
    for (const auto& [wide, small] : {std::pair(m_startRace, m_stopRace), std::pair(m_joinRace, m_copyInvitation),
                                      std::pair(m_closeRace, m_removeRacer)}) {
        auto* row = new QHBoxLayout;
        row->addWidget(wide, 1);
        row->addWidget(small);
        form->addRow(row);
    }

    connect(m_openRace, &QPushButton::clicked, this, [this] { m_presentation.host().openRace(reportingErrors()); });
    connect(m_startRace, &QPushButton::clicked, this,
            [this] { m_presentation.host().startRace(m_mazeSize->value(), reportingErrors()); });
    connect(m_stopRace, &QToolButton::clicked, this, [this] { m_presentation.host().stopRace(reportingErrors()); });
    connect(m_closeRace, &QPushButton::clicked, this, [this] { m_presentation.host().closeRace(reportingErrors()); });
    connect(m_removeRacer, &QToolButton::clicked, this, &ProjectorControls::askToRemoveRacer);
    connect(m_joinRace, &QPushButton::clicked, this, [this] {
        const std::optional<club::RaceStatus> status = m_presentation.snapshot().race;
        if (!status)
            return;
        // A runner's lobby has no Start, and going back to this one leaves the race.
        if (status->phase == race::Phase::Lobby)
            m_presentation.host().startRace(m_mazeSize->value(), reportingErrors());
        emit raceJoinRequested(status->url.toString());
    });
    return page;
}

void ProjectorControls::askToRemoveRacer() {
    const QList<race::Player> players = m_presentation.snapshot().race.value_or(club::RaceStatus()).players;
    if (players.isEmpty())
        return;
    QStringList names;
    for (const race::Player& player : players)
        names.append(player.name);
    askToChoose(this, tr("Remove a Runner"),
                tr("Who leaves the race? Lock the room too, or they can join again. To keep a guest out, remove them "
                   "under Guests."),
                names, tr("Remove"), [this, players](qsizetype place) {
                    m_presentation.host().removeRacer(players.at(place).id, reportingErrors());
                });
}

void ProjectorControls::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ProjectorControls::refresh() {
    using View = Presentation::View;
    if (!isVisible())
        return;
    const club::Snapshot& club = m_presentation.snapshot();
    const View view = m_presentation.view();
    const bool isTiming = m_presentation.isRoundRunning();
    m_views->button(static_cast<int>(view))->setChecked(true);
    m_pages->setCurrentIndex(view == View::Round ? RoundPage : view == View::Race ? RacePage : ExplanationPage);
    m_explanation->setText(
        view == View::Welcome
            ? tr("Guests scan the QR code or type the address, and appear here. They can play at once.")
        : view == View::Pack
            ? tr("Each level gives 100 points to its best guest, and at least 50 to everyone who wins it.")
        : view == View::Level ? tr("Each guest’s best win of one level.")
                              : tr("The eight best runs of a level play together, again and again."));
    refreshLevels();
    m_level->setEnabled(view == View::Level || view == View::Ghosts || (view == View::Round && !isTiming));

    if (!m_length->view()->isVisible())
        m_length->setCurrentIndex(m_length->findData(m_presentation.roundSeconds()));
    m_length->setEnabled(!isTiming);
    m_startRound->setEnabled(!isTiming);
    m_stopClock->setEnabled(isTiming);
    m_closeRound->setEnabled(club.round.has_value() && !isTiming);

    const bool isInLobby = club.race && club.race->phase == race::Phase::Lobby;
    m_openRace->setEnabled(!club.race);
    m_mazeSize->setEnabled(!club.race || isInLobby);
    m_startRace->setEnabled(isInLobby && !club.race->players.isEmpty());
    m_stopRace->setEnabled(club.race.has_value() && !isInLobby);
    m_removeRacer->setEnabled(club.race && !club.race->players.isEmpty());
    m_joinRace->setText(isInLobby ? tr("Start and join") : tr("Join the race"));
    m_joinRace->setEnabled(m_startRace->isEnabled() || m_stopRace->isEnabled());
    for (QWidget* control : QList<QWidget*>{m_copyInvitation, m_closeRace})
        control->setEnabled(club.race.has_value());
}

void ProjectorControls::refreshLevels() {
    // An open list is the host's until they have chosen.
    if (m_level->view()->isVisible())
        return;
    const club::Snapshot& club = m_presentation.snapshot();
    if (!std::ranges::equal(m_levelIds, club.levels, {}, {}, &club::LevelStatus::id)) {
        m_levelIds.clear();
        m_level->clear();
        for (qsizetype place = 0; place < club.levels.size(); ++place) {
            m_levelIds.append(club.levels[place].id);
            m_level->addItem(captions::numberedLevel(club, place));
        }
    }
    if (const club::LevelStatus* level = m_presentation.level())
        m_level->setCurrentIndex(static_cast<int>(m_levelIds.indexOf(level->id)));
}

} // namespace lc
