# A project may already have hotloop as a subproject.
if(NOT TARGET hotloop::hotloop)
  include("${CMAKE_CURRENT_LIST_DIR}/hotloopTargets.cmake")
endif()
