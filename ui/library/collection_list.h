#pragma once

#include "ui/library/common/level_filter.h"

#include <QListWidget>

namespace lc {

/// The library's side bar: the fixed collections, then the packs, each with its number of levels, and then the
/// campaigns of each game, with how many are cleared.
class CollectionList : public QListWidget {
    Q_OBJECT

public:
    explicit CollectionList(QWidget* parent = nullptr);

    /// The choice stays, unless its pack is gone.
    void setContents(const LevelListModel& levels, const QList<StoredPack>& packs, qint64 profileId);
    Collection collection() const;
    QString collectionTitle() const;
    void choose(Collection::Kind kind, qint64 packId = 0);

signals:
    void collectionChosen();
    void packNameTyped(qint64 packId, const QString& name);

private:
    void addCampaigns();
    void countCampaigns(const LevelListModel& levels);
    int rowOf(Collection::Kind kind, qint64 packId) const;

    QList<StoredPack> m_packs;
    /// In the order of `allCampaigns`.
    QList<QListWidgetItem*> m_campaigns;
    qint64 m_profileId = 0;
    bool m_isFilling = false;
};

} // namespace lc
