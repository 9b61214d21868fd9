#pragma once

#include "core/online/online.h"
#include "ui/community/paged_model.h"

#include <QWidget>

class QLineEdit;
class QPushButton;
class QVBoxLayout;

namespace lc {

class Banner;
class ReportActions;

/// A level's comments, newest first, under a field to add one.
class CommentList : public QWidget {
    Q_OBJECT

public:
    CommentList(Online& online, ReportActions& complaints, Banner& banner, QWidget* parent = nullptr);

    void showLevel(const QString& onlineId);
    void forgetDraft();

private:
    QWidget* makeThread();
    QWidget* makeRow(const online::Comment& comment);
    void reload();
    void post();
    void remove(qint64 commentId);

    Online& m_online;
    ReportActions& m_complaints;
    Banner& m_banner;
    QString m_levelId;
    PagedModel<online::Comment>* m_comments;
    QLineEdit* m_field;
    QPushButton* m_post;
    QVBoxLayout* m_rows;
};

} // namespace lc
