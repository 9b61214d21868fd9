#pragma once

#include "ui/library/common/level_list_model.h"

#include <QCollator>
#include <QSortFilterProxyModel>

namespace lc {

/// A part of the library that can be browsed.
struct Collection {
    enum Kind { All, Mine, BuiltIn, Daily, Downloaded, Drafts, Deleted, OfPack, OfCampaign };

    Kind kind = All;
    /// Whose levels are "mine".
    qint64 profileId = 0;
    StoredPack pack;
    /// Its place in `allCampaigns`.
    qsizetype campaign = 0;

    bool holds(const LevelEntry& entry) const;
    bool operator==(const Collection&) const = default;
};

/// The levels of one collection that match a search, in order.
class LevelFilter : public QSortFilterProxyModel {
    Q_OBJECT

public:
    /// A pack keeps its own order, whatever this is.
    enum class Order { Newest, Name, Difficulty, BestScore };

    explicit LevelFilter(LevelListModel* levels, QObject* parent = nullptr);

    const Collection& collection() const { return m_collection; }
    void setCollection(const Collection& collection);
    /// Every word must be in the name, the description or the author's name.
    void setSearch(const QString& text);
    void setDifficulty(std::optional<Difficulty> difficulty);
    /// Empty for every game.
    void setGame(const QString& mode);
    void setOrder(Order order);
    bool isNarrowed() const { return !m_words.isEmpty() || m_difficulty || !m_mode.isEmpty(); }

    LevelEntry entryAt(const QModelIndex& index) const;
    /// Not valid for a level that is not shown.
    QModelIndex indexOf(const QString& levelId) const;

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;

private:
    void refilter();
    int compareByOrder(const LevelEntry& left, const LevelEntry& right) const;

    LevelListModel* m_levels;
    Collection m_collection;
    QHash<QString, qsizetype> m_placeInPack;
    QStringList m_words;
    std::optional<Difficulty> m_difficulty;
    QString m_mode;
    Order m_order = Order::Newest;
    QCollator m_collator;
};

} // namespace lc
