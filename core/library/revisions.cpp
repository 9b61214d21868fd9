#include "core/library/revisions.h"

#include "core/games/games.h"
#include "core/library/columns.h"
#include "core/library/level_rows.h"

namespace lc {

Result<RevisionAnalysis> Revisions::find(const QString& hash) const {
    return m_database.read([&](Transaction& sql) {
        RevisionAnalysis revision;
        for (const Row& row : sql.rows("SELECT standing, proof, par FROM revisions WHERE hash = ?", {hash})) {
            revision.validity = columns::toEnum(row[0], Validity::Draft);
            if (!row[1].isNull())
                revision.proof = columns::toReplay(sql, row[1]);
            if (!row[2].isNull())
                revision.par = columns::toWin(row[2]);
        }
        return revision;
    });
}

Result<QByteArray> Revisions::boardJson(const QString& hash) const {
    return m_database.read([&](Transaction& sql) {
        return sql.value("SELECT CAST(level AS BLOB) FROM revisions WHERE hash = ?", {hash}).toByteArray();
    });
}

Status Revisions::setValidation(const QString& hash, const Validation& validation) {
    return setValidations({{hash, validation}});
}

Status Revisions::setValidations(const QHash<QString, Validation>& byHash) {
    return m_database.write([&](Transaction& sql) {
        for (auto found = byHash.begin(); found != byHash.end(); ++found) {
            if (found->isValid()) {
                markValid(sql, found.key(), found->solution.replay);
            } else {
                sql.run("UPDATE revisions SET standing = ? WHERE hash = ? AND standing = ?",
                        {static_cast<int>(Validity::Draft), found.key(), static_cast<int>(Validity::Unknown)});
            }
        }
    });
}

Status Revisions::setPar(const Level& level, const RunResult& par) {
    return m_database.write([&](Transaction& sql) {
        const QString hash = storeRevision(sql, level);
        const QString stored = columns::fromWin(par);
        if (sql.value("SELECT par FROM revisions WHERE hash = ?", {hash}).toString() == stored)
            return;
        sql.run("UPDATE revisions SET par = ? WHERE hash = ?", {stored, hash});
        // A later version may find a better par. It takes no medal away.
        for (const Row& run : sql.rows("SELECT id, result FROM runs WHERE revision = ?", {hash})) {
            const Medal medal = gameOf(level).rules->medal(columns::toWin(run[1]), par);
            sql.run("UPDATE runs SET medal = max(medal, ?) WHERE id = ?", {static_cast<int>(medal), run[0]});
        }
    });
}

} // namespace lc
