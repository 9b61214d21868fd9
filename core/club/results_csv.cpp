#include "core/club/results_csv.h"

#include "core/games/games.h"

#include <QLocale>
#include <QRegularExpression>

namespace lc::club {
namespace {

QStringList levelCells(const LevelStatus& level, qsizetype number, const Progress& progress) {
    QStringList cells{
        QString::number(number),         csvText(level.level.name),      csvText(level.mode),
        QString::number(progress.tries), QString::number(progress.wins), QString::number(progress.deaths)};
    const auto best = std::ranges::find(level.board, progress.best.guestId, &Standing::guestId);
    if (best == level.board.end())
        return cells + QStringList(4, QString());
    // A game of turns has no time.
    const GameTraits& traits = findGame(level.mode)->traits;
    const QString seconds = traits.clock == TimeMode::Turns
                                ? QString()
                                : QString::number(1.0 * best->elapsedTicks / traits.ticksPerSecond, 'f', 2);
    return cells << QString::number(best->score) << seconds << QString::number(best->rank)
                 << QString::number(best->points);
}

/// Such as "May 2", which is what the second guest called May is named.
QRegularExpression datePattern() {
    QStringList months{"sept"};
    for (const QLocale& locale : {QLocale(QLocale::English), QLocale(), QLocale::system()}) {
        for (int month = 1; month <= 12; ++month) {
            for (const auto format : {QLocale::LongFormat, QLocale::ShortFormat})
                months.append(QRegularExpression::escape(locale.monthName(month, format).remove('.')));
        }
    }
    return QRegularExpression(QString(R"(^(?=.*\d)[\d\s.,/\-]*(?:%1)[\d\s.,/\-]*$)").arg(months.join('|')),
                              QRegularExpression::CaseInsensitiveOption);
}

} // namespace

QString csvText(QString text) {
    // Where the list separator is a semicolon, a spreadsheet starts a new cell there, in spite of the quotes.
    static const QRegularExpression formula(R"((^|[;\t\r\n])(?=[\s"]*[=+\-@\x{FF1D}\x{FF0B}\x{FF0D}\x{FF20}]))");
    static const QRegularExpression value(R"(^(?:[\s(.,$€£]*\d[\d\s.,:/%()$€£e+\-]*|true|false)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression date = datePattern();
    if (text.contains(value) || text.contains(date))
        text.prepend('\'');
    return '"' + text.replace(formula, "\\1'").replace('"', "\"\"") + '"';
}

QByteArray resultsCsv(const Snapshot& club, const QMap<qint64, Member>& members) {
    constexpr int levelColumns = 10;
    QStringList rows{
        "nickname,level,level_name,game,tries,wins,deaths,best_score,best_seconds,rank,points,total_points"};
    for (const Guest& guest : club.guests) {
        if (guest.isRemoved)
            continue;
        const auto addRow = [&](const QStringList& cells) {
            rows.append(csvText(guest.nickname) + ',' + cells.join(',') + ',' + QString::number(guest.points));
        };
        const QHash<QString, Progress> progress = members.value(guest.id).progress;
        const qsizetype earlierRows = rows.size();
        for (qsizetype place = 0; place < club.levels.size(); ++place) {
            if (const LevelStatus& level = club.levels[place]; progress.contains(level.id))
                addRow(levelCells(level, place + 1, progress.value(level.id)));
        }
        if (rows.size() == earlierRows)
            addRow(QStringList(levelColumns, QString()));
    }
    // Without the byte order mark, Excel reads the file in the system's old code page.
    return "\xEF\xBB\xBF" + (rows.join("\r\n") + "\r\n").toUtf8();
}

} // namespace lc::club
