#pragma once

#include "core/online/moderation.h"
#include "ui/widgets/controls.h"

class QHBoxLayout;
class QLabel;
class QScrollArea;
class QVBoxLayout;

namespace lc {

class ArtPanel;
class ModeratorActions;
class PixelLabel;

/// The level, comment or player that is chosen in a list, with the reports on it.
class SubjectPanel : public Panel {
    Q_OBJECT

public:
    SubjectPanel(online::Moderation& moderation, ModeratorActions& actions, QWidget* parent = nullptr);

    /// For the buttons under the picture, and for those at the foot.
    QVBoxLayout& side() const { return *m_sideButtons; }
    QHBoxLayout& foot() const { return *m_foot; }

    void showGroup(const online::ReportGroup& group);
    void showEntry(const online::ModerationEntry& entry);

private:
    QWidget* makeSide();
    void showSubject(const online::ModerationSubject& subject, const QString& note = {});
    void showPicture(const online::LevelCard& card);
    static QWidget* makeDetails(const online::ModerationSubject& subject, const QString& note);
    static QWidget* makeReport(const online::Report& report, bool showsQuote);
    static QStringList statesOf(const online::ModerationSubject& subject);

    online::Moderation& m_moderation;
    ModeratorActions& m_actions;
    QString m_levelId;
    std::unique_ptr<QObject> m_pictureRequest;
    PixelLabel* m_avatar;
    QLabel* m_title;
    QLabel* m_facts;
    ArtPanel* m_picture;
    QLabel* m_caption;
    QVBoxLayout* m_sideButtons;
    QWidget* m_side;
    QScrollArea* m_details;
    QHBoxLayout* m_foot;
};

} // namespace lc
