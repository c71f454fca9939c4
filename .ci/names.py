#!/usr/bin/env python3
"""Fails if two files define a type of one name in one namespace.

No compiler sees both, and the linker then mixes up their templates in silence. It relies on clang-format's layout.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path


def types_in(file: Path) -> Iterator[str]:
    """The full names of those that other files could see."""
    namespaces: list[str] = []
    for line in file.read_text().splitlines():
        if opened := re.match(r"namespace ([\w:]*) ?\{$", line):
            namespaces.append(opened[1])
        elif line.startswith("} // namespace"):
            namespaces.pop()
        elif (defined := re.match(r"(?:struct|class|enum class|enum) (\w+)(?: |$)", line)) and "" not in namespaces:
            if "{" in line or not line.endswith(";"):
                yield "::".join([*namespaces, defined[1]])


def main() -> int:
    places: dict[str, list[str]] = defaultdict(list)
    for file in sys.argv[1:]:
        for name in types_in(Path(file)):
            places[name].append(file)
    clashes = {name: files for name, files in places.items() if len(files) > 1}
    for name, files in clashes.items():
        print(f"{name} is defined in {' and '.join(files)}. Rename one.")
    return 1 if clashes else 0


if __name__ == "__main__":
    sys.exit(main())
