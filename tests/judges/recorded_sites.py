"""`python -m tests.judges.recorded_sites [SITES]`: a folder and its recording must agree.

nginx serves each generated site on this machine, and wget records it. Each address must get the
same state from the recording as from the folder with `--host plain`.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from sitemapcore import entries
from tests.command import write
from tests.generated_sites import generated_site
from tests.judges.hosts.programs import running_nginx

ORIGIN = "http://example.com"


def record(addresses, name, port):
    """nginx stands in as the proxy, so that wget reaches nothing else."""
    options = ["--quiet", "--delete-after", "--no-cookies", "--no-hsts", f"--warc-file={name}"]
    proxy = {"PATH": os.environ["PATH"], "http_proxy": f"http://127.0.0.1:{port}"}
    subprocess.run(["wget", *options, *addresses], env=proxy, cwd=name.parent, check=False)
    return f"{name}.warc.gz"


def disagreements(seed, scratch):
    files, states, _ = generated_site(seed, host="plain")
    folder = scratch / "site"
    for name, content in files.items():
        write(folder / name, content.replace(b"https://example.com", ORIGIN.encode()))
    expected = {entry.address: entry.state for entry in entries(folder, host="plain")}
    wanted, recordings = [f"{ORIGIN}/robots.txt", f"{ORIGIN}/sitemap.xml", *expected], []
    with running_nginx(folder) as port:
        # wget does not follow a meta refresh, so its target is recorded in the next round.
        for number in range(3):
            recordings += [record(wanted, scratch / f"round-{number}", port)] if wanted else []
            recorded = entries(recordings)
            wanted = [entry.ends_at for entry in recorded if entry.state == "unchecked"]
    return len(states), [entry for entry in recorded if entry.state != expected[entry.address]]


def main():
    total, wrong = 0, []
    for seed in range(int(sys.argv[1]) if len(sys.argv) > 1 else 100):
        with tempfile.TemporaryDirectory() as scratch:
            count, found = disagreements(seed, Path(scratch))
        total += count
        wrong += [f"seed {seed}: {entry.address} is {entry.state}" for entry in found]
    print(*wrong, f"{total - len(wrong)} of {total} addresses agree", sep="\n")
    sys.exit(bool(wrong))


if __name__ == "__main__":
    main()
