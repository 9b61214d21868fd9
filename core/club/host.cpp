#include "core/club/host.h"

#include "core/club/club_strings.h"
#include "core/club/names.h"
#include "core/club/networks.h"
#include "core/club/session.h"
#include "core/files/file_lock.h"
#include "core/files/saving.h"
#include "core/formats/web/club_page.h"
#include "core/library/library_store.h"

#include <QElapsedTimer>
#include <QPointer>

namespace lc::club {

struct Host::Private {
    Private(Host& owner, HostOptions given) : host(owner), options(std::move(given)) {
        showTimer.setSingleShot(true);
        showTimer.setTimerType(Qt::PreciseTimer);
        QObject::connect(&showTimer, &QTimer::timeout, &host, [this] { show(); });
    }

    /// Runs `work` on the club's thread, and gives its value to `done` on the host's.
    template <typename Value, typename Work>
    void post(const std::function<void(const Value&)>& done, Work work) {
        // It stays on this thread, so that what it holds is never destroyed on the other.
        const quint64 id = ++lastCall;
        const auto value = std::make_shared<std::optional<Value>>();
        callbacks.insert(id, [done, value] {
            if (done && *value)
                done(**value);
        });
        thread.post([this, id, value, work] {
            value->emplace(work());
            onOwnThread([this, id] {
                const std::function<void()> call = callbacks.take(id);
                const QPointer<Host> isAlive(&host);
                show();
                if (isAlive)
                    call();
            });
        });
    }
    template <typename Value, typename Work>
    void withLibrary(const std::function<void(const Value&)>& done, Work work) {
        post(done, [this, work]() -> Value {
            if (const Status opened = openLibrary(); !opened)
                return opened.error();
            return work(library->clubs());
        });
    }
    template <typename Value, typename Work>
    void withSession(const std::function<void(const Value&)>& done, Work work) {
        post(done, [this, work]() -> Value {
            if (!session)
                return Error{ClubStrings::tr("No club is being hosted.")};
            return work(*session);
        });
    }
    void onOwnThread(std::function<void()> call) {
        QMetaObject::invokeMethod(&host, std::move(call), Qt::QueuedConnection);
    }

    void show();
    // On the club's thread.
    void offer(const Snapshot& snapshot);
    Status openLibrary();
    Result<std::unique_ptr<FileLock>> lockClub(qint64 clubId) const;
    Status openClub(qint64 clubId, const ListenAddress& listening);
    void closeClub();

    Host& host;
    const HostOptions options;
    QHash<quint64, std::function<void()>> callbacks;
    quint64 lastCall = 0;
    QTimer showTimer;
    QElapsedTimer sinceShown;

    Latest<Snapshot> offered;
    std::atomic_bool isOfferNew = false;
    Cancellation cancellation;

    /// Only the club's thread uses these.
    std::unique_ptr<LibraryStore> library;
    std::unique_ptr<FileLock> clubLock;
    std::unique_ptr<Session> session;

    WorkerThread thread{"club"};
};

void Host::Private::offer(const Snapshot& snapshot) {
    offered.set(snapshot);
    if (isOfferNew.exchange(true))
        return;
    onOwnThread([this] {
        constexpr qint64 leastMsBetween = 40;
        const qint64 passed = sinceShown.isValid() ? sinceShown.elapsed() : leastMsBetween;
        showTimer.start(static_cast<int>(std::max<qint64>(0, leastMsBetween - passed)));
    });
}

void Host::Private::show() {
    if (!isOfferNew.exchange(false))
        return;
    sinceShown.start();
    host.m_snapshot = *offered.get();
    emit host.changed();
}

Status Host::Private::openLibrary() {
    // Guests send a run again, so a locked library need not keep the host's own actions waiting for long.
    if (!library)
        library = std::make_unique<LibraryStore>(LockPolicy{.timeout = std::chrono::seconds(3)});
    return library->isOpen() ? Status() : library->open(options.libraryFolder);
}

Result<std::unique_ptr<FileLock>> Host::Private::lockClub(qint64 clubId) const {
    auto lock = std::make_unique<FileLock>(Clubs::lockPath(options.libraryFolder, clubId));
    if ((session && session->clubId() == clubId) || lock->tryLock() == FileLock::Outcome::HeldByAnother)
        return Error{ClubStrings::tr("This club is being hosted already. Stop it there first.")};
    return lock;
}

Status Host::Private::openClub(qint64 clubId, const ListenAddress& listening) {
    if (session)
        return Error{ClubStrings::tr("Stop the club that is being hosted first.")};
    Result<std::unique_ptr<FileLock>> lock = lockClub(clubId);
    if (!lock)
        return lock.error();
    const Result<Room> room = Room::load(library->clubs(), clubId);
    if (!room)
        return room.error();
    const Session::Listeners listeners{
        .onSnapshot = [this](const Snapshot& snapshot) { offer(snapshot); },
        .onRace =
            [this](const race::RoomState& state) { onOwnThread([this, state] { emit host.raceChanged(state); }); }};
    auto opened = std::make_unique<Session>(library->clubs(), *room, options.limits,
                                            formats::clubPage(*options.artwork), listeners);
    if (const Status listened = opened->listen(listening); !listened)
        return listened;
    clubLock = std::move(*lock);
    session = std::move(opened);
    return {};
}

void Host::Private::closeClub() {
    if (!session)
        return;
    session.reset();
    clubLock.reset();
    offer({});
}

Host::Host(HostOptions options, QObject* parent)
    : QObject(parent), m_private(std::make_unique<Private>(*this, std::move(options))) {}

Host::~Host() {
    m_private->cancellation.cancel();
    m_private->thread.run([this] {
        m_private->closeClub();
        m_private->library.reset();
    });
}

void Host::listNetworks(const Answer<QList<Network>>& done) {
    m_private->post(done, [] { return networks(); });
}

void Host::listClubs(const Answer<QList<ClubEntry>>& done) {
    m_private->withLibrary(done, [](const Clubs& clubs) { return clubs.list(); });
}

void Host::findClub(const Pack& pack, const Answer<qint64>& done) {
    m_private->withLibrary(done, [this, pack](const Clubs& clubs) {
        const Result<qint64> found = clubs.find(fingerprintOf(pack));
        return found.valueOr(0) != 0 && !m_private->lockClub(*found) ? Result<qint64>(0) : found;
    });
}

void Host::deleteClub(qint64 clubId, const Done& done) {
    m_private->withLibrary(done, [this, clubId](Clubs clubs) {
        const Result<std::unique_ptr<FileLock>> lock = m_private->lockClub(clubId);
        return lock ? clubs.erase(clubId) : lock.status();
    });
}

void Host::start(const Pack& pack, const ListenAddress& listening, const Done& done) {
    m_private->withLibrary(done, [this, pack, listening](Clubs clubs) {
        const Result<Pack> checked = hostablePack(pack, m_private->options.limits, m_private->cancellation);
        const Result<qint64> added =
            checked ? clubs.add(*checked, fingerprintOf(pack), newRoomCode()) : checked.error();
        if (!added)
            return added.status();
        Status opened = m_private->openClub(*added, listening);
        // Nobody has seen it, and it would hide an earlier club of the same pack.
        if (!opened)
            std::ignore = clubs.erase(*added);
        return opened;
    });
}

void Host::resume(qint64 clubId, const ListenAddress& listening, const Done& done) {
    m_private->withLibrary(done,
                           [this, clubId, listening](const Clubs&) { return m_private->openClub(clubId, listening); });
}

void Host::listenOn(const ListenAddress& listening, const Done& done) {
    m_private->withSession(done, [listening](Session& session) { return session.listen(listening); });
}

void Host::stop(const Done& done) {
    m_private->post(done, [this] {
        m_private->closeClub();
        return Status();
    });
}

void Host::refresh(const Done& done) {
    m_private->post(done, [] { return Status(); });
}

void Host::fetchRuns(const QString& levelId, qint64 guestId, const Answer<QList<ClubRun>>& done) {
    constexpr int most = 500;
    m_private->withSession(done, [levelId, guestId](const Session& session) {
        return session.clubs().latestRuns(session.clubId(), levelId, guestId, most);
    });
}

void Host::fetchReplays(const QList<qint64>& runIds, const Answer<QList<ClubRun>>& done) {
    m_private->withSession(
        done, [runIds](const Session& session) { return session.clubs().withReplays(session.clubId(), runIds); });
}

void Host::fetchTally(const QString& levelId, const Answer<AttemptTally>& done) {
    m_private->withSession(
        done, [levelId](const Session& session) { return session.clubs().tally(session.clubId(), levelId); });
}

void Host::fetchCsv(const Answer<QByteArray>& done) {
    m_private->withSession(done, [](const Session& session) { return session.csv(); });
}

void Host::saveCsv(const QString& path, const Done& done) {
    m_private->withSession(done, [path](const Session& session) { return saveBytes(path, session.csv()); });
}

void Host::startRound(const QString& levelId, int seconds, const Done& done) {
    m_private->withSession(done, [levelId, seconds](Session& session) { return session.startRound(levelId, seconds); });
}

void Host::endRound(const Done& done) {
    m_private->withSession(done, [](Session& session) { return session.endRound(); });
}

void Host::closeRound(const Done& done) {
    m_private->withSession(done, [](Session& session) { return session.closeRound(); });
}

void Host::openRace(const Done& done) {
    m_private->withSession(done, [](Session& session) { return session.openRace(); });
}

void Host::startRace(int mazeSize, const Done& done) {
    m_private->withSession(done, [mazeSize](Session& session) { return session.startRace(mazeSize); });
}

void Host::stopRace(const Done& done) {
    m_private->withSession(done, [](Session& session) { return session.stopRace(); });
}

void Host::closeRace(const Done& done) {
    m_private->withSession(done, [](Session& session) { return session.closeRace(); });
}

void Host::removeRacer(int playerId, const Done& done) {
    m_private->withSession(done, [playerId](Session& session) { return session.removeRacer(playerId); });
}

void Host::setLocked(bool locked, const Done& done) {
    m_private->withSession(done, [locked](Session& session) { return session.setLocked(locked); });
}

void Host::renameGuest(qint64 guestId, const QString& nickname, const Done& done) {
    m_private->withSession(done,
                           [guestId, nickname](Session& session) { return session.renameGuest(guestId, nickname); });
}

void Host::mergeGuests(qint64 oneId, qint64 otherId, const Done& done) {
    m_private->withSession(done, [oneId, otherId](Session& session) { return session.mergeGuests(oneId, otherId); });
}

void Host::removeGuest(qint64 guestId, const Done& done) {
    m_private->withSession(done, [guestId](Session& session) { return session.removeGuest(guestId); });
}

void Host::deleteGuest(qint64 guestId, const Done& done) {
    m_private->withSession(done, [guestId](Session& session) { return session.deleteGuest(guestId); });
}

void Host::acceptHandIn(qint64 handInId, const Done& done) {
    m_private->withSession(done, [handInId](Session& session) { return session.acceptHandIn(handInId); });
}

void Host::declineHandIn(qint64 handInId, const Done& done) {
    m_private->withSession(done, [handInId](Session& session) { return session.declineHandIn(handInId); });
}

} // namespace lc::club
