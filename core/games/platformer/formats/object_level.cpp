#include "core/games/platformer/formats/object_level.h"

#include "core/formats/parsing/level_fields.h"
#include "core/formats/parsing/messages.h"
#include "core/games/platformer/appearance.h"
#include "core/games/platformer/level_keys.h"
#include "core/games/platformer/object_entries.h"
#include "core/games/platformer/platformer_game.h"
#include "core/games/platformer/rules_adapter.h"
#include "core/level/limits.h"

namespace lc::platformer {

using namespace formats;

namespace {

constexpr QSize smallestBoard(1024 / pixelsPerTile, 768 / pixelsPerTile);

/// Each thing at both ends of its travel.
QList<Box> contentOf(const Level& level) {
    const CompiledLevel compiled(plainLevel(level));
    QList<Box> boxes;
    for (const Platform& platform : compiled.allPlatforms()) {
        const Box& range = platform.motion.range();
        boxes << platform.box.moved(range.left, range.top) << platform.box.moved(range.right, range.bottom);
    }
    for (const Collectible& collectible : compiled.collectibles())
        boxes << collectible.box;
    if (const std::optional<Box>& area = compiled.goal().area)
        boxes << *area;
    if (level.properties.contains(key::start))
        boxes << startBoxOf(plainValue(level.properties[key::start].toObject()));
    return boxes;
}

/// The board grows right and down. Only for what lies wholly to its left or above it is everything moved.
Result<Level> grownToFit(Level level, QStringList& warnings) {
    QPoint shift;
    QSize size = smallestBoard;
    for (const Box& box : contentOf(level)) {
        if (box.right <= 0)
            shift.setX(std::max(shift.x(), -cellOf(box.left)));
        if (box.bottom <= 0)
            shift.setY(std::max(shift.y(), -cellOf(box.top)));
        size = size.expandedTo({cellOf(box.right - 1) + 1, cellOf(box.bottom - 1) + 1});
    }
    size += QSize(shift.x(), shift.y());
    if (std::max(size.width(), size.height()) > limits::maxBoardSide)
        return boardTooLarge();
    shift *= pixelsPerTile;
    if (!shift.isNull()) {
        warnings.append(FormatStrings::tr("Some objects lie left of the level or above it, so everything was moved %1 "
                                          "pixels right and %2 down.")
                            .arg(shift.x())
                            .arg(shift.y()));
    }
    level.grid = Grid(size);
    return shiftedLevel(level, shift);
}

QStringList unusedKeys(const QJsonValue& value, const QString& prefix, const QStringList& used) {
    Fields fields(value.toObject());
    for (const QString& name : used)
        fields.take(name);
    QStringList names;
    for (auto member = fields.rest().begin(); member != fields.rest().end(); ++member) {
        if (!member.value().isNull() && member.value() != QJsonValue(QJsonArray()))
            names.append(excerpt(prefix + member.key()));
    }
    return names;
}

QStringList unmodelled(const Level& level) {
    Fields extras(level.extras);
    const Appearance appearance = appearanceOf(level);
    QStringList used{"id", "createdAt", "background", "ui"};
    if (!appearance.signs.isEmpty())
        used.append(key::signs);
    QStringList names = unusedKeys(level.extras, {}, used) +
                        unusedKeys(extras.take("background"), "background.", {"color", "scenery", "elements"}) +
                        unusedKeys(extras.take("ui"), "ui.", {"instructionText"});
    const qsizetype undrawn = elementsOf(level).size() - appearance.ornaments.size();
    if (undrawn > 0)
        names.append(FormatStrings::tr("%n of background.elements", nullptr, static_cast<int>(undrawn)));
    if (const qsizetype unread = signEntriesOf(level).size() - appearance.signs.size();
        unread > 0 && !appearance.signs.isEmpty())
        names.append(FormatStrings::tr("%n sign(s)", nullptr, static_cast<int>(unread)));
    return names;
}

Result<Level> levelFromObjects(const QJsonObject& object, QStringList& warnings) {
    Fields fields(Fields(object).has(key::physics) ? object : merged(object, {{key::physics, "athletic"}}));
    fields.checkVersion(levelVersion);
    fields.take("mode");
    const Result<Ruleset> ruleset = takeRulesOf(game(), fields);
    if (!ruleset)
        return ruleset.error();
    const Result<Level> level = finishLevel(*ruleset, Grid(smallestBoard), fields, warnings);
    if (!level)
        return level.error();
    if (const QStringList names = unmodelled(*level); !names.isEmpty())
        warnings.append(
            FormatStrings::tr("Kept in the file, but not played or shown: %1.").arg(names.mid(0, 20).join(", ")));
    return grownToFit(*level, warnings);
}

class ObjectLevelFormat final : public JsonFormat {
public:
    QStringList markerKeys() const override { return {key::start, key::platforms, key::movingPlatforms}; }

    bool recognises(Fields object) const override {
        const QString mode = folded(object.take("mode").toString());
        if (object.has("grid") || (!mode.isEmpty() && mode != game().id))
            return false;
        if (object.has(key::start) || object.has(key::trigger) || object.take(key::movingPlatforms)[0].isObject())
            return true;
        // Many a project file lists “platforms” too, meaning operating systems.
        if (!object.has(key::platforms))
            return false;
        const QJsonValue platforms = object.take(key::platforms);
        const Fields first(platforms[0].toObject());
        return object.has(key::ground) || object.has(key::collectibles) || first.has("width");
    }

    Result<Level> read(const QJsonObject& object, QStringList& warnings) const override {
        return levelFromObjects(object, warnings);
    }
};

} // namespace

const JsonFormat& objectLevelFormat() {
    static const ObjectLevelFormat format;
    return format;
}

} // namespace lc::platformer
