import itertools

import pytest

from stormgate.content.errors import ContentError
from stormgate.content.library import Library


@pytest.fixture
def pack(tmp_path):
    """`pack({"data/storm.yaml": text})` makes a new pack of those files, given as text or bytes."""
    numbers = itertools.count()

    def make(files):
        root = tmp_path / f"pack{next(numbers)}"
        for name, content in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return root

    return make


@pytest.fixture
def read(pack):
    """`read(text, kind)` reads one file as that type."""
    return lambda content, kind: Library([pack({"data/storm.yaml": content})]).spec("storm", kind)


@pytest.fixture
def mistakes(read):
    """As `read`, for a file that must be refused. Gives the line and message of each mistake."""

    def find(content, kind):
        with pytest.raises(ContentError) as caught:
            read(content, kind)
        return [(mistake.origin.line, mistake.message) for mistake in caught.value.mistakes]

    return find
