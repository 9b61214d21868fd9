#include "core/level/theme.h"
#include "tests/support/backend.h"
#include "tests/support/backend_proxy.h"
#include "tests/support/solved_level.h"

#include <QJsonArray>
#include <QSignalSpy>

using namespace lc;
using namespace lc::online;
using namespace lc::test;

/// The games that the server's Edge Function replays.
class OnlineGamesTest : public QObject {
    Q_OBJECT

    static constexpr auto checker = "/functions/v1/verify-runs";

    Backend m_backend;

    static Result<Leaderboard> boardOf(const Computer& computer, const OnlineRevisionId& board) {
        return await(computer.community(), &Community::levelBoard, board, 0, 50);
    }
    static QStringList playersOn(const Leaderboard& board) {
        QStringList players;
        for (const LeaderboardEntry& entry : board.rows)
            players.append(QString::number(entry.rank) + ' ' + entry.player.username);
        return players;
    }
    static Result<OnlineRevisionId> publish(Computer& author, const Level& level, const QString& id) {
        must(author.library.runs().record(
            {.level = level, .levelId = id, .replay = winningRun(level), .isPlayTest = true}));
        return await(author.sharing(), &LevelTransfers::publish, id, Visibility::Public);
    }
    [[nodiscard]] static bool isSettled(const Computer& author, const QString& onlineId) {
        return eventually([&] { return !author.online->checks().isFollowing(onlineId); });
    }
    static qint64 win(Computer& player, const QString& levelId) {
        const Level level = must(player.library.levels().load(levelId)).level;
        const Attempt attempt{.level = level, .levelId = levelId, .replay = winningRun(level)};
        return must(player.library.runs().record(attempt)).run.value_or(RunEntry()).id;
    }
    static RunEntry stored(Computer& player, qint64 runId) { return must(player.library.runs().load(runId)).entry; }
    [[nodiscard]] static bool reports(const Computer& player, const QString& words) {
        return eventually([&] { return player.outbox().status().checkError.contains(words); });
    }

private slots:
    void levelsArePublishedRankedAndWatched_data() {
        QTest::addColumn<QString>("mode");
        for (const char* mode : {"platformer", "dungeon", "puzzle"})
            QTest::newRow(mode) << mode;
    }

    void levelsArePublishedRankedAndWatched() {
        QFETCH(QString, mode);
        Computer ada(m_backend.server(), "Ada-" + mode);
        Proxy proxy(m_backend.server());
        Computer bob(proxy.server(), "Bob-" + mode);
        const Level level = mode == "dungeon"  ? smallDungeon(7)
                            : mode == "puzzle" ? oneCrate("Push")
                                               : badgeWalk("Stroll");
        const OnlineRevisionId board = must(publish(ada, level, ada.library.add(level)));
        QVERIFY(isSettled(ada, board.id));
        const Page<LevelCard> found =
            must(await(bob.community(), &Community::browse, LevelQuery{.mode = mode}, Paging()));
        QCOMPARE(found.rows.value(0).id, board.id);

        const QSignalSpy deliveries(&bob.outbox(), &Outbox::delivered);
        const QString copy = must(await(bob.sharing(), &LevelTransfers::download, board.id));
        QCOMPARE(must(bob.library.levels().load(copy)).level, level);
        const qint64 run = win(bob, copy);
        QVERIFY(bob.hasSentAll());
        QCOMPARE(deliveries.size(), 1);
        QCOMPARE(stored(bob, run).delivery, UploadStatus::Sent);

        const Leaderboard ranking = must(boardOf(bob, board));
        QCOMPARE(playersOn(ranking), QStringList("1 Bob-" + mode));
        QCOMPARE(ranking.rows.first().score, stored(bob, run).result.score);
        QCOMPARE(proxy.seen("get_replay").size(), 0);
        QCOMPARE(must(await(ada.community(), &Community::replay, ranking.rows.first().runId)).result.score,
                 stored(bob, run).result.score);
    }

    void aRewordedSignIsDownloadedAndKeepsTheRevision() {
        Computer author(m_backend.server(), "Signwriter");
        Level level = badgeWalk("Posted");
        const QString own = author.library.add(level);
        OnlineRevisionId board;
        for (const char* text : {"Go rihgt", "Go <right> – é"}) {
            level.extras["signs"] = QJsonArray{QJsonObject{{"x", 100}, {"y", 660}, {"text", text}}};
            must(author.library.levels().save(level, own, must(author.library.levels().entry(own)).version));
            board = must(publish(author, level, own));
            QVERIFY(isSettled(author, board.id));
            QCOMPARE(board.revision, 1);
        }
        Computer reader(m_backend.server(), "Reader");
        const QString copy = must(await(reader.sharing(), &LevelTransfers::download, board.id));
        QCOMPARE(must(reader.library.levels().load(copy)).level, level);
    }

    void aNewThemeIsDownloadedAndKeepsTheRevision_data() { levelsArePublishedRankedAndWatched_data(); }
    void aNewThemeIsDownloadedAndKeepsTheRevision() {
        QFETCH(QString, mode);
        Computer author(m_backend.server(), "Painter-" + mode);
        Level level = mode == "dungeon" ? smallDungeon(7) : mode == "puzzle" ? oneCrate("Push") : badgeWalk("Stroll");
        const QString own = author.library.add(level);
        OnlineRevisionId board;
        for (const QJsonObject& theme : {QJsonObject(), QJsonObject{{"name", "frost"}, {"music", "none"}}}) {
            level = withTheme(level, theme);
            must(author.library.levels().save(level, own, must(author.library.levels().entry(own)).version));
            board = must(publish(author, level, own));
            QVERIFY(isSettled(author, board.id));
            QCOMPARE(board.revision, 1);
        }
        Computer reader(m_backend.server(), "Viewer-" + mode);
        const QString copy = must(await(reader.sharing(), &LevelTransfers::download, board.id));
        QCOMPARE(must(reader.library.levels().load(copy)).level, level);
    }

    void aVerdictIsFetchedAfterARestart() {
        Proxy proxy(m_backend.server());
        Computer player(proxy.server(), "Patient");
        const OnlineRevisionId board{"builtin-athletic-01", 1};
        proxy.set(checker, Fault::reply(546, R"({"code": "WORKER_LIMIT", "message": "Too much"})"));
        const qint64 run = win(player, board.id);
        QVERIFY(reports(player, "does not answer"));
        QCOMPARE(stored(player, run).delivery, UploadStatus::BeingChecked);
        QCOMPARE(must(boardOf(player, board)).total, 0);

        // As if the server's rules were not those of this program.
        m_backend.sql("update public.play_sessions set replay = jsonb_set(replay, '{inputs}', '[]') "
                      "where outcome = 'pending'");
        player.restart();
        const QSignalSpy refusals(&player.outbox(), &Outbox::refused);
        proxy.set(checker, {});
        QVERIFY(eventually([&] { return refusals.size() == 1; }));
        QCOMPARE(stored(player, run).delivery, UploadStatus::Refused);
        QCOMPARE(stored(player, run).refusal, "The server replayed the run, and it does not win.");
        QVERIFY(player.outbox().noteOn(board).contains("does not win"));
        QCOMPARE(proxy.seen("record_completed_run").size(), 1);
        QCOMPARE(must(await(player.community(), &Community::myPlays, Paging())).rows.value(0).check.state,
                 Check::Refused);
        QVERIFY(player.hasSentAll());
    }

    void aLostAttemptIsCounted() {
        Computer player(m_backend.server(), "Unlucky");
        const Level level = oneCrate("Deadly");
        const QString own = player.library.add(level);
        const QString id = must(publish(player, level, own)).id;
        QVERIFY(isSettled(player, id));
        Attempt death{.level = level, .levelId = own, .replay = winningRun(level)};
        death.replay.inputs = {{20, "D"}};
        must(player.library.runs().record(death));
        QVERIFY(eventually([&] { return must(await(player.community(), &Community::myLevelStats, id)).deaths == 1; }));
    }

    void aPendingUpdateIsNotOverwrittenByTheListedVersion() {
        Proxy proxy(m_backend.server());
        Computer author(proxy.server(), "Reviser");
        Level level = oneCrate("First");
        const QString own = author.library.add(level);
        const QString id = must(publish(author, level, own)).id;
        QVERIFY(isSettled(author, id));

        proxy.set(checker, {Fault::DropBefore});
        level.grid.set({3, 2}, level.grid.at({0, 1}));
        must(author.library.levels().save(level, own, must(author.library.levels().entry(own)).version));
        QCOMPARE(must(publish(author, level, own)).revision, 2);
        author.restart();
        const LevelCard card = must(await(author.community(), &Community::level, id)).card;
        QCOMPARE(std::tuple(card.revision, card.check.state, card.check.revision), std::tuple(1, Check::Pending, 2));
        QCOMPARE(must(await(author.sharing(), &LevelTransfers::openMine, id)).id, own);
        QCOMPARE(must(author.library.levels().load(own)).level.grid, level.grid);

        proxy.set(checker, {});
        QVERIFY(isSettled(author, id));
        QCOMPARE(must(await(author.community(), &Community::level, id)).card.revision, 2);
    }

    void aServerThatLacksAStepIsNamedAndLosesNoRun() {
        Backend old({.isFromBeforeChecks = true});
        Computer player(old.server(), "Early");
        const OnlineRevisionId board{"builtin-athletic-01", 1};
        const qint64 run = win(player, board.id);
        QVERIFY(reports(player, "must push the new migrations"));
        QCOMPARE(stored(player, run).delivery, UploadStatus::Waiting);
        QVERIFY(boardOf(player, board).message().contains("must push the new migrations"));
        for (const Level& level : {badgeWalk("Too soon"), oneCrate("Too new")})
            QVERIFY(
                publish(player, level, player.library.add(level)).message().contains("must push the new migrations"));

        // What such a server can replay is not held up, and what it cannot is not sent again and again.
        const qint64 puzzle = win(player, "builtin-01");
        QVERIFY(eventually([&] { return stored(player, puzzle).delivery == UploadStatus::Sent; }));
        QCOMPARE(old.number("select count(*) from private.calls where kind = 'runs'"), 2);

        old.upgrade(false);
        QVERIFY(reports(player, "deploys the function verify-runs"));
        QCOMPARE(stored(player, run).delivery, UploadStatus::BeingChecked);
        QCOMPARE(must(boardOf(player, board)).total, 0);

        old.upgrade(true);
        QVERIFY(player.hasSentAll());
        QCOMPARE(playersOn(must(boardOf(player, board))), QStringList("1 Early"));
    }
};

LC_TEST_SUITE(OnlineGamesTest)

#include "online_games_test.moc"
