#pragma once

#include "core/library/database.h"
#include "core/library/levels.h"

/// Steps on the `levels` and `revisions` tables that several parts share. Private to the library.
namespace lc {

/// Adds the level's board unless it is there, and gives its hash.
QString storeRevision(Transaction& sql, const Level& level);
/// Unless a level or a run still has that board.
void dropUnusedRevision(Transaction& sql, const QString& hash);
/// The board has a win, which settles it if it breaks no other rule.
void markValid(Transaction& sql, const QString& hash, const Replay& proof);

/// `condition` is SQL over `levels l`. Without `expectedCount`, a long list takes up to twice its memory.
QList<LevelEntry> selectLevels(Transaction& sql, const QString& condition, const QVariantList& values = {},
                               qsizetype expectedCount = 0);
/// These two fail the transaction if there is no such level.
LevelEntry selectLevel(Transaction& sql, const QString& id);
StoredLevel loadLevel(Transaction& sql, const QString& id);

/// An `author` of 0 is nobody.
void insertLevel(Transaction& sql, const QString& id, const Level& level, Origin origin, qint64 author);
void updateLevel(Transaction& sql, const LevelEntry& old, const Level& level);
/// An error for a level that a later version has stored, which this one must not overwrite.
Status checkRulesKnown(Transaction& sql, const LevelEntry& entry);
/// Whether storing the level over that one would change nothing.
bool holdsLevel(Transaction& sql, const QString& id, const Level& level);

} // namespace lc
