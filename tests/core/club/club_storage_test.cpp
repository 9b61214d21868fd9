#include "tests/core/club/test_club.h"
#include "tests/core/library/raw_library.h"
#include "tests/support/foreign_lock.h"

#include <QTcpServer>

namespace lc::test {

/// What a club leaves in the library, and what it does not.
class ClubStorageTest : public QObject {
    Q_OBJECT

    using Host = club::Host;

    static bool anyFileHolds(const QString& folder, const QByteArray& bytes) {
        return std::ranges::any_of(QDir(folder).entryInfoList(QDir::Files),
                                   [&](const QFileInfo& file) { return contentsOf(file.filePath()).contains(bytes); });
    }

private slots:
    void aResumedClubIsAsItWas() {
        TestClub hosted;
        const ClubClient ada = hosted.guest("Ada");
        const ClubClient bo = hosted.guest("Bo");
        for (const int variant : {2, 3, 4})
            QCOMPARE(ada.post("levels", handInBody(room("Made", variant))).status, 200);
        for (const int place : {2, 0})
            LC_VERIFY_OK(hosted.act(&Host::acceptHandIn, hosted.now().handIns[place].id));
        for (int place = 0; place < 4; ++place) {
            ada.play(hosted.levelId(place), "RRRR", 3 + place);
            bo.play(hosted.levelId(place), place == 1 ? "DD" : "RRRR");
        }
        LC_VERIFY_OK(hosted.act(&Host::renameGuest, ada.id(), "Ada L."));
        LC_VERIFY_OK(hosted.act(&Host::startRound, hosted.levelId(3), 600));
        LC_VERIFY_OK(hosted.act(&Host::setLocked, true));
        club::Snapshot before = hosted.now();
        QCOMPARE(before.board.size(), 2);
        for (club::Guest& guest : before.guests) {
            guest.isPresent = false;
            guest.secondsThere = 0;
        }
        LC_VERIFY_OK(hosted.restart());
        QVERIFY(hosted.now() == before);
        QCOMPARE(ada.state()["won"].toArray().size(), 4);
    }

    void aGuestWithAnotherBrowserGetsTheirPlaceBack() {
        // Only a restart makes a guest away.
        TestClub hosted({.presenceMs = 100 * clubPatienceMs});
        const QString level = hosted.levelId(0);
        const ClubClient oldPhone = hosted.guest("Ada");
        const ClubClient bo = hosted.guest("Bo");
        const qint64 adaId = oldPhone.id();
        const QJsonObject unanswered = runBody(level, "DD");
        oldPhone.post("runs", unanswered);
        oldPhone.post("runs", withField(runBody(level, "DRRRRU"), "id", "same"));
        oldPhone.post("levels", withField(handInBody(room("Old", 2)), "id", "same"));
        bo.play(level, "RRRR", 2);
        LC_VERIFY_REFUSED(hosted.act(&Host::mergeGuests, adaId, bo.id()), "both here");
        LC_VERIFY_REFUSED(hosted.act(&Host::mergeGuests, adaId, adaId), "different");
        LC_VERIFY_OK(hosted.restart());

        const ClubClient newPhone{hosted.url()};
        QCOMPARE(newPhone.join("ada", "frog")["nickname"], "ada 2");
        LC_VERIFY_OK(hosted.act(&Host::startRound, hosted.levelId(1), 3600));
        const QJsonObject inRound = withField(withField(runBody(hosted.levelId(1), "RRRR"), "id", "same"), "round", 1);
        for (const QJsonObject& run : {unanswered, inRound, runBody(level, "RRRR")})
            QCOMPARE(newPhone.post("runs", run).status, 200);
        newPhone.post("levels", withField(handInBody(room("New", 3)), "id", "same"));
        LC_VERIFY_OK(hosted.act(&Host::acceptHandIn, hosted.now().handIns.value(1).id));
        LC_VERIFY_OK(hosted.act(&Host::mergeGuests, newPhone.id(), adaId));
        QCOMPARE(newPhone.post("runs", inRound)["rank"], 1);

        for (int look = 0; look < 2; ++look) {
            const HttpAnswer state = newPhone.state();
            QCOMPARE(state["you"].toObject(), QJsonObject({{"id", adaId}, {"nickname", "Ada"}, {"hero", "frog"}}));
            QCOMPARE(fieldOfEach(state["board"], "nickname"), "Ada,Bo");
            QCOMPARE(fieldOfEach(state["board"], "points"), "200,95");
            QCOMPARE(fieldOfEach(state["round"]["board"], "nickname"), "Ada");
            QCOMPARE(fieldOfEach(state["handIns"], "id"), "same+1,same");
            QCOMPARE(fieldOfEach(newPhone.ask("pack")["entries"], "maker"), ",,Ada");
            QCOMPARE(hosted.now().guests.size(), 2);
            QCOMPARE(hosted.now().guests[0].runs, 4);
            QCOMPARE(ClubClient({hosted.url(), oldPhone.token}).state().verdict(), "401 unknown-guest");
            LC_VERIFY_OK(hosted.restart());
        }

        // She borrowed a phone, and is back on her own.
        const ClubClient borrowed = hosted.guest("Ada");
        const qint64 borrowedId = borrowed.id();
        borrowed.play(level, "DD");
        LC_VERIFY_OK(hosted.restart());
        LC_VERIFY_OK(hosted.act(&Host::mergeGuests, newPhone.id(), borrowedId));
        QCOMPARE(newPhone.id(), adaId);
        QCOMPARE(borrowed.state().verdict(), "401 unknown-guest");
        QCOMPARE(hosted.now().guests[0].runs, 5);

        const qint64 boId = bo.id();
        LC_VERIFY_OK(hosted.act(&Host::removeGuest, boId));
        LC_VERIFY_REFUSED(hosted.act(&Host::mergeGuests, adaId, boId), "removed");
    }

    void whatCannotBeStoredIsNotConfirmed() {
        TestClub hosted({.waitingRequestsPerGuest = 1});
        const ClubClient ada = hosted.guest("Ada");
        const QJsonObject run = runBody(hosted.levelId(0), "RRRR");
        {
            const ForeignLock lock(hosted.library.filePath());
            const QByteArray request = ada.request("runs", QJsonDocument(run).toJson());
            const auto first = sendBytes(hosted.url(), request);
            const auto second = sendBytes(hosted.url(), request);
            QCOMPARE(ada.state().status, 200);
            const QList<HttpAnswer> answers{readAnswer(*first), readAnswer(*second)};
            QCOMPARE(QSet<QString>({answers[0].verdict(), answers[1].verdict()}),
                     QSet<QString>({"429 too-frequent", "503 not-stored"}));
            QVERIFY(!(answers[0].body + answers[1].body).contains("sqlite"));
            LC_VERIFY_HOLDS(hosted.now().storageProblem, "locked");
            QVERIFY(hosted.now().board.isEmpty());
        }
        QCOMPARE(ada.post("runs", run)["rank"], 1);
        QCOMPARE(hosted.now().storageProblem, QString());
        QCOMPARE(hosted.runs().size(), 1);
    }

    void aDeletedGuestLeavesNothingInTheFiles() {
        TestClub hosted;
        TestStore& library = hosted.library;
        const ClubClient gone = hosted.guest("Secret name");
        const ClubClient bo = hosted.guest("Bo");
        Level made = room("Secret level", 2);
        made.description = "Secret words";
        QCOMPARE(gone.post("levels", withField(handInBody(made), "id", "Secret-request")).status, 200);
        QCOMPARE(gone.post("levels", handInBody(room("Secret other", 3))).status, 200);
        QCOMPARE(bo.post("levels", handInBody(room("Bo's", 4))).status, 200);
        const club::HandIn handIn = hosted.now().handIns[0];
        QCOMPARE(must(library.levels().entry(handIn.libraryId)).authorName, "Secret name");
        LC_VERIFY_OK(hosted.act(&Host::acceptHandIn, handIn.id));
        LC_VERIFY_OK(hosted.act(&Host::renameGuest, gone.id(), "Secret again"));
        LC_VERIFY_OK(hosted.act(&Host::startRound, hosted.levelId(2), 600));
        for (int count = 0; count < 30; ++count) {
            const QJsonObject run = runBody(hosted.levelId(count % 3), "RRRR");
            QCOMPARE(gone.post("runs", withField(run, "id", QString("Secret-%1").arg(count))).status, 200);
            QCOMPARE(bo.post("runs", run).status, 200);
        }
        // The host tries it too.
        library.play(handIn.libraryId, "RRRR");
        const QByteArray board = revisionHash(made).toLatin1();
        QVERIFY(anyFileHolds(library.folder(), "Secret") && anyFileHolds(library.folder(), board));

        LC_VERIFY_OK(hosted.act(&Host::deleteGuest, gone.id()));
        QVERIFY(!anyFileHolds(library.folder(), "Secret"));
        QVERIFY(!anyFileHolds(library.folder(), board.left(12)));
        QCOMPARE(gone.state().verdict(), "401 unknown-guest");
        QVERIFY(!bo.ask("pack").body.contains("Secret") && !bo.state().body.contains("Secret"));
        QCOMPARE(ownNames(library), {"Bo's"});
        QVERIFY(rawSql(library.filePath(), {"PRAGMA foreign_key_check"}).isNull());
        const club::Snapshot after = hosted.now();
        QCOMPARE(after.guests.value(0).runs, 20);
        QVERIFY(!after.round);
        LC_VERIFY_OK(hosted.restart());
        QVERIFY(hosted.now().levels == after.levels);
        QCOMPARE(hosted.runs().size(), 20);
    }

    void aClubIsDeletedOrRestoredOnlyWhileItIsNotHosted() {
        TestClub hosted;
        const qint64 clubId = hosted.now().clubId;
        const ClubClient guest = hosted.guest("Secret name");
        guest.play(hosted.levelId(0), "RRRR");
        guest.post("levels", handInBody(room("Kept", 2)));
        const QTemporaryDir elsewhere;
        LC_VERIFY_OK(hosted.library.backUp(elsewhere.filePath("backup")));
        LC_VERIFY_REFUSED(hosted.library.restore(elsewhere.filePath("backup")), "End the club");
        LC_VERIFY_REFUSED(hosted.act(&Host::deleteClub, clubId), "being hosted");
        QCOMPARE(must(hosted.await<Result<qint64>>(&Host::findClub, twoRooms())), 0);

        LC_VERIFY_OK(hosted.act(&Host::stop));
        QCOMPARE(guest.state().status, 0);
        QCOMPARE(must(hosted.await<Result<qint64>>(&Host::findClub, twoRooms())), clubId);
        LC_VERIFY_OK(hosted.act(&Host::deleteClub, clubId));
        QVERIFY(!anyFileHolds(hosted.library.folder(), "Secret"));
        QCOMPARE(ownNames(hosted.library), {"Kept"});
        LC_VERIFY_REFUSED(hosted.act(&Host::resume, clubId, TestClub::freePort()), "no longer");

        LC_VERIFY_OK(hosted.library.restore(elsewhere.filePath("backup")));
        LC_VERIFY_OK(hosted.act(&Host::resume, clubId, TestClub::freePort()));
        QCOMPARE(fieldOfEach(guest.state()["board"], "nickname"), "Secret name");
    }

    void aClubThatResumesOnAnotherPortSaysSo() {
        TestClub hosted;
        const qint64 clubId = hosted.now().clubId;
        const auto port = static_cast<quint16>(hosted.url().port());
        hosted.guest("Ada");
        LC_VERIFY_OK(hosted.act(&Host::stop));
        LC_VERIFY_OK(hosted.act(&Host::resume, clubId, TestClub::freePort()));
        QCOMPARE(hosted.now().portWarning, QString());

        LC_VERIFY_OK(hosted.act(&Host::stop));
        QTcpServer taken;
        QVERIFY(taken.listen(QHostAddress::LocalHost, port));
        LC_VERIFY_OK(hosted.act(&Host::resume, clubId, TestClub::freePort()));
        LC_VERIFY_HOLDS(hosted.now().portWarning, QString("from port %1 to %2").arg(port).arg(hosted.url().port()));
    }

    void aClubThatCannotStartLeavesNoTrace() {
        TestClub hosted({.levels = 2});
        LC_VERIFY_OK(hosted.act(&Host::stop));
        const auto start = [&](const QList<Level>& levels, quint16 port = 0) {
            return hosted.act(&Host::start, Pack{.name = "Other", .levels = levels}, club::ListenAddress{.port = port});
        };
        LC_VERIFY_REFUSED(start({}), "at least one");
        LC_VERIFY_REFUSED(start({room("A"), room("B", 1), room("C", 2)}), "at most 2");
        LC_VERIFY_REFUSED(start({room("A"), drawnLevel({"P#E"})}), "Level 2");
        QTcpServer taken;
        QVERIFY(taken.listen(QHostAddress::LocalHost));
        LC_VERIFY_REFUSED(start({room("A")}, taken.serverPort()), "Cannot listen");
        QCOMPARE(must(hosted.await<Result<QList<ClubEntry>>>(&Host::listClubs)).size(), 1);
    }
};

LC_TEST_SUITE(ClubStorageTest)

} // namespace lc::test

#include "club_storage_test.moc"
