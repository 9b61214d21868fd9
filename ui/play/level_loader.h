#pragma once

#include "core/library/library.h"
#include "ui/play/playlist.h"

#include <QTimer>

namespace lc {

/// A level that can start, with the run that was left unfinished on it.
struct LoadedLevel {
    Level level;
    QString levelId;
    std::optional<Attempt> savedGame;
};

/// Reads from the library what must be known before a level's first tick.
class LevelLoader : public QObject {
    Q_OBJECT

public:
    explicit LevelLoader(Library& library);

    static Status canStart(const Level& level);
    /// Emits `loaded` before it returns if nothing has to be read. Drops the answer to an earlier call.
    void load(const PlaylistEntry& playable, bool isPlayTest);
    void cancel();

signals:
    void loaded(const lc::LoadedLevel& level);
    /// The level is gone, or cannot start.
    void levelFailed(const QString& message);
    /// The library cannot be read, so another level would fail too.
    void libraryFailed(const QString& message);

private:
    void readLevel(const QString& levelId, bool isPlayTest);
    void readLevelOfSavedGame(const QString& revision);
    void waitForProfile(const LoadedLevel& found, bool isPlayTest);
    void addSavedGame(const LoadedLevel& found, bool isPlayTest);
    void stopWaitingForProfile();
    void finish(LoadedLevel found);

    Library& m_library;
    /// The context of the reads that are under way. Their answers go with it.
    std::unique_ptr<QObject> m_request;
    QTimer m_profileWait;
    std::function<void()> m_afterProfile;
};

} // namespace lc
