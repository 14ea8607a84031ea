#!/usr/bin/env python3
"""Prints the licence notices of the crates that are linked into a package of this workspace.

Usage: scripts/licences.py PACKAGE TARGET

It reads the sources that cargo fetched to build the package, so it needs no network.
"""

import os
import subprocess
import sys
import textwrap
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

WORKSPACE = Path(__file__).resolve().parent.parent
SOURCES = Path(os.environ.get("CARGO_HOME", Path.home() / ".cargo")) / "registry" / "src"


def linked_crates(package: str, target: str) -> Iterator[tuple[str, str, Path]]:
    """The name, licence and folder of each outside crate. Macros and build scripts add no code."""
    command = ["cargo", "tree", "--locked", "--package", package, "--target", target]
    command += ["--edges", "normal,no-proc-macro", "--prefix", "none", "--no-dedupe"]
    tree = subprocess.check_output([*command, "--format", "{p}|{l}"], cwd=WORKSPACE, text=True)
    for line in sorted(set(tree.splitlines())):
        crate, licence = line.split("|")
        name, version, *own_folder = crate.split()
        if not own_folder:
            folders = sorted(SOURCES.glob(f"*/{name}-{version.removeprefix('v')}"))
            if not folders:
                sys.exit(f"the source of {crate} is not in {SOURCES}")
            yield name, licence, folders[0]


def notices(licence: str, folder: Path) -> list[str]:
    """A crate's notices. Where it offers a choice of licences, one is enough."""
    files = {file.name.upper(): file for file in sorted(folder.iterdir()) if file.is_file()}
    names = [name for name in files if name.startswith(("LICEN", "COPYING"))]
    if " AND " not in licence:
        offered = [name for choice in ("MIT", "APACHE") for name in names if choice in name]
        names = offered[:1] or names
    names += [name for name in files if name.startswith(("COPYRIGHT", "NOTICE"))]
    return [textwrap.dedent(files[name].read_text("utf-8")).strip("\n") for name in names]


def mit_notice(name: str, folder: Path) -> str:
    """The notice of a crate that names the MIT licence, and comes without its text."""
    package = tomllib.loads((folder / "Cargo.toml").read_text("utf-8"))["package"]
    authors = [author.split(" <")[0] for author in package.get("authors", [])]
    ours = (WORKSPACE / "LICENSE").read_text("utf-8")
    terms = ours[ours.index("Permission") :].strip()
    return f"Copyright (c) {', '.join(authors) or f'the authors of {name}'}\n\n{terms}"


def report(package: str, target: str) -> str:
    crates_of: dict[str, list[str]] = defaultdict(list)
    # The Apache licence names no holder, so one copy serves for code that comes without it.
    under_apache = ["the Rust standard library"]
    for name, licence, folder in linked_crates(package, target):
        texts = notices(licence, folder)
        if not texts and licence == "MIT":
            texts = [mit_notice(name, folder)]
        for text in texts:
            crates_of[text].append(name)
        if not texts:
            if "Apache-2.0" not in licence or " AND " in licence:
                sys.exit(f"{name} is under {licence}, and comes with no notice")
            under_apache.append(name)
    apache = next((text for text in crates_of if text.lstrip().startswith("Apache License")), None)
    if apache is None:
        sys.exit("no crate comes with the text of the Apache licence")
    crates_of[apache] += under_apache

    rule = "=" * 80
    return "\n\n".join(
        f"{rule}\n{textwrap.fill('For ' + ', '.join(crates), 80)}\n{rule}\n\n{text}"
        for text, crates in crates_of.items()
    )


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    sys.stdout.buffer.write(f"{report(*sys.argv[1:])}\n".encode())
