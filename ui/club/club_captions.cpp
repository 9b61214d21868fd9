#include "ui/club/club_captions.h"

#include "core/games/games.h"
#include "ui/library/common/built_in_text.h"
#include "ui/library/common/captions.h"

#include <QLocale>

namespace lc::captions {
namespace {

struct ClubCaptionStrings {
    Q_DECLARE_TR_FUNCTIONS(ClubCaptions)
};

} // namespace

QString clubLevel(const club::LevelStatus& level) {
    return levelName(builtInName(level.level.name, level.level.description)).simplified();
}

QString numberedLevel(const club::Snapshot& club, qsizetype place) {
    return QString::number(place + 1) + ". " + clubLevel(club.levels.at(place));
}

QString clubTime(const club::LevelStatus& level, int ticks) {
    const Game* game = findGame(level.mode);
    if (game == nullptr || game->hasLevels())
        return duration(level.mode, ticks);
    return ClubCaptionStrings::tr("%1 s").arg(QLocale().toString(1.0 * ticks / game->traits.ticksPerSecond, 'f', 2));
}

QString clubPlace(const club::Snapshot& club, const QString& place) {
    if (const club::LevelStatus* level = club.findLevel(place))
        return numberedLevel(club, level - club.levels.constData());
    return place == club::placeEditor ? ClubCaptionStrings::tr("Making a level")
           : place == club::placeRace ? ClubCaptionStrings::tr("In the race")
                                      : ClubCaptionStrings::tr("Choosing a level");
}

} // namespace lc::captions
