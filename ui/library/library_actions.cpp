#include "ui/library/library_actions.h"

#include "ui/library/common/action_buttons.h"

#include <QMenu>

namespace lc {

LibraryActions::LibraryActions(QWidget* grid)
    : play(commandAction("play", "play", tr("&Play"), grid)), edit(commandAction("edit", "edit", tr("&Edit"), grid)),
      bringBack(commandAction("bringBack", "undo", tr("&Bring back"), grid)),
      rename(commandAction("rename", "rename", tr("&Rename"), grid)),
      duplicate(commandAction("duplicate", "duplicate", tr("D&uplicate"), grid)),
      addToPack(commandAction("addToPack", "pack", tr("&Add to a pack"), grid)),
      share(commandAction("share", "share", tr("&Share…"), grid)),
      leaderboard(commandAction("leaderboard", "trophy", tr("&Leaderboard"), grid)),
      moveEarlier(commandAction("moveEarlier", "up", tr("&Move earlier"), grid)),
      moveLater(commandAction("moveLater", "down", tr("M&ove later"), grid)),
      takeOut(commandAction("takeOut", "close", tr("&Take out of the pack"), grid)),
      remove(commandAction("remove", "trash", tr("&Delete"), grid)),
      playPack(commandAction("playPack", "play", tr("&Play pack"), grid)),
      hostPack(commandAction("hostPack", "club", tr("Host a club"), grid)),
      exportPack(commandAction("exportPack", "share", tr("&Export pack…"), grid)),
      editPack(commandAction("editPack", "edit", tr("E&dit pack…"), grid)),
      renamePack(commandAction("renamePack", "rename", tr("&Rename pack"), grid)),
      removePack(commandAction("removePack", "trash", tr("Re&move pack"), grid)),
      newLevel(commandAction("newLevel", "plus", tr("New level"), grid)),
      import(commandAction("import", "open", tr("Import…"), grid)),
      backUp(commandAction("backUp", "save", tr("Back up…"), grid)),
      restore(commandAction("restore", "retry", tr("Restore…"), grid)) {
    for (QAction* action : {play, bringBack, playPack})
        action->setProperty("primary", true);
    addToPack->setMenu(new QMenu(grid));

    const QList<std::pair<QAction*, QKeySequence>> keys{
        {edit, Qt::CTRL | Qt::Key_E},        {rename, Qt::Key_F2},
        {duplicate, Qt::CTRL | Qt::Key_D},   {remove, QKeySequence::Delete},
        {takeOut, QKeySequence::Delete},     {moveEarlier, Qt::ALT | Qt::Key_Left},
        {moveLater, Qt::ALT | Qt::Key_Right}};
    for (const auto& [action, key] : keys) {
        action->setShortcut(key);
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setToolTip(tr("%1 (%2)").arg(action->iconText(), key.toString(QKeySequence::NativeText)));
        grid->addAction(action);
    }
}

QList<QAction*> LibraryActions::onLevels() const {
    return {play,  edit,        bringBack,   rename,    duplicate, addToPack,
            share, leaderboard, moveEarlier, moveLater, takeOut,   remove};
}

void LibraryActions::update(const Collection& collection, const QList<LevelEntry>& selected) const {
    const bool inPack = collection.kind == Collection::OfPack;
    for (QAction* action : onLevels()) {
        const bool isForPacks = action == moveEarlier || action == moveLater || action == takeOut;
        const bool suitsPack = action != remove && action != duplicate;
        action->setVisible((collection.kind == Collection::Deleted) == (action == bringBack) &&
                           (inPack ? suitsPack : !isForPacks));
        action->setEnabled(!selected.isEmpty());
    }
    for (QAction* action : {edit, share, leaderboard})
        action->setEnabled(selected.size() == 1);
    rename->setEnabled(selected.size() == 1 && selected.first().origin == Origin::Own);
    remove->setEnabled(std::ranges::any_of(selected, [](const LevelEntry& e) { return e.origin != Origin::BuiltIn; }));

    for (QAction* action : onPack())
        action->setVisible(inPack);
    for (QAction* action : {playPack, hostPack, exportPack, editPack})
        action->setEnabled(!collection.pack.levelIds.isEmpty());
    for (QAction* action : {newLevel, import})
        action->setVisible(!inPack);
}

} // namespace lc
