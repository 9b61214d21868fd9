#pragma once

#include "ui/library/common/level_filter.h"

#include <QListWidget>

namespace lc {

/// The library's side bar: the fixed collections, then the packs, each with its number of levels.
class CollectionList : public QListWidget {
    Q_OBJECT

public:
    explicit CollectionList(QWidget* parent = nullptr);

    /// The choice stays, unless its pack is gone.
    void setContents(const QList<LevelEntry>& levels, const QList<Pack>& packs, qint64 profileId);
    Collection collection() const;
    QString collectionTitle() const;
    void choose(Collection::Kind kind, qint64 packId = 0);

signals:
    void collectionChosen();
    void packNameTyped(qint64 packId, const QString& name);

private:
    int rowOf(Collection::Kind kind, qint64 packId) const;

    QList<Pack> m_packs;
    qint64 m_profileId = 0;
    bool m_isFilling = false;
};

} // namespace lc
