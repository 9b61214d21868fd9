#include "core/editing/object_edits.h"

#include "core/editing/handles.h"
#include "core/games/games.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QMimeData>
#include <QPolygonF>

#include <numeric>

namespace lc {
namespace {

struct ObjectStrings {
    Q_DECLARE_TR_FUNCTIONS(Objects)
};

constexpr auto objectsMimeType = "application/x-levelcrafter-objects-1";

const FreeObjects& freeObjectsOf(const Level& level) {
    return *gameOf(level).schema->objects();
}

QPointF turnedPlace(QPointF place, TileTransform turn, const QRectF& from, const QRectF& to) {
    const QPointF off = place - from.center();
    const std::array turned{QPointF(-off.x(), off.y()), QPointF(off.x(), -off.y()), QPointF(-off.y(), off.x()),
                            QPointF(off.y(), -off.x())};
    return to.center() + turned.at(static_cast<size_t>(turn));
}

FreeObject transformedObject(FreeObject object, TileTransform turn, const QRectF& from, const QRectF& to) {
    const QPointF centre = turnedPlace(object.box.center(), turn, from, to);
    if (object.isResizable && (turn == TileTransform::RotateLeft || turn == TileTransform::RotateRight))
        object.box.setSize(object.box.size().transposed());
    object.box.moveCenter(centre);
    for (QPointF& point : object.handles)
        point = turnedPlace(point, turn, from, to);
    for (QPointF& point : object.track)
        point = turnedPlace(point, turn, from, to);
    return object;
}

bool areAlike(const QRectF& one, const QRectF& other) {
    return (one.topLeft() - other.topLeft()).manhattanLength() +
               (one.bottomRight() - other.bottomRight()).manhattanLength() <
           0.25;
}

/// The ground that its centre covers, or for one that stands still, its box.
QRectF extentOf(const FreeObject& object) {
    return object.track.isEmpty() ? object.box : QPolygonF(object.track).boundingRect();
}

QJsonArray jsonOf(const QList<QPointF>& points) {
    QJsonArray numbers;
    for (const QPointF point : points)
        numbers << point.x() << point.y();
    return numbers;
}

QList<QPointF> pointsOf(const QJsonValue& json) {
    const QJsonArray numbers = json.toArray();
    const auto number = [&](qsizetype at) { return std::clamp(numbers[at].toDouble(), -4096.0, 4096.0); };
    QList<QPointF> points;
    for (qsizetype at = 0; at + 1 < numbers.size(); at += 2)
        points.append({number(at), number(at + 1)});
    return points;
}

QRectF boxOf(const QJsonValue& copy) {
    const QList<QPointF> corners = pointsOf(copy["box"]);
    return QRectF(corners.value(0), corners.value(1)).normalized();
}

Result<FreeObjects::Added> pasteObject(const Level& level, const QJsonValue& copy, QPointF distance) {
    const FreeObjects& freeObjects = freeObjectsOf(level);
    const QRectF box = boxOf(copy).translated(distance);
    Result<FreeObjects::Added> added = freeObjects.add(level, copy["kind"].toString(), box.center());
    if (!added)
        return added;
    // In the panel's order, since one setting may bring others with it.
    for (const QJsonValue setting : copy["settings"].toArray()) {
        const QString key = setting[0].toString();
        const QList<Setting> offered = freeObjects.settings(added->level, added->index);
        const auto now = std::ranges::find(offered, key, &Setting::key);
        if (now != offered.end() && QJsonValue::fromVariant(now->value) != setting[1])
            *added = withObjectSetting(added->level, added->index, key, setting[1].toVariant());
    }
    added->level = freeObjects.withBox(added->level, added->index, box);
    if (const QPolygonF handles = QPolygonF(pointsOf(copy["handles"])).translated(distance); !handles.isEmpty())
        added->level = freeObjects.withHandles(added->level, added->index, handles);
    return added;
}

} // namespace

Level withObjects(Level level, const QList<FreeObject>& before, const ObjectChanges& changes) {
    const FreeObjects& freeObjects = freeObjectsOf(level);
    for (const auto& [index, wanted] : changes.asKeyValueRange()) {
        const FreeObject& old = before.at(index);
        if (wanted.box != old.box)
            level = freeObjects.withBox(level, index, wanted.box);
        if (wanted.handles != movedObject(old, wanted.box.center() - old.box.center()).handles)
            level = freeObjects.withHandles(level, index, wanted.handles);
    }
    return level;
}

Result<Level> withTransformedObjects(const Level& level, const QList<int>& indices, TileTransform turn,
                                     const QRectF& from, const QRectF& to) {
    const FreeObjects& freeObjects = freeObjectsOf(level);
    const QList<FreeObject> before = freeObjects.list(level);
    ObjectChanges changes;
    for (const int index : indices)
        changes.insert(index, transformedObject(before.at(index), turn, from, to));
    Level turned = withObjects(level, before, changes);
    const QList<FreeObject> after = freeObjects.list(turned);
    for (const auto& [index, wanted] : changes.asKeyValueRange()) {
        const FreeObject got = after.value(index);
        if (!wanted.isResizable || areAlike(extentOf(got), extentOf(wanted)))
            continue;
        const QList<ObjectKind> kinds = freeObjects.kinds(level);
        const auto kind = std::ranges::find(kinds, wanted.kind, &ObjectKind::id);
        return Error{ObjectStrings::tr("Nothing was turned, since “%1” cannot be turned that way. Select the tiles or "
                                       "objects to turn.")
                         .arg(kind == kinds.end() ? wanted.kind : kind->title)};
    }
    return turned;
}

Result<FreeObjects::Added> withMirrorImages(const Level& level, int index, Qt::Orientations mirrors) {
    const FreeObjects& freeObjects = freeObjectsOf(level);
    const QRectF board = level.grid.rect();
    const QPointF off = freeObjects.list(level).at(index).box.center() - board.center();
    Level mirrored = level;
    QList<int> indices{index};
    for (const Qt::Orientation mirror : {Qt::Horizontal, Qt::Vertical}) {
        const bool isHorizontal = mirror == Qt::Horizontal;
        if (!mirrors.testFlag(mirror) || std::abs(isHorizontal ? off.x() : off.y()) < fineStep)
            continue;
        for (qsizetype at = 0, count = indices.size(); at < count; ++at) {
            const Result<FreeObjects::Added> copy = freeObjects.duplicate(mirrored, indices.at(at));
            if (!copy)
                return copy.error();
            const Result<Level> flipped = withTransformedObjects(
                copy->level, {copy->index}, isHorizontal ? TileTransform::FlipHorizontal : TileTransform::FlipVertical,
                board, board);
            if (!flipped)
                return flipped.error();
            mirrored = *flipped;
            noteAdded(indices, copy->index);
            indices.append(copy->index);
        }
    }
    return FreeObjects::Added{mirrored, indices.first()};
}

Result<Level> transformedLevel(const Level& level, TileTransform turn) {
    const Game& game = gameOf(level);
    Level turned = level;
    turned.grid = transformedGrid(level.grid, turn, game);
    if (game.schema->objects() == nullptr)
        return turned;
    QList<int> all(game.schema->objects()->list(level).size());
    std::iota(all.begin(), all.end(), 0);
    return withTransformedObjects(turned, all, turn, level.grid.rect(), turned.grid.rect());
}

bool sizeSetsDifficulty(const Game& game) {
    const QSize size = game.schema->usualSize(Difficulty::Hard);
    return game.schema->check(game.blankLevel(Difficulty::Easy, size)).size() >
           game.schema->check(game.blankLevel(Difficulty::Hard, size)).size();
}

ResizedLevel resizedLevel(const Level& level, QSize size, Qt::Alignment anchor) {
    const Game& game = gameOf(level);
    const auto painted = [](const Grid& grid) { return grid.cellCount() - int(grid.tiles().count(emptyTile)); };
    ResizedLevel resized{level};
    Level& result = resized.level;
    result.grid = resizedGrid(level.grid, size, anchor);
    resized.lostTiles = painted(level.grid) - painted(result.grid);
    if (level.difficulty != Difficulty::Custom && sizeSetsDifficulty(game))
        result.difficulty = game.schema->difficultyOfSize(size);
    const FreeObjects* freeObjects = game.schema->objects();
    if (freeObjects == nullptr)
        return resized;

    const QRect kept = keptArea(level.grid.size(), size, anchor);
    const QRectF board = result.grid.rect();
    const QList<FreeObject> before = freeObjects->list(level);
    for (int index = static_cast<int>(before.size()) - 1; index >= 0; --index) {
        if (!before[index].box.intersects(kept)) {
            result = freeObjects->remove(result, index);
            ++resized.lostObjects;
        }
    }
    result = freeObjects->shifted(result, -kept.topLeft());
    const QList<FreeObject> left = freeObjects->list(result);
    for (int index = 0; index < left.size(); ++index) {
        QRectF box = left[index].box;
        if (board.contains(box))
            continue;
        if (left[index].isResizable && box.intersects(board))
            box &= board;
        box.moveBottomRight({std::min(box.right(), board.right()), std::min(box.bottom(), board.bottom())});
        box.moveTopLeft({std::max(box.left(), 0.0), std::max(box.top(), 0.0)});
        result = freeObjects->withBox(result, index, box);
    }
    return resized;
}

QMimeData* copyObjects(const Level& level, const QList<int>& indices) {
    const FreeObjects& freeObjects = freeObjectsOf(level);
    const QList<FreeObject> objects = freeObjects.list(level);
    QJsonArray copies;
    for (const int index : indices) {
        const FreeObject& object = objects.at(index);
        QJsonArray settings;
        for (const Setting& setting : freeObjects.settings(level, index))
            settings.append(QJsonArray{setting.key, QJsonValue::fromVariant(setting.value)});
        copies.append(QJsonObject{{"kind", object.kind},
                                  {"box", jsonOf({object.box.topLeft(), object.box.bottomRight()})},
                                  {"handles", jsonOf(object.handles)},
                                  {"settings", settings}});
    }
    auto* data = new QMimeData;
    data->setData(objectsMimeType, QJsonDocument(QJsonObject{{"mode", level.mode}, {"objects", copies}}).toJson());
    return data;
}

bool holdsObjects(const QMimeData& data) {
    return data.hasFormat(objectsMimeType);
}

void noteAdded(QList<int>& indices, int index) {
    for (int& other : indices)
        other += other >= index ? 1 : 0;
}

Result<PastedObjects> pasteObjects(const Level& level, const QMimeData& data, QPointF centre, qreal step) {
    const QJsonObject copied = QJsonDocument::fromJson(data.data(objectsMimeType)).object();
    const QJsonArray copies = copied["objects"].toArray();
    const FreeObjects* freeObjects = gameOf(level).schema->objects();
    const QList<ObjectKind> kinds = freeObjects ? freeObjects->kinds(level) : QList<ObjectKind>();
    const auto kindOf = [&](const QJsonValue& copy) {
        return std::ranges::find(kinds, copy["kind"].toString(), &ObjectKind::id);
    };
    QRectF all;
    bool fits = copied["mode"] == level.mode && !copies.isEmpty() && copies.size() <= mostCopiedObjects;
    for (const QJsonValue copy : copies) {
        fits = fits && kindOf(copy) != kinds.end();
        all |= boxOf(copy);
    }
    if (!fits)
        return Error{ObjectStrings::tr("This level cannot hold the objects that were copied.")};

    QPointF distance = snapped(centre - all.center(), step);
    const QRectF wanted = all.translated(distance);
    distance += placeInside(wanted.bottomRight(), level.grid.size()) - wanted.bottomRight();
    distance += placeInside(all.topLeft() + distance, level.grid.size()) - (all.topLeft() + distance);
    PastedObjects pasted{level};
    qsizetype count = freeObjects->list(level).size();
    for (const QJsonValue copy : copies) {
        const Result<FreeObjects::Added> added = pasteObject(pasted.level, copy, distance);
        if (!added)
            return added.error();
        pasted.level = added->level;
        const qsizetype now = kindOf(copy)->isUnique ? freeObjects->list(pasted.level).size() : count + 1;
        if (std::exchange(count, now) != now)
            noteAdded(pasted.indices, added->index);
        pasted.indices.append(added->index);
    }
    return pasted;
}

FreeObjects::Added withObjectSetting(const Level& level, int index, const QString& key, const QVariant& value) {
    const FreeObjects& freeObjects = freeObjectsOf(level);
    const Level changed = freeObjects.withSetting(level, index, key, value);
    const QList<FreeObject> before = freeObjects.list(level);
    const QList<FreeObject> after = freeObjects.list(changed);
    if (after.size() != before.size())
        return {changed, std::min(index, static_cast<int>(after.size()) - 1)};
    // All the others keep their order, so it is at one end of the rows that differ.
    int first = 0;
    int last = static_cast<int>(after.size()) - 1;
    while (first < index && before[first] == after[first])
        ++first;
    while (last > index && before[last] == after[last])
        --last;
    return {changed, first < index ? first : last};
}

} // namespace lc
