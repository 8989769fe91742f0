"""Coverage-guided fuzzing of the reader and the fixer. It needs `pip install atheris`.

python -m tests.properties.fuzz -max_total_time=600 -timeout=10 CORPUS_FOLDER tests/cases
"""

import sys

import atheris

with atheris.instrument_imports(include=["sitemapcore"]):
    import sitemapcore
    from tests.properties import invariants
    from tests.samples import NOW


def examine(data):
    sitemapcore.check(data, now=NOW)
    text = data.decode(errors="replace")
    invariants.shortcuts_change_nothing(text, 200)
    invariants.safe_fixes_do_no_harm(text)


atheris.Setup(sys.argv, examine)
atheris.Fuzz()
