#pragma once

#include "core/online/online.h"
#include "ui/community/paged_model.h"
#include "ui/library/common/page_notices.h"

#include <QWidget>

class QLineEdit;
class QMenu;
class QPushButton;
class QVBoxLayout;

namespace lc {

class ReportActions;

/// A level's comments, newest first, under a field to add one.
class CommentList : public QWidget {
    Q_OBJECT

public:
    CommentList(Online& online, ReportActions& reportActions, PageNotices& notices, QWidget* parent = nullptr);

    void showLevel(const QString& onlineId);
    void forgetDraft();

signals:
    void menuFilled(QMenu* menu, const lc::online::Comment& comment);

private:
    QWidget* makeCommentArea();
    QWidget* makeRow(const online::Comment& comment);
    void reload();
    void post();
    void remove(qint64 commentId);

    Online& m_online;
    ReportActions& m_reportActions;
    PageNotices& m_notices;
    QString m_levelId;
    PagedModel<online::Comment>* m_comments;
    QLineEdit* m_field;
    QPushButton* m_post;
    QVBoxLayout* m_rows;
};

} // namespace lc
