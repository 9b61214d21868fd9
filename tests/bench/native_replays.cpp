// For backend_checking.mjs: reads a JSON list of {level, replay, repeats} with both as text, and prints for each its
// score and the median milliseconds of CPU from the two texts to the result.

#include "core/formats/strict_reading.h"
#include "core/games/games.h"
#include "tests/bench/stopwatch.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

#include <cstdio>

namespace {

using namespace lc;

Result<RunResult> playTexts(const QByteArray& levelText, const QByteArray& replayText) {
    const Result<Level> level = readStrictLevel(levelText);
    const Result<Replay> replay = level ? readStrictReplay(replayText) : level.error();
    return replay ? gameOf(*level).rules->play(*level, *replay) : replay.error();
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly))
        return 2;
    QJsonArray timings;
    for (const QJsonArray cases = QJsonDocument::fromJson(input.readAll()).array(); const QJsonValue run : cases) {
        const QByteArray level = run["level"].toString().toUtf8();
        const QByteArray replay = run["replay"].toString().toUtf8();
        bench::Stopwatch stopwatch;
        int score = 0;
        for (int round = 0; round < run["repeats"].toInt(); ++round)
            score = stopwatch.time([&] { return playTexts(level, replay); }).valueOr({.score = -1}).score;
        timings.append(QJsonObject{{"score", score}, {"milliseconds", stopwatch.cpu(50)}});
    }
    std::puts(QJsonDocument(timings).toJson(QJsonDocument::Compact).constData());
    return 0;
}
