#pragma once

#include "ui/art/sprites.h"

#include <QJsonObject>

#include <memory>

namespace lc {

/// The sprites that a level's theme changes. A picture that does not fit its sprite is passed over.
class SpriteTheme {
public:
    /// Null for a theme that changes none. The last few are kept, so this is cheap.
    static std::shared_ptr<const SpriteTheme> of(const QJsonObject& theme);

    /// An author's picture as a theme stores it, with its frames side by side, and back.
    static QString encoded(const QList<QImage>& frames);
    static QList<QImage> decoded(const QString& png, QSize frameSize);
    /// That of the sprite's frames. `hero-down`, `hero-up`, `hero-right` and `GAME-hero` stand for every hero's.
    static QSize frameSizeOf(const QString& name);

    /// Empty if the sprite stays as it is.
    QList<QImage> framesOf(const QString& name) const;

private:
    friend class ThemeScope;

    SpriteFrames m_sprites;
    int m_number = 0;
};

/// While it lives, `sprite` gives a theme's pictures on this thread. Painters keep pictures of their own, so each has
/// one theme and opens a scope round its work.
class ThemeScope {
public:
    explicit ThemeScope(const std::shared_ptr<const SpriteTheme>& theme);
    Q_DISABLE_COPY_MOVE(ThemeScope)
    ~ThemeScope();

    static QList<QImage> framesOf(const QString& name);
    /// Tells themes apart in a cache of pictures; 0 for none.
    static int number();

private:
    std::shared_ptr<const SpriteTheme> m_theme;
    const ThemeScope* m_outer;
};

} // namespace lc
