# Everything here is compiled in, under :/ and its path from this folder.
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg levels/*.json
     levels/*/*.json player/* sprites/*.txt)
add_library(lc_resources STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(lc_resources PUBLIC Qt6::Core)
qt_add_resources(lc_resources resources PREFIX / FILES ${files})
