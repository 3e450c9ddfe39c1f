"""Checks that nobody needs a compiler: the lock has wheels for each platform and Python we name.

python -m tests.wheels
"""

import subprocess
import sys
import tomllib
from pathlib import Path
from typing import NamedTuple

from packaging.pylock import PackageWheel, Pylock
from packaging.tags import compatible_tags, cpython_tags, mac_platforms

PYTHONS = [(3, minor) for minor in range(11, 16)]
OLDEST_MACOS = (12, 0)


class Platform(NamedTuple):
    sys_platform: str
    system: str
    machine: str
    wheel_tags: list[str]
    pythons: list[tuple[int, int]] = PYTHONS


def linux(machine):
    tags = [f"manylinux_2_{glibc}_{machine}" for glibc in range(28, 4, -1)]
    return Platform("linux", "Linux", machine, [*tags, f"manylinux2014_{machine}"])


def mac(machine, pythons=PYTHONS):
    return Platform("darwin", "Darwin", machine, [*mac_platforms(OLDEST_MACOS, machine)], pythons)


PLATFORMS = {
    "Windows": Platform("win32", "Windows", "AMD64", ["win_amd64"]),
    "macOS on Apple silicon": mac("arm64"),
    # Numba's last wheels for it are older than Python 3.14.
    "macOS on Intel": mac("x86_64", [python for python in PYTHONS if python < (3, 14)]),
    "Linux on x86-64": linux("x86_64"),
    "Linux on Arm": linux("aarch64"),
}


def exported_lock():
    """What a user installs. Fails if the lock does not match pyproject.toml."""
    command = ["uv", "export", "--quiet", "--locked", "--format", "pylock.toml"]
    command += ["--no-dev", "--all-extras", "--no-emit-project"]
    text = subprocess.check_output(command, cwd=Path(__file__).parents[1], encoding="utf-8")
    return Pylock.from_dict(tomllib.loads(text))


def without_wheel(lock, platform, python):
    major, minor = python
    environment = {
        "os_name": "nt" if platform.sys_platform == "win32" else "posix",
        "sys_platform": platform.sys_platform,
        "platform_system": platform.system,
        "platform_machine": platform.machine,
        "python_version": f"{major}.{minor}",
        "python_full_version": f"{major}.{minor}.0",
    }
    abi = f"cp{major}{minor}"
    tags = [
        *cpython_tags(python, [abi], platform.wheel_tags),
        *compatible_tags(python, abi, platform.wheel_tags),
    ]
    return [
        f"{package.name} {package.version}"
        for package, file in lock.select(environment=environment, tags=tags)
        if not isinstance(file, PackageWheel)
    ]


def main():
    lock = exported_lock()
    faults = [
        f"{name}, Python {python[0]}.{python[1]}: no wheel of {package}"
        for name, platform in PLATFORMS.items()
        for python in platform.pythons
        for package in without_wheel(lock, platform, python)
    ]
    if faults:
        sys.exit("\n".join(faults))
    print(f"The lock has every wheel for {', '.join(PLATFORMS)}.")


if __name__ == "__main__":
    main()
