# SQLite and ICU, whose own builds are not made with CMake. Of ICU, only what Muster calls.
cmake_minimum_required(VERSION 3.25)
project(WindowsLibraries LANGUAGES C CXX)

add_library(sqlite3 STATIC "${SQLITE}/sqlite3.c")
target_compile_definitions(sqlite3 PRIVATE SQLITE_ENABLE_COLUMN_METADATA SQLITE_OMIT_LOAD_EXTENSION)
install(FILES "${SQLITE}/sqlite3.h" TYPE INCLUDE)

add_compile_definitions(U_STATIC_IMPLEMENTATION)
include_directories("${ICU}/common")
file(GLOB common "${ICU}/common/*.cpp")
add_library(icuuc STATIC ${common} "${ICU_DATA}")
target_compile_definitions(icuuc PRIVATE U_COMMON_IMPLEMENTATION)
set_source_files_properties("${ICU_DATA}" PROPERTIES COMPILE_OPTIONS -UU_COMMON_IMPLEMENTATION)
file(GLOB detection "${ICU}/i18n/cs[dmr]*.cpp" "${ICU}/i18n/inputext.cpp" "${ICU}/i18n/ucsdet.cpp"
    "${ICU}/i18n/ucln_in.cpp")
add_library(icuin STATIC ${detection})
target_compile_definitions(icuin PRIVATE U_I18N_IMPLEMENTATION)
install(DIRECTORY "${ICU}/common/unicode" "${ICU}/i18n/unicode" TYPE INCLUDE)

install(TARGETS sqlite3 icuuc icuin)
