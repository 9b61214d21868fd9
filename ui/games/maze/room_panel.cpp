#include "ui/games/maze/room_panel.h"

#include "core/race/client.h"
#include "core/race/server.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QSpinBox>
#include <QTimer>

namespace lc::race {

RoomPanel::RoomPanel(Client& client, Server& server)
    : m_client(client), m_server(server), m_invitations(new QComboBox),
      m_copy(pushButton(tr("Copy the invitation"), "copy")), m_open(new QCheckBox(tr("Open to my network"))),
      m_visibility(mutedLabel()), m_size(new QSpinBox), m_start(primaryButton(tr("Start the race"), "play")) {
    m_invitations->setObjectName("invitations");
    m_invitations->setAccessibleName(tr("Invitation"));
    m_invitations->setFont(scaledFont(font(), 0.85));
    m_invitations->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    // A click on these must not take the keys away from the runner.
    for (QWidget* control : QList<QWidget*>{m_invitations, m_copy, m_open})
        control->setFocusPolicy(Qt::TabFocus);
    m_size->setObjectName("raceSize");
    m_size->setRange(maze::minSize, maxMazeSize);
    m_size->setKeyboardTracking(false);

    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    addField(*form, tr("Next maze’s size"), m_size);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 12, 12, 12);
    column->setSpacing(8);
    column->addWidget(headingLabel(tr("Invitation"), 1.1));
    column->addWidget(m_invitations);
    column->addWidget(m_copy);
    column->addWidget(m_open);
    column->addWidget(m_visibility);
    column->addLayout(form);
    column->addWidget(m_start);

    connect(m_copy, &QPushButton::clicked, this, &RoomPanel::copy);
    connect(m_open, &QCheckBox::clicked, this, &RoomPanel::setOpen);
    connect(m_size, &QSpinBox::valueChanged, &client, &Client::setNextMazeSize);
    connect(m_start, &QPushButton::clicked, &client, &Client::start);
    connect(&client, &Client::nextMazeSizeChanged, this, &RoomPanel::refresh);
}

void RoomPanel::refresh() {
    const bool isHost = m_server.isListening();
    const bool leads = m_client.isLeader() && m_client.state() == Client::State::Joined;
    QStringList invitations;
    for (const Invitation& invitation : isHost ? m_server.invitations() : QList{m_client.invitation()})
        invitations.append(invitation.text());
    if (invitations.size() != m_invitations->count() || !invitations.contains(m_invitations->currentText())) {
        m_invitations->clear();
        m_invitations->addItems(invitations);
    }
    m_open->setVisible(isHost);
    m_open->setChecked(m_server.isOpenToNetwork());
    m_visibility->setVisible(isHost);
    m_visibility->setText(!m_server.isOpenToNetwork() ? tr("For now, only this computer can join.")
                          : invitations.contains(m_server.localInvitation().text())
                              ? tr("This computer is on no network.")
                              : tr("Anyone on your network who has the invitation can join."));
    // A refresh when a guest arrives must not overwrite a size that is being typed.
    if (!m_size->hasFocus()) {
        const QSignalBlocker quiet(m_size);
        m_size->setValue(m_client.nextMazeSize());
    }
    m_size->setEnabled(leads);
    m_start->setVisible(leads && m_client.phase() == Phase::Lobby);
}

void RoomPanel::setOpen(bool open) {
    const Status opened = m_server.setOpenToNetwork(open);
    refresh();
    if (!opened)
        m_visibility->setText(opened.message());
}

void RoomPanel::copy() {
    QGuiApplication::clipboard()->setText(m_invitations->currentText());
    m_copy->setText(tr("Copied"));
    m_copy->setIcon(icon("check"));
    QTimer::singleShot(2000, this, [this] {
        m_copy->setText(tr("Copy the invitation"));
        m_copy->setIcon(icon("copy"));
    });
}

} // namespace lc::race
