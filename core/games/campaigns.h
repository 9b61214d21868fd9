#pragma once

#include <QList>
#include <QString>

namespace lc {

/// Built-in levels that are played in order. They are the files in resources/levels/ID.
struct Campaign {
    QString id;
    QString mode;
    QString title;

    /// What the ids of its levels begin with, in the library and on a server.
    QString levelPrefix() const { return "builtin-" + id + '-'; }
};

QList<Campaign> allCampaigns();

} // namespace lc
