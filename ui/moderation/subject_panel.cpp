#include "ui/moderation/subject_panel.h"

#include "ui/art/avatars.h"
#include "ui/art/sprites.h"
#include "ui/community/cards.h"
#include "ui/library/common/built_in_text.h"
#include "ui/library/common/captions.h"
#include "ui/library/common/stat_widgets.h"
#include "ui/moderation/moderation_text.h"
#include "ui/moderation/moderator_actions.h"
#include "ui/pictures/level_painter.h"
#include "ui/widgets/card_grid.h"
#include "ui/widgets/flat_style.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>

namespace lc {
namespace {

constexpr int pictureSide = 220;

QLabel* wrappedLabel(const QString& text, const char* name) {
    QLabel* label = plainLabel(breakable(text));
    label->setObjectName(name);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

/// All of it, with what players are not shown beforehand, since a picture can be drawn in bombs too.
QImage wholePicture(const std::optional<Level>& level) {
    return level ? overview(*level, CardGrid::pictureBox, true) : sprite("crate");
}

/// Sets the words that were reported apart from the words about them.
class QuoteBox final : public QWidget {
public:
    explicit QuoteBox(const QString& text) {
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(12, 10, 12, 10);
        layout->addWidget(wrappedLabel(text, "reportedText"));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        drawRounded(painter, rect(), 8, theme().window, theme().border);
    }
};

} // namespace

SubjectPanel::SubjectPanel(online::Moderation& moderation, ModeratorActions& actions, QWidget* parent)
    : Panel(parent), m_moderation(moderation), m_actions(actions), m_avatar(new PixelLabel(sprite("exit"), 3)),
      m_title(new ElidedLabel), m_facts(new ElidedLabel), m_picture(new ArtPanel(pictureSide, 10)),
      m_caption(new ElidedLabel), m_sideButtons(new QVBoxLayout), m_side(makeSide()), m_details(new QScrollArea),
      m_foot(new QHBoxLayout) {
    m_title->setObjectName("subjectTitle");
    m_title->setFont(scaledFont(font(), 1.3, true));
    m_facts->setObjectName("subjectFacts");
    m_facts->setForegroundRole(QPalette::PlaceholderText);
    m_details->setAccessibleName(tr("What was reported, and why"));
    m_details->setFocusPolicy(Qt::NoFocus);
    connect(m_details->verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int /*least*/, int most) { m_details->setFocusPolicy(most > 0 ? Qt::TabFocus : Qt::NoFocus); });
    m_details->setWidgetResizable(true);
    m_details->setFrameShape(NoFrame);
    m_details->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_details->viewport()->setAutoFillBackground(false);
    m_foot->setSpacing(6);

    auto* titles = new QVBoxLayout;
    titles->setSpacing(0);
    titles->addWidget(m_title);
    titles->addWidget(m_facts);
    auto* head = new QHBoxLayout;
    head->addWidget(m_avatar);
    head->addLayout(titles, 1);
    auto* body = new QHBoxLayout;
    body->setSpacing(14);
    body->addWidget(m_side);
    body->addWidget(m_details, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 12, 12, 12);
    layout->setSpacing(12);
    layout->addLayout(head);
    layout->addLayout(body, 1);
    layout->addLayout(m_foot);
}

QWidget* SubjectPanel::makeSide() {
    m_caption->setForegroundRole(QPalette::PlaceholderText);
    QPushButton* play = pushButton(tr("Play"), "play");
    connect(play, &QPushButton::clicked, this, [this] { m_actions.play(m_levelId); });
    m_sideButtons->setSpacing(6);
    m_sideButtons->addWidget(play);
    auto* side = new QWidget;
    side->setFixedWidth(pictureSide);
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addWidget(m_picture);
    layout->addWidget(m_caption);
    layout->addLayout(m_sideButtons);
    layout->addStretch();
    return side;
}

QStringList SubjectPanel::statesOf(const online::ModerationSubject& subject) {
    QStringList states;
    if (const std::optional<online::ModeratedComment>& comment = subject.comment) {
        if (comment->body.isEmpty() || comment->isHidden)
            states << (comment->isHidden ? tr("Hidden") : tr("Deleted"));
    } else if (const std::optional<online::LevelCard>& level = subject.level) {
        if (level->isHidden)
            states << tr("Hidden");
        if (level->isFeatured)
            states << tr("Featured");
        if (level->visibility != Visibility::Public)
            states << cards::visibilityTitle(level->visibility);
    }
    if (subject.isPlayerBanned)
        states << tr("%1 is banned").arg(moderation_text::playerName(subject));
    if (subject.isPlayerModerator)
        states << tr("%1 is a moderator").arg(moderation_text::playerName(subject));
    return states;
}

void SubjectPanel::showGroup(const online::ReportGroup& group) {
    const online::ModerationSubject& subject = group.subject;
    m_title->setText(moderation_text::nameOf(subject));
    m_facts->setText((QStringList(moderation_text::kindOf(subject)) + statesOf(subject)).join(" · "));
    showSubject(subject);
}

void SubjectPanel::showEntry(const online::ModerationEntry& entry) {
    m_title->setText(tr("%1: %2").arg(moderation_text::actionTitle(entry.action), moderation_text::nameOf(entry)));
    QStringList facts{moderation_text::moderatorName(entry),
                      QLocale().toString(entry.createdAt.toLocalTime(), QLocale::ShortFormat)};
    if (entry.subject.player && !moderation_text::isAboutPlayer(entry))
        facts << moderation_text::kindOf(entry.subject);
    m_facts->setText(facts.join(" · "));
    showSubject(entry.subject, moderation_text::effectOf(entry.action));
}

void SubjectPanel::showSubject(const online::ModerationSubject& subject, const QString& note) {
    m_avatar->setArt(moderation_text::avatarOf(subject));
    m_pictureRequest = std::make_unique<QObject>();
    m_side->setVisible(subject.level.has_value());
    if (const std::optional<online::LevelCard>& level = subject.level) {
        m_levelId = level->id;
        m_caption->setText(subject.comment
                               ? tr("On “%1”").arg(captions::shownName(level->name, level->id))
                               : difficultyTitle(level->difficulty) + " · " + tr("%Ln play(s)", nullptr, level->plays));
        showPicture(*level);
    }
    m_details->setWidget(makeDetails(subject, note));
    m_details->widget()->setAutoFillBackground(false);
}

void SubjectPanel::showPicture(const online::LevelCard& card) {
    m_picture->setArt(wholePicture(card.preview));
    if (card.preview)
        return;
    // A list leaves out a very large level.
    m_moderation.level(card.id, m_pictureRequest.get(), [this](const Result<online::ModerationSubject>& whole) {
        m_picture->setArt(wholePicture(whole.valueOr({}).level.value_or(online::LevelCard()).preview));
        if (!whole)
            m_caption->setText(whole.message());
    });
}

QWidget* SubjectPanel::makeDetails(const online::ModerationSubject& subject, const QString& note) {
    auto* details = new QWidget;
    auto* layout = new QVBoxLayout(details);
    layout->setContentsMargins(0, 0, 4, 0);
    layout->setSpacing(10);

    if (!note.isEmpty())
        layout->addWidget(wrappedLabel(note, "effect"));
    // What the reports quote, if nothing has changed since.
    QString words;
    if (subject.comment) {
        words = moderation_text::commentText(subject);
        layout->addWidget(new QuoteBox(words));
    } else if (const std::optional<online::LevelCard>& level = subject.level) {
        words = (level->name + '\n' + level->description).trimmed();
        layout->addWidget(new QuoteBox(
            (moderation_text::nameOf(subject) + '\n' + captions::builtInText(level->description)).trimmed()));
    }
    if (subject.reportCount > 0)
        layout->addWidget(headingLabel(tr("%Ln report(s)", nullptr, subject.reportCount), 1.1));
    for (const online::Report& report : subject.reports)
        layout->addWidget(makeReport(report, report.quoted.simplified() != words.simplified()));
    if (subject.reportCount > subject.reports.size())
        layout->addWidget(mutedLabel(tr("Only the latest %1 are shown.").arg(subject.reports.size())));
    if (subject.reportCount == 0 && note.isEmpty())
        layout->addWidget(mutedLabel(tr("No reports go with this entry.")));
    layout->addStretch();
    return details;
}

QWidget* SubjectPanel::makeReport(const online::Report& report, bool showsQuote) {
    auto* name = new ElidedLabel(report.reporter.username);
    name->setFont(scaledFont(name->font(), 1, true));
    QLabel* moment = mutedLabel(captions::moment(report.createdAt));
    moment->setWordWrap(false);
    auto* row = new QWidget;
    auto* layout = new QGridLayout(row);
    layout->setContentsMargins({});
    layout->setHorizontalSpacing(8);
    layout->setVerticalSpacing(2);
    layout->addWidget(new PixelLabel(sprite(avatarSprite(report.reporter.avatar)), 2), 0, 0, 2, 1, Qt::AlignTop);
    layout->addWidget(name, 0, 1);
    layout->addWidget(moment, 0, 2);
    layout->addWidget(wrappedLabel(report.reason, "reason"), 1, 1, 1, 2);
    if (showsQuote) {
        QLabel* quote = wrappedLabel(tr("When reported: “%1”").arg(report.quoted), "quote");
        quote->setForegroundRole(QPalette::PlaceholderText);
        layout->addWidget(quote, 2, 1, 1, 2);
    }
    layout->setColumnStretch(1, 1);
    return row;
}

} // namespace lc
