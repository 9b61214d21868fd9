#pragma once

#include "core/engine/random.h"
#include "core/games/platformer/platformer_game.h"
#include "core/games/platformer/rules_adapter.h"

/// Levels and runs for the platformer's tests. They need the game alone, without core/formats.
namespace lc::test {

/// A plan or an object level. Anything else ends the program with the reader's message.
Level platformerOfText(const QByteArray& text);
/// An object level with these members, whose player stands at x 100 on ground whose top is at y 700.
Level flatLevel(const QByteArray& members = {});
platformer::Run runOn(const Level& level);
/// Holds the keys for that many ticks, and gives all that happened.
QList<platformer::Event> hold(platformer::Run& run, const char* action, int ticks);
/// How far the player rises from here while the keys are held, in pixels.
double riseWhile(platformer::Run& run, const char* action);

/// Walls, platforms of every kind at any speed, and with `hasDangers` lava and monsters too.
Level randomPlatformer(Random& random, bool hasDangers);
platformer::Keys anyKeys(Random& random);

} // namespace lc::test
