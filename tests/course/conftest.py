import pytest

from bacc_learn.course import saving


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Where this test's progress goes."""
    monkeypatch.setenv(saving.SETTING, str(tmp_path / "my_progress"))
    return tmp_path / "my_progress"
