# macOS on 64-bit ARM, with Zig's Clang, which needs no SDK. Nothing here can run the result.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR arm64)
set(CMAKE_CXX_COMPILER zig c++ -target aarch64-macos)
set(CMAKE_CXX_ARCHIVE_CREATE "zig ar qcs <TARGET> <OBJECTS>")
set(CMAKE_CXX_ARCHIVE_APPEND "zig ar qs <TARGET> <OBJECTS>")
set(CMAKE_CXX_ARCHIVE_FINISH "")
# CMake insists on Apple's tool, which only installing a shared library would use.
set(CMAKE_INSTALL_NAME_TOOL false)
# Linking a probe would first build a variant of libc++ that nothing else needs.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
