"""The project's translations are complete, and the check that says so notices each kind of fault."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

SOURCE = """
class Purse : public QObject {
    Q_OBJECT
    QStringList words() { return {tr("&Open %1"), tr("%n coin(s)", nullptr, 2)}; }
};
"""

CATALOG = """<?xml version="1.0" encoding="utf-8"?>
<TS version="2.1" language="de">
<extra-credit>By machine.</extra-credit>
<context><name>BuiltIn</name>
<message><source>Mill’s End</source><translation>Mühlenende</translation></message>
</context>
<context><name>Purse</name>
<message><source>&amp;Open %1</source><translation>%1 ö&amp;ffnen</translation></message>
<message numerus="yes"><source>%n coin(s)</source>
<translation><numerusform>%n Münze</numerusform><numerusform>%n Münzen</numerusform></translation></message>
</context>
</TS>
"""

FILES = {"ui/purse.h": SOURCE, "translations/levelcrafter_de.ts": CATALOG,
         "resources/levels/mill.json": '{"name": "Mill’s End"}'}

# What is replaced, by what, and what the check must then say.
FAULTS = [
    ('{tr(', '{tr("New"), tr(', "Purse: missing: 'New'"),
    ('tr("&Open %1"), ', "", "Purse: stale: '&Open %1'"),
    ('{"name"', '{"ui": {"instructionText": "Run."}, "name"', "BuiltIn: missing: 'Run.'"),
    ("<translation>%1", '<translation type="unfinished">%1', "unfinished: '&Open %1'"),
    ("Mühlenende", "", "unfinished: 'Mill’s End'"),
    ("%1 ö", "%2 ö", "other placeholders"),
    ("%n Münzen", "Münzen", "other placeholders"),
    ("<numerusform>%n Münzen</numerusform>", "", "needs 2 plural forms"),
    ("%n Münzen", "", "needs 2 plural forms"),
    ("ö&amp;ffnen", "öffnen", "an & more or less"),
    (", nullptr, 2", "", "a plural without a count"),
    ("Q_OBJECT", "", "Q_OBJECT"),
    ('{tr(', '{PurseStrings::tr("New"), tr(', "PurseStrings: the wrong context"),
]


def run(verb, root):
    script = ROOT / "translations/catalogs.py"
    return subprocess.run([sys.executable, script, verb, "--lupdate", os.environ["LUPDATE"], "--root", root],
                          capture_output=True, encoding="utf-8", check=False)


class CatalogsTest(unittest.TestCase):
    def project(self, old="", new=""):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        for name, text in FILES.items():
            path = Path(folder.name, name)
            path.parent.mkdir(parents=True)
            path.write_text(text.replace(old, new), encoding="utf-8")
        return Path(folder.name)

    def assert_passes(self, root):
        done = run("check", root)
        self.assertEqual(done.returncode, 0, "\n" + done.stdout + done.stderr)

    def test_every_string_is_translated(self):
        self.assert_passes(ROOT)

    def test_each_fault_fails_the_check(self):
        self.assert_passes(self.project())
        for old, new, complaint in FAULTS:
            with self.subTest(complaint):
                done = run("check", self.project(old, new))
                self.assertEqual(done.returncode, 1)
                self.assertIn(complaint, done.stdout)

    def test_updating_keeps_what_is_translated_and_lists_the_rest(self):
        root = self.project('tr("&Open %1")', 'tr("New")')
        self.assertIn("Purse: unfinished: 'New'", run("update", root).stdout)
        catalog = (root / "translations/levelcrafter_de.ts").read_text(encoding="utf-8")
        self.assertIn("%n Münzen", catalog)
        self.assertIn("By machine.", catalog)
        self.assertNotIn("ffnen", catalog)
        self.assertNotIn("<location", catalog)


if __name__ == "__main__":
    unittest.main()
