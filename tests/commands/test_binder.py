import os
import subprocess
import sys
from pathlib import Path

import pytest
from jupyterlab_server.workspaces_handler import WorkspacesManager
from suite import ROOT

from bacc_learn.cli import main
from bacc_learn.course.outline.course import START_PAGE


@pytest.mark.parametrize("is_ours", [True, False])
def test_post_build_leaves_the_start_page_open_in_the_default_workspace(tmp_path, is_ours):
    if is_ours:
        (tmp_path / "binder").symlink_to(ROOT / "binder")
    else:
        main(["new", str(tmp_path), "--lessons", "1", "--binder", "https://example.org/b.git"])
        needs = (tmp_path / "binder" / "requirements.txt").read_text().splitlines()
        assert [n for n in needs if n[0] != "#"] == [
            "git+https://example.org/b.git",
            "notebook>=7.7",
        ]
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "JUPYTER_CONFIG_DIR": str(tmp_path / "config"),
        "JUPYTERLAB_WORKSPACES_DIR": str(tmp_path / "workspaces"),
    }
    subprocess.run(["binder/postBuild"], cwd=tmp_path, env=environment, check=True)
    assert "announcements" in (tmp_path / "config" / "labconfig" / "page_config.json").read_text()
    workspace = WorkspacesManager(str(tmp_path / "workspaces")).load("default")["data"]
    current = workspace["layout-restorer:data"]["main"]["current"]
    opened = tmp_path / workspace[current]["data"]["path"]
    assert opened.is_file() and opened.name == START_PAGE
    assert opened.with_name("our_dice.ipynb").exists() != is_ours
    assert opened.with_name("02_the_third_card.ipynb").exists() == is_ours
