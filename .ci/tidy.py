"""tidy.py BUILD_DIR FOLDER... runs clang-tidy on every C++ file under the folders.

Most of clang-tidy's time goes on Qt's headers, so the sources that share a folder and a target are checked as one
file. Their text is joined, not included, because some checks look only at the main file. Names in anonymous
namespaces must therefore be unique within a folder. A batch that passes is remembered by its content.
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TIDY = os.environ.get("CLANG_TIDY", "clang-tidy-14")
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "levelcrafter-lint"
OWN_INCLUDE = re.compile(r'^#include "(.+)"', re.MULTILINE)
MOC_INCLUDE = re.compile(r'^#include "(.+\.moc|moc_.+\.cpp)"', re.MULTILINE)


def flags_of(command):
    """What decides how the code is read. GCC's precompiled headers and warnings mean nothing to clang."""
    flags = ["-Wall", "-Wextra"]
    words = iter(shlex.split(command))
    for word in words:
        if word == "-isystem":
            flags += [word, next(words)]
        elif word.startswith(("-D", "-I", "-std=", "-fPIC")):
            flags.append(word)
    return tuple(flags)


@functools.cache
def text_of(path):
    return path.read_text(encoding="utf-8")


class Batch:
    def __init__(self, folder, flags, sources, headers):
        self.name = folder.relative_to(ROOT)
        self.flags = flags
        self.text = ""
        self.first_lines = []
        for source in sorted(sources):
            self.first_lines.append((self.text.count("\n") + 1, source))
            self.text += MOC_INCLUDE.sub("", text_of(source)) + "\n"
        # A header that no source includes is checked too.
        self.text += "".join(f'#include "{header.relative_to(ROOT)}"\n' for header in headers)

    def headers(self):
        """Our own that the batch reaches, and the one that holds Qt's version."""
        folders = [Path(flag.removeprefix("-I")) for flag in self.flags if flag.startswith(("-I", "/"))]
        found = set()
        names = ["qconfig.h", *OWN_INCLUDE.findall(self.text)]
        while names:
            name = names.pop()
            for path in (folder / name for folder in folders):
                if path not in found and path.is_file():
                    found.add(path)
                    names += OWN_INCLUDE.findall(text_of(path))
        return sorted(found)

    def fingerprint(self, setup):
        parts = [setup, " ".join(self.flags).replace(str(ROOT), ""), self.text, *map(text_of, self.headers())]
        return hashlib.sha256("\0".join(parts).encode()).hexdigest()

    def place_of(self, match):
        line = int(match[1])
        first, source = max(entry for entry in self.first_lines if entry[0] <= line)
        return f"{source}:{line - first + 1}"

    def findings(self):
        with tempfile.TemporaryDirectory() as scratch:
            joined = Path(scratch) / "joined.cpp"
            joined.write_text(self.text, encoding="utf-8")
            command = [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", joined, "--", *self.flags]
            run = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)
        if run.returncode == 0:
            return ""
        output = run.stdout or run.stderr or f"{TIDY} ended with status {run.returncode}.\n"
        return re.sub(re.escape(str(joined)) + r":(\d+)", self.place_of, output).replace(f"{ROOT}/", "")

    def passes(self, setup):
        mark = CACHE / self.fingerprint(setup)
        if mark.exists():
            return True
        start = time.monotonic()
        findings = self.findings()
        print(f"{findings}{self.name}: {'failed' if findings else 'ok'}, {time.monotonic() - start:.0f} s", flush=True)
        if not findings:
            mark.touch()
        return not findings


def sources_in(compiled):
    """A unity file stands for the sources that it includes."""
    names = OWN_INCLUDE.findall(text_of(compiled)) if compiled.parent.name == "Unity" else [compiled]
    return {Path(name).resolve() for name in names}


def batches_of(build, folders):
    unseen = {source for folder in folders for source in (ROOT / folder).resolve().rglob("*.cpp")}
    if not unseen:
        sys.exit(f"There is no C++ under {' '.join(folders)}.")
    groups = {}
    for entry in json.loads(text_of(build / "compile_commands.json")):
        for source in unseen & sources_in(Path(entry["file"])):
            unseen.remove(source)
            target = re.search(r" -o \S*CMakeFiles/([^/]+)\.dir/", entry["command"])[1]
            groups.setdefault((source.parent, target, flags_of(entry["command"])), []).append(source)
    if unseen:
        sys.exit("No target builds " + ", ".join(str(source.relative_to(ROOT)) for source in sorted(unseen)) + ".")
    # Where several targets share a folder, its headers go with the one that can reach the most libraries.
    widest = {key[0]: key for key in sorted(groups, key=lambda key: len(key[2]))}
    headers = {key: sorted(folder.glob("*.h")) for folder, key in widest.items()}
    return [Batch(key[0], key[2], sources, headers.get(key, [])) for key, sources in groups.items()]


def main():
    batches = sorted(batches_of(Path(sys.argv[1]), sys.argv[2:]), key=lambda batch: -len(batch.text))
    version = subprocess.run([TIDY, "--version"], capture_output=True, text=True, check=True).stdout
    setup = re.search(r"version \S+", version)[0] + text_of(ROOT / ".clang-tidy") + text_of(Path(__file__))
    CACHE.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(int(os.environ.get("LINT_JOBS") or os.cpu_count())) as pool:
        results = list(pool.map(lambda batch: batch.passes(setup), batches))
    print(f"{sum(results)} of {len(results)} batches pass.")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
