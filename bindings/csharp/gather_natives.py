"""Lays out the native libraries for the NuGet package.

On Linux the libraries that read files travel beside ours, so that a player needs none installed.
They get names of their own, so that they never stand in for a copy that the game itself loads.
"""

import argparse
import platform
import re
import shutil
import subprocess
from pathlib import Path

# Every system that runs .NET has these.
SYSTEM_LIBRARY = re.compile(r"lib(c|m|dl|rt|pthread|gcc_s|stdc\+\+)\.so|ld-linux")
RUNTIMES = {"x86_64": "linux-x64", "aarch64": "linux-arm64"}
# What `make windows` and `make arm` build, which holds those libraries already.
CROSS_BUILT = {"win-x64": "build-windows/labyrinth.dll", "linux-arm64": "build-arm/liblabyrinth.so"}


def output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def own_name(soname: str) -> str:
    return f"liblabyrinth-{soname.removeprefix('lib').partition('.so')[0]}.so"


def copy_with_dependencies(library: Path, folder: Path) -> None:
    found = re.findall(r"(\S+) => (/.*) \(0x", output("ldd", library))
    needed = {soname: Path(path) for soname, path in found if not SYSTEM_LIBRARY.match(soname)}
    renames = [word for soname in needed for word in ("--replace-needed", soname, own_name(soname))]
    copies = {own_name(soname): path for soname, path in needed.items()}
    for name, source in {library.name: library, **copies}.items():
        copy = shutil.copyfile(source, folder / name)
        output("strip", "--strip-unneeded", copy)
        for change in (renames, ["--set-soname", name], ["--set-rpath", "$ORIGIN"]):
            if change:
                output("patchelf", *change, copy)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", type=Path)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()

    def native_folder(runtime: str) -> Path:
        print(f"Packing the native library for {runtime}")
        folder: Path = arguments.folder / "runtimes" / runtime / "native"
        folder.mkdir(parents=True)
        return folder

    host = RUNTIMES[platform.machine()]
    copy_with_dependencies(arguments.library, native_folder(host))
    for runtime, path in CROSS_BUILT.items():
        library = Path(__file__).parents[2] / path
        if runtime != host and library.exists():
            shutil.copy(library, native_folder(runtime))


if __name__ == "__main__":
    main()
