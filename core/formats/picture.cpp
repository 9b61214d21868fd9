#include "core/formats/picture.h"

#include "core/formats/parsing/messages.h"
#include "core/level/limits.h"

#include <cmath>

namespace lc::formats {
namespace {

/// Sprites stay crisp when they are doubled or halved.
int fittingTileSize(const Grid& grid) {
    constexpr int comfortableSide = 4096;
    int size = 4 * Artwork::tileSide;
    while (size * std::max(grid.width(), grid.height()) > comfortableSide)
        size /= 2;
    return size;
}

} // namespace

Result<QByteArray> levelPicture(const Level& level, const WriteOptions& options) {
    const int tileSize = options.tileSize.value_or(fittingTileSize(level.grid));
    if (tileSize < 1)
        return Error{FormatStrings::tr("A tile must be at least 1 pixel wide.")};
    const auto largest = static_cast<int>(std::sqrt(limits::maxPicturePixels / std::max(1, level.grid.cellCount())));
    if (tileSize > largest) {
        return Error{
            FormatStrings::tr("The picture would be over the limit of %1 megapixels. For this board, use a tile "
                              "size of %2 or less.")
                .arg(limits::maxPicturePixels / 1'000'000)
                .arg(largest)};
    }
    return options.artwork->picture(level, tileSize);
}

} // namespace lc::formats
