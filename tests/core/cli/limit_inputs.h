#pragma once

#include <QByteArrayList>
#include <QString>

/// Inputs that come to a given number under each limit. They are apart since moc misreads these raw strings.
namespace lc::test::sized {

inline QByteArray repeated(const QByteArray& item, int count) {
    return QByteArrayList(count, item).join(',');
}
inline QByteArray board(int width, int height, const QByteArray& keys = {}) {
    return '{' + keys + R"("grid":[)" + repeated('[' + repeated(R"("wall")", width) + ']', height) + "]}";
}
inline QByteArray inputOf(const QString& limit, int number) {
    if (limit == "board")
        return board(number, number);
    if (limit == "file")
        return board(3, 3).leftJustified(number);
    if (limit == "decompressed") {
        const QByteArray mebibyte = qCompress(QByteArray(1 << 20, '\0')).sliced(4).toBase64();
        return R"({"type":"map","width":512,"height":512,"layers":[)" +
               repeated(R"({"compression":"zlib","data":")" + mebibyte + R"("})", number) + "]}";
    }
    if (limit == "nesting")
        return board(3, 3, R"("deep":)" + QByteArray(number - 1, '[') + QByteArray(number - 1, ']') + ',');
    if (limit == "name" || limit == "description")
        return board(3, 3, '"' + limit.toUtf8() + R"(":")" + QByteArray("🎲").repeated(number) + R"(",)");
    if (limit == "moving things") {
        QByteArrayList rows;
        for (int row = 0; row <= 100; ++row) {
            const int dangers = std::clamp(number - 100 * row, 0, 100);
            rows << '[' +
                        (QByteArrayList(dangers, R"("enemyVertical")") + QByteArrayList(100 - dangers, R"("wall")"))
                            .join(',') +
                        ']';
        }
        return R"({"grid":[)" + rows.join(',') + "]}";
    }
    if (limit == "objects")
        return R"({"playerStart":{"x":50,"y":50},"platforms":[)" +
               repeated(R"({"x":500,"y":500,"width":40,"height":20})", number) + "]}";
    if (limit == "replay") {
        return R"({"inputs":[],"endTick":)" + QByteArray::number(number) +
               R"(,"level":{"grid":[["player","empty","exit"],["wall","wall","wall"],["wall","wall","wall"]]}})";
    }
    return board(500, 500);
}

} // namespace lc::test::sized
