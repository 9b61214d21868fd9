#pragma once

#include "core/library/badges.h"

#include <QListWidget>

namespace lc {

/// A profile's badges in one row, which is hidden while there are none.
class BadgeShelf : public QListWidget {
    Q_OBJECT

public:
    explicit BadgeShelf(QWidget* parent = nullptr);

    void showBadges(const QList<Badge>& badges);
};

} // namespace lc
