#include "tests/bench/race_rows.h"

#include <QCommandLineParser>

#include <cstdio>

int main(int argc, char* argv[]) {
    using namespace lc;
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"rounds", "Rounds for the one room; 0 skips it.", "N", "10"},
                       {"size", "The side of its mazes.", "N", "8"},
                       {"rooms", "Rising numbers of full rooms to try; 0 skips that.", "N,N", "10,20,25,30,35,40"},
                       {"seconds", "How long each number of rooms is timed.", "N", "10"},
                       {"url", "Race in this room of a running server instead.", "URL"},
                       {"trust", "A certificate for that server.", "PEM"}});
    parser.process(application);
    const Result<race::Invitation> elsewhere =
        parser.isSet("url") ? race::Invitation::parse(parser.value("url")) : race::Invitation();
    if (!elsewhere) {
        std::puts(qPrintable(elsewhere.message()));
        return 2;
    }
    race::ClientOptions options;
    if (parser.isSet("trust"))
        options.authorities = QSslCertificate::fromPath(parser.value("trust"));

    const int rounds = parser.value("rounds").toInt();
    if (rounds > 0 && !bench::raceOneRoom(rounds, parser.value("size").toInt(), *elsewhere, options))
        return 1;
    QList<int> roomCounts;
    for (const QString& count : parser.value("rooms").split(',')) {
        if (count.toInt() > roomCounts.value(roomCounts.size() - 1))
            roomCounts.append(count.toInt());
    }
    if (roomCounts.isEmpty() || elsewhere->isValid())
        return 0;
    return bench::fillOneProcess(roomCounts, parser.value("seconds").toInt()) ? 0 : 1;
}
