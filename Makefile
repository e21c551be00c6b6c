# A front for the CMake presets; docs/building.md has the details.
#   make            the program, at build/labyrinth
#   make demo       answers the three questions on the maps in examples/
#   make test       the C++, command-line and Python tests
#   make install    into PREFIX
#   make package    an archive of what `make install` installs, in build/
#   make clean
# Each of these installs a toolchain of its own, and has a goal test-NAME:
#   make web        the npm package and the playground, in build-web/; also lint-web
#   make csharp     the NuGet package, in build/csharp/package
#   make windows    the program and the C library, in build-windows/
#   make arm        the same for Linux on 64-bit ARM, in build-arm/
# and one has none:
#   make macos      links the core for macOS

PREFIX ?= /usr/local
CMAKE_OPTIONS ?=
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
export CMAKE_BUILD_PARALLEL_LEVEL = $(JOBS)
export CTEST_PARALLEL_LEVEL = $(JOBS)

BUILD_PACKAGES = g++ cmake libcli11-dev libfast-float-dev libfmt-dev libjpeg-dev libpng-dev \
                 libpugixml-dev libtomlplusplus-dev libutfcpp-dev libyaml-cpp-dev libzstd-dev \
                 nlohmann-json3-dev zlib1g-dev
TEST_PACKAGES = git libgtest-dev pkg-config python3-dev python3-venv
MAKEFLAGS += --no-print-directory

.PHONY: all demo test-packages test install package clean configured web test-web lint-web csharp \
        test-csharp windows test-windows arm test-arm macos
# The goals share one build folder. CMake runs its own jobs in parallel.
.NOTPARALLEL:

all:
	@sh cmake/install-packages.sh $(BUILD_PACKAGES)
	cmake --preset release $(CMAKE_OPTIONS)
	cmake --build --preset release

demo: all
	@sh examples/demo.sh

test-packages:
	@sh cmake/install-packages.sh $(BUILD_PACKAGES) $(TEST_PACKAGES) $(MORE_PACKAGES)

test: test-packages
	cmake --preset test $(CMAKE_OPTIONS)
	cmake --build --preset test
	ctest --preset test
	sh bindings/python/run-tests

install: all
	cmake --install build --prefix "$(PREFIX)"

package: all
	cd build && cpack

clean:
	rm -rf build build-*/

# A build that is there keeps its settings, so that nothing is compiled twice.
configured:
	@sh cmake/install-packages.sh $(BUILD_PACKAGES)
	cmake $(if $(wildcard build/labyrinth),-B build,--preset release) $(CMAKE_OPTIONS)

JAVASCRIPT = cmake/with-tool javascript

web:
	cmake/with-tool emscripten cmake -B build-web/cmake -DCMAKE_BUILD_TYPE=Release \
	  -DLABYRINTH_UNITY=ON -DLABYRINTH_BUILD_CLI=OFF -DLABYRINTH_INSTALL=OFF $(CMAKE_OPTIONS)
	cmake/with-tool emscripten cmake --build build-web/cmake
	$(JAVASCRIPT) bindings/javascript/build build-web/cmake/labyrinth.wasm build-web
	$(JAVASCRIPT) web/build

test-web: web configured
	@sh cmake/install-packages.sh chromium
	$(JAVASCRIPT) bindings/javascript/run-tests
	cmake --build build --target labyrinth_cli
	web/run-tests

lint-web: web
	$(JAVASCRIPT) biome ci --error-on-warnings
	$(JAVASCRIPT) tsc --project bindings/javascript/tools
	$(JAVASCRIPT) tsc --project web

csharp: configured
	@sh cmake/install-packages.sh patchelf python3
	cmake --build build --target labyrinth_c
	cmake/with-tool dotnet bindings/csharp/pack

test-csharp: csharp
	cmake/with-tool dotnet bindings/csharp/run-tests

windows test-windows: TOOL = cmake/with-tool mingw
test-windows: RUNNER = cmake/with-tool wine
arm test-arm: TOOL = cmake/with-tool aarch64

windows arm:
	$(TOOL) cmake --preset $@ $(CMAKE_OPTIONS)
	$(TOOL) cmake --build --preset $@

test-windows test-arm: test-%:
	@sh cmake/install-packages.sh python3
	$(TOOL) cmake --preset $* -DLABYRINTH_BUILD_TESTS=ON $(CMAKE_OPTIONS)
	$(TOOL) cmake --build --preset $*
	$(RUNNER) ctest --preset $*

# Every object goes into one program, so that any missing symbol shows.
macos:
	cmake/with-tool zig cmake --preset macos $(CMAKE_OPTIONS)
	cmake/with-tool zig cmake --build --preset macos
	cmake/with-tool zig zig c++ -target aarch64-macos -std=c++20 -w -Iinclude -o build-macos/questions \
	  tests/package/consumer/questions.cpp $$(find build-macos/src -name '*.o')
