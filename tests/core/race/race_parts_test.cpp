#include "core/race/client_messages.h"
#include "core/race/interpolation.h"
#include "core/race/invitation.h"
#include "core/race/prediction.h"
#include "core/race/server_messages.h"
#include "tests/support/suite.h"

#include <QLineF>

namespace lc::test {

class RacePartsTest : public QObject {
    Q_OBJECT

private slots:
    void anInvitationIsFoundInWhatWasPasted() {
        for (const auto& [pasted, found] :
             {std::pair{" ws://127.0.0.1:5000/hall\n", "ws://127.0.0.1:5000/hall"},
              {"Join me at “WSS://Race.Example/races/Hall”, now!", "wss://race.example/races/hall"},
              {"See https://a.example/x and <ws://b.example:1/y>.", "ws://b.example:1/y"},
              {"https://me:pw@race.example/hall/", "wss://race.example/hall"},
              {"wss://race.example/hall?from=chat#x", "wss://race.example/hall"},
              {"127.0.0.1/hall", "ws://127.0.0.1:47815/hall"},
              {"[::1]:9/hall.", "ws://[::1]:9/hall"}}) {
            QCOMPARE(race::Invitation::parse(pasted).valueOr({}).text(), found);
        }
        for (const auto& [pasted, words] : {std::pair{"", "not an invitation"},
                                            {"come and race", "not an invitation"},
                                            {"file:///hall", "not an invitation"},
                                            {"ws://a.example:99999/hall", "not an invitation"},
                                            {"ws://a.example:5000/", "cut short"},
                                            {"ws://a.example/café", "room's name"}}) {
            QVERIFY2(race::Invitation::parse(pasted).message().contains(words), pasted);
        }
    }

    void aNameIsOneShortVisibleLine() {
        QCOMPARE(race::tidyName("  Ada\n\tL. "), "Ada L.");
        QCOMPARE(race::tidyName("<b>%1</b> & Зоя"), "<b>%1</b> & Зоя");
        QCOMPARE(race::tidyName(QString("a") + QChar(0x202E) + QChar(0x1B) + QChar(0x200B) + "b"), "ab");
        QCOMPARE(race::tidyName(QString(QChar(0x3164)) + QChar(0x200D)), "");
        QCOMPARE(race::tidyName("x" + QString(100, QChar(0x0336))).size(), 4);
        QCOMPARE(race::tidyName(QString("🐈").repeated(30)), QString("🐈").repeated(24));
        const race::ClientMessage hello = race::decodeRequest(race::encode(race::Hello{" A\nB ", "../x", {}}));
        QCOMPARE(std::get<race::Hello>(hello).name, "A B");
        QCOMPARE(std::get<race::Hello>(hello).avatar, "");
    }

    void theBytesAreThoseOfTheProtocolPage() {
        QCOMPARE(race::encode(race::Steps{3, {{100, 0}, {71, -71}}}).toHex(), "010003640047b9");
        QCOMPARE(race::encode(race::Snapshot{3, 20, {{1, {1500, 500}}}}).toHex(), "0200030014000105dc01f4");
        QVERIFY(std::get<race::Steps>(race::decodeSteps(QByteArray::fromHex("010003640047b9"))).sticks.last() ==
                (maze::Stick{71, -71}));
    }

    void damagedMessagesAreRefusedOrSound() {
        const race::PhaseChange stage{race::Phase::Running, 1, 10, 10, maze::Maze(3, 1)};
        const QByteArray welcome = race::encode(race::Welcome{1, "t", {{1, "A", "cat"}}, {}, stage, {}}).toUtf8();
        const QByteArray steps = race::encode(race::Steps{3, {{100, 0}, {71, -71}}});
        const QByteArray snapshot = race::encode(race::Snapshot{3, 20, {{1, {1500, 500}}}});
        Random random(1);
        const auto damaged = [&](QByteArray bytes) {
            const int at = random.below(bytes.size());
            bytes[at] = static_cast<char>(random.below(256));
            return random.chance(20) ? bytes.left(random.below(bytes.size())) : bytes;
        };
        int taken = 0;
        for (int attempt = 0; attempt < 3000; ++attempt) {
            const race::ServerMessage news =
                race::decodeServerMessage(damaged(welcome)).value_or(race::UnknownMessage());
            if (const auto* read = std::get_if<race::Welcome>(&news)) {
                QCOMPARE(read->phaseChange.maze.value_or(maze::Maze()).size(), 3);
                ++taken;
            }
            QByteArray bytes = damaged(steps);
            if (const race::ClientMessage request = race::decodeSteps(bytes);
                std::holds_alternative<race::Steps>(request))
                QCOMPARE(race::encode(std::get<race::Steps>(request)), bytes);
            bytes = damaged(snapshot);
            if (const std::optional<race::Snapshot> read = race::decodeSnapshot(bytes))
                QCOMPARE(race::encode(*read), bytes);
        }
        QVERIFY(taken > 0 && taken < 1500);
    }

    void aWrongPredictionGlidesToTheServersPosition() {
        const maze::Maze carved(3, 1);
        race::Prediction own;
        own.reset(maze::startPosition);
        own.advance(carved, {}, 1000);
        QCOMPARE(own.advance(carved, {100, 0}, 1040).size(), 3);
        const QPointF before = own.drawn(1045);
        own.correct(carved, {550, 700}, 1, 1045);
        QCOMPARE(own.position(), QPoint(650, 700));
        QCOMPARE(own.drawn(1045), before);
        QVERIFY(own.drawn(1061).y() > 0.5 && own.drawn(1061).y() < 0.55);
        QVERIFY(QLineF(own.drawn(2000), {0.65, 0.7}).length() < 0.001);
    }

    void afterAGapAnotherRunnerGoesRoundTheWalls() {
        const maze::Maze carved(8, 2);
        const QList<QPoint> route = maze::routeThrough(carved, {0, 0}, carved.home());
        race::Interpolation other(maze::startPosition, 0);
        qint64 now = 0;
        QList<QPoint> visited{{0, 0}};
        for (qsizetype reached = 4; reached < route.size(); reached += 4) {
            other.add(carved, maze::middleOf(route[reached]), now);
            while (other.isMoving()) {
                other.advance(now += 7);
                const QPoint cell(static_cast<int>(other.position().x()), static_cast<int>(other.position().y()));
                if (cell != visited.last())
                    visited.append(cell);
            }
            QCOMPARE(visited, route.first(reached + 1));
        }
    }
};

LC_TEST_SUITE(RacePartsTest)

} // namespace lc::test

#include "race_parts_test.moc"
