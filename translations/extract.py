"""Keeps the .ts files in step with the code.

    extract.py update    adds new strings to each language, and drops those that are gone
    extract.py check     fails on a string that is not extracted or not translated, and changes nothing
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = ["app", "widgets", "models"]
ENGLISH = "muster_en.ts"  # holds only the plurals
LUPDATE = "/usr/lib/qt6/bin/lupdate"  # Debian's lupdate on the PATH is Qt 5's

LITERAL = r'"(?:[^"\\\n]|\\.)*"'
MARKED = re.compile(rf"\b(?:tr|TR|TR_N)\(\s*{LITERAL}(?:\s*,?\s*{LITERAL})*")
SKIPPED = re.compile(rf"//[^\n]*|/\*.*?\*/|R\"\(.*?\)\"|'(?:[^'\\]|\\.)'|({LITERAL})", re.DOTALL)
SENTENCE = re.compile(r"\b[A-Z][a-z]+(?: [a-z]+){2}|&[A-Z][a-z]+|[a-z] [a-z]+[.…?]\"$")
WORD = re.compile(r"\b[A-Z][a-z]+\b")
SHOWN = re.compile(
    r"(?:set(?:Text|ToolTip|WindowTitle|PlaceholderText|AccessibleName)|add(?:Action|Menu|Item)|[a-z]+Label"
    r"|new Q(?:Label|PushButton|CheckBox))\(\s*u$"
)


def names_in_data() -> Iterator[tuple[str, str]]:
    """Contexts and names that reach the screen from resources/ and not from the code."""
    for path in sorted((ROOT / "resources/examples").glob("*.muster")):
        plan = json.loads(path.read_text(encoding="utf-8"))
        rows = [row for group in plan["groups"] for row in group["units"]]
        yield from (("examples", each["name"]) for each in [plan, *plan["groups"], *rows] if "name" in each)
    for path in sorted((ROOT / "resources/catalogues").glob("*.json")):
        catalogue = json.loads(path.read_text(encoding="utf-8"))
        if catalogue.get("hasLocalNames"):
            yield from ((f"{path.stem} names", entry["name"]) for entry in catalogue["entries"])


def extract(files: list[Path], scratch: Path) -> str:
    """Brings the files up to date, and returns lupdate's complaints."""
    data = scratch / "data.cpp"
    data.write_text(
        "".join(f'TR("{context}", {json.dumps(name, ensure_ascii=False)});\n' for context, name in names_in_data()),
        encoding="utf-8",
    )
    command = [LUPDATE, "-silent", "-no-obsolete", "-locations", "none", "-disable-heuristic", "sametext",
               "-disable-heuristic", "similartext", "-disable-heuristic", "number", "-I", ".", "-tr-function-alias",
               "QT_TRANSLATE_NOOP+=TR,QT_TRANSLATE_N_NOOP+=TR_N", *FOLDERS, str(data)]
    complaints = ""
    for path in files:
        only = ["-pluralonly"] if path.name == ENGLISH else []
        run = subprocess.run([*command, *only, "-ts", str(path)], cwd=ROOT, check=True, capture_output=True, text=True)
        complaints = complaints or run.stderr
    return complaints


def faults_of_translations(path: Path) -> Iterator[str]:
    for context in ElementTree.parse(path).getroot().iter("context"):
        for message in context.iter("message"):
            source = message.findtext("source", "")
            translation = message.find("translation")
            assert translation is not None
            forms = [form.text or "" for form in translation.findall("numerusform") or [translation]]
            place = f"{path.name}: {context.findtext('name')}: {source!r}"
            if translation.get("type") == "unfinished" or not all(forms):
                yield f"{place} is not translated"
            elif any(set(re.findall(r"%\d", form)) != set(re.findall(r"%\d", source)) for form in forms):
                yield f"{place} has other arguments in its translation"


def unmarked_strings() -> Iterator[str]:
    """Literals that look like words for the player, outside tr() and TR()."""
    for path in sorted(each for folder in FOLDERS for each in (ROOT / folder).rglob("*") if each.is_file()):
        code = path.read_text(encoding="utf-8")
        marked = [match.span() for match in MARKED.finditer(code)]
        for match in SKIPPED.finditer(code):
            literal, start = match.group(1), match.start()
            if not literal or any(first <= start < last for first, last in marked):
                continue
            if SENTENCE.search(literal) or (WORD.search(literal) and SHOWN.search(code[max(0, start - 60) : start])):
                line = code.count("\n", 0, start) + 1
                yield f"{path.relative_to(ROOT)}:{line}: {literal} is in neither tr() nor TR()"


def check(files: list[Path], scratch: Path) -> list[str]:
    copies = [Path(shutil.copy(path, scratch)) for path in files]
    faults = extract(copies, scratch).splitlines() + list(unmarked_strings())
    for path, copy in zip(files, copies):
        faults += faults_of_translations(copy)
        if path.read_bytes() != copy.read_bytes():
            faults.append(f"{path.name} is out of date: run ./dev translations")
    return faults


def main(mode: str) -> int:
    files = sorted((ROOT / "translations").glob("*.ts"))
    with tempfile.TemporaryDirectory() as scratch:
        faults = check(files, Path(scratch)) if mode == "check" else extract(files, Path(scratch)).splitlines()
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if sys.argv[1:] in (["update"], ["check"]) else __doc__)
