"""`web/src/protocol.ts` is generated from `sitemapcore/bridge/protocol.py`."""

import subprocess
import sys

import build


def test_the_generated_types_are_up_to_date():
    build.set_up()
    generator = build.WEB / "build/generate_protocol.py"
    generated = subprocess.check_output([sys.executable, generator], encoding="utf-8")
    committed = (build.WEB / "src/protocol.ts").read_text(encoding="utf-8")
    assert committed == generated, "protocol.ts is stale; its header says how to regenerate it"
