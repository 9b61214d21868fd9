#pragma once

#include "core/online/reply.h"

/// Private to core/online.
namespace lc::online {

class ApiClient;

/// A registration from the sending of its code until the account has the password and name that were typed. It is kept
/// in the keyring, so that the next login can finish it if the program ends in between.
struct UnfinishedSignUp {
    /// Empty to keep the account's name.
    QString username;
    /// Empty if there is no such registration.
    QString passwordDigest;
    /// Of the session that the code gave. Empty until that has arrived.
    QString refreshToken;
};

/// The keyring's entry for one address on the present server. A keyring that fails counts as an empty one.
class SignUpEntry {
public:
    SignUpEntry(ApiClient& connection, const QString& email);

    QString digestOf(const QString& password) const;

    void read(const std::function<void(const UnfinishedSignUp&)>& then) const;
    void write(const UnfinishedSignUp& signUp, const std::function<void()>& then) const;
    void remove(const std::function<void()>& then) const;

private:
    Done whenDone(const std::function<void()>& then) const;

    ApiClient& m_connection;
    QString m_name;
};

} // namespace lc::online
