#pragma once

#include "core/library/library.h"
#include "core/online/account.h"
#include "core/online/community.h"
#include "core/online/config/server_config.h"
#include "core/online/level_transfers.h"
#include "core/online/options.h"
#include "core/online/outbox.h"

namespace lc {

namespace online {
class Moderation;
}

/// Everything that needs a server, for the library's current profile. It contacts nothing and leaves the keyring alone
/// until it is given one. Use it from the thread that owns the `Library`, and destroy it first.
class Online : public QObject {
    Q_OBJECT

public:
    /// `folder` is the library's. Copies of the program take turns through lock files in it.
    Online(Library& library, const QString& folder, online::Options options = {}, QObject* parent = nullptr);
    ~Online() override;

    /// No server switches it off. Calls that are under way then end with an error. Nobody is logged out: runs go on
    /// being queued for a profile's account, and are sent when its server is set again.
    void setServer(const std::optional<online::ServerConfig>& server);
    std::optional<online::ServerConfig> server() const;
    bool isOn() const { return server().has_value(); }
    /// The connection test. It tries any server, without setting it.
    void test(const online::ServerConfig& server, QObject* context, online::Done done);
    /// A link to a level on the present server.
    online::LevelUrl linkTo(const QString& onlineId) const;

    online::Account& account() { return m_account; }
    online::Checks& checks() { return m_checks; }
    online::Community& community() { return m_community; }
    online::LevelTransfers& sharing() { return m_sharing; }
    online::Moderation& moderation() { return *m_moderation; }
    online::Outbox& outbox() { return m_outbox; }

signals:
    void serverChanged();

private:
    std::unique_ptr<online::ApiClient> m_connection;
    online::Account m_account;
    online::Checks m_checks;
    online::Community m_community;
    online::LevelTransfers m_sharing;
    online::Outbox m_outbox;
    std::unique_ptr<online::Moderation> m_moderation;
};

} // namespace lc
