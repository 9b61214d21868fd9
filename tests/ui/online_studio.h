#pragma once

#include "tests/ui/studio.h"
#include "ui/leaderboard/score_table.h"
#include "ui/widgets/card_grid.h"

#include <QApplication>

namespace lc::test {

/// A window that is connected to a server.
class OnlineStudio : public Studio {
public:
    explicit OnlineStudio(const online::ServerConfig& server) {
        window().preferences().set(&PreferenceValues::server, {server.url(), server.key()});
    }
    /// Registered too, on a backend that confirms no email.
    OnlineStudio(const online::ServerConfig& server, const QString& username) : OnlineStudio(server) {
        must(await(account(), &online::Account::signUp, Computer::emailOf(username), QString(Computer::password),
                   username));
    }

    online::Account& account() const { return window().online().account(); }
    /// Waits until the account dialog has closed on a sign-in.
    [[nodiscard]] bool signsIn() const {
        const bool done = eventually([this] { return account().isSignedIn() && !QApplication::activeModalWidget(); });
        regainFocus();
        return done;
    }

    template <typename View>
    static View* visible(const QWidget* place) {
        for (View* view : place->findChildren<View*>()) {
            if (view->isVisible())
                return view;
        }
        return nullptr;
    }
    template <typename View>
    static QStringList column(const QWidget* place, int column) {
        QStringList texts;
        const View* view = visible<View>(place);
        for (int row = 0; view != nullptr && row < view->model()->rowCount(); ++row)
            texts.append(view->model()->index(row, column).data().toString());
        return texts;
    }
    QStringList cards() const { return column<CardGrid>(page(), 0); }
    QStringList rankedPlayers() const { return column<ScoreTable>(page(), 1); }
    void openCard(const QString& name) const {
        if (!eventually([&] { return cards().contains(name); }))
            qFatal("There is no card “%s”", qPrintable(name));
        auto* grid = visible<CardGrid>(page());
        const QModelIndex card = grid->model()->index(static_cast<int>(cards().indexOf(name)), 0);
        QTest::mouseClick(grid->viewport(), Qt::LeftButton, {}, grid->visualRect(card).center());
        if (!eventually([&] { return text("levelName") == name; }))
            qFatal("The page of “%s” does not open", qPrintable(name));
    }
    /// From the start of the level that is being played.
    void win(const QString& moves) const {
        press(Qt::Key_Space);
        walk(moves);
        tick(20);
    }
};

} // namespace lc::test

/// As QTRY_VERIFY and QTRY_COMPARE, with the patience that a server on a busy machine needs.
#define LC_SOON(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 30'000)
#define LC_SOON_COMPARE(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, 30'000)
