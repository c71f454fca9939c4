# Compiles each .ts file, and offers the targets update_translations and check_translations.
# English has a file too, which holds only its plurals.

file(GLOB translations CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*.ts")
set_source_files_properties(${translations} PROPERTIES OUTPUT_LOCATION "${PROJECT_BINARY_DIR}/translations")
qt_add_translation(compiled_translations ${translations} OPTIONS -silent)

set(english "${CMAKE_CURRENT_LIST_DIR}/muster_en.ts")
set(extract Qt6::lupdate -silent -locations none -no-obsolete -I "${PROJECT_SOURCE_DIR}"
    -tr-function-alias "QT_TRANSLATE_NOOP+=TR,QT_TRANSLATE_N_NOOP+=TR_N" app widgets models)

# The template, from which a new language starts, is made on demand in the build tree.
add_custom_target(update_translations WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" VERBATIM
    COMMAND ${extract} -pluralonly -ts "${english}"
    COMMAND ${extract} -ts "${PROJECT_BINARY_DIR}/translations/template.ts")

set(fresh "${PROJECT_BINARY_DIR}/translations/muster_en.ts")
add_custom_target(check_translations WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" VERBATIM
    COMMENT "Checking the English plurals; if this fails, run ./dev translations and fill in the new ones"
    COMMAND "${CMAKE_COMMAND}" -E copy "${english}" "${fresh}"
    COMMAND ${extract} -pluralonly -ts "${fresh}"
    COMMAND "${CMAKE_COMMAND}" -E compare_files "${english}" "${fresh}")
