#include "tests/support/beginner_platformers.h"

#include <QJsonArray>
#include <QMap>

namespace lc::test {
namespace {

/// A floor with a start at its left end, to which one hazard is added from column `near` on.
class BeginnerSketch {
public:
    explicit BeginnerSketch(Random& random)
        : m_random(random), m_isAthletic(random.chance(50)), m_jump(m_isAthletic ? 18 : 8),
          m_rise(m_isAthletic ? 13 : 4), m_near(random.between(6, 12)) {}

    void pit() {
        const int width = around(m_jump);
        begin(width, m_random.between(8, 16));
        dig(width);
        const int step = m_random.between(-1, 3);
        fill({m_near + width, m_floor - std::max(0, step), 8, std::abs(step)}, step > 0 ? '#' : '.');
        finish({m_near + width + 5, m_floor - step - 1});
    }

    void wall() {
        const int height = around(m_rise);
        begin(4, height + m_random.between(3, 6));
        fill({m_near, m_floor - height, m_random.between(1, 4), height}, '#');
        finish();
    }

    void highCoin() {
        const int height = around(m_rise + 2);
        begin(6, height + 4);
        if (m_random.chance(50))
            fill({m_near, m_floor - height + 1, 3, 1}, '#');
        put({m_near + 1, m_floor - height}, 'o');
    }

    void coinsOverLava() {
        const int width = around(m_jump + 4);
        begin(width, 14);
        dig(width);
        for (int count = m_random.between(1, 3); count > 0; --count)
            put({m_near + m_random.below(width), m_floor - m_random.between(1, 5)}, 'o');
        if (m_random.chance(40))
            setGoal({3, m_floor - 1});
    }

    void wells() {
        const int depth = around(m_rise + 1);
        begin(12, 6, depth + 1);
        const bool hasGoal = m_random.chance(40);
        for (int well = 0; well < (hasGoal ? 1 : 2); ++well) {
            fill({m_near + 7 * well, m_floor, m_random.between(1, 4), depth}, '.');
            put({m_near + 7 * well, m_floor + depth - 1}, 'o');
        }
        if (hasGoal)
            setGoal(farEnd());
    }

    void lowRoof() {
        const int width = m_random.between(1, m_isAthletic ? 14 : 7);
        begin(width, 8);
        dig(width);
        fill({0, 0, m_rows[0].size(), m_floor - m_random.between(2, 4)}, '#');
        finish();
    }

    void corridor() {
        begin(14, 8);
        fill({m_random.chance(60) ? 0 : m_near, 0, 99, m_floor - m_random.between(2, 4)}, '#');
        put({m_near + 8, m_floor - 1}, m_random.pick(std::array{'M', 'M', '=', '|', 'v'}));
        finish();
    }

    void ledges() {
        const int width = around(m_jump);
        begin(width + 4, 2 * m_rise + 6);
        fill({m_near, m_floor - m_rise + 1, 2, 1}, '#');
        fill({m_near + 2 + width, m_floor - m_rise - 3, 2, 1}, '#');
        put({m_near + 3 + width, m_floor - m_rise - 4}, 'o');
    }

    void movingPlatform() {
        const int width = around(2 * m_jump + 4);
        begin(width, 14);
        dig(width);
        const QJsonObject movement{{"type", m_random.pick(std::array{"horizontal", "vertical", "circular"})},
                                   {"distance", m_random.between(32, 96)},
                                   {"speed", m_random.between(40, 120)}};
        m_keys["movingPlatforms"] = QJsonArray{QJsonObject{{"x", (m_near + m_random.between(2, m_jump)) * 32},
                                                           {"y", (m_floor - 2) * 32},
                                                           {"width", 96},
                                                           {"height", 16},
                                                           {"movement", movement}}};
        finish();
    }

    void detour() {
        begin(m_random.between(8, 30), 14);
        const int length = static_cast<int>(m_rows[0].size()) - 4;
        fill({0, m_floor - 4, length, 1}, '#');
        finish({m_random.between(1, length - 1), m_floor - 5});
        limitTime(m_random.between(2, 12));
    }

    void tower() {
        const int floors = m_random.between(3, 7);
        begin(2, 4 * floors + 6);
        for (int floor = 1; floor <= floors; ++floor)
            fill({floor % 2 == 0 ? 2 : 7, m_floor - 4 * floor, 3, 1}, '#');
        finish({floors % 2 == 0 ? 3 : 8, m_floor - 4 * floors - 1});
        limitTime(m_random.between(1, 6));
    }

    void lock() {
        begin(10, 8);
        const bool isDoor = m_random.chance(60);
        fill({m_near, 0, 1, m_floor}, '#');
        fill({0, 0, 99, 1}, '#');
        fill({m_near, m_floor - 2, 1, 2}, isDoor ? 'R' : 'U');
        if (isDoor && m_random.chance(30))
            fill({m_near + 6, 1, 1, m_floor - 1}, 'R');
        if (m_random.chance(80))
            put({m_near + m_random.pick(std::array{-2, 3}), m_floor - m_random.between(1, 7)}, isDoor ? 'r' : '!');
        finish();
    }

    void pieceAtPit() {
        const int width = around(m_jump + 6);
        begin(width, 16);
        dig(width);
        if (m_random.chance(50))
            fill({m_near, m_floor, width, 1}, '^');
        const char piece = m_random.pick(std::array{'S', '~', '>', '%', 'H', 'w', 'C', 'f'});
        if (piece == 'H')
            fill({m_near - 1, m_floor - 6, 1, 6}, piece);
        else if (piece == 'w' || piece == 'C' || piece == 'f')
            put({m_near - 2, m_floor - (piece == 'f' ? 4 : 1)}, piece);
        else
            fill({m_near - 3, m_floor, 3, 1}, piece);
        finish();
    }

    Level level() const { return drawnPlatformer(m_rows, m_isAthletic ? "athletic" : "classic", m_keys); }

private:
    int around(int limit) { return m_random.between(std::max(2, limit - 4), limit + limit / 2 + 2); }
    QPoint farEnd() const { return {static_cast<int>(m_rows[0].size()) - 2, m_floor - 1}; }

    void begin(int hazardWidth, int airRows, int floorRows = 2) {
        m_floor = airRows;
        m_rows = QStringList(airRows + floorRows, QString(m_near + hazardWidth + 8, '.'));
        fill({0, m_floor, 999, floorRows}, '#');
        put({1, m_floor - 1}, '@');
    }

    void put(QPoint cell, char tile) { m_rows[cell.y()][cell.x()] = QChar::fromLatin1(tile); }

    void fill(std::array<qsizetype, 4> area, char tile) {
        const auto [left, top, width, height] = area;
        for (auto row = top; row < std::min(top + height, m_rows.size()); ++row) {
            for (auto column = left; column < std::min(left + width, m_rows[row].size()); ++column)
                m_rows[row][column] = QChar::fromLatin1(tile);
        }
    }

    void dig(int width) {
        const bool isOpen = m_isAthletic && m_random.chance(50);
        fill({m_near, m_floor, width, isOpen ? 2 : 1}, isOpen ? '.' : '+');
    }

    void setGoal(QPoint cell) {
        m_keys["completionTrigger"] = QJsonObject{{"x", cell.x() * 32 + 16},
                                                  {"y", cell.y() * 32},
                                                  {"width", 48},
                                                  {"height", 64},
                                                  {"requireAllCollectibles", true}};
    }

    void finish() { finish(farEnd()); }
    void finish(QPoint cell) {
        if (m_random.chance(50))
            setGoal(cell);
        else
            put(cell, 'o');
    }

    void limitTime(int seconds) {
        QJsonObject trigger = m_keys["completionTrigger"].toObject();
        trigger["timeLimit"] = seconds;
        m_keys["completionTrigger"] = trigger;
    }

    Random& m_random;
    bool m_isAthletic;
    int m_jump;
    int m_rise;
    int m_near;
    int m_floor = 0;
    QStringList m_rows;
    QJsonObject m_keys;
};

const QMap<QString, void (BeginnerSketch::*)()>& beginnerSketches() {
    static const QMap<QString, void (BeginnerSketch::*)()> sketches{
        {"pit", &BeginnerSketch::pit},
        {"wall", &BeginnerSketch::wall},
        {"high coin", &BeginnerSketch::highCoin},
        {"coins over lava", &BeginnerSketch::coinsOverLava},
        {"wells", &BeginnerSketch::wells},
        {"low roof", &BeginnerSketch::lowRoof},
        {"corridor", &BeginnerSketch::corridor},
        {"ledges", &BeginnerSketch::ledges},
        {"moving platform", &BeginnerSketch::movingPlatform},
        {"timed detour", &BeginnerSketch::detour},
        {"timed tower", &BeginnerSketch::tower},
        {"lock", &BeginnerSketch::lock},
        {"piece at a pit", &BeginnerSketch::pieceAtPit}};
    return sketches;
}

} // namespace

QStringList beginnerPlatformerKinds() {
    return beginnerSketches().keys();
}

Level beginnerPlatformer(const QString& kind, Random& random) {
    BeginnerSketch sketch(random);
    (sketch.*beginnerSketches()[kind])();
    return sketch.level();
}

} // namespace lc::test
