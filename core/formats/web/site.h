#pragma once

#include "core/formats/artwork.h"

namespace lc::formats {

/// The page that plays the share code in its address. With a community server's address and public key, which the
/// caller has checked, it browses that server's levels too.
QByteArray sitePage(const Artwork& artwork, const QString& server = {}, const QString& key = {});

/// The address of such a page as it was typed or pasted, in the form that a level's link begins with.
Result<QString> checkedSiteAddress(const QString& typed);
QString levelLink(const QString& siteAddress, const Level& level);

} // namespace lc::formats
