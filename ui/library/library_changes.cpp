#include "ui/library/library_changes.h"

#include "ui/library/common/captions.h"
#include "ui/library/common/page_notices.h"

#include <QDir>

namespace lc {

QStringList idsOf(const QList<LevelEntry>& entries) {
    QStringList ids;
    for (const LevelEntry& entry : entries)
        ids.append(entry.id);
    return ids;
}

LibraryChanges::LibraryChanges(Library& library, PageNotices& notices, QObject* parent)
    : QObject(parent), m_library(library), m_notices(notices) {}

void LibraryChanges::change(const std::function<Status(LibraryStore&)>& work, const std::function<void()>& onSuccess) {
    m_library.write(this, work, [this, onSuccess](const Status& done) {
        if (m_notices.check(done) && onSuccess)
            onSuccess();
    });
}

void LibraryChanges::editPack(qint64 id, const Edit& edit,
                              const std::function<void(const QStringList& before)>& onSuccess) {
    const auto work = [id, edit](LibraryStore& store) -> Result<QStringList> {
        const Result<QList<StoredPack>> packs = store.packs().list();
        if (!packs)
            return packs.error();
        const auto pack = std::ranges::find(*packs, id, &StoredPack::id);
        const QStringList before = pack == packs->end() ? QStringList() : pack->levelIds;
        const Status stored = store.packs().setLevels(id, edit(before));
        return stored ? Result(before) : stored.error();
    };
    m_library.write(this, work, [this, onSuccess](const Result<QStringList>& before) {
        if (m_notices.check(before) && onSuccess)
            onSuccess(*before);
    });
}

void LibraryChanges::offerUndo(const QString& message, std::function<void()> undoStep) {
    m_undoSteps.append(std::move(undoStep));
    m_notices.say(Banner::Note, message);
    m_notices.offer(tr("Undo"), [this] { undo(); });
}

void LibraryChanges::undo() {
    if (m_undoSteps.isEmpty())
        return;
    m_notices.dismiss();
    m_undoSteps.takeLast()();
}

void LibraryChanges::duplicate(const QStringList& ids) {
    m_library.write(
        this, [ids](LibraryStore& store) { return store.levels().duplicate(ids); },
        [this](const Result<QStringList>& copies) {
            if (m_notices.check(copies))
                emit appeared(*copies);
        });
}

void LibraryChanges::remove(const QList<LevelEntry>& entries) {
    QList<LevelEntry> removable = entries;
    const auto builtIn = removable.removeIf([](const LevelEntry& entry) { return entry.origin == Origin::BuiltIn; });
    const QStringList ids = idsOf(removable);
    if (ids.isEmpty())
        return;
    const QString done = ids.size() == 1 ? tr("Deleted “%1”.").arg(captions::levelName(removable.first().name))
                                         : tr("Deleted %n level(s).", nullptr, static_cast<int>(ids.size()));
    const QString message = builtIn > 0 ? tr("%1 Built-in levels stay.").arg(done) : done;
    change([ids](LibraryStore& store) { return store.levels().remove(ids); },
           [this, ids, message] { offerUndo(message, [this, ids] { bringBack(ids); }); });
}

void LibraryChanges::bringBack(const QStringList& ids) {
    m_notices.dismiss();
    change([ids](LibraryStore& store) { return store.levels().bringBack(ids); }, [this, ids] { emit appeared(ids); });
}

void LibraryChanges::makePack(const QStringList& ids) {
    const auto work = [ids](LibraryStore& store) {
        const QList<StoredPack> packs = store.packs().list().valueOr({});
        QString name;
        for (int number = 1; name.isEmpty() || std::ranges::find(packs, name, &StoredPack::name) != packs.end();
             ++number)
            name = tr("Pack %1").arg(number);
        return store.packs().add(name, ids);
    };
    m_library.write(this, work, [this](const Result<qint64>& id) {
        if (m_notices.check(id))
            emit packMade(*id);
    });
}

void LibraryChanges::renamePack(qint64 id, const QString& name) {
    change([id, name](LibraryStore& store) { return store.packs().rename(id, name); });
}

void LibraryChanges::addToPack(const StoredPack& pack, const QStringList& ids) {
    const Edit add = [ids](QStringList levels) {
        levels += ids;
        levels.removeDuplicates();
        return levels;
    };
    editPack(pack.id, add, [this, pack, add](const QStringList& before) {
        const int count = static_cast<int>(add(before).size());
        m_notices.say(Banner::Good, tr("“%1” now has %n level(s).", nullptr, count).arg(pack.name));
    });
}

void LibraryChanges::takeOutOfPack(const StoredPack& pack, const QStringList& ids) {
    const Edit takeOut = [ids](QStringList levels) {
        levels.removeIf([&](const QString& id) { return ids.contains(id); });
        return levels;
    };
    const QString message = tr("Took %n level(s) out of “%1”.", nullptr, static_cast<int>(ids.size())).arg(pack.name);
    editPack(pack.id, takeOut, [this, id = pack.id, message](const QStringList& before) {
        // What has been added to the pack since then stays in it.
        offerUndo(message,
                  [this, id, before] { editPack(id, [before](const QStringList& now) { return before + now; }); });
    });
}

void LibraryChanges::moveInPack(const StoredPack& pack, const QStringList& ids, int step) {
    editPack(pack.id, [ids, step](QStringList order) {
        if (step > 0)
            std::ranges::reverse(order);
        for (qsizetype place = 1; place < order.size(); ++place) {
            if (ids.contains(order[place]) && !ids.contains(order[place - 1]))
                order.swapItemsAt(place, place - 1);
        }
        if (step > 0)
            std::ranges::reverse(order);
        return order;
    });
}

void LibraryChanges::removePack(const StoredPack& pack) {
    const auto undoStep = [this, id = pack.id] {
        change([id](LibraryStore& store) { return store.packs().bringBack(id); });
    };
    change([id = pack.id](LibraryStore& store) { return store.packs().remove(id); },
           [this, pack, undoStep] {
               offerUndo(tr("Removed the pack “%1”. Its levels stay in the library.").arg(pack.name), undoStep);
           });
}

void LibraryChanges::backUp(const QString& path) {
    change([path](LibraryStore& store) { return store.backUp(path); },
           [this, path] {
               m_notices.say(Banner::Good, tr("Backed up the library to “%1”.").arg(QDir::toNativeSeparators(path)));
           });
}

void LibraryChanges::restore(const QString& path) {
    const auto work = [path](LibraryStore& store) { return store.restore(path); };
    m_library.write(this, work, [this, path](const Result<QString>& safetyCopy) {
        if (!m_notices.check(safetyCopy))
            return;
        m_undoSteps.clear();
        const QString done = tr("Restored “%1”.").arg(QFileInfo(path).fileName());
        if (safetyCopy->isEmpty()) {
            m_notices.say(Banner::Good, done);
            return;
        }
        m_notices.say(Banner::Note,
                      tr("%1 The library as it was is kept in “%2”.").arg(done, QDir::toNativeSeparators(*safetyCopy)));
        m_notices.offer(tr("Undo"), [this, kept = *safetyCopy] { restore(kept); });
    });
}

} // namespace lc
