#pragma once

#include "ui/widgets/controls.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;

namespace lc::race {

class Client;
class Server;

/// A room's invitation, and what its host and its leader may choose.
class RoomPanel : public Panel {
    Q_OBJECT

public:
    /// The server listens only while this program is the host.
    RoomPanel(Client& client, Server& server);

    void refresh();

private:
    void setOpen(bool open);
    void copy();

    Client& m_client;
    Server& m_server;
    QComboBox* m_invitations;
    QPushButton* m_copy;
    QCheckBox* m_open;
    QLabel* m_visibility;
    QSpinBox* m_size;
    QPushButton* m_start;
};

} // namespace lc::race
