#include "ui/play/playlist.h"

namespace lc {

Playlist Playlist::ofIds(const QStringList& levelIds, const QString& packName) {
    Playlist playlist{.packName = packName};
    for (const QString& id : levelIds)
        playlist.levels.append({id, {}});
    return playlist;
}

} // namespace lc
