file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.svg *.qss)
qt_add_resources(kedge_look look PREFIX / FILES ${files})
