#include "core/online/keyring.h"

#include <QCoreApplication>
#include <QTimer>

#include <qt6keychain/keychain.h>

namespace lc::online {
namespace {

constexpr QLatin1String service("LevelCrafter");
/// Long enough to answer a prompt to unlock the keyring.
constexpr std::chrono::seconds keyringTimeout(60);

class SystemKeyring : public Keyring {
    Q_DECLARE_TR_FUNCTIONS(Keyring)

public:
    void read(const QString& name, Reply<QString> reply) override {
        start<QKeychain::ReadPasswordJob>(name, {}, std::move(reply));
    }
    void write(const QString& name, const QString& secret, Done done) override {
        start<QKeychain::WritePasswordJob>(name, secret, withoutValue<QString>(std::move(done)));
    }
    void remove(const QString& name, Done done) override {
        start<QKeychain::DeletePasswordJob>(name, {}, withoutValue<QString>(std::move(done)));
    }

private:
    template <typename KeychainJob>
    static Result<QString> outcomeOf(const KeychainJob& job) {
        if (job.error() == QKeychain::EntryNotFound && !std::is_same_v<KeychainJob, QKeychain::WritePasswordJob>)
            return QString();
        if (job.error() != QKeychain::NoError)
            return Error{tr("The keyring cannot be used: %1").arg(job.errorString())};
        if constexpr (std::is_same_v<KeychainJob, QKeychain::ReadPasswordJob>)
            return job.textData();
        return QString();
    }

    template <typename KeychainJob>
    void start(const QString& name, const QString& secret, Reply<QString> reply) {
        auto* wait = new QTimer(&m_calls);
        const auto finish = [wait, reply = std::move(reply)](const Result<QString>& result) {
            wait->deleteLater();
            if (!wait->blockSignals(true))
                reply(result);
        };
        QObject::connect(wait, &QTimer::timeout, wait, [finish] { finish(Error{tr("There is no keyring.")}); });
        if (qEnvironmentVariable("LEVELCRAFTER_KEYRING") == "off") {
            wait->start(0);
            return;
        }
        wait->start(keyringTimeout);

        // A job deletes itself, and must not be deleted sooner: the system's keyring still points to it.
        auto* job = new KeychainJob(service);
        job->setKey(name);
        job->setInsecureFallback(false);
        if constexpr (std::is_same_v<KeychainJob, QKeychain::WritePasswordJob>)
            job->setTextData(secret);
        QObject::connect(job, &QKeychain::Job::finished, wait, [job, finish] { finish(outcomeOf(*job)); });
        job->start();
    }

    QObject m_calls;
};

} // namespace

std::shared_ptr<Keyring> systemKeyring() {
    return std::make_shared<SystemKeyring>();
}

} // namespace lc::online
