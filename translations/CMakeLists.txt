# The source text is English. kedge_en.ts holds only its singular and plural forms.
set(compiled ${CMAKE_CURRENT_BINARY_DIR}/kedge_en.qm)
add_custom_command(OUTPUT ${compiled}
    COMMAND Qt6::lrelease -silent ${CMAKE_CURRENT_SOURCE_DIR}/kedge_en.ts -qm ${compiled}
    DEPENDS kedge_en.ts)

qt_add_resources(kedge_base translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
