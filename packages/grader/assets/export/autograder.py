"""Classroom 50 runs this in the student's checkout. Any exit code but 0 means no grade."""

import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path


def as_root():
    """Root can run submitted code as another user, even where a runner allows no sandbox."""
    if os.geteuid() == 0 or not shutil.which("sudo"):
        return []
    if subprocess.run(["sudo", "-n", "-E", "true"], capture_output=True).returncode != 0:
        return []
    return ["sudo", "-n", "-E", "env", "PATH=" + os.environ["PATH"], "GRADER_CACHE=/var/cache/autograder"]


def main():
    result = Path("result.json")
    result.unlink(missing_ok=True)
    os.umask(0o022)
    with tempfile.TemporaryDirectory() as kit:
        with zipfile.ZipFile(Path(__file__).parent / "kit.zip") as archive:
            archive.extractall(kit)
        os.chmod(kit, 0o755)
        subprocess.run(["bash", f"{kit}/install-tools.sh", "sandbox"], check=True)
        check = ["bash", f"{kit}/check.sh", ".", "--unprivileged", "--format", "classroom50"]
        graded = subprocess.run(as_root() + check, stdout=subprocess.PIPE)
    if graded.returncode == 0:
        result.write_bytes(graded.stdout)
    return graded.returncode


if __name__ == "__main__":
    sys.exit(main())
