#include "ui/community/server_settings.h"

#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>

namespace lc {
namespace {

bool isLockedOff() {
    return qEnvironmentVariable("LEVELCRAFTER_COMMUNITY").compare("off", Qt::CaseInsensitive) == 0;
}

} // namespace

bool isCommunityOn(const Preferences& preferences) {
    return preferences->communityOn && !isLockedOff();
}

std::optional<Result<online::ServerConfig>> chosenServer(const Preferences& preferences) {
    if (!isCommunityOn(preferences))
        return std::nullopt;
    if (std::optional<Result<online::ServerConfig>> given = online::ServerConfig::fromEnvironment())
        return given;
    if (preferences->server.url.isEmpty())
        return std::nullopt;
    return online::ServerConfig::checked(preferences->server.url, preferences->server.key);
}

ServerSettings::ServerSettings(Preferences& preferences, Online& online, QWidget* parent)
    : QWidget(parent), m_preferences(preferences), m_online(online), m_switch(new QCheckBox(tr("Use the &community"))),
      m_server(new QWidget), m_url(new QLineEdit(preferences->server.url)),
      m_key(new QLineEdit(preferences->server.key)), m_disconnect(pushButton(tr("Disconnect"))), m_banner(new Banner) {
    m_url->setObjectName("serverUrl");
    m_url->setPlaceholderText("https://….supabase.co");
    m_key->setObjectName("serverKey");
    m_key->setPlaceholderText("sb_publishable_…");
    QPushButton* tryOut = pushButton(tr("Test"));
    QPushButton* use = pushButton(tr("Connect"), "globe");
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(6);
    buttons->addWidget(m_disconnect);
    buttons->addStretch();
    buttons->addWidget(tryOut);
    buttons->addWidget(use);
    auto* form = new QFormLayout(m_server);
    form->setContentsMargins({});
    form->setSpacing(8);
    addField(*form, tr("&Address"), m_url);
    addField(*form, tr("Public &key"), m_key);
    form->addRow(buttons);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(12);
    layout->addWidget(m_switch);
    layout->addWidget(mutedLabel(
        isLockedOff()
            ? tr("Whoever looks after this computer has switched it off.")
            : tr("Untick this for a classroom: LevelCrafter then hides everything online and contacts nobody.")));
    layout->addSpacing(6);
    layout->addWidget(headingLabel(tr("Server"), 1.1));
    layout->addWidget(mutedLabel(tr("Whoever runs your community gives you its address and key.")));
    layout->addWidget(m_server);
    layout->addWidget(m_banner);
    layout->addStretch();

    connect(m_switch, &QCheckBox::clicked, this,
            [this](bool on) { m_preferences.set(&PreferenceValues::communityOn, on); });
    connect(tryOut, &QPushButton::clicked, this, [this] { test(false); });
    connect(m_key, &QLineEdit::returnPressed, use, &QPushButton::click);
    connect(use, &QPushButton::clicked, this, [this] { test(true); });
    connect(m_disconnect, &QPushButton::clicked, this, [this] {
        m_request.reset();
        m_url->setModified(false);
        m_key->setModified(false);
        m_preferences.set(&PreferenceValues::server, {});
        m_banner->say(Banner::Note, tr("Disconnected. Levels that you downloaded stay in your library."));
    });
    connect(&preferences, &Preferences::changed, this, &ServerSettings::refresh);
    refresh();
}

void ServerSettings::refresh() {
    m_switch->setChecked(isCommunityOn(m_preferences));
    m_switch->setEnabled(!isLockedOff());
    m_server->setEnabled(isCommunityOn(m_preferences));
    m_disconnect->setEnabled(!m_preferences->server.url.isEmpty());
    if (const std::optional<Result<online::ServerConfig>> given = online::ServerConfig::fromEnvironment()) {
        m_url->setText(*given ? (*given)->url() : QString());
        m_key->setText(*given ? (*given)->key() : QString());
        m_url->setReadOnly(true);
        m_key->setReadOnly(true);
        m_disconnect->setEnabled(false);
        m_banner->say(Banner::Note, *given ? tr("LEVELCRAFTER_SUPABASE_URL sets the server.") : given->message());
    }
}

void ServerSettings::suggest(const QString& url) {
    if (m_url->isReadOnly())
        return;
    m_url->setText(url);
    m_key->clear();
    m_key->setFocus();
}

Result<online::ServerConfig> ServerSettings::typedServer() const {
    const QString url = m_url->text().trimmed();
    // A server on this computer has no certificate.
    const bool isLocal = url.startsWith("127.0.0.1:") || url.startsWith("localhost:");
    return online::ServerConfig::checked(isLocal ? "http://" + url : url, m_key->text());
}

bool ServerSettings::commit() {
    if (!m_server->isEnabled() || !(m_url->isModified() || m_key->isModified()) ||
        (m_url->text() + m_key->text()).isEmpty())
        return true;
    const Result<online::ServerConfig> server = typedServer();
    if (server)
        m_preferences.set(&PreferenceValues::server, {server->url(), server->key()});
    else
        m_banner->say(Banner::Bad, server.message());
    return static_cast<bool>(server);
}

void ServerSettings::test(bool keeps) {
    const Result<online::ServerConfig> server = typedServer();
    m_request = std::make_unique<QObject>();
    if (!server) {
        m_banner->say(Banner::Bad, server.message());
        return;
    }
    m_banner->say(Banner::Note, tr("Asking %1…").arg(server->url()));
    m_online.test(*server, m_request.get(), [this, keeps, server = *server](const Status& info) {
        if (!info) {
            m_banner->say(Banner::Bad, info.message());
            return;
        }
        if (keeps && !m_url->isReadOnly())
            m_preferences.set(&PreferenceValues::server, {server.url(), server.key()});
        m_banner->say(Banner::Good, keeps ? tr("Connected.") : tr("That is a LevelCrafter community, and it answers."));
    });
}

} // namespace lc
