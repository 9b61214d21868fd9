#include "core/online/response.h"

#include "core/level/level.h"
#include "core/online/server_messages.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <array>

namespace lc::online {
namespace {

constexpr int maxMessageLength = 300;

struct KnownError {
    /// With a space between them.
    const char* codes;
    ResponseKind kind;
    const char* message;
};

constexpr std::array knownErrors{
    KnownError{"invalid_credentials", ResponseKind::AuthRefused,
               QT_TRANSLATE_NOOP("Online", "The email address or the password is wrong.")},
    KnownError{"email_not_confirmed", ResponseKind::AuthRefused,
               QT_TRANSLATE_NOOP("Online", "Confirm your email address first, with the code that was sent to it.")},
    KnownError{
        "user_already_exists email_exists", ResponseKind::AuthRefused,
        QT_TRANSLATE_NOOP("Online", "This email address already has an account. Log in, or reset its password.")},
    KnownError{"weak_password", ResponseKind::AuthRefused, QT_TRANSLATE_NOOP("Online", "Choose a stronger password.")},
    KnownError{"same_password", ResponseKind::AuthRefused,
               QT_TRANSLATE_NOOP("Online", "This is your password already.")},
    KnownError{"otp_expired", ResponseKind::AuthRefused,
               QT_TRANSLATE_NOOP("Online", "The code is wrong or has expired. Check it, or ask for a new one.")},
    KnownError{"email_address_invalid", ResponseKind::AuthRefused,
               QT_TRANSLATE_NOOP("Online", "The server does not accept this email address.")},
    KnownError{"email_address_not_authorized", ResponseKind::AuthRefused,
               QT_TRANSLATE_NOOP("Online", "The server is not set up to send mail to players. Tell whoever runs it.")},
    KnownError{"signup_disabled email_provider_disabled", ResponseKind::AuthRefused,
               QT_TRANSLATE_NOOP("Online", "This server is not taking new accounts.")},
    KnownError{"captcha_failed", ResponseKind::AuthRefused,
               QT_TRANSLATE_NOOP("Online", "The server asks for a CAPTCHA, which LevelCrafter cannot show. "
                                           "Tell whoever runs it.")},
    KnownError{"user_banned", ResponseKind::SessionEnded,
               QT_TRANSLATE_NOOP("Online", "This account has been banned from the server.")},
    KnownError{"over_email_send_rate_limit", ResponseKind::TryLater,
               QT_TRANSLATE_NOOP("Online", "Too many emails have been sent. Wait a while before asking for another.")},
    KnownError{"mail_failed", ResponseKind::TryLater,
               QT_TRANSLATE_NOOP("Online", "The server could not send the mail. Tell whoever runs it.")},
    // A newer token would be further in the future still.
    KnownError{"jwt_issued_in_future", ResponseKind::TryLater,
               QT_TRANSLATE_NOOP("Online", "The server’s clocks disagree. Try again in a moment.")},
    KnownError{"PGRST303", ResponseKind::TokenRejected,
               QT_TRANSLATE_NOOP("Online", "The server does not accept your sign-in just now. Try again later.")},
    KnownError{"bad_jwt PGRST301", ResponseKind::TokenRejected,
               QT_TRANSLATE_NOOP("Online", "The server no longer accepts your sign-in. Log in again.")},
    KnownError{"session_not_found session_expired refresh_token_not_found refresh_token_already_used user_not_found",
               ResponseKind::SessionEnded, QT_TRANSLATE_NOOP("Online", "Your sign-in has ended. Log in again.")},
    KnownError{"no_account", ResponseKind::SessionEnded, QT_TRANSLATE_NOOP("Online", "This account has been deleted.")},
    KnownError{
        "replay_too_long", ResponseKind::Refused,
        QT_TRANSLATE_NOOP("Online", "The run is too long for the server, which takes up to 10 minutes of play.")},
    KnownError{"PGRST202 PGRST205 PGRST106 42883 42P01", ResponseKind::TryLater,
               QT_TRANSLATE_NOOP("Online", "The server is not set up for this version of LevelCrafter. "
                                           "Tell whoever runs it.")},
    KnownError{"25006 53100", ResponseKind::TryLater,
               QT_TRANSLATE_NOOP("Online", "The server cannot store anything at the moment, perhaps because it is "
                                           "full. Tell whoever runs it.")},
    KnownError{"57014", ResponseKind::TryLater,
               QT_TRANSLATE_NOOP("Online", "The server took too long over this. Try again later.")},
};

QString firstText(const QJsonObject& object, std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
        if (const QString text = object[QLatin1String(key)].toString(); !text.isEmpty())
            return plainLine(text, maxMessageLength);
    }
    return {};
}

/// What older servers give only in words, or newer ones under a code that means other things too.
QString codeOfWords(const QString& words) {
    static constexpr std::array<std::pair<const char*, const char*>, 12> codes{{
        {"invalid login credentials", "invalid_credentials"},
        {"email not confirmed", "email_not_confirmed"},
        {"already registered", "user_already_exists"},
        {"password should", "weak_password"},
        {"token has expired or is invalid", "otp_expired"},
        {"refresh token: already used", "refresh_token_already_used"},
        {"invalid refresh token", "refresh_token_not_found"},
        {"refresh token is not valid", "refresh_token_not_found"},
        {"error sending", "mail_failed"},
        {"issued at future", "jwt_issued_in_future"},
        {"issuedatfuture", "jwt_issued_in_future"},
        {"jwt not yet valid", "jwt_issued_in_future"},
    }};
    for (const auto& [phrase, code] : codes) {
        if (words.contains(QLatin1String(phrase), Qt::CaseInsensitive))
            return QString::fromLatin1(code);
    }
    return {};
}

std::optional<Response> byCode(const QString& code, const QString& words) {
    for (const KnownError& known : knownErrors) {
        if (!QString::fromLatin1(known.codes).split(' ').contains(code))
            continue;
        const QString message = OnlineStrings::tr(known.message);
        // Only the server knows its rules for passwords.
        return Response{known.kind,
                        {},
                        code,
                        code == "weak_password" ? (message + ' ' + translatedRefusal(words)).trimmed() : message};
    }
    return std::nullopt;
}

std::pair<ResponseKind, QString> byStatus(int status, const QString& code, const QString& words) {
    if (status == 429)
        return {ResponseKind::TryLater,
                OnlineStrings::tr("That was too many in a short time. Wait a while and try again.")};
    if (code == "42501" && status == 401)
        return {ResponseKind::TokenRejected, OnlineStrings::tr("Log in to do this.")};
    if (code == "42501")
        return {ResponseKind::TryLater, OnlineStrings::tr("The server does not allow your account to do this.")};
    if (status == 401 && (words.contains("API key", Qt::CaseInsensitive) || words.contains("apikey")))
        return {ResponseKind::TryLater,
                OnlineStrings::tr("The server does not accept the key that is given in Settings.")};
    if (status == 401)
        return {ResponseKind::TokenRejected, OnlineStrings::tr("The server does not accept the key or your sign-in.")};
    if (status == 540)
        return {ResponseKind::TryLater, OnlineStrings::tr("The server is paused. Tell whoever runs it.")};
    if (status >= 500 || status == 408 || status == 402)
        return {ResponseKind::TryLater,
                OnlineStrings::tr("The server is having trouble (%1). Try again later.").arg(status)};
    // A reply without a code comes from a proxy or a hotspot's login page.
    if (status >= 400 && !code.isEmpty() && !words.isEmpty())
        return {ResponseKind::TryLater, OnlineStrings::tr("The server refused: %1").arg(words)};
    return {ResponseKind::TryLater,
            OnlineStrings::tr("What answered is not a LevelCrafter server (%1). Check the address, and your network.")
                .arg(status)};
}

Response failureOf(int status, const QString& code, const QString& words) {
    if (status == 413)
        return {ResponseKind::Refused, {}, code, OnlineStrings::tr("This is too large for the server.")};
    const QString worded = codeOfWords(words);
    const QStringList codes = code.startsWith("PGRST") ? QStringList{worded, code} : QStringList{code, worded};
    for (const QString& candidate : codes) {
        if (const std::optional<Response> known = byCode(candidate, words);
            known && known->kind != ResponseKind::Refused)
            return *known;
    }
    const auto [kind, message] = byStatus(status, code, words);
    return {kind, {}, code, message};
}

std::chrono::seconds waitAskedFor(const QString& code, const QString& words, const QJsonObject& body) {
    if (code == "PT429")
        return std::chrono::seconds(body["details"].toString().toUInt());
    // Auth gives the time until it will mail one address again only in words, and rounds it down.
    static const QRegularExpression pause(R"(only request this after (\d{1,6}) seconds)");
    const QRegularExpressionMatch found = pause.match(words);
    return std::chrono::seconds(found.hasMatch() ? found.captured(1).toInt() + 1 : 0);
}

} // namespace

Response Response::ofCode(const QString& code) {
    return byCode(code, {}).value_or(later(code));
}

Response parseResponse(int httpStatus, const QByteArray& body) {
    // In a list, since QJsonDocument takes no bare value.
    const QJsonDocument document = QJsonDocument::fromJson('[' + body + ']');
    const QJsonValue value = document[0];
    const QJsonObject object = value.toObject();
    const QString words = firstText(object, {"msg", "message", "error_description"});

    if (httpStatus >= 200 && httpStatus < 300 && document.isArray()) {
        if (!object["refused"].isString())
            return {.value = value};
        const QString code = firstText(object, {"refused"});
        const QString message =
            words.isEmpty() ? OnlineStrings::tr("The server refused: %1").arg(code) : translatedRefusal(words);
        return byCode(code, words).value_or(Response{ResponseKind::Refused, {}, code, message});
    }
    const QString code = firstText(object, {"error_code", "code", "error"});
    Response failure = failureOf(httpStatus, code, words);
    failure.retryAfter = waitAskedFor(code, words, object);
    failure.httpStatus = httpStatus;
    return failure;
}

Error notUnderstood() {
    return {OnlineStrings::tr("The server’s answer cannot be understood. LevelCrafter may need an update.")};
}

QString plainLine(const QString& text, int maxLength) {
    QString line = leftCharacters(text, maxLength);
    for (QChar& character : line) {
        if (character.category() == QChar::Other_Control)
            character = ' ';
    }
    return line.simplified();
}

} // namespace lc::online
