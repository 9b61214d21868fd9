#pragma once

#include <QTabBar>

namespace lc {

class Document;

/// A tab for each level that is open. It shows once there are two.
class LevelTabs : public QTabBar {
    Q_OBJECT

public:
    explicit LevelTabs(Document& document, QWidget* parent = nullptr);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void showTabs();

    Document& m_document;
};

} // namespace lc
