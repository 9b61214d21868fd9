#pragma once

#include "core/library/library.h"

#include <functional>

namespace lc {

class PageNotices;

/// Makes the changes that the library page offers, says how each went, and remembers how to undo them.
class LibraryChanges : public QObject {
    Q_OBJECT

public:
    LibraryChanges(Library& library, PageNotices& notices, QObject* parent);

    void duplicate(const QStringList& ids);
    void remove(const QList<LevelEntry>& entries);
    void bringBack(const QStringList& ids);

    void makePack(const QStringList& ids);
    void renamePack(qint64 id, const QString& name);
    void addToPack(const StoredPack& pack, const QStringList& ids);
    void takeOutOfPack(const StoredPack& pack, const QStringList& ids);
    /// `step` is -1 for earlier and 1 for later.
    void moveInPack(const StoredPack& pack, const QStringList& ids, int step);
    void removePack(const StoredPack& pack);

    void backUp(const QString& path);
    void restore(const QString& path);

    /// Takes back the latest removal, of levels or of a pack.
    void undo();

signals:
    /// These levels have just appeared, and should be shown.
    void appeared(const QStringList& ids);
    void packMade(qint64 id);

private:
    using Edit = std::function<QStringList(QStringList)>;

    /// Calls `onSuccess` if the work succeeds, and otherwise says why not.
    void change(const std::function<Status(LibraryStore&)>& work, const std::function<void()>& onSuccess = {});
    /// Edits the pack's levels as they are stored, since the page may not show the last change yet.
    void editPack(qint64 id, const Edit& edit, const std::function<void(const QStringList& before)>& onSuccess = {});
    void offerUndo(const QString& message, std::function<void()> undoStep);

    Library& m_library;
    PageNotices& m_notices;
    QList<std::function<void()>> m_undoSteps;
};

QStringList idsOf(const QList<LevelEntry>& entries);

} // namespace lc
