#include "ui/games/maze/join_screen.h"

#include "core/race/protocol.h"
#include "ui/games/maze/maze_view.h"
#include "ui/play/cards/choice_card.h"
#include "ui/widgets/banner.h"

#include <QClipboard>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QRegularExpression>

namespace lc::race {

bool isInvitation(const QString& text) {
    static const QRegularExpression scheme(R"(^[^{]*\bwss?://)", QRegularExpression::CaseInsensitiveOption);
    return text.size() < 1000 && text.contains(scheme) && Invitation::parse(text);
}

JoinScreen::JoinScreen(Preferences& preferences)
    : MazeScreen(preferences), m_card(new ChoiceCard(tr("Join a race"), "race-maze-ticket")),
      m_invitation(new QLineEdit), m_name(new QLineEdit), m_problem(new Banner) {
    setTitle(tr("Join a race"), tr("No account is needed."));
    setPrompt(tr("The host finds the invitation in their lobby."));
    view().setRenderer({maze::Maze(48, 7), MazeTheme::numbered(1)});
    view().frame({48, 48}, 0);
    m_invitation->setObjectName("invitation");
    m_invitation->setPlaceholderText(tr("Paste it here: ws://…"));
    m_name->setObjectName("runnerName");
    m_name->setMaxLength(maxNameLength);

    auto* fields = new QWidget;
    auto* form = new QFormLayout(fields);
    form->setContentsMargins({});
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    addField(*form, tr("Invitation"), m_invitation);
    addField(*form, tr("Your name"), m_name);
    m_card->setFixedWidth(480);
    m_card->setFocusProxy(m_invitation);
    m_card->layout()->addWidget(fields);
    m_card->layout()->addWidget(m_problem);
    m_card->addChoice(primaryButton(tr("Join"), "play"), [this] { join(); });
    showCard(m_card, 0.6);
    setFocusProxy(m_invitation);
    connect(m_invitation, &QLineEdit::returnPressed, this, &JoinScreen::join);
    connect(m_name, &QLineEdit::returnPressed, this, &JoinScreen::join);
    connect(m_invitation, &QLineEdit::textEdited, m_problem, &Banner::dismiss);
}

void JoinScreen::prefill(const Profile& runner) {
    if (std::exchange(m_runner, runner) != runner)
        m_name->setText(runner.username);
    if (const QString copied = QGuiApplication::clipboard()->text(); isInvitation(copied))
        m_invitation->setText(Invitation::parse(copied)->text());
    m_invitation->selectAll();
    m_problem->dismiss();
}

void JoinScreen::join() {
    const Result<Invitation> invitation = Invitation::parse(m_invitation->text());
    Profile runner = m_runner;
    runner.username = tidyName(m_name->text());
    if (invitation && !runner.username.isEmpty()) {
        emit joinRequested(*invitation, runner);
        return;
    }
    m_problem->say(Banner::Bad, invitation ? tr("Give a name for the others to see.") : invitation.message());
    m_problem->setFixedHeight(std::max(m_problem->heightForWidth(m_card->width() - 56), 44));
    (invitation ? m_name : m_invitation)->setFocus();
}

} // namespace lc::race
