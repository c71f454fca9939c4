#!/usr/bin/env python3
"""Runs clang-tidy on every source file of a build tree.

Most of clang-tidy's time goes on Qt's headers, so the files of a folder are checked together, as one unit. A unit that
has passed is remembered by the hash of its preprocessed text, comments included.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

TIDY = "clang-tidy-19"
ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "muster-tidy"


@dataclass
class Unit:
    flags: list[str]
    files: list[Path] = field(default_factory=list)


def parsing_flags(command: str) -> list[str]:
    """What clang needs of a compiler command: no warnings, output or precompiled header."""
    words = shlex.split(command)
    flags: list[str] = []
    for before, word in zip(words, words[1:]):
        if before == "-isystem":
            flags += [before, word]
        elif word.startswith("-I") and "_autogen" in word:
            flags += ["-isystem", word[2:]]
        elif word.startswith(("-D", "-I", "-std=", "-fPIC")) and word != "-DNDEBUG":
            flags.append(word)
    return flags


def sources_of(build: Path) -> Iterator[tuple[Path, str]]:
    """Each of the project's files, with the command that compiles it, alone or in a batch."""
    for entry in json.loads((build / "compile_commands.json").read_text()):
        file = Path(entry["file"])
        batched = re.findall(r'#include "(.+)"', file.read_text()) if file.parent.name == "Unity" else [file]
        yield from ((path, entry["command"]) for path in map(Path, batched) if build not in path.parents)


def units_of(build: Path) -> dict[str, Unit]:
    units: dict[str, Unit] = {}
    for file, command in sources_of(build):
        parts = file.relative_to(ROOT).with_suffix("").parts
        # Only the suites of one program share a unit: the others have flags and namespaces of their own.
        folder = parts[:2] if parts[0] == "tests" and not {"games", "tiny", "support"} & set(parts) else parts[:-1]
        name = "-".join(parts if file.stem in ("main", "game") else folder)
        unit = units.setdefault(name, Unit(parsing_flags(command)))
        unit.files += [] if file in unit.files else [file]
    return units


def check(name: str, unit: Unit, build: Path, salt: bytes) -> str:
    """Returns clang-tidy's complaints."""
    source = build / "tidy" / f"{name}.cpp"
    source.parent.mkdir(exist_ok=True)
    source.write_text("".join(f'#include "{file}" // NOLINT(bugprone-suspicious-include)\n' for file in unit.files))
    text = subprocess.run(["g++", "-E", "-P", "-C", *unit.flags, str(source)], capture_output=True, check=True).stdout
    passed = CACHE / hashlib.sha256(salt + text.replace(bytes(ROOT), b"")).hexdigest()
    if passed.exists():
        return ""
    command = [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(source), "--", *unit.flags]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    print(f"clang-tidy {name}: {'failed' if result.returncode else 'passed'}", flush=True)
    if result.returncode:
        return result.stdout or result.stderr
    passed.touch()
    return ""


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    CACHE.mkdir(parents=True, exist_ok=True)
    salt = subprocess.check_output([TIDY, "--version"]) + (ROOT / ".clang-tidy").read_bytes()
    units = {name: unit for name, unit in units_of(build).items() if name.startswith(tuple(sys.argv[2:] or [""]))}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        complaints = "".join(pool.map(lambda name: check(name, units[name], build, salt), units))
    print(complaints or f"clang-tidy: {sum(len(unit.files) for unit in units.values())} files are clean")
    return 1 if complaints else 0


if __name__ == "__main__":
    sys.exit(main())
