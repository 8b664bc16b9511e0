import os
import subprocess
import sys
from pathlib import Path

from jupyterlab_server.workspaces_handler import WorkspacesManager
from suite import ROOT

from bacc_learn.commands.lessons import START_PAGE


def test_post_build_leaves_the_start_page_open_in_the_default_workspace(tmp_path):
    (tmp_path / "binder").symlink_to(ROOT / "binder")
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "JUPYTERLAB_WORKSPACES_DIR": str(tmp_path / "workspaces"),
    }
    subprocess.run(["binder/postBuild"], cwd=tmp_path, env=environment, check=True)
    workspace = WorkspacesManager(str(tmp_path / "workspaces")).load("default")["data"]
    current = workspace["layout-restorer:data"]["main"]["current"]
    opened = tmp_path / workspace[current]["data"]["path"]
    assert opened.is_file() and opened.name == START_PAGE
