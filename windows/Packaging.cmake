# The programs' icon and version, the folder that a player runs them from, its zip and the installer.

find_program(ICOTOOL icotool REQUIRED)
find_program(MAKENSIS makensis REQUIRED)
set(here "${CMAKE_CURRENT_LIST_DIR}")
set(libraries "$ENV{MUSTER_CACHE}/prefix" CACHE PATH "What windows/libraries.sh made")
set(program_icon "${icon_folder}/muster.ico")

muster_render_icon("${PROJECT_SOURCE_DIR}/resources/icons/muster.svg" 24 48 256)
list(APPEND pictures "${icon_folder}/muster-16.png" "${icon_folder}/muster-32.png")
add_custom_command(OUTPUT "${program_icon}" DEPENDS ${pictures} VERBATIM
    COMMAND "${ICOTOOL}" --create --output "${program_icon}" ${pictures})
add_custom_target(program_icon DEPENDS "${program_icon}")
enable_language(RC)
configure_file("${here}/muster.rc.in" muster.rc @ONLY)
set_source_files_properties("${PROJECT_BINARY_DIR}/muster.rc" PROPERTIES OBJECT_DEPENDS "${here}/muster.manifest")
foreach(program muster muster-window)
    target_sources(${program} PRIVATE "${PROJECT_BINARY_DIR}/muster.rc")
    add_dependencies(${program} program_icon)
    install(TARGETS ${program} DESTINATION .)
endforeach()

foreach(name libstdc++-6 libgcc_s_seh-1 libwinpthread-1 zlib1)
    execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=${name}.dll
        OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE)
    install(FILES "${runtime}" DESTINATION .)
endforeach()
foreach(name Qt6Core Qt6Gui Qt6Widgets Qt6Sql Qt6PrintSupport libQCustomPlotQt6)
    install(FILES "${libraries}/bin/${name}.dll" DESTINATION .)
endforeach()
install(FILES "${libraries}/plugins/platforms/qwindows.dll" DESTINATION plugins/platforms)
install(FILES "${libraries}/plugins/sqldrivers/qsqlite.dll" DESTINATION plugins/sqldrivers)
foreach(translation IN LISTS translations)
    string(REGEX REPLACE ".*_(..)\\.ts$" "\\1" language "${translation}")
    install(FILES /usr/share/qt6/translations/qtbase_${language}.qm DESTINATION translations OPTIONAL)
endforeach()
install(FILES "${here}/qt.conf" CHANGELOG.md DESTINATION .)
install(CODE "file(GLOB_RECURSE binaries \"\${CMAKE_INSTALL_PREFIX}/*.dll\" \"\${CMAKE_INSTALL_PREFIX}/*.exe\")
    execute_process(COMMAND \"${CMAKE_STRIP}\" \${binaries} COMMAND_ERROR_IS_FATAL ANY)")

install(FILES LICENSE DESTINATION licences RENAME Muster.txt)
install(FILES "${here}/README.txt" DESTINATION licences)
install(DIRECTORY "${libraries}/licences" DESTINATION . PATTERN rapidcheck.txt EXCLUDE)
foreach(package gcc-mingw-w64-base mingw-w64-common libz-mingw-w64 libboost${Boost_VERSION_MAJOR}.${Boost_VERSION_MINOR}-dev rapidjson-dev)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION licences RENAME ${package}.txt)
endforeach()
foreach(licence Apache-2.0 GPL-2 LGPL-3)
    install(FILES /usr/share/common-licenses/${licence} DESTINATION licences RENAME ${licence}.txt)
endforeach()

add_custom_target(folder DEPENDS muster muster-window VERBATIM
    COMMAND "${CMAKE_COMMAND}" -E rm -rf Muster
    COMMAND "${CMAKE_COMMAND}" --install . --prefix "${PROJECT_BINARY_DIR}/Muster")
set(stem Muster-${PROJECT_VERSION}-windows)
add_custom_target(installer VERBATIM
    COMMAND "${CMAKE_COMMAND}" -E tar cf ${stem}.zip --format=zip Muster
    COMMAND "${CMAKE_COMMAND}" -P "${here}/ListFiles.cmake"
    COMMAND "${MAKENSIS}" -V2 -WX -NOCD -INPUTCHARSET UTF8 -DVERSION=${PROJECT_VERSION} -DOUTPUT=${stem}-setup.exe
        "${here}/installer.nsi")
add_dependencies(installer folder)
