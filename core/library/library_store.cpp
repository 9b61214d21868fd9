#include "core/library/library_store.h"

#include "core/library/backup.h"
#include "core/library/clubs.h"
#include "core/library/schema.h"
#include "core/library/seeding.h"
#include "core/library/settings_import.h"

#include <QDir>
#include <QTemporaryDir>

namespace lc {
namespace {

Status connectToLibrary(Database& database, const QString& path, const LockPolicy& lockPolicy) {
    const Status connected = database.connect(path, lockPolicy);
    return connected ? migrate(database) : connected;
}

} // namespace

LibraryStore::LibraryStore(LockPolicy lockPolicy)
    : m_lockPolicy(std::move(lockPolicy)), m_database(std::make_unique<Database>()), m_profiles(*m_database),
      m_levels(*m_database, m_profiles), m_revisions(*m_database), m_runs(*m_database, m_profiles),
      m_rankings(*m_database, m_profiles), m_packs(*m_database), m_accountLinks(*m_database),
      m_links(*m_database, m_profiles), m_outboxStore(*m_database), m_savedGames(*m_database, m_profiles),
      m_endlessTimes(*m_database, m_profiles), m_badges(*m_database) {
    m_database->onCommit = [this] { m_hasChanged = true; };
}

LibraryStore::~LibraryStore() = default;

QString LibraryStore::filePathIn(const QString& folder) {
    return QDir(folder).absoluteFilePath("library.sqlite");
}

Status LibraryStore::open(const QString& folder) {
    m_filePath = filePathIn(folder);
    if (!QDir().mkpath(folder))
        return Error{tr("The library’s folder “%1” cannot be made.").arg(QDir::toNativeSeparators(folder))};
    Status opened = openPath(m_filePath);
    // After a failure the records stay where they are, for the next start.
    if (opened)
        std::ignore = importEndlessRecords(*m_database, QDir(folder).filePath("settings.ini"));
    return opened;
}

Status LibraryStore::openInMemory() {
    return openPath({});
}

bool LibraryStore::isOpen() const {
    return m_database->isConnected();
}

bool LibraryStore::isInMemory() const {
    return isOpen() && m_database->path().isEmpty();
}

Status LibraryStore::openPath(const QString& path) {
    Database candidate;
    Status opened = connectToLibrary(candidate, path, m_lockPolicy);
    // Where only the refreshing of built-in levels fails, as on a full disk, the user can still get at their own.
    if (const Status seeded = opened ? seedLibrary(candidate) : Status();
        !seeded && (candidate.isUnusable() || !Profiles(candidate).current()))
        opened = seeded;
    if (!opened) {
        m_database->noteFailedOpening(candidate.takeFault(), opened.error());
        return opened;
    }

    // After a failure they stay as they are, for the next start.
    std::ignore = OutboxStore::requeueWronglyRefused(candidate);
    m_database->swap(candidate);
    m_database->wasChangedByOthers();
    m_profiles.m_current = 0;
    m_profiles.m_current = m_profiles.current().valueOr({}).id;
    m_hasChanged = true;
    return {};
}

Clubs LibraryStore::clubs() {
    return {*m_database, m_profiles};
}

bool LibraryStore::takeOwnChanges() {
    return std::exchange(m_hasChanged, false);
}

bool LibraryStore::takeOthersChanges() {
    return m_database->wasChangedByOthers();
}

bool LibraryStore::isReadable() {
    return m_database->dataVersion().has_value();
}

StorageFault LibraryStore::takeFault() {
    return m_database->takeFault();
}

Status LibraryStore::backUp(const QString& path) {
    if (const QFileInfo target(path); target.exists() && target == QFileInfo(m_filePath))
        return Error{tr("“%1” is the library itself. Choose another name.").arg(QDir::toNativeSeparators(path))};
    return writeBackup(*m_database, path);
}

Result<QString> LibraryStore::restore(const QString& path) {
    if (m_filePath.isEmpty())
        return Error{tr("This library has no folder to restore into.")};
    // Its host would go on storing runs under ids that now mean other guests, or none.
    if (Clubs::isAnyHosted(QFileInfo(m_filePath).absolutePath()))
        return Error{tr("Nothing was restored. End the club that is being hosted first.")};
    const QTemporaryDir scratch(QFileInfo(m_filePath).absoluteDir().filePath(".restoring-XXXXXX"));
    if (!scratch.isValid())
        return Error{
            tr("Cannot write beside “%1”: %2").arg(QDir::toNativeSeparators(m_filePath), scratch.errorString())};
    const QString staged = scratch.filePath("backup");
    if (const Status checked = stageBackup(path, staged); !checked)
        return Error{tr("Nothing was restored. %1").arg(checked.message())};

    const QString safetyCopy = QFileInfo::exists(m_filePath) ? safetyCopyPath(m_filePath) : QString();
    Status done = replaceWith(staged, safetyCopy);
    if (done)
        done = openPath(m_filePath);
    if (!done)
        return done.error();
    return safetyCopy;
}

Status LibraryStore::replaceWith(const QString& staged, const QString& safetyCopy) {
    if (!safetyCopy.isEmpty()) {
        Database old;
        const Status opened = connectToLibrary(old, m_filePath, m_lockPolicy);
        Status replaced = opened ? replaceContents(old, staged, safetyCopy) : opened;
        if (!old.isUnusable())
            return replaced;
    }
    if (!isInMemory()) {
        // Some systems cannot move a file that is open.
        Database closing;
        m_database->swap(closing);
    }
    return replaceFile(m_filePath, staged, safetyCopy);
}

} // namespace lc
