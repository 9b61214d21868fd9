#pragma once

#include "tests/ui/studio.h"
#include "ui/gamepad/sdl_library.h"

#include <atomic>

namespace lc::test {

/// One of SDL's virtual joysticks, plugged in while this lives. Each action returns once the window has had it, and
/// lets no timer fire meanwhile, so a slow machine never turns a tap into a hold.
class VirtualPad {
public:
    /// SDL tells its kind from its USB ids. With “Xbox” in its name, it would get the layout of a real device.
    struct Model {
        const char* name = nullptr;
        Uint16 vendor = 0;
        Uint16 product = 0;
    };
    static constexpr Model xbox{"First pad", 0x045e, 0x02ea};
    static constexpr Model playStation{"Second pad", 0x054c, 0x09cc};
    static constexpr Model nintendo{"Third pad", 0x057e, 0x2009};

    explicit VirtualPad(const Studio& studio, const Model& model = xbox);
    ~VirtualPad();
    Q_DISABLE_COPY_MOVE(VirtualPad)

    void hold(SDL_GameControllerButton button, bool isDown = true);
    void tap(SDL_GameControllerButton button);
    /// Taps the d-pad for each of U, D, L and R.
    void move(const QString& directions);
    void tilt(QPointF stick);
    void pullRightTrigger(bool isPulled);
    /// Goes to the button with that text by the d-pad alone. False if no way leads there.
    [[nodiscard]] bool reach(const QString& text);
    /// And then presses A.
    [[nodiscard]] bool choose(const QString& text);

private:
    void deliver();

    const Studio& m_studio;
    SDL_Joystick* m_joystick = nullptr;
    std::atomic<int> m_reads = 0;
};

/// The studio, reading gamepads as the program does.
class PadStudio : public Studio {
public:
    PadStudio() { readPads(); }

    /// Once after each `start`.
    void readPads() const;
    PlayPage& playPage() const { return find<PlayPage>(); }
    void play(const Level& level) const;
    /// In the game's own ticks.
    void pass(int ticks) const;
    /// The text of the button that has the focus.
    static QString focusText();
};

constexpr auto padA = SDL_CONTROLLER_BUTTON_A;
constexpr auto padB = SDL_CONTROLLER_BUTTON_B;
constexpr auto padX = SDL_CONTROLLER_BUTTON_X;
constexpr auto padY = SDL_CONTROLLER_BUTTON_Y;
constexpr auto padBack = SDL_CONTROLLER_BUTTON_BACK;
constexpr auto padStart = SDL_CONTROLLER_BUTTON_START;
constexpr auto padLeftShoulder = SDL_CONTROLLER_BUTTON_LEFTSHOULDER;
constexpr auto padRightShoulder = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER;

} // namespace lc::test
