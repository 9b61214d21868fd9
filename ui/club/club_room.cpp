#include "ui/club/club_room.h"

#include "ui/club/club_widgets.h"
#include "ui/club/guests_tab.h"
#include "ui/club/hand_ins_tab.h"
#include "ui/club/levels_tab.h"
#include "ui/club/network_bar.h"
#include "ui/club/projector/projector.h"
#include "ui/club/projector/projector_controls.h"
#include "ui/club/projector/projector_window.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QFileInfo>
#include <QPointer>
#include <QStackedWidget>
#include <QTabWidget>

namespace lc {

ClubRoom::ClubRoom(club::Host& host, const GameUiList& games, Banner& banner, QWidget* parent)
    : QWidget(parent), m_host(host), m_banner(banner), m_presentation(host), m_name(new ElidedLabel),
      m_facts(new ElidedLabel), m_lock(pushButton({}, "lock")), m_tabs(new QTabWidget), m_stage(new QStackedWidget),
      m_projector(new Projector(m_presentation, games)) {
    auto* guests = new GuestsTab(host, banner);
    auto* levels = new LevelsTab(host);
    auto* handIns = new HandInsTab(host, banner);
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(makeProjectorTab(), icon("club"), tr("Projector"));
    m_tabs->addTab(guests, icon("people"), tr("Guests"));
    m_tabs->addTab(levels, icon("heat"), tr("Levels"));
    m_tabs->addTab(handIns, icon("edit"), tr("Hand-ins"));
    setFocusProxy(m_tabs);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12, 16, 14);
    column->setSpacing(8);
    column->addLayout(makeHeader());
    column->addWidget(new NetworkBar(host, banner));
    column->addWidget(m_tabs, 1);

    new ClubWatcher(host, this, [this] { refresh(); });
    connect(m_projector, &Projector::soundRequested, this, &ClubRoom::soundRequested);
    connect(guests, &GuestsTab::watchRequested, this, &ClubRoom::watchRun);
    connect(levels, &LevelsTab::watchRequested, this, &ClubRoom::watchRun);
    connect(handIns, &HandInsTab::tryRequested, this, &ClubRoom::tryRequested);
    connect(handIns, &HandInsTab::watchRequested, this, [this](const club::HandIn& handIn) {
        const club::Guest* maker = m_host.snapshot().findGuest(handIn.guestId);
        emit watchRequested(
            {handIn.level, {}, handIn.proof, handIn.nickname, maker != nullptr ? maker->hero : QString()});
    });
}

ClubRoom::~ClubRoom() {
    // They use the presentation, which would otherwise go first.
    delete m_projectorWindow;
    delete m_tabs;
}

QLayout* ClubRoom::makeHeader() {
    m_name->setFont(scaledFont(font(), 1.5, true));
    m_facts->setObjectName("clubFacts");
    m_facts->setForegroundRole(QPalette::PlaceholderText);
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(m_name);
    words->addWidget(m_facts);

    // As wide as its longer text, so that pressing it moves nothing.
    for (const QString& text : {tr("Unlock the room"), tr("Lock the room")}) {
        m_lock->setText(text);
        m_lock->setMinimumWidth(std::max(m_lock->minimumWidth(), m_lock->sizeHint().width()));
    }
    m_lock->setToolTip(tr("Nobody new can join a locked room. Those who have joined can come back."));
    QToolButton* browse = iconButton("link", tr("Join in this computer’s browser"));
    QPushButton* exportResults = pushButton(tr("Export CSV…"), "download");
    QPushButton* end = pushButton(tr("End the club"), "close");
    auto* row = new QHBoxLayout;
    row->addLayout(words, 1);
    row->addWidget(copyButton(tr("Copy the address"), [this] { return m_host.snapshot().urls.value(0).toString(); }));
    for (QWidget* button : QList<QWidget*>{browse, m_lock, exportResults, end})
        row->addWidget(button);

    connect(browse, &QToolButton::clicked, this, [this] {
        if (const QUrl url = m_host.snapshot().urls.value(0); !QDesktopServices::openUrl(url))
            m_banner.say(Banner::Note, tr("No browser could be started. Open %1 in one.").arg(url.toString()));
    });
    connect(m_lock, &QPushButton::clicked, this,
            [this] { m_host.setLocked(!m_host.snapshot().isLocked, reportTo(m_banner)); });
    connect(exportResults, &QPushButton::clicked, this, &ClubRoom::askToExport);
    connect(end, &QPushButton::clicked, this, &ClubRoom::endRequested);
    return row;
}

QWidget* ClubRoom::makeProjectorTab() {
    auto* elsewhere = new EmptyState("trophy", tr("The projector has a window of its own"),
                                     tr("The controls here still work, and the other tabs are for your eyes only."));
    connect(elsewhere->addButton(tr("Bring it back"), "back"), &QPushButton::clicked, this,
            &ClubRoom::closeProjectorWindow);
    m_stage->addWidget(m_projector);
    m_stage->addWidget(elsewhere);
    auto* controls = new ProjectorControls(m_presentation);
    QPushButton* fullScreen = pushButton(tr("Full screen"), "zoom-fit");
    fullScreen->setObjectName("fullScreen");
    fullScreen->setToolTip(tr("On the other screen, if this computer has two."));
    controls->addButton(fullScreen);
    connect(fullScreen, &QPushButton::clicked, this, &ClubRoom::openProjectorWindow);
    connectControls(*controls);

    auto* tab = new QWidget;
    auto* row = new QHBoxLayout(tab);
    row->setContentsMargins(0, 8, 0, 0);
    row->addWidget(m_stage, 1);
    row->addWidget(controls);
    return tab;
}

void ClubRoom::connectControls(const ProjectorControls& controls) {
    connect(&controls, &ProjectorControls::raceJoinRequested, this, &ClubRoom::raceJoinRequested);
    connect(&controls, &ProjectorControls::errorOccurred, this,
            [this](const QString& message) { m_banner.say(Banner::Warning, message); });
}

void ClubRoom::openProjectorWindow() {
    if (m_projectorWindow == nullptr) {
        m_projectorWindow = new ProjectorWindow(m_presentation, this);
        connectControls(m_projectorWindow->controls());
        connect(m_projectorWindow, &ProjectorWindow::closed, this, [this] {
            m_stage->insertWidget(0, m_projector);
            m_stage->setCurrentWidget(m_projector);
        });
    }
    m_stage->removeWidget(m_projector);
    m_projectorWindow->present(*m_projector);
}

void ClubRoom::closeProjectorWindow() {
    if (m_projectorWindow != nullptr && m_projectorWindow->isVisible())
        m_projectorWindow->close();
}

void ClubRoom::refresh() {
    const club::Snapshot& club = m_host.snapshot();
    const auto present =
        std::ranges::count_if(club.guests, [](const auto& one) { return one.isPresent && !one.isRemoved; });
    const auto waiting = std::ranges::count(club.handIns, club::HandInStatus::Waiting, &club::HandIn::status);
    m_name->setText(club.name);
    m_facts->setText(
        QStringList{club.urls.value(0).toString(), tr("%Ln guest(s) here", nullptr, static_cast<int>(present))}.join(
            " · "));
    if (const QString text = club.isLocked ? tr("Unlock the room") : tr("Lock the room"); m_lock->text() != text) {
        m_lock->setText(text);
        m_lock->setIcon(icon(club.isLocked ? "unlock" : "lock"));
    }
    // The last tab, so that its width moves no other.
    const int last = m_tabs->count() - 1;
    if (const QString text = waiting > 0 ? tr("Hand-ins (%1)").arg(waiting) : tr("Hand-ins");
        m_tabs->tabText(last) != text)
        m_tabs->setTabText(last, text);
}

void ClubRoom::watchRun(qint64 runId) {
    m_host.fetchReplays({runId}, [this, alive = QPointer(this)](const Result<QList<ClubRun>>& runs) {
        if (!alive || !isVisible())
            return;
        const ClubRun run = runs.valueOr({}).value(0);
        if (const club::LevelStatus* level = m_host.snapshot().findLevel(run.levelId))
            emit watchRequested({level->level, level->maze, run.replay, run.nickname, run.hero});
        else
            m_banner.say(Banner::Warning, runs ? tr("That run has been deleted.") : runs.message());
    });
}

void ClubRoom::askToExport() {
    const QString name = m_host.snapshot().name + ' ' + QDate::currentDate().toString(Qt::ISODate);
    FileChooser::of(*this).askToSave(
        tr("Export the Results"), {tr("Spreadsheets"), {"csv"}}, name, [alive = QPointer(this)](const QString& path) {
            if (alive)
                alive->m_host.saveCsv(
                    path, reportTo(alive->m_banner, tr("The results are in “%1”.").arg(QFileInfo(path).fileName())));
        });
}

} // namespace lc
