file(GLOB desktop_sources CONFIGURE_DEPENDS desktop/*.cpp desktop/*.h)
add_executable(kedge ${desktop_sources})
target_link_libraries(kedge PRIVATE kedge_shell)

file(GLOB ctl_sources CONFIGURE_DEPENDS ctl/*.cpp ctl/*.h)
add_executable(kedgectl ${ctl_sources})
target_link_libraries(kedgectl PRIVATE kedge_service CLI11::CLI11)
