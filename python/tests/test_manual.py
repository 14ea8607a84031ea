import re
from pathlib import Path

MANUAL = Path(__file__).parents[2] / "docs" / "reference" / "python.md"


def test_the_manuals_examples_run():
    names = {}
    for example in re.findall(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL):
        exec(example, names)
    assert names["odds"].exact and names["game"].winner is not None and names["terminated"]
