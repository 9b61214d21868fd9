#pragma once

#include "core/level/validation.h"

#include <QCoreApplication>
#include <QHash>

namespace lc {

class Database;

/// Whether a level keeps all the rules. The numbers are stored.
enum class Validity { Unknown = 0, Valid = 1, Draft = 2 };

/// What has been found out about one board.
struct RevisionAnalysis {
    Validity validity = Validity::Unknown;
    /// Some run that wins, for `validate` and for exporting a page.
    std::optional<Replay> proof;
    std::optional<RunResult> par;
};

/// Boards, known by `revisionHash`. Copies of a level share theirs, and with it their scores.
class Revisions {
    Q_DECLARE_TR_FUNCTIONS(Revisions)

public:
    explicit Revisions(Database& database) : m_database(database) {}

    /// Knows nothing about a board that was never saved or played.
    Result<RevisionAnalysis> find(const QString& hash) const;
    /// The board as level JSON, so that a large one can be read on another thread.
    Result<QByteArray> boardJson(const QString& hash) const;
    /// Keeps the answer of `validate`, if the board is in the library. A board that was won stays valid.
    Status setValidation(const QString& hash, const Validation& validation);
    Status setValidations(const QHash<QString, Validation>& byHash);
    /// Keeps the answer of `findPar`, and gives the runs on that board their medals.
    Status setPar(const Level& level, const RunResult& par);

private:
    Database& m_database;
};

} // namespace lc
