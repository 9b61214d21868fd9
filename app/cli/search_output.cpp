#include "app/cli/search_output.h"

#include "app/cli/input.h"
#include "core/formats/writing.h"

#include <QJsonDocument>

#include <cmath>

namespace lc::cli {

QCommandLineOption secondsOption() {
    return {"seconds", CliStrings::tr("Search each level for at most N seconds; 10 by default."), "N", "10"};
}

Exit searchEachLevel(const Arguments& arguments, const LevelSearch& search) {
    constexpr int maxSeconds = 24 * 60 * 60;
    const double seconds = arguments.text("seconds").toDouble();
    if (std::isnan(seconds) || seconds <= 0 || seconds > maxSeconds)
        return fail(arguments.wrongValue("seconds", CliStrings::tr("above 0 and at most %1").arg(maxSeconds)).message);
    return forEachLevel(arguments, [&](const Level& level, const QString& label) {
        QElapsedTimer timer;
        timer.start();
        Budget budget = Budget::ofMilliseconds(static_cast<qint64>(std::ceil(seconds * 1000)));
        search(level, label, budget, timer);
        return Exit::Done;
    });
}

QString verdictId(Verdict verdict) {
    return verdict == Verdict::Winnable ? "winnable" : verdict == Verdict::Unwinnable ? "unwinnable" : "unknown";
}

QJsonObject replayObject(const Replay& replay) {
    return QJsonDocument::fromJson(replayJson(replay)).object();
}

QJsonArray cellsJson(const QList<QPoint>& cells) {
    QJsonArray array;
    for (const QPoint cell : cells)
        array.append(QJsonArray{cell.x(), cell.y()});
    return array;
}

QString cellsInBrackets(const QList<QPoint>& cells, qsizetype mostShown) {
    QStringList places;
    for (const QPoint cell : cells.mid(0, mostShown))
        places.append(CliStrings::tr("row %1, column %2").arg(cell.y() + 1).arg(cell.x() + 1));
    if (const auto more = static_cast<int>(cells.size() - mostShown); more > 0)
        places.append(CliStrings::tr("%1 more").arg(more));
    return places.isEmpty() ? QString() : QString(" (%1)").arg(places.join("; "));
}

} // namespace lc::cli
