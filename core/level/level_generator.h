#pragma once

#include "core/engine/budget.h"
#include "core/level/level_schema.h"

namespace lc {

/// A part of a game's rules that a generator can be asked to build a level on.
struct GeneratorMechanic {
    QString id;
    QString title;
    /// The name of the tile that stands for it.
    QString tile;
};

struct GeneratorKind {
    QString id;
    QString title;
    QString tip;
    /// Those that a request may choose from.
    QList<GeneratorMechanic> mechanics;
};

/// What to generate. The same request gives the same level on every machine and in every release.
struct GeneratorRequest {
    QString kind;
    quint32 seed = 0;
    Difficulty difficulty = Difficulty::Medium;
    /// By default, the size of the difficulty.
    std::optional<QSize> size;
    /// Ids from the kind's mechanics, in any order. With none, the seed chooses.
    QStringList mechanics;
};

/// Makes a game's levels from seeds.
class LevelGenerator {
public:
    explicit LevelGenerator(const LevelSchema& schema) : m_schema(schema) {}
    virtual ~LevelGenerator() = default;

    virtual QList<GeneratorKind> kinds() const = 0;
    Result<Level> generate(const GeneratorRequest& request, const Cancellation& cancellation = {}) const {
        Result<Level> level = make(request, cancellation);
        if (level)
            level->rules = m_schema.rulesNeeded(level->grid);
        return level;
    }

private:
    virtual Result<Level> make(const GeneratorRequest& request, const Cancellation& cancellation) const = 0;

    const LevelSchema& m_schema;
};

} // namespace lc
