#include "core/club/boards.h"
#include "core/club/results_csv.h"
#include "core/engine/random.h"
#include "core/race/client.h"
#include "tests/core/club/test_club.h"
#include "tests/support/solved_level.h"

namespace lc::test {

/// Joining, runs, boards, rounds, hand-ins and the race.
class ClubPlayTest : public QObject {
    Q_OBJECT

    using Host = club::Host;

private slots:
    void guestsJoinComeBackAndAreKeptInOrder() {
        TestClub hosted({.guests = 3});
        const ClubClient ada{hosted.url()};
        QCOMPARE(ada.join(" \u200b\n").verdict(), "400 bad-nickname");
        QCOMPARE(ClubClient({hosted.url(), "ABC"}).join("Ada").verdict(), "400 malformed");
        QCOMPARE(ada.join(" Ada\u202e ", "knight")["nickname"], "Ada");
        const ClubClient twin = hosted.guest("ADA");
        QCOMPARE(twin.state()["you"]["nickname"], "ADA 2");
        QCOMPARE(hosted.guest(QString(999, 'x')).state()["you"]["nickname"], QString(24, 'x'));
        QCOMPARE(ClubClient{hosted.url()}.join("Di").verdict(), "403 full");

        LC_VERIFY_OK(hosted.act(&Host::setLocked, true));
        QCOMPARE(ClubClient{hosted.url()}.join("Di").verdict(), "403 locked");
        const HttpAnswer back = ada.join("Someone else");
        QCOMPARE(back["nickname"], "Ada");
        QCOMPARE(back["hero"], "knight");

        QCOMPARE(twin.play(hosted.levelId(0), "RRRR")["rank"], 1);
        LC_VERIFY_HOLDS(hosted.act(&Host::renameGuest, twin.id(), "ada").message(), "Another guest");
        LC_VERIFY_OK(hosted.act(&Host::renameGuest, twin.id(), "Bo"));
        QCOMPARE(fieldOfEach(ada.state()["board"], "nickname"), "Bo");
        LC_VERIFY_OK(hosted.act(&Host::removeGuest, twin.id()));
        QCOMPARE(twin.state().verdict(), "403 removed");
        QCOMPARE(twin.join("Bo").verdict(), "403 removed");
        QCOMPARE(ada.state()["board"], QJsonArray());
        LC_VERIFY_OK(hosted.act(&Host::setLocked, false));
        QCOMPARE(ClubClient{hosted.url()}.join("Di").status, 200);
    }

    void theHostsRulesDecideEveryRun() {
        TestClub hosted;
        const QString level = hosted.levelId(0);
        const ClubClient ada = hosted.guest("Ada");
        const ClubClient bo = hosted.guest("Bo");
        const HttpAnswer boast =
            ada.post("runs", withField(withField(runBody(level, "R"), "score", 9999), "outcome", "won"));
        QCOMPARE(boast["outcome"], "left");
        QCOMPARE(boast["score"], 0);
        QCOMPARE(ada.play(level, "DD")["outcome"], "died");
        QCOMPARE(ada.play(level, "DD")["rank"], 0);
        QVERIFY(QTest::qWaitFor([&] { return ada.state(level).status == 200 && hosted.now().guests[0].isStuck; },
                                clubPatienceMs));
        const auto tally = must(hosted.await<Result<AttemptTally>>(&Host::fetchTally, level));
        QCOMPARE(tally.deaths.value(0).cell, QPoint(0, 2));
        QCOMPARE(tally.deaths.value(0).count, 2);

        QCOMPARE(ada.play("0123456789ab", "RRRR").verdict(), "404 unknown-level");
        QCOMPARE(ada.post("runs", withField(runBody(level, "RRRR"), "id", "a b")).verdict(), "400 malformed");
        for (const Replay& illegal :
             {Replay{"puzzle", 1, {{1, "R"}}}, Replay{"puzzle", 1, {{20, "jump"}}}, Replay{"dungeon"},
              Replay{"puzzle", 99}, Replay{"puzzle", 1, {}, std::numeric_limits<int>::max()}}) {
            QCOMPARE(ada.post("runs", withField(runBody(level, {}), "replay", replayObject(illegal))).verdict(),
                     "422 bad-replay");
        }

        const Replay win = walk(room({}), {}, "RRRR").replay;
        QCOMPARE(ada.play(level, "RRRR")["score"], must(defaultGame().rules->play(room({}), win)).score);
        QVERIFY(!hosted.now().guests[0].isStuck);
        const QJsonObject undone = withField(replayObject(walk(room({}), {}, "DRRRRU").replay), "usedUndo", true);
        QCOMPARE(bo.post("runs", withField(runBody(level, {}), "replay", undone))["rank"], 0);
        QCOMPARE(bo.play(level, "DRRRRU")["rank"], 1);
        QCOMPARE(ada.play(hosted.levelId(1), "RRRR")["rank"], 1);
        const HttpAnswer state = ada.state(level);
        QCOMPARE(fieldOfEach(state["levelBoard"], "nickname"), "Bo,Ada");
        QCOMPARE(fieldOfEach(state["board"], "points"), "195,100");
        const QList<qint64> best{hosted.now().levels[0].board[1].runId};
        QCOMPARE(must(hosted.await<Result<QList<ClubRun>>>(&Host::fetchReplays, best)).value(0).replay, win);
    }

    void everyGameIsPlayed() {
        const QJsonObject maze{{"mode", "race-maze"}, {"size", 2}, {"seed", 9}};
        Pack pack = must(readBytes(QJsonDocument(maze).toJson())).pack();
        pack.levels << badgeWalk("Walk") << oneCrate("Crate") << smallDungeon(3);
        TestClub hosted({}, pack);
        const ClubClient ada = hosted.guest("Ada");
        const auto outcomeOf = [&](int place, const Replay& replay) {
            return ada.post("runs",
                            withField(runBody(hosted.levelId(place), {}), "replay", replayObject(replay)))["outcome"];
        };
        QCOMPARE(outcomeOf(0, {"race-maze", 1, {{1, "S", QPoint(-100, 0)}}, 50}), "left");
        for (int place = 1; place < pack.levels.size(); ++place)
            QCOMPARE(outcomeOf(place, winningRun(pack.levels[place])), "won");
        LC_VERIFY_OK(hosted.restart());
        QCOMPARE(ada.state()["board"][0]["won"], 3);
        const Pack served = must(readBytes(QJsonDocument(ada.ask("pack")["pack"].toObject()).toJson())).pack();
        QCOMPARE(served.levels.size(), 4);
        QCOMPARE(served.boards, pack.boards);
    }

    void aRunCountsOnceHoweverItIsRepeated() {
        TestClub hosted({.requestBurst = 1000, .waitingRequestsPerGuest = 100});
        const QList<ClubClient> guests{hosted.guest("Ada"), hosted.guest("Bo"), hosted.guest("Cy")};
        Random random(20);
        QSet<std::pair<int, int>> sent;
        for (int wave = 0; wave < 4; ++wave) {
            std::vector<std::pair<std::unique_ptr<QTcpSocket>, bool>> flying;
            for (int count = 0; count < 30; ++count) {
                const int guest = static_cast<int>(random.next() % 3);
                const int id = static_cast<int>(random.next() % 12);
                const bool wins = id % 2 == 0;
                const QJsonObject body =
                    withField(runBody(hosted.levelId(0), wins ? "RRRR" : "DD"), "id", QString::number(id));
                const QByteArray request = guests[guest].request("runs", QJsonDocument(body).toJson());
                // One that hangs up does not know whether it was stored, and sends it again.
                if (random.next() % 3 == 0)
                    sendBytes(hosted.url(), request);
                flying.emplace_back(sendBytes(hosted.url(), request), wins);
                sent.insert({guest, id});
            }
            for (const auto& [socket, wins] : flying)
                QCOMPARE(readAnswer(*socket)["outcome"], wins ? "won" : "died");
            QCOMPARE(hosted.now().levels[0].tries, sent.size());
            if (wave == 1)
                LC_VERIFY_OK(hosted.restart());
        }
        QCOMPARE(hosted.runs().size(), sent.size());
    }

    void oneGuestsRunsHaveLimits() {
        for (const club::Limits& limits : {club::Limits{.runsPerGuest = 1}, {.storedReplayBytesPerGuest = 1}}) {
            const TestClub hosted(limits);
            const ClubClient ada = hosted.guest("Ada");
            const QJsonObject first = runBody(hosted.levelId(0), "RRRR");
            QCOMPARE(ada.post("runs", first)["outcome"], "won");
            QCOMPARE(ada.play(hosted.levelId(0), "RRRR").verdict(), "409 too-many-runs");
            QCOMPARE(ada.post("runs", first)["outcome"], "won");
        }
        const TestClub hosted(
            {.requestBurst = 1'000'000, .replayMsPerSecond = 1, .replayBurstMs = 1, .waitingLongReplays = 0});
        const ClubClient ada = hosted.guest("Ada");
        QCOMPARE(ada.play(hosted.levelId(0), "RRRR", 3000).verdict(), "503 busy");
        // With many moves and no pause between them, so that even a fast machine uses its time faster than it returns.
        HttpAnswer answer{.status = 200};
        for (const QDeadlineTimer patience(clubPatienceMs); answer.status == 200 && !patience.hasExpired();)
            answer = ada.play(hosted.levelId(0), QString("RL").repeated(500));
        LC_VERIFY_HOLDS(answer["message"].toString(), "too long to replay");
        QCOMPARE(hosted.guest("Bo").play(hosted.levelId(0), "RRRR").status, 200);
    }

    void aRoundCountsOnlyItsOwnWins() {
        TestClub hosted({.roundGraceMs = -1});
        const QString level = hosted.levelId(0);
        const ClubClient ada = hosted.guest("Ada");
        const ClubClient bo = hosted.guest("Bo");
        QVERIFY(!hosted.act(&Host::startRound, level, 0));
        QVERIFY(!hosted.act(&Host::startRound, "nothing", 60));
        LC_VERIFY_OK(hosted.act(&Host::startRound, level, 3600));
        const QJsonValue round = ada.state()["round"]["id"];
        QVERIFY(ada.state()["round"]["msLeft"].toInt() > 0);
        bo.play(level, "DRRRRU");
        bo.post("runs", withField(runBody(hosted.levelId(1), "RRRR"), "round", round));
        ada.post("runs", withField(runBody(level, "RRRR"), "round", round));
        LC_VERIFY_OK(hosted.act(&Host::endRound));
        QCOMPARE(bo.post("runs", withField(runBody(level, "DRRRRU"), "round", round))["rank"], 1);
        LC_VERIFY_OK(hosted.restart());
        QCOMPARE(fieldOfEach(bo.state()["round"]["board"], "nickname"), "Ada");
        QCOMPARE(bo.state()["round"]["msLeft"], 0);

        LC_VERIFY_OK(hosted.act(&Host::startRound, level, 3600));
        ada.post("runs", withField(runBody(level, "RRRR"), "round", round));
        QCOMPARE(ada.state()["round"]["board"], QJsonArray());
        LC_VERIFY_OK(hosted.act(&Host::closeRound));
        QVERIFY(ada.state()["round"].isNull());
    }

    void aLevelJoinsThePackOnlyWithAWinAndTheHostsConsent() {
        TestClub hosted({.levels = 3, .waitingHandInsPerGuest = 2, .handInSide = 5, .handInInputs = 6});
        const ClubClient ada = hosted.guest("Ada");
        const ClubClient bo = hosted.guest("Bo");
        Level own = room("Ada's\u202e\x1b room", 2);
        own.extras = {{"email", "ada@example.test"}};
        QCOMPARE(ada.post("levels", handInBody(own, "RRR")).verdict(), "422 not-won");
        QCOMPARE(ada.post("levels", handInBody(own, "RLRLRRRR")).verdict(), "422 bad-replay");
        QCOMPARE(ada.post("levels", handInBody(drawnLevel({"P...E."}))).verdict(), "422 bad-level");
        QCOMPARE(ada.post("levels", handInBody(drawnLevel({"....E"}))).verdict(), "422 bad-level");
        QCOMPARE(ada.post("levels", handInBody(room("Copied"))).verdict(), "409 duplicate-level");

        const QJsonObject body = handInBody(own);
        QCOMPARE(ada.post("levels", body)["status"], "waiting");
        QCOMPARE(ada.post("levels", body)["status"], "waiting");
        QCOMPARE(bo.post("levels", handInBody(own)).verdict(), "409 duplicate-level");
        QCOMPARE(ada.post("levels", handInBody(room("Two", 3))).status, 200);
        QCOMPARE(ada.post("levels", handInBody(room("Three", 4))).verdict(), "409 too-many-levels");
        QCOMPARE(ownNames(hosted.library), QStringList({"Ada's room", "Two"}));
        QVERIFY(!contentsOf(hosted.library.filePath()).contains("example.test"));
        QVERIFY(!bo.ask("pack").body.contains("Ada") && !bo.state().body.contains("Ada"));

        const QList<club::HandIn> handIns = hosted.now().handIns;
        const QJsonValue version = bo.state()["packVersion"];
        LC_VERIFY_OK(hosted.act(&Host::acceptHandIn, handIns[0].id));
        LC_VERIFY_HOLDS(hosted.act(&Host::acceptHandIn, handIns[1].id).message(), "at most 3");
        LC_VERIFY_OK(hosted.act(&Host::declineHandIn, handIns[1].id));
        QVERIFY(bo.state()["packVersion"] != version);
        QCOMPARE(fieldOfEach(bo.ask("pack")["entries"], "maker"), ",,Ada");
        QCOMPARE(fieldOfEach(ada.state()["handIns"], "status"), "accepted,declined");
        QCOMPARE(ada.post("levels", body)["status"], "accepted");
        const QString level = hosted.levelId(2);
        QCOMPARE(bo.play(level, "RRRR")["rank"], 1);

        LC_VERIFY_OK(hosted.act(&Host::declineHandIn, handIns[0].id));
        QCOMPARE(bo.play(level, "RRRR").verdict(), "404 unknown-level");
        QCOMPARE(hosted.now().guests[1].levelsWon, 0);
        LC_VERIFY_OK(hosted.act(&Host::acceptHandIn, handIns[0].id));
        QCOMPARE(hosted.now().guests[1].levelsWon, 1);
    }

    void aGuestRacesUnderTheirNicknameUntilRemoved() {
        TestClub hosted;
        const ClubClient ada = hosted.guest("Ada");
        QVERIFY(ada.state()["race"].isNull());
        QVERIFY(!hosted.act(&Host::startRace, 5));
        LC_VERIFY_OK(hosted.act(&Host::openRace));
        LC_VERIFY_HOLDS(hosted.act(&Host::startRace, 5).message(), "Nobody");
        race::Client racer;
        racer.join(must(race::Invitation::parse(ada.state()["race"]["url"].toString())), "Teacher", {});
        QTRY_COMPARE_WITH_TIMEOUT(racer.state(), race::Client::State::Joined, clubPatienceMs);
        QCOMPARE(racer.players().value(0).name, "Ada");
        QVERIFY(!racer.isLeader());
        LC_VERIFY_OK(hosted.act(&Host::startRace, 5));
        QTRY_COMPARE_WITH_TIMEOUT(racer.round(), 1, clubPatienceMs);

        race::Client desktop;
        desktop.join(must(race::Invitation::parse(hosted.now().race.value().url.toString())), "Desk", {});
        QTRY_COMPARE_WITH_TIMEOUT(desktop.state(), race::Client::State::Joined, clubPatienceMs);
        const int desktopId = desktop.ownId();
        LC_VERIFY_OK(hosted.act(&Host::removeRacer, desktopId));
        QTRY_COMPARE_WITH_TIMEOUT(desktop.state(), race::Client::State::Ended, clubPatienceMs);
        QTRY_COMPARE_WITH_TIMEOUT(hosted.now().race.value().players.size(), 1, clubPatienceMs);
        QCOMPARE(hosted.now().race.value().players.value(0).name, "Ada");
        LC_VERIFY_HOLDS(hosted.act(&Host::removeRacer, desktopId).message(), "no such runner");

        LC_VERIFY_OK(hosted.act(&Host::removeGuest, ada.id()));
        QTRY_COMPARE_WITH_TIMEOUT(racer.state(), race::Client::State::Ended, clubPatienceMs);
    }

    void ranksAreOneMoreThanTheBetterWins() {
        Random random(7);
        for (int round = 0; round < 200; ++round) {
            club::Board wins;
            for (int guest = 1, count = static_cast<int>(random.next() % 20); guest <= count; ++guest) {
                wins.append(club::Standing{.guestId = guest,
                                           .runId = guest,
                                           .score = static_cast<int>(random.next() % 4),
                                           .elapsedTicks = static_cast<int>(random.next() % 3)});
            }
            const club::Board board = club::rankedWins(wins);
            QCOMPARE(board.size(), wins.size());
            QVERIFY(std::ranges::is_sorted(board, {}, &club::Standing::rank));
            for (const club::Standing& own : board) {
                const auto better = std::ranges::count_if(wins, [&](const club::Standing& other) {
                    return std::pair(other.score, -other.elapsedTicks) > std::pair(own.score, -own.elapsedTicks);
                });
                QCOMPARE(own.rank, better + 1);
                QCOMPARE(own.points, std::max(50, 100 - 5 * static_cast<int>(better)));
            }
        }
    }

    void aNicknameStaysTextInASpreadsheet() {
        for (const char* plain : {"Ada", "Maria 2", "May", "Jean-Luc", "迷路", "a,b"})
            QCOMPARE(club::csvText(plain), '"' + QString(plain) + '"');
        for (const char* risky :
             {"=1+1", "+A1", "-A1", "@SUM(A1)", " =A1", "＝A1", "007", "1/2", "1e5", "TRUE", "May 2"})
            QCOMPARE(club::csvText(risky), "\"'" + QString(risky) + '"');
        QCOMPARE(club::csvText("a\";=A1"), R"("a"";'=A1")");

        TestClub hosted;
        const ClubClient formula = hosted.guest("=A1,\"é\"");
        hosted.guest("Idle");
        formula.play(hosted.levelId(1), "DD");
        const int score = formula.play(hosted.levelId(1), "RRRR", 10)["score"].toInt();
        QCOMPARE(must(hosted.await<Result<QByteArray>>(&Host::fetchCsv)),
                 "\xEF\xBB\xBFnickname,level,level_name,game,tries,wins,deaths,best_score,best_seconds,rank,points,"
                 "total_points\r\n"
                 R"("'=A1,""é""",2,"Second","puzzle",2,1,1,)" +
                     QByteArray::number(score) + ",1.50,1,100,100\r\n\"Idle\",,,,,,,,,,,0\r\n");
    }
};

LC_TEST_SUITE(ClubPlayTest)

} // namespace lc::test

#include "club_play_test.moc"
