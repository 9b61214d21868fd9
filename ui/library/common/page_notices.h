#pragma once

#include "ui/widgets/banner.h"

namespace lc {

/// One page's use of the window's banner. It takes down only what it has put up.
class PageNotices {
public:
    explicit PageNotices(Banner& banner) : m_banner(banner) {}

    void say(Banner::Tone tone, const QString& text) {
        m_banner.say(tone, text);
        m_lastText = m_banner.text();
    }
    void offer(const QString& text, const std::function<void()>& action) { m_banner.offer(text, action); }
    void dismiss() {
        if (m_banner.text() == m_lastText)
            m_banner.dismiss();
    }
    void dismissFailure() {
        if (m_banner.tone() == Banner::Bad)
            dismiss();
    }
    /// Whether it went well. If not, the banner says why.
    template <typename Outcome>
    bool check(const Outcome& outcome) {
        if (!outcome)
            say(Banner::Bad, outcome.message());
        return static_cast<bool>(outcome);
    }

private:
    Banner& m_banner;
    QString m_lastText;
};

} // namespace lc
