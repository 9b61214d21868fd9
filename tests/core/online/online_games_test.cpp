#include "tests/support/backend.h"
#include "tests/support/solved_level.h"

using namespace lc;
using namespace lc::online;
using namespace lc::test;

/// The games that the server cannot replay.
class OnlineGamesTest : public QObject {
    Q_OBJECT

    Backend m_backend;
    Computer m_ada{m_backend.server(), "Ada"};
    Computer m_bob{m_backend.server(), "Bob"};
    Computer m_eve{m_backend.server(), "Eve"};

    static Leaderboard boardOf(const Computer& computer, const OnlineRevisionId& board) {
        return must(await(computer.community(), &Community::levelBoard, board, 0, 50));
    }
    static QStringList playersOn(const Leaderboard& board) {
        QStringList players;
        for (const LeaderboardEntry& entry : board.rows)
            players.append(QString::number(entry.rank - entry.disprovedAbove) + ' ' + entry.player.username);
        return players;
    }

private slots:
    void levelsArePublishedRankedAndWatched_data() {
        QTest::addColumn<QString>("mode");
        QTest::newRow("platformer") << "platformer";
        QTest::newRow("dungeon") << "dungeon";
    }

    void levelsArePublishedRankedAndWatched() {
        QFETCH(QString, mode);
        const Level level = mode == "dungeon" ? smallDungeon(7) : badgeWalk("Stroll");
        const Replay win = winningRun(level);
        const QString own = m_ada.library.add(level);
        const RunResult result =
            must(m_ada.library.runs().record({.level = level, .levelId = own, .replay = win, .isPlayTest = true}))
                .result;
        const OnlineRevisionId board = must(await(m_ada.sharing(), &LevelTransfers::publish, own, Visibility::Public));
        const Page<LevelCard> found =
            must(await(m_bob.community(), &Community::browse, LevelQuery{.mode = mode}, Paging()));
        QCOMPARE(found.rows.value(0).id, board.id);

        for (Computer* player : {&m_eve, &m_bob}) {
            const QString copy = must(await(player->sharing(), &LevelTransfers::download, board.id));
            QCOMPARE(must(player->library.levels().load(copy)).level, level);
            must(player->library.runs().record({.level = level, .levelId = copy, .replay = win}));
            QVERIFY(player->hasSentAll());
        }
        const Leaderboard honest = boardOf(m_bob, board);
        QVERIFY(!honest.isVerified);
        QCOMPARE(playersOn(honest), QStringList({"1 Eve", "2 Bob"}));
        QCOMPARE(honest.rows.first().score, result.score);
        QCOMPARE(must(await(m_ada.community(), &Community::replay, honest.rows.first().runId)).result, result);
        QCOMPARE(must(await(m_bob.community(), &Community::globalBoard, 0, 50)).total, 0);

        // The server cannot tell such a run from a true one.
        m_backend.sql("update public.play_sessions set replay = jsonb_set(replay, '{inputs}', '[]') where id = $1",
                      {honest.rows.first().runId});
        const Leaderboard checked = boardOf(m_ada, board);
        QCOMPARE(playersOn(checked), QStringList({"1 Bob"}));
        QCOMPARE(checked.disproved, 1);
        QVERIFY(!boardOf(m_eve, board).me);

        m_backend.sql("update public.play_sessions set score = score + 1 where id = $1", {honest.rows.last().runId});
        QCOMPARE(boardOf(Computer(m_backend.server()), board).disproved, 2);
    }
};

LC_TEST_SUITE(OnlineGamesTest)

#include "online_games_test.moc"
