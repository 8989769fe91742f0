"""Writes sitemapcore/values/iso_codes.txt from pycountry: `python -m tests.iso_codes`."""

from importlib.metadata import version
from pathlib import Path

import pycountry

TABLE = Path(__file__).parents[1] / "sitemapcore/values/iso_codes.txt"


def codes(records, *fields):
    found = {getattr(record, field, "").lower() for record in records for field in fields}
    return " ".join(sorted(found - {""}))


def table():
    paired = [language for language in pycountry.languages if hasattr(language, "alpha_2")]
    shorter = sorted(
        f"{getattr(language, field)}={language.alpha_2}"
        for language in paired
        for field in ("alpha_3", "bibliographic")
        if hasattr(language, field)
    )
    long_codes = codes(
        [*pycountry.languages, *pycountry.language_families], "alpha_3", "bibliographic"
    )
    return (
        "# ISO 639, 3166-1 and 15924 codes. Written by tests/iso_codes.py.\n"
        f"# Made from the data of pycountry {version('pycountry')}, which comes from Debian's\n"
        "# iso-codes (https://salsa.debian.org/iso-codes-team/iso-codes). Both are under the\n"
        "# GNU Lesser General Public License 2.1. Only the codes are taken, and no names.\n"
        f"languages {codes(paired, 'alpha_2')}\n"
        f"long-languages {long_codes}\n"
        f"shorter-languages {' '.join(shorter)}\n"
        f"scripts {codes(pycountry.scripts, 'alpha_4')}\n"
        f"regions {codes(pycountry.countries, 'alpha_2')}\n"
        f"long-regions {codes(pycountry.countries, 'alpha_3')}\n"
    )


if __name__ == "__main__":
    TABLE.write_text(table(), encoding="ascii")
