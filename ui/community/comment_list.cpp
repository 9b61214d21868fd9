#include "ui/community/comment_list.h"

#include "ui/art/avatars.h"
#include "ui/art/sprites.h"
#include "ui/community/account_dialog.h"
#include "ui/community/list_frame.h"
#include "ui/community/report_actions.h"
#include "ui/library/common/captions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>

namespace lc {

CommentList::CommentList(Online& online, ReportActions& reportActions, PageNotices& notices, QWidget* parent)
    : QWidget(parent), m_online(online), m_reportActions(reportActions), m_notices(notices),
      m_comments(new PagedModel<online::Comment>(
          [](const online::Comment& comment, int role) { return role == Qt::DisplayRole ? comment.body : QVariant(); },
          this)),
      m_field(new QLineEdit), m_post(pushButton(tr("Post"))), m_rows(new QVBoxLayout) {
    m_field->setObjectName("comment");
    m_field->setAccessibleName(tr("Your comment"));
    m_field->setPlaceholderText(tr("Write a comment"));
    connect(m_field, &QLineEdit::returnPressed, m_post, &QPushButton::click);
    connect(m_post, &QPushButton::clicked, this, [this] {
        if (!m_field->text().trimmed().isEmpty())
            AccountDialog::whenSignedIn(m_online, this, [this] { post(); });
    });
    connect(&reportActions, &ReportActions::blocked, this, [this] { reload(); });

    auto* frame = new ListFrame(*m_comments, makeCommentArea(), "pencil");
    frame->setWhenEmpty(tr("No comments yet"), tr("Say what you think of it."));
    auto* entry = new QHBoxLayout;
    entry->setSpacing(6);
    entry->addWidget(m_field, 1);
    entry->addWidget(m_post);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 2);
    layout->setSpacing(10);
    layout->addLayout(entry);
    layout->addWidget(frame, 1);
}

QWidget* CommentList::makeCommentArea() {
    QPushButton* older = pushButton(tr("Older comments"));
    connect(older, &QPushButton::clicked, this, [this] { m_comments->fetchMore({}); });
    connect(m_comments, &PagedList::stateChanged, older,
            [this, older] { older->setVisible(m_comments->canFetchMore({})); });
    connect(m_comments, &PagedList::modelReset, this, [this] {
        while (const std::unique_ptr<QLayoutItem> item{m_rows->takeAt(0)}) {
            item->widget()->hide();
            item->widget()->deleteLater();
        }
    });
    connect(m_comments, &PagedList::rowsInserted, this, [this] {
        while (m_rows->count() < m_comments->rowCount())
            m_rows->addWidget(makeRow(m_comments->rows().at(m_rows->count())));
    });

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->setSpacing(12);
    layout->addLayout(m_rows);
    layout->addWidget(older);
    layout->addStretch();
    auto* area = new QScrollArea;
    area->setAccessibleName(tr("Comments"));
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    return area;
}

QWidget* CommentList::makeRow(const online::Comment& comment) {
    auto* name = new ElidedLabel(comment.author.username);
    name->setFont(scaledFont(font(), 1, true));
    QLabel* moment = mutedLabel(captions::moment(comment.createdAt));
    moment->setWordWrap(false);
    QLabel* body = plainLabel(breakable(comment.body));
    body->setObjectName("commentBody");
    body->setWordWrap(true);
    body->setMinimumWidth(1);

    QToolButton* more = menuButton("more", tr("More about this comment"));
    QMenu* menu = more->menu();
    if (comment.canDelete)
        menu->addAction(icon("trash"), tr("&Delete Comment"), this, [this, id = comment.id] { remove(id); });
    if (comment.author.id != m_online.account().userId())
        m_reportActions.addForComment(*menu, comment);
    emit menuFilled(menu, comment);

    auto* row = new QWidget;
    auto* layout = new QGridLayout(row);
    layout->setContentsMargins({});
    layout->setHorizontalSpacing(8);
    layout->setVerticalSpacing(0);
    layout->addWidget(new PixelLabel(sprite(avatarSprite(comment.author.avatar)), 2), 0, 0, 2, 1, Qt::AlignTop);
    layout->addWidget(name, 0, 1);
    layout->addWidget(moment, 0, 2);
    layout->addWidget(more, 0, 3);
    layout->addWidget(body, 1, 1, 1, 3);
    layout->setColumnStretch(1, 1);
    return row;
}

void CommentList::showLevel(const QString& onlineId) {
    if (std::exchange(m_levelId, onlineId) != onlineId)
        m_field->clear();
    reload();
}

void CommentList::forgetDraft() {
    m_field->clear();
}

void CommentList::reload() {
    m_comments->load(std::bind_front(&online::Community::comments, &m_online.community(), m_levelId));
}

void CommentList::post() {
    m_post->setEnabled(false);
    m_online.community().addComment(m_levelId, m_field->text(), this,
                                    [this, sent = m_field->text()](const Result<online::Comment>& comment) {
                                        m_post->setEnabled(true);
                                        if (!comment) {
                                            m_notices.say(Banner::Bad, comment.message());
                                            return;
                                        }
                                        m_notices.dismiss();
                                        if (m_field->text() == sent)
                                            m_field->clear();
                                        reload();
                                    });
}

void CommentList::remove(qint64 commentId) {
    m_online.community().deleteComment(commentId, this, [this](const Status& status) {
        if (status)
            reload();
        else
            m_notices.say(Banner::Bad, status.message());
    });
}

} // namespace lc
