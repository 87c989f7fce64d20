# An outside project that uses an installed hotloop, from C and from C++.
cmake_minimum_required(VERSION 3.21)
project(user C)

find_package(hotloop 1.0 REQUIRED)

add_executable(user user.c)
target_link_libraries(user PRIVATE hotloop::hotloop)

if(NOT CMAKE_CROSSCOMPILING)
  enable_language(CXX)
  configure_file(user.c user.cc COPYONLY)
  add_executable(user_cxx user.cc)
  target_link_libraries(user_cxx PRIVATE hotloop::hotloop)
endif()
