import tempfile

import pytest


@pytest.fixture
def in_an_empty_folder(monkeypatch):
    """Unlike tmp_path it is removed at once, for an export may fill it with hundreds of megabytes."""
    with tempfile.TemporaryDirectory(prefix="gridstep-") as folder:
        monkeypatch.chdir(folder)
        yield
