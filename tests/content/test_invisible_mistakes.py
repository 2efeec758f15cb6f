"""Mistakes that an editor does not show are named, not left to the parser's own words."""

import pytest

from stormgate.content.document import read_document
from stormgate.content.errors import ContentError


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("energy:\n\tstart: 50\n", r":2: .*indented with a tab"),
        ("```yaml\nenergy: 1\n```\n", r":1: .*remove the ``` lines"),
        ("energy:\n  start:\N{NO-BREAK SPACE}50\n  bonus: 25\n", r":3: .*no-break space"),
        ("energy: [1,", r"not valid YAML"),
    ],
)
def test_the_cause_is_named(tmp_path, text, cause):
    file = tmp_path / "file.yaml"
    file.write_text(text, encoding="utf-8")
    with pytest.raises(ContentError, match=cause):
        read_document(file)
