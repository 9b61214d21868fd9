#include "core/library/library.h"

#include "core/library/backup.h"
#include "core/library/schema.h"
#include "core/library/seeding.h"

#include <QDir>
#include <QTemporaryDir>

namespace lc {
namespace {

constexpr std::chrono::milliseconds watchInterval(500);

Status connectToLibrary(Database& database, const QString& path, std::chrono::milliseconds patience) {
    const Status connected = database.connect(path, patience);
    return connected ? migrate(database) : connected;
}

} // namespace

Library::Library(QObject* parent)
    : QObject(parent), m_database(std::make_unique<Database>()), m_profiles(*m_database),
      m_levels(*m_database, m_profiles), m_revisions(*m_database), m_runs(*m_database, m_profiles),
      m_rankings(*m_database, m_profiles), m_packs(*m_database), m_accountLinks(*m_database),
      m_links(*m_database, m_profiles), m_outboxStore(*m_database), m_savedGames(*m_database, m_profiles),
      m_badges(*m_database) {
    m_database->onCommit = [this] { emit changed(); };
    connect(&m_watch, &QTimer::timeout, this, [this] {
        if (m_database->wasChangedByOthers())
            emit changed();
    });
}

Library::~Library() = default;

Status Library::open(const QString& folder, std::chrono::milliseconds patience) {
    m_filePath = QDir(folder).absoluteFilePath("library.sqlite");
    m_patience = patience;
    if (!QDir().mkpath(folder))
        return Error{tr("The library’s folder “%1” cannot be made.").arg(QDir::toNativeSeparators(folder))};
    return openPath(m_filePath);
}

Status Library::openInMemory() {
    return openPath({});
}

bool Library::isInMemory() const {
    return m_database->isConnected() && m_database->path().isEmpty();
}

Status Library::openPath(const QString& path) {
    Database candidate;
    if (const Status connected = connectToLibrary(candidate, path, m_patience); !connected)
        return connected.error();
    // Where only the refreshing of built-in levels fails, as on a full disk, the user can still get at their own.
    if (const Status seeded = seedLibrary(candidate);
        !seeded && (candidate.isUnusable() || !Profiles(candidate).current()))
        return seeded.error();

    m_database->swap(candidate);
    m_database->wasChangedByOthers();
    m_profiles.m_current = 0;
    m_profiles.m_current = m_profiles.current().valueOr({}).id;
    m_watch.start(watchInterval);
    emit changed();
    return {};
}

Status Library::backUp(const QString& path) {
    if (const QFileInfo target(path); target.exists() && target == QFileInfo(m_filePath))
        return Error{tr("“%1” is the library itself. Choose another name.").arg(QDir::toNativeSeparators(path))};
    return writeBackup(*m_database, path);
}

Result<QString> Library::restore(const QString& path) {
    if (m_filePath.isEmpty())
        return Error{tr("This library has no folder to restore into.")};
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

Status Library::replaceWith(const QString& staged, const QString& safetyCopy) {
    if (!safetyCopy.isEmpty()) {
        Database old;
        const Status opened = connectToLibrary(old, m_filePath, m_patience);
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
