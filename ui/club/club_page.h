#pragma once

#include "core/library/library.h"
#include "ui/club/club_room.h"
#include "ui/widgets/async_task.h"

#include <QStackedWidget>

namespace lc {

class PackChooser;

/// Hosts one club at a time, which runs on while other pages are shown. It costs nothing until it is first used.
class ClubPage : public QStackedWidget {
    Q_OBJECT

public:
    ClubPage(const GameUiList& games, Library& library, Banner& banner, QWidget* parent = nullptr);
    ~ClubPage() override;

    club::Host& host();
    bool isRunning() const { return m_host && m_host->isRunning(); }
    /// On loopback. It asks first if a club is running, or if guests have played these levels in an earlier one.
    void hostPack(const StoredPack& pack);
    /// True if a club is running. The host is then asked, and `goOn` is called if they agree.
    bool asksBeforeQuitting(const std::function<void()>& goOn);
    /// Without asking.
    void end();

signals:
    void runningChanged(bool isRunning);
    void watchRequested(const lc::WatchedClubRun& run);
    void tryRequested(const lc::Level& level);
    void raceJoinRequested(const QString& invitation);
    void soundRequested(lc::Sound sound);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void askForFile();
    void hostLevels(const Result<Pack>& pack);
    void offerToResume(const Pack& pack, const ClubEntry& earlier);
    void start(const Pack& pack);
    void resume(qint64 clubId);
    void finishStarting(const Status& started);
    void askToEnd(const QString& question, const QString& yes, const std::function<void()>& then);
    void askToDelete(const ClubEntry& club);
    void listClubs();
    void followClub();

    const GameUiList& m_games;
    Library& m_library;
    Banner& m_banner;
    std::unique_ptr<club::Host> m_host;
    PackChooser* m_chooser = nullptr;
    ClubRoom* m_room = nullptr;
    /// From the click until the club runs, or does not. Further clicks meanwhile are passed over.
    bool m_isStarting = false;
    qint64 m_clubId = 0;
    QString m_storageProblem;
    QString m_portWarning;
    AsyncTask m_readingFile;
};

} // namespace lc
