#include "ui/library/library_changes.h"

#include "ui/library/common/captions.h"
#include "ui/widgets/banner.h"

#include <QDir>

namespace lc {

QStringList idsOf(const QList<LevelEntry>& entries) {
    QStringList ids;
    for (const LevelEntry& entry : entries)
        ids.append(entry.id);
    return ids;
}

LibraryChanges::LibraryChanges(Library& library, Banner* banner, QObject* parent)
    : QObject(parent), m_library(library), m_banner(banner) {}

void LibraryChanges::complain(const QString& message) {
    m_banner->say(Banner::Bad, message);
}

void LibraryChanges::offerUndo(const QString& message, std::function<Status()> wayBack) {
    m_waysBack.append(std::move(wayBack));
    m_banner->say(Banner::Note, message);
    m_banner->offer(tr("Undo"), [this] { undo(); });
}

void LibraryChanges::undo() {
    if (m_waysBack.isEmpty())
        return;
    m_banner->dismiss();
    check(m_waysBack.takeLast()());
}

void LibraryChanges::duplicate(const QStringList& ids) {
    if (const Result<QStringList> copies = m_library.levels().duplicate(ids); check(copies))
        emit appeared(*copies);
}

void LibraryChanges::remove(const QList<LevelEntry>& entries) {
    QList<LevelEntry> removable = entries;
    const auto builtIn = removable.removeIf([](const LevelEntry& entry) { return entry.origin == Origin::BuiltIn; });
    const QStringList ids = idsOf(removable);
    if (ids.isEmpty() || !check(m_library.levels().remove(ids)))
        return;
    const QString done = ids.size() == 1 ? tr("Deleted “%1”.").arg(captions::levelName(removable.first().name))
                                         : tr("Deleted %n level(s).", nullptr, static_cast<int>(ids.size()));
    offerUndo(builtIn > 0 ? tr("%1 Built-in levels stay.").arg(done) : done,
              [this, ids] { return bringBackAndShow(ids); });
}

Status LibraryChanges::bringBackAndShow(const QStringList& ids) {
    Status back = m_library.levels().bringBack(ids);
    if (back)
        emit appeared(ids);
    return back;
}

void LibraryChanges::bringBack(const QStringList& ids) {
    m_banner->dismiss();
    check(bringBackAndShow(ids));
}

qint64 LibraryChanges::makePack(const QStringList& ids) {
    const QList<Pack> packs = m_library.packs().list().valueOr({});
    QString name;
    for (int number = 1; name.isEmpty() || std::ranges::find(packs, name, &Pack::name) != packs.end(); ++number)
        name = tr("Pack %1").arg(number);
    const Result<qint64> id = m_library.packs().add(name, ids);
    return check(id) ? *id : 0;
}

void LibraryChanges::addToPack(const Pack& pack, const QStringList& ids) {
    QStringList all = pack.levelIds + ids;
    all.removeDuplicates();
    if (check(m_library.packs().setLevels(pack.id, all)))
        m_banner->say(Banner::Good,
                      tr("“%1” now has %n level(s).", nullptr, static_cast<int>(all.size())).arg(pack.name));
}

void LibraryChanges::takeOutOfPack(const Pack& pack, const QStringList& ids) {
    QStringList rest = pack.levelIds;
    rest.removeIf([&](const QString& id) { return ids.contains(id); });
    if (!check(m_library.packs().setLevels(pack.id, rest)))
        return;
    offerUndo(tr("Took %n level(s) out of “%1”.", nullptr, static_cast<int>(ids.size())).arg(pack.name), [this, pack] {
        // What has been added to the pack since then stays in it.
        const QList<Pack> packs = m_library.packs().list().valueOr({});
        const auto now = std::ranges::find(packs, pack.id, &Pack::id);
        return m_library.packs().setLevels(pack.id,
                                           pack.levelIds + (now == packs.end() ? QStringList() : now->levelIds));
    });
}

void LibraryChanges::moveInPack(const Pack& pack, const QStringList& ids, int step) {
    QStringList order = pack.levelIds;
    if (step > 0)
        std::ranges::reverse(order);
    for (qsizetype place = 1; place < order.size(); ++place) {
        if (ids.contains(order[place]) && !ids.contains(order[place - 1]))
            order.swapItemsAt(place, place - 1);
    }
    if (step > 0)
        std::ranges::reverse(order);
    check(m_library.packs().setLevels(pack.id, order));
}

void LibraryChanges::removePack(const Pack& pack) {
    if (check(m_library.packs().remove(pack.id))) {
        offerUndo(tr("Removed the pack “%1”. Its levels stay in the library.").arg(pack.name),
                  [this, pack] { return m_library.packs().bringBack(pack.id); });
    }
}

void LibraryChanges::backUp(const QString& path) {
    if (check(m_library.backUp(path)))
        m_banner->say(Banner::Good, tr("Backed up the library to “%1”.").arg(QDir::toNativeSeparators(path)));
}

void LibraryChanges::restore(const QString& path) {
    const Result<QString> safetyCopy = m_library.restore(path);
    if (!check(safetyCopy))
        return;
    m_waysBack.clear();
    const QString done = tr("Restored “%1”.").arg(QFileInfo(path).fileName());
    if (safetyCopy->isEmpty()) {
        m_banner->say(Banner::Good, done);
        return;
    }
    m_banner->say(Banner::Note,
                  tr("%1 The library as it was is kept in “%2”.").arg(done, QDir::toNativeSeparators(*safetyCopy)));
    m_banner->offer(tr("Undo"), [this, kept = *safetyCopy] { restore(kept); });
}

} // namespace lc
