#include "ui/play/playlist.h"

namespace lc {

Playlist Playlist::ofIds(const QStringList& levelIds, const QString& packName, const PackDetails& details) {
    Playlist playlist{.packName = packName, .details = details};
    for (const QString& id : levelIds)
        playlist.levels.append({id, {}});
    return playlist;
}

} // namespace lc
