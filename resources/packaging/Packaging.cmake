# What a Linux desktop wants beside the program, and the Debian package. The manual and the data are in the program.

include(GNUInstallDirs)
install(TARGETS muster)
set(packaging "${CMAKE_CURRENT_LIST_DIR}")
install(FILES README.md CHANGELOG.md LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/muster")
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/muster")

foreach(template muster.1 ${application_id}.metainfo.xml)
    configure_file("${packaging}/${template}.in" packaging/${template} @ONLY)
endforeach()
file(ARCHIVE_CREATE OUTPUT "${PROJECT_BINARY_DIR}/packaging/muster.1.gz" PATHS "${PROJECT_BINARY_DIR}/packaging/muster.1"
    FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)

install(FILES "${packaging}/${application_id}.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES "${packaging}/${application_id}.xml" DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
install(FILES "${PROJECT_BINARY_DIR}/packaging/${application_id}.metainfo.xml"
    DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
install(FILES resources/icons/muster.svg RENAME ${application_id}.svg
    DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES "${PROJECT_BINARY_DIR}/packaging/muster.1.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${packaging}/copyright" DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/muster")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME muster)
set(CPACK_PACKAGE_CONTACT "The Muster project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "battle planner for six strategy games")
set(CPACK_PACKAGE_DESCRIPTION "Muster gives the odds and the cost of a battle as the forces are edited,
replays it, advises on changes and prints reports. It covers Star Wars
Combine, OGame, Colony, VGA Planets 4, Galactic Empire and BattleTech.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What Qt loads while it runs, which no scan of the program shows: the SQLite driver, the X11 and offscreen platforms,
# the words of its own dialogs, and a font.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, qt6-qpa-plugins, qt6-translations-l10n, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, shared-mime-info")
include(CPack)
