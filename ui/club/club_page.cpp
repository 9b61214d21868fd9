#include "ui/club/club_page.h"

#include "core/formats/json/board_levels.h"
#include "core/formats/reading.h"
#include "ui/club/club_widgets.h"
#include "ui/club/pack_chooser.h"
#include "ui/library/common/captions.h"
#include "ui/pictures/sprite_artwork.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/labels.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

namespace lc {
namespace {

Result<Pack> loadClubPack(const StoredPack& stored, LibraryStore& store) {
    Pack pack{.name = stored.name, .details = stored.details};
    for (const QString& id : stored.levelIds) {
        const Result<StoredLevel> level = store.levels().load(id);
        if (!level)
            return level.error();
        pack.levels.append(level->level);
    }
    return formats::withBoardsListed(pack);
}

Result<Pack> readClubPack(const QString& path) {
    const Result<ReadContents> contents = readFile(path);
    const QFileInfo file(path);
    if (!contents)
        return Error{ClubPage::tr("%1: %2").arg(file.fileName(), contents.message())};
    if (contents->levels.isEmpty())
        return Error{ClubPage::tr("“%1” holds no levels.").arg(file.fileName())};
    Pack pack = contents->pack();
    if (pack.name.trimmed().isEmpty())
        pack.name = file.completeBaseName();
    return pack;
}

} // namespace

ClubPage::ClubPage(const GameUiList& games, Library& library, Banner& banner, QWidget* parent)
    : QStackedWidget(parent), m_games(games), m_library(library), m_banner(banner) {}

ClubPage::~ClubPage() {
    // It uses the host, which would otherwise go first.
    delete m_room;
    m_host.reset();
}

club::Host& ClubPage::host() {
    if (!m_host) {
        m_host = std::make_unique<club::Host>(
            club::HostOptions{.libraryFolder = QFileInfo(m_library.filePath()).path(), .artwork = &artwork()});
        connect(m_host.get(), &club::Host::changed, this, &ClubPage::followClub);
    }
    return *m_host;
}

void ClubPage::showEvent(QShowEvent* /*event*/) {
    if (m_chooser == nullptr) {
        addWidget(m_chooser = new PackChooser(m_library));
        connect(m_chooser, &PackChooser::packChosen, this, &ClubPage::hostPack);
        connect(m_chooser, &PackChooser::fileRequested, this, &ClubPage::askForFile);
        connect(m_chooser, &PackChooser::deleteRequested, this, &ClubPage::askToDelete);
        connect(m_chooser, &PackChooser::resumeRequested, this, [this](const ClubEntry& club) {
            if (!m_isStarting)
                resume(club.id);
        });
        connect(m_chooser, &PackChooser::errorOccurred, this,
                [this](const QString& message) { m_banner.say(Banner::Warning, message); });
        setFocusProxy(currentWidget());
    }
    if (!isRunning())
        listClubs();
}

void ClubPage::listClubs() {
    host().listClubs([this](const Result<QList<ClubEntry>>& clubs) {
        if (clubs && m_chooser != nullptr)
            m_chooser->setClubs(*clubs);
        else if (!clubs && isVisible())
            m_banner.say(Banner::Warning, clubs.message());
    });
}

void ClubPage::hostPack(const StoredPack& pack) {
    if (m_isStarting)
        return;
    if (isRunning()) {
        askToEnd(tr("End the club that is running, and host “%1”?").arg(pack.name), tr("End and Host"),
                 [this, pack] { host().stop([this, pack](const Status& /*stopped*/) { hostPack(pack); }); });
        return;
    }
    m_isStarting = true;
    m_library.read(this, std::bind_front(loadClubPack, pack), [this](const Result<Pack>& read) { hostLevels(read); });
}

void ClubPage::askForFile() {
    FileChooser::of(*this).askToOpen(tr("Host a Club with a File"), [this](const QStringList& paths) {
        if (isRunning() || std::exchange(m_isStarting, true))
            return;
        m_readingFile.start([path = paths.value(0)](const Cancellation& /*stop*/) { return readClubPack(path); },
                            [this](const Result<Pack>& read) { hostLevels(read); });
    });
}

void ClubPage::hostLevels(const Result<Pack>& pack) {
    if (!pack)
        return finishStarting(pack.error());
    host().findClub(*pack, [this, levels = *pack](const Result<qint64>& found) {
        host().listClubs([this, levels, id = found.valueOr(0)](const Result<QList<ClubEntry>>& listed) {
            const QList<ClubEntry> clubs = listed.valueOr({});
            const auto earlier = std::ranges::find(clubs, id, &ClubEntry::id);
            if (earlier != clubs.end() && earlier->guests > 0)
                offerToResume(levels, *earlier);
            // One that nobody joined is used again, so that trying things out leaves no list of empty clubs.
            else if (earlier != clubs.end() && earlier->name == levels.name)
                resume(id);
            else
                start(levels);
        });
    });
}

void ClubPage::offerToResume(const Pack& pack, const ClubEntry& earlier) {
    m_isStarting = false;
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, QCoreApplication::applicationName(), {}, QMessageBox::Cancel, window());
    box->setTextFormat(Qt::PlainText);
    box->setText(
        breakable(tr("You have hosted “%1” before.").arg(earlier.name)) + "\n\n" +
        tr("That club has %Ln guest(s), and was last used %1. Resume it with its code and boards, or start a new "
           "one beside it?",
           nullptr, earlier.guests)
            .arg(QLocale().toString(earlier.usedAt.toLocalTime(), QLocale::ShortFormat)));
    box->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* goOn = box->addButton(tr("Resume"), QMessageBox::AcceptRole);
    box->setDefaultButton(goOn);
    connect(goOn, &QPushButton::clicked, this, [this, id = earlier.id] { resume(id); });
    connect(box->addButton(tr("New Club"), QMessageBox::AcceptRole), &QPushButton::clicked, this,
            [this, pack] { start(pack); });
    box->open();
}

void ClubPage::start(const Pack& pack) {
    m_isStarting = true;
    host().start(pack, {}, [this](const Status& started) { finishStarting(started); });
}

void ClubPage::resume(qint64 clubId) {
    m_isStarting = true;
    host().resume(clubId, {}, [this](const Status& started) { finishStarting(started); });
}

void ClubPage::finishStarting(const Status& started) {
    m_isStarting = false;
    if (!started)
        m_banner.say(Banner::Warning, tr("The club could not start. %1").arg(started.message()));
}

void ClubPage::followClub() {
    const club::Snapshot& club = m_host->snapshot();
    if (const QString before = std::exchange(m_storageProblem, club.storageProblem); before != m_storageProblem) {
        const QString notice =
            tr("The club’s results cannot be stored. %1 Guests keep their runs and send them again.");
        if (!m_storageProblem.isEmpty())
            m_banner.say(Banner::Bad, notice.arg(m_storageProblem));
        else if (m_banner.text() == notice.arg(before))
            m_banner.dismiss();
    }
    if (std::exchange(m_portWarning, club.portWarning) != club.portWarning && !m_portWarning.isEmpty())
        m_banner.say(Banner::Warning, m_portWarning);
    if (std::exchange(m_clubId, club.clubId) == club.clubId)
        return;
    delete std::exchange(m_room, nullptr);
    if (isRunning()) {
        addWidget(m_room = new ClubRoom(*m_host, m_games, m_banner));
        setCurrentWidget(m_room);
        connect(m_room, &ClubRoom::watchRequested, this, &ClubPage::watchRequested);
        connect(m_room, &ClubRoom::tryRequested, this, &ClubPage::tryRequested);
        connect(m_room, &ClubRoom::raceJoinRequested, this, &ClubPage::raceJoinRequested);
        connect(m_room, &ClubRoom::soundRequested, this, &ClubPage::soundRequested);
        connect(m_room, &ClubRoom::endRequested, this, [this] {
            if (m_host->snapshot().guests.isEmpty())
                end();
            else
                askToEnd(tr("End the club?"), tr("End the Club"), [this] { end(); });
        });
    } else {
        listClubs();
    }
    setFocusProxy(currentWidget());
    if (isVisible())
        setFocus();
    emit runningChanged(isRunning());
}

void ClubPage::askToEnd(const QString& question, const QString& yes, const std::function<void()>& then) {
    askToConfirm(
        this, question,
        tr("That ends the room for everyone in it. Its guests, results and levels are kept, and you can resume "
           "it under Earlier clubs."),
        yes, then);
}

bool ClubPage::asksBeforeQuitting(const std::function<void()>& goOn) {
    if (isRunning())
        askToEnd(tr("Quit, and end the club?"), tr("Quit"), goOn);
    return isRunning();
}

void ClubPage::end() {
    if (m_room != nullptr)
        m_room->closeProjectorWindow();
    if (isRunning())
        m_host->stop(reportTo(m_banner));
}

void ClubPage::askToDelete(const ClubEntry& club) {
    askToConfirm(this, tr("Delete the club “%1”?").arg(club.name),
                 tr("Its guests and their runs are erased, which cannot be undone. Levels that were handed in stay in "
                    "your library."),
                 tr("Delete"), [this, id = club.id] {
                     host().deleteClub(id, reportTo(m_banner));
                     listClubs();
                 });
}

} // namespace lc
