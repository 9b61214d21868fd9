#pragma once

#include "core/library/badges.h"

#include <QListWidget>

namespace lc {

/// A profile's badges in one row, which is hidden while there are none.
class BadgeRow : public QListWidget {
    Q_OBJECT

public:
    explicit BadgeRow(QWidget* parent = nullptr);

    void showBadges(const QList<Badge>& badges);
};

} // namespace lc
