#pragma once

#include "ui/library/common/level_thumbnails.h"

#include <QAbstractListModel>

namespace lc {

/// All the library's levels, deleted ones too, with the roles of a CardGrid. Editing a row renames its level.
class LevelListModel : public QAbstractListModel {
    Q_OBJECT

public:
    struct Contents {
        QList<LevelEntry> entries;
        /// The current profile's, by revision.
        QHash<QString, PersonalBest> bests;
        QHash<QString, int> badges;
    };

    explicit LevelListModel(Library& library, QObject* parent = nullptr);

    /// These two are for a page that reads more in the same go. Rows that stay keep their selection.
    static Result<Contents> readContents(LibraryStore& store);
    void setContents(const Contents& contents);
    /// Does both, and then calls `done`, unless it is called again first.
    void reload(const std::function<void(const Status&)>& done);
    bool isLoading() const { return m_reading.isRunning(); }
    const QList<LevelEntry>& entries() const { return m_entries; }
    std::optional<PersonalBest> bestOn(const LevelEntry& entry) const;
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
    LatestRead m_reading;
    LevelThumbnails* m_pictures;
    QList<LevelEntry> m_entries;
    QHash<QString, PersonalBest> m_bests;
    QHash<QString, int> m_badges;
};

} // namespace lc
