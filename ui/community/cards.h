#pragma once

#include "core/online/records.h"

#include <QVariant>

/// How the server's levels look in a CardGrid, and the words for their facts.
namespace lc::cards {

/// `viewerId` is the account that looks, or empty.
QVariant ofLevel(const online::LevelCard& card, int role, const QString& viewerId);
/// With how it fares, for its author.
QVariant ofMyLevel(const online::LevelCard& card, int role);
QVariant ofDraft(const online::DraftCard& draft, int role);

QString stars(const online::Rating& rating);
/// Empty once it is accepted.
QString checkTitle(const online::Check& check);
QString visibilityTitle(Visibility visibility);

} // namespace lc::cards
