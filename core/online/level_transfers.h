#pragma once

#include "core/library/level_links.h"
#include "core/online/records.h"
#include "core/online/reply.h"

namespace lc::online {

class ApiClient;
class Checks;
struct Response;
struct Upload;

struct SavedDraft {
    QString onlineId;
    /// For the user, when the draft had been changed on another computer and the account now has both.
    QString note;
};

/// Moves levels between the library and the server. `levelId` is always a local id, and `onlineId` the server's.
class LevelTransfers : public QObject {
    Q_OBJECT

public:
    LevelTransfers(ApiClient& connection, Checks& checks) : m_connection(connection), m_checks(checks) {}

    // The next three read the library's cached state, and give nothing while no server is set. `Library::changed` tells
    // when to ask again.

    /// A published level or a draft counts only if it is the current account's.
    std::optional<LevelLink> link(const QString& levelId, LinkKind kind) const;
    /// The local level for an online one: a built-in level, the account's own or a download. Empty if there is none.
    QString localId(const QString& onlineId) const;
    /// Where the scores of a board go, by its `revisionHash`. Where several online levels have the board, `levelId`
    /// decides.
    std::optional<OnlineRevisionId> boardOfHash(const QString& hash, const QString& levelId = {}) const;

    /// Says why `publish` would fail before it reached the server, for instance that the level has to be won first.
    void canPublish(const QString& levelId, QObject* context, Done done);
    /// Publishes one of the user's own levels as it is saved, or updates it if the account has published it before.
    /// The proof is the player's best win, a play-test included, or the one that the solver found. After a failure it
    /// can be called again, also after an edit or a restart, and the server still has the level once.
    /// If the server has yet to replay the proof, `Checks` follows the level from the reply on.
    void publish(const QString& levelId, Visibility visibility, QObject* context, Reply<OnlineRevisionId> reply);
    void unpublish(const QString& levelId, QObject* context, Done done);
    /// Also for a level that is not in this library. Private unpublishes it.
    void setVisibility(const QString& onlineId, Visibility visibility, QObject* context, Done done);

    /// Saves a private draft, which never changes what is published. It is as safe to repeat as `publish`.
    void saveToAccount(const QString& levelId, QObject* context, Reply<SavedDraft> reply);
    void deleteDraft(const QString& onlineId, QObject* context, Done done);
    /// Brings one of the account's drafts or published levels here as the user's own, to edit and send again. Edits
    /// made here are never overwritten; the note says what happened to them.
    void openMine(const QString& onlineId, QObject* context, Reply<SavedLevel> reply);

    /// Keeps a level for playing offline, or brings the download up to date. Gives the local id, which is that of
    /// the built-in level or of the author's own if the library has it with the same board.
    void download(const QString& onlineId, QObject* context, Reply<QString> reply);
    /// The same for a level that has just been fetched, with no call to the server.
    void keep(const OnlineLevel& level, QObject* context, Reply<QString> reply);
    /// Brings every download up to date, and gives how many had changed. One that is no longer online stays as it is.
    void refreshDownloads(QObject* context, Reply<int> reply);

private:
    /// The present server, and the account on it if there is one.
    AccountLink owner() const;
    /// Reads the level from the library, and gives an error if the account has changed meanwhile.
    void prepareUpload(const QString& levelId, LinkKind kind, const std::function<void(const Result<Upload>&)>& then);
    void storePublished(const Upload& upload, Visibility visibility, const Response& response,
                        const Reply<OnlineRevisionId>& reply);
    void storeDraft(const Upload& upload, const Response& response, const Reply<SavedDraft>& reply);
    void receive(const LevelLink& link, const Level& level, const Reply<SavedLevel>& reply);
    void openPublished(const QString& onlineId, const Reply<SavedLevel>& reply);
    void refreshNext(QList<LevelLink> rest, int changed, const Reply<int>& reply);

    ApiClient& m_connection;
    Checks& m_checks;
};

} // namespace lc::online
