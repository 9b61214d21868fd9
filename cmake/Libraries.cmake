# The small libraries, as the targets lc::civetweb, lc::gif, lc::qrcode and lc::zip. Their own CMake files differ from
# system to system, where they exist at all, so each is found by a header and a library.

function(lc_find_library name header)
  find_path(LEVELCRAFTER_${name}_HEADERS ${header} PATH_SUFFIXES qrcodegen REQUIRED)
  find_library(LEVELCRAFTER_${name}_LIBRARY NAMES ${ARGN} REQUIRED)
  add_library(lc::${name} UNKNOWN IMPORTED GLOBAL)
  set_target_properties(lc::${name} PROPERTIES IMPORTED_LOCATION ${LEVELCRAFTER_${name}_LIBRARY}
                                               INTERFACE_INCLUDE_DIRECTORIES ${LEVELCRAFTER_${name}_HEADERS})
endfunction()

lc_find_library(civetweb civetweb.h civetweb)
# A static CivetWeb leaves these to the program.
target_link_libraries(lc::civetweb INTERFACE ZLIB::ZLIB ${CMAKE_DL_LIBS} $<$<PLATFORM_ID:Windows>:ws2_32>)
lc_find_library(gif gif_lib.h gif)
lc_find_library(qrcode qrcodegen.hpp qrcodegencpp nayuki-qr-code-generator)
lc_find_library(zip zip.h zip)
target_link_libraries(lc::zip INTERFACE ZLIB::ZLIB)
