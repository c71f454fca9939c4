# The icons are rendered while building, so that the program needs no SVG library.

find_program(RSVG_CONVERT rsvg-convert REQUIRED)
set(icon_folder "${PROJECT_BINARY_DIR}/icons")
file(MAKE_DIRECTORY "${icon_folder}")

# Sets `pictures` to a PNG file of each size.
function(muster_render_icon drawing)
    cmake_path(GET drawing STEM name)
    set(made "")
    foreach(size IN LISTS ARGN)
        set(picture "${icon_folder}/${name}-${size}.png")
        add_custom_command(OUTPUT "${picture}" DEPENDS "${drawing}" VERBATIM
            COMMAND "${RSVG_CONVERT}" --width ${size} --height ${size} --output "${picture}" "${drawing}")
        list(APPEND made "${picture}")
    endforeach()
    set(pictures ${made} PARENT_SCOPE)
endfunction()

file(GLOB drawings CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*.svg")
foreach(drawing IN LISTS drawings)
    muster_render_icon("${drawing}" 16 32 64 128)
    list(APPEND icons ${pictures})
endforeach()
qt_add_resources(muster_widgets icons PREFIX /icons BASE "${icon_folder}" FILES ${icons})
