# The two programs.

add_executable(levelcrafter studio/main.cpp)
set_target_properties(levelcrafter PROPERTIES WIN32_EXECUTABLE ON)
target_link_libraries(levelcrafter PRIVATE ui_shell)
lc_precompile(levelcrafter Qt6::Widgets)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(levelcrafter-cli ${cli_sources})
target_link_libraries(levelcrafter-cli PRIVATE core_advice core_club core_online_config ui_pictures)
lc_precompile(levelcrafter-cli)
lc_unity(levelcrafter-cli "${cli_sources}" 100)

set_source_files_properties(studio/main.cpp cli/main.cpp PROPERTIES COMPILE_DEFINITIONS LC_VERSION="${PROJECT_VERSION}")
