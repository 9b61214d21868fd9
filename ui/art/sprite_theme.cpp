#include "ui/art/sprite_theme.h"

#include "core/level/theme.h"
#include "ui/art/built_in_themes.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

#include <mutex>

namespace lc {
namespace {

thread_local const ThemeScope* innermostScope = nullptr;

} // namespace

std::shared_ptr<const SpriteTheme> SpriteTheme::of(const QJsonObject& theme) {
    constexpr qsizetype themesKept = 8;
    static std::mutex mutex;
    static QList<std::pair<QJsonObject, std::shared_ptr<const SpriteTheme>>> recent;
    if (theme.isEmpty() || !themeFault(theme).isEmpty())
        return nullptr;
    const std::scoped_lock lock(mutex);
    for (const auto& [json, known] : std::as_const(recent)) {
        if (json == theme)
            return known;
    }
    static int themesMade = 0;
    auto made = std::make_shared<SpriteTheme>();
    made->m_number = ++themesMade;
    if (const BuiltInTheme* base = findBuiltInTheme(theme["name"].toString()))
        made->m_sprites = base->sprites();
    const QJsonObject own = theme["sprites"].toObject();
    for (auto member = own.begin(); member != own.end(); ++member) {
        if (const QList<QImage> frames = decoded(member->toString(), frameSizeOf(member.key())); !frames.isEmpty())
            made->m_sprites.insert(member.key(), frames);
    }
    recent.prepend({theme, made});
    recent.resize(std::min(recent.size(), themesKept));
    return made;
}

QString SpriteTheme::encoded(const QList<QImage>& frames) {
    const QSize size = frames.first().size();
    QImage strip(size.width() * static_cast<int>(frames.size()), size.height(), QImage::Format_ARGB32);
    strip.fill(Qt::transparent);
    QPainter painter(&strip);
    for (int frame = 0; frame < frames.size(); ++frame)
        painter.drawImage(frame * size.width(), 0, frames[frame]);
    painter.end();
    QBuffer png;
    strip.save(&png, "PNG");
    return QString::fromLatin1(png.data().toBase64());
}

QList<QImage> SpriteTheme::decoded(const QString& png, QSize frameSize) {
    QBuffer bytes;
    bytes.setData(QByteArray::fromBase64(png.toLatin1()));
    QImageReader reader(&bytes, "PNG");
    // The size is read first, since a small file can hold a huge picture.
    const QSize size = reader.size();
    if (frameSize.isEmpty() || size.height() != frameSize.height() || size.width() % frameSize.width() != 0 ||
        size.width() > maxThemeFrames * frameSize.width())
        return {};
    const QImage strip = reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
    QList<QImage> frames;
    for (int left = 0; left < strip.width(); left += frameSize.width())
        frames.append(strip.copy({{left, 0}, frameSize}));
    return frames;
}

QSize SpriteTheme::frameSizeOf(const QString& name) {
    if (name.endsWith("-hero"))
        return {16, 24};
    return name.startsWith("hero-") ? QSize(16, 16) : plainFrames(name).value(0).size();
}

QList<QImage> SpriteTheme::framesOf(const QString& name) const {
    return m_sprites.value(name.startsWith(u"hero-") ? "hero-" + name.section('-', -1) : name);
}

ThemeScope::ThemeScope(const std::shared_ptr<const SpriteTheme>& theme)
    : m_theme(theme), m_outer(std::exchange(innermostScope, this)) {}

ThemeScope::~ThemeScope() {
    innermostScope = m_outer;
}

int ThemeScope::number() {
    return innermostScope != nullptr && innermostScope->m_theme ? innermostScope->m_theme->m_number : 0;
}

QList<QImage> ThemeScope::framesOf(const QString& name) {
    return innermostScope != nullptr && innermostScope->m_theme ? innermostScope->m_theme->framesOf(name)
                                                                : QList<QImage>();
}

} // namespace lc
