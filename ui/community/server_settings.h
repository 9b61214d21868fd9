#pragma once

#include "core/online/online.h"
#include "ui/settings/preferences.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QPushButton;

namespace lc {

class Banner;

/// False if the person has switched it off, or if LEVELCRAFTER_COMMUNITY=off has.
bool isCommunityOn(const Preferences& preferences);
/// From the environment, or else from the settings. Nothing if there is none, or the community is off.
std::optional<Result<online::ServerConfig>> chosenServer(const Preferences& preferences);

/// The settings' page for the community: which server, and whether at all.
class ServerSettings : public QWidget {
    Q_OBJECT

public:
    ServerSettings(Preferences& preferences, Online& online, QWidget* parent = nullptr);

    /// Fills an address in, without connecting to it.
    void suggest(const QString& url);
    /// Takes up a server that was typed but not connected to. False, and explained, if it is unfit.
    bool commit();

private:
    Result<online::ServerConfig> typedServer() const;
    /// With `keeps`, a server that answers becomes the one in use.
    void test(bool keeps);
    void refresh();

    Preferences& m_preferences;
    Online& m_online;
    QCheckBox* m_switch;
    QWidget* m_server;
    QLineEdit* m_url;
    QLineEdit* m_key;
    QPushButton* m_disconnect;
    Banner* m_banner;
    std::unique_ptr<QObject> m_request;
};

} // namespace lc
