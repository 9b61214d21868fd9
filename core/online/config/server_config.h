#pragma once

#include "core/level/result.h"

#include <QCoreApplication>

namespace lc::online {

/// A Supabase project's address and public key, known to be fit for use.
class ServerConfig {
    Q_DECLARE_TR_FUNCTIONS(Server)

public:
    /// Takes both as they were typed or pasted. Refuses a secret or service-role key, and plain http to anything but
    /// this computer.
    static Result<ServerConfig> checked(const QString& url, const QString& key);
    /// The address in its one spelling, with no slash at the end.
    static Result<QString> checkedUrl(const QString& typed);
    /// From LEVELCRAFTER_SUPABASE_URL and LEVELCRAFTER_SUPABASE_KEY. Nothing if neither is set.
    static std::optional<Result<ServerConfig>> fromEnvironment();

    QString url() const { return m_url; }
    QString key() const { return m_key; }

    bool operator==(const ServerConfig&) const = default;

private:
    ServerConfig(QString url, QString key) : m_url(std::move(url)), m_key(std::move(key)) {}

    QString m_url;
    QString m_key;
};

/// `levelcrafter://level/ID?server=URL`. A link holds no key, so it cannot set a server by itself.
struct LevelUrl {
    Q_DECLARE_TR_FUNCTIONS(LevelUrl)

public:
    QString levelId;
    /// Spelt as `ServerConfig::url` is, so the two can be compared. Empty if the link names none.
    QString server;

    /// Whether the text is meant as a link, sound or not.
    static bool isLink(const QString& text);
    static Result<LevelUrl> parse(const QString& text);
    QString toString() const;

    bool operator==(const LevelUrl&) const = default;
};

/// Whether the text can be the id of an online level, account or comment.
bool isOnlineId(const QString& text);

} // namespace lc::online
