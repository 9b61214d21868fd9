#include "ui/play/level_loader.h"

#include "core/games/games.h"
#include "ui/library/common/captions.h"
#include "ui/play/run_recorder.h"

namespace lc {
namespace {

/// If the library takes longer to open, as when it is locked, the level starts with the default avatar.
constexpr std::chrono::milliseconds longestWaitForProfile(300);

} // namespace

LevelLoader::LevelLoader(Library& library) : m_library(library) {
    m_profileWait.setSingleShot(true);
    connect(&m_profileWait, &QTimer::timeout, this, &LevelLoader::stopWaitingForProfile);
    connect(&library, &Library::changed, this, &LevelLoader::stopWaitingForProfile);
}

void LevelLoader::cancel() {
    m_request.reset();
    m_afterProfile = {};
}

Status LevelLoader::canStart(const Level& level) {
    if (const Status ready = gameOf(level).rules->canStart(level); !ready)
        return Error{tr("“%1” cannot be played yet. %2").arg(captions::levelName(level.name), ready.message())};
    return {};
}

void LevelLoader::load(const PlaylistEntry& playable, bool isPlayTest) {
    cancel();
    m_request = std::make_unique<QObject>();
    if (playable.level && m_library.isOpen())
        addSavedGame({*playable.level, playable.levelId}, isPlayTest);
    else if (playable.level)
        waitForProfile({*playable.level, playable.levelId}, isPlayTest);
    else if (!playable.savedRevision.isEmpty())
        readLevelOfSavedGame(playable.savedRevision);
    else
        readLevel(playable.levelId, isPlayTest);
}

void LevelLoader::readLevel(const QString& levelId, bool isPlayTest) {
    const auto read = [levelId](LibraryStore& store) {
        store.takeFault();
        const Result<StoredLevel> stored = store.levels().load(levelId);
        return std::pair(stored, store.takeFault());
    };
    m_library.read(m_request.get(), read, [this, levelId, isPlayTest](const auto& answer) {
        const auto& [stored, fault] = answer;
        if (stored)
            addSavedGame({stored->level, levelId}, isPlayTest);
        else if (fault == StorageFault::None)
            emit levelFailed(stored.message());
        else
            emit libraryFailed(stored.message());
    });
}

void LevelLoader::readLevelOfSavedGame(const QString& revision) {
    m_library.findSavedGame(revision, m_request.get(), [this](const Result<std::optional<Attempt>>& read) {
        if (const std::optional<Attempt> saved = read.valueOr({}))
            finish({saved->level, saved->levelId, saved});
        else if (read)
            emit levelFailed(tr("This run has ended meanwhile."));
        else
            emit libraryFailed(read.message());
    });
}

void LevelLoader::waitForProfile(const LoadedLevel& found, bool isPlayTest) {
    m_afterProfile = [this, found, isPlayTest] { addSavedGame(found, isPlayTest); };
    m_profileWait.start(longestWaitForProfile);
}

void LevelLoader::stopWaitingForProfile() {
    if (const std::function<void()> goOn = std::exchange(m_afterProfile, {}))
        goOn();
}

void LevelLoader::addSavedGame(const LoadedLevel& found, bool isPlayTest) {
    if (!RunRecorder::savesRunsOf(found.level, isPlayTest)) {
        finish(found);
        return;
    }
    const auto onRead = [this, found](const Result<std::optional<Attempt>>& saved) {
        // A fresh run would replace a saved one that could not be read.
        if (saved)
            finish({found.level, found.levelId, *saved});
        else
            emit libraryFailed(saved.message());
    };
    m_library.findSavedGame(revisionHash(found.level), m_request.get(), onRead);
}

void LevelLoader::finish(LoadedLevel found) {
    if (const Status ready = canStart(found.level); !ready) {
        emit levelFailed(ready.message());
        return;
    }
    if (found.savedGame && !gameOf(found.level).rules->play(found.level, found.savedGame->replay))
        found.savedGame.reset();
    emit loaded(found);
}

} // namespace lc
