#include "ui/library/common/captions.h"

#include "core/games/games.h"

#include <QLocale>

namespace lc::captions {
namespace {

struct CaptionStrings {
    Q_DECLARE_TR_FUNCTIONS(Captions)
};

} // namespace

QString number(qint64 value) {
    return QLocale().toString(value);
}

QString size(QSize size) {
    return CaptionStrings::tr("%1×%2").arg(size.width()).arg(size.height());
}

QString searchable(const QString& text) {
    return text.normalized(QString::NormalizationForm_KD).toCaseFolded().removeIf([](QChar character) {
        return character.category() == QChar::Mark_NonSpacing;
    });
}

QString levelName(const QString& name) {
    return name.trimmed().isEmpty() ? CaptionStrings::tr("Untitled") : name;
}

QString facts(const LevelEntry& entry) {
    const QStringList sources{CaptionStrings::tr("by %1").arg(entry.authorName), CaptionStrings::tr("built in"),
                              CaptionStrings::tr("daily"),
                              CaptionStrings::tr("by %1, downloaded").arg(entry.authorName)};
    const Game* game = findLevelGame(entry.mode);
    return QStringList{game ? game->title() : entry.mode, difficultyTitle(entry.difficulty), size(entry.size),
                       sources.at(static_cast<int>(entry.origin))}
        .join(" · ");
}

QString moment(const QDateTime& time) {
    const QDateTime local = time.toLocalTime();
    const QDate today = QDate::currentDate();
    if (local.date() == today)
        return QLocale().toString(local.time(), QLocale::ShortFormat);
    if (local.date().year() == today.year())
        return QLocale().toString(local.date(), CaptionStrings::tr("d MMM", "a day of this year, as a QDate format"));
    return QLocale().toString(local.date(), QLocale::ShortFormat);
}

QString duration(const RunEntry& run) {
    return duration(run.mode, run.result.elapsedTicks);
}

QString duration(const QString& mode, qint64 ticks) {
    const Game* game = findLevelGame(mode);
    if (!game)
        return {};
    if (game->traits.clock == TimeMode::Turns)
        return CaptionStrings::tr("%Ln turn(s)", nullptr, static_cast<int>(ticks));
    const double seconds = static_cast<double>(ticks) / game->traits.ticksPerSecond;
    return CaptionStrings::tr("%1 s").arg(QLocale().toString(seconds, 'f', 2));
}

QString figures(const RunEntry& run) {
    const Game* game = findLevelGame(run.mode);
    return game ? game->rules->describe(run.result) : QString();
}

QString noteOn(const RunEntry& run) {
    if (run.delivery == UploadStatus::Refused)
        return CaptionStrings::tr("Not ranked online: %1").arg(run.refusal);
    if (run.delivery == UploadStatus::BeingChecked)
        return CaptionStrings::tr("Being checked");
    return run.delivery == UploadStatus::Waiting ? CaptionStrings::tr("Waiting to be sent") : whyUnranked(run.kind);
}

QString whyUnranked(RunKind kind) {
    const QStringList reasons{{},
                              CaptionStrings::tr("Play-test"),
                              CaptionStrings::tr("With a hint"),
                              CaptionStrings::tr("Draft"),
                              CaptionStrings::tr("With undo")};
    return reasons.at(static_cast<int>(kind));
}

} // namespace lc::captions
