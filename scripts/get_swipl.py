"""Print the folder that holds `swipl`, first fetching SWI-Prolog from conda-forge if it is missing.

It needs no root: the files go into the user's cache. `./run test` puts the folder on PATH.
"""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import rattler

from coref_logic.locations import cache_folder
from coref_logic.system import conda_forge


async def install(prefix: Path) -> None:
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        records = await rattler.solve(
            [conda_forge.channel()],
            ["swi-prolog>=9"],
            gateway=rattler.Gateway(scratch / "index"),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        # A conda environment holds its own path, so it cannot be built elsewhere and renamed.
        await rattler.install(records, prefix, cache_dir=scratch / "packages", show_progress=False)


def swipl_folder() -> Path:
    if found := shutil.which("swipl"):
        return Path(found).parent
    prefix = cache_folder() / "swi-prolog"
    finished = prefix / "installed"
    if not finished.exists():
        print(f"Fetching SWI-Prolog from conda-forge into {prefix}", file=sys.stderr)
        try:
            conda_forge.run(install(prefix))
        except Exception as error:  # rattler's exceptions share no narrower base
            cause = conda_forge.without_secrets(str(error))
            sys.exit(f"could not fetch SWI-Prolog ({cause}); install it, and put swipl on PATH")
        finished.touch()
    # A folder with this one program, so that the environment's others do not hide the user's.
    link = prefix / "only-swipl" / "swipl"
    if not link.is_symlink():
        link.parent.mkdir(exist_ok=True)
        link.symlink_to(prefix / "bin" / "swipl")
    return link.parent


if __name__ == "__main__":
    print(swipl_folder())
