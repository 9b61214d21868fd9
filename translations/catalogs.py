#!/usr/bin/env python3
"""Brings the .ts files up to date with the source (update), or says what is wrong with them (check)."""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

SOURCE_FOLDERS = ("app", "core", "ui")
LEVEL_TEXT_KEYS = ("name", "description", "instructionText", "text")
# What the page shows. core/formats/web/page_translations.cpp looks up the same texts.
SCRIPT_TEXT = re.compile(r'\bsay\(\s*"([^"]+)"')
MARKUP_TEXT = re.compile(r'(?:title="|aria-label="|>)([A-Z][^"<>\n{}]*)["<]')
CREDIT = re.compile(r" *<extra-credit>.*</extra-credit>\r?\n")
PLACEHOLDER = re.compile(r"%L?(?:n|\d\d?)")
MNEMONIC = re.compile(r"(?<!&)&[^&\s]")


class Key(NamedTuple):
    context: str
    source: str
    comment: str
    is_counted: bool


def level_texts(value):
    if isinstance(value, list):
        for item in value:
            yield from level_texts(item)
    elif isinstance(value, dict):
        for key, item in value.items():
            if key in LEVEL_TEXT_KEYS and isinstance(item, str) and item:
                yield item
            else:
                yield from level_texts(item)


def page_texts(root):
    for page in sorted(root.glob("resources/player/**/*.html")):
        yield from MARKUP_TEXT.findall(page.read_text(encoding="utf-8").split("</noscript>")[-1])
    for script in sorted(root.glob("resources/player/**/*.js")):
        yield from SCRIPT_TEXT.findall(script.read_text(encoding="utf-8"))


def run_lupdate(lupdate, root, catalogs):
    """Gives lupdate's warnings. Each means a string that would be looked up in the wrong context, or not at all."""
    with tempfile.TemporaryDirectory() as folder:
        # lupdate cannot read levels or the page, so it is shown their words as C++.
        words = Path(folder, "levels.cpp")
        with words.open("w", encoding="utf-8") as out:
            for level in sorted(root.glob("resources/levels/**/*.json")):
                for text in level_texts(json.loads(level.read_bytes())):
                    print(f'QT_TRANSLATE_NOOP("BuiltIn", {json.dumps(text, ensure_ascii=False)});', file=out)
            for text in page_texts(root):
                print(f'QT_TRANSLATE_NOOP("Page", {json.dumps(text, ensure_ascii=False)});', file=out)
        sources = [name for name in SOURCE_FOLDERS if (root / name).is_dir()]
        options = ["-silent", "-locations", "none", "-no-obsolete", "-extensions", "cpp,h", "-I", "."]
        done = subprocess.run([lupdate, *options, *sources, words, "-ts", *catalogs], cwd=root, check=False,
                              capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode != 0:
        sys.exit(f"lupdate failed: {done.stderr}")
    return [line for line in done.stderr.splitlines() if re.search(r"\.(cpp|h):\d+: ", line)]


def update(lupdate, root, catalog):
    # lupdate drops the line that says who translated the file.
    credit = "".join(CREDIT.findall(catalog.read_bytes().decode()))
    run_lupdate(lupdate, root, [catalog])
    text = CREDIT.sub("", catalog.read_bytes().decode())
    catalog.write_bytes(text.replace("<context>", credit + "<context>", 1).encode())


def read(catalog):
    """The <translation> element of each message."""
    return {
        Key(context.findtext("name"), message.findtext("source"), message.findtext("comment", ""),
            message.get("numerus") == "yes"): message.find("translation")
        for context in ElementTree.parse(catalog).iter("context") for message in context.iter("message")
    }


def forms_of(translation):
    return [form.text or "" for form in translation.findall("numerusform") or [translation]]


def fault_of(key, translation, form_count):
    forms = forms_of(translation)
    if translation.get("type") or not any(forms):
        return "unfinished"
    if len(forms) != form_count or not all(forms):
        return f"needs {form_count} plural forms"
    for form in forms:
        if set(PLACEHOLDER.findall(form)) != set(PLACEHOLDER.findall(key.source)):
            return "other placeholders than the source"
        if len(MNEMONIC.findall(form)) != len(MNEMONIC.findall(key.source)):
            return "an & more or less than the source"
    return None


def faults(lupdate, root, catalogs):
    with tempfile.TemporaryDirectory() as folder:
        # From the name of each, lupdate knows the language and so its number of plural forms.
        fresh = [Path(folder, catalog.name) for catalog in catalogs]
        found = run_lupdate(lupdate, root, fresh)
        wanted = [read(each) for each in fresh]
    # lupdate falls back on the struct's name where it has not met the struct's Q_DECLARE_TR_FUNCTIONS.
    for context in sorted({key.context for key in wanted[0] if key.context.endswith("Strings")}):
        found.append(f"{context}: the wrong context; include the header that declares it")
    for key in wanted[0]:
        if not key.is_counted and re.search(r"\w\(s\)|%L?n", key.source):
            found.append(f"{key.context}: a plural without a count: {key.source!r}")
    for catalog, blanks in zip(catalogs, wanted):
        given = read(catalog)
        for key in {**blanks, **given}:
            fault = ("missing" if key not in given else "stale" if key not in blanks
                     else fault_of(key, given[key], len(forms_of(blanks[key]))))
            if fault:
                found.append(f"{catalog.name}: {key.context}: {fault}: {key.source!r}")
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("verb", choices=("update", "check"))
    parser.add_argument("--lupdate", required=True, help="the path of Qt's lupdate")
    parser.add_argument("--root", type=Path, default=Path(__file__).resolve().parent.parent)
    arguments = parser.parse_args()
    root = arguments.root.resolve()
    catalogs = sorted(root.glob("translations/*.ts"))
    if not catalogs:
        sys.exit(f"There is no .ts file in {root / 'translations'}.")

    if arguments.verb == "update":
        for catalog in catalogs:
            update(arguments.lupdate, root, catalog)
    found = faults(arguments.lupdate, root, catalogs)
    sys.stdout.reconfigure(encoding="utf-8")
    for fault in found:
        print(fault)
    if not found:
        print("Every translation is complete.")
    elif arguments.verb == "update":
        print("The files are up to date. Mend what is listed in Qt Linguist or a text editor.")
    else:
        sys.exit("Run ./dev translate, and mend what it lists.")


if __name__ == "__main__":
    main()
