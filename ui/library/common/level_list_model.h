#pragma once

#include "ui/library/common/level_pictures.h"

#include <QAbstractListModel>

namespace lc {

/// All the library's levels, deleted ones too, with the roles of a CardGrid. Editing a row renames its level.
class LevelListModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit LevelListModel(Library& library, QObject* parent = nullptr);

    /// Reads the library again. Rows that stay keep their selection.
    Status reload();
    const QList<LevelEntry>& entries() const { return m_entries; }
    std::optional<Best> bestOn(const LevelEntry& entry) const;
    int badgesOn(const LevelEntry& entry) const { return m_badges.value(entry.revision); }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void renameRefused(const QString& message);

private:
    void merge(const QList<LevelEntry>& fresh);
    QString detailOf(const LevelEntry& entry) const;

    Library& m_library;
    LevelPictures* m_pictures;
    QList<LevelEntry> m_entries;
    QHash<QString, Best> m_bests;
    QHash<QString, int> m_badges;
};

} // namespace lc
