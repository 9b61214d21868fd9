#include "core/online/unfinished_sign_up.h"

#include "core/online/api_client.h"

#include <QJsonDocument>
#include <QMessageAuthenticationCode>

namespace lc::online {

SignUpEntry::SignUpEntry(ApiClient& connection, const QString& email)
    : m_connection(connection), m_name(connection.signUpEntryName(email)) {}

QString SignUpEntry::digestOf(const QString& password) const {
    return QString::fromLatin1(
        QMessageAuthenticationCode::hash(password.toUtf8(), m_name.toUtf8(), QCryptographicHash::Sha256).toHex());
}

void SignUpEntry::read(const std::function<void(const UnfinishedSignUp&)>& then) const {
    const Reply<QString> parse = [then](const Result<QString>& stored) {
        const QJsonDocument fields = QJsonDocument::fromJson(stored.valueOr({}).toUtf8());
        then({fields["username"].toString(), fields["passwordDigest"].toString(), fields["refreshToken"].toString()});
    };
    m_connection.options().keyring->read(m_name, guarded(&m_connection, &m_connection, parse));
}

void SignUpEntry::write(const UnfinishedSignUp& signUp, const std::function<void()>& then) const {
    const QJsonObject fields{{"username", signUp.username},
                             {"passwordDigest", signUp.passwordDigest},
                             {"refreshToken", signUp.refreshToken}};
    m_connection.options().keyring->write(
        m_name, QString::fromUtf8(QJsonDocument(fields).toJson(QJsonDocument::Compact)), whenDone(then));
}

void SignUpEntry::remove(const std::function<void()>& then) const {
    m_connection.options().keyring->remove(m_name, whenDone(then));
}

Done SignUpEntry::whenDone(const std::function<void()>& then) const {
    return guarded<Status>(&m_connection, &m_connection, [then](const Status&) { then(); });
}

} // namespace lc::online
