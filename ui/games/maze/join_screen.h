#pragma once

#include "core/library/profiles.h"
#include "core/race/invitation.h"
#include "ui/games/maze/maze_screen.h"

class QLineEdit;

namespace lc {
class Banner;
} // namespace lc

namespace lc::race {

/// Asks a guest for an invitation and a name.
class JoinScreen : public MazeScreen {
    Q_OBJECT

public:
    explicit JoinScreen(Preferences& preferences);

    /// Fills in the name, and an invitation that is on the clipboard.
    void prefill(const Profile& runner);

signals:
    void joinRequested(const lc::race::Invitation& invitation, const lc::Profile& runner);

private:
    void join();

    Profile m_runner;
    ChoiceCard* m_card;
    QLineEdit* m_invitation;
    QLineEdit* m_name;
    Banner* m_problem;
};

/// Whether the text is meant as an invitation, and is not a web address or a level that happens to hold one.
bool isInvitation(const QString& text);

} // namespace lc::race
