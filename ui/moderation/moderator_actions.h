#pragma once

#include "core/online/moderation.h"
#include "ui/library/common/page_notices.h"

namespace lc {

/// Sends what a moderator asks for, and says in the banner what came of it, with a button to undo it.
class ModeratorActions : public QObject {
    Q_OBJECT

public:
    ModeratorActions(online::Moderation& moderation, Banner& banner, QObject* parent);

    void perform(const online::ModerationRequest& request);
    void play(const QString& levelId);
    /// Takes down the notice with the button to undo. The log still has it.
    void withdrawOffer();

    /// Each gives nothing where it does not apply. What is hidden, banned or featured gets the opposite.
    static std::optional<online::ModerationRequest> hiding(const online::ModerationSubject& subject);
    static std::optional<online::ModerationRequest> banning(const online::ModerationSubject& subject);
    static std::optional<online::ModerationRequest> featuring(const online::ModerationSubject& subject);

signals:
    /// Whether it worked or not, since a refusal means that what is on show is out of date.
    void finished();
    void applied(const lc::online::ModerationEntry& entry);
    void playRequested(const lc::Level& level);

private:
    void announce(const std::optional<online::ModerationEntry>& entry);

    online::Moderation& m_moderation;
    PageNotices m_notices;
    std::optional<online::ModerationRequest> m_underWay;
    std::unique_ptr<QObject> m_playRequest;
    bool m_hasOffer = false;
};

} // namespace lc
