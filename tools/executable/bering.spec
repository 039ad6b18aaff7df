# Read by PyInstaller. Run it through tools/build.py, which prepares the icon.
import glob
import sys

sys.path.insert(0, SPECPATH + "/../..")

from game import __version__
from game.bootstrap import ROOT
from game.ui.window import TITLE
from tools.executable import contents

glob.glob = contents.glob_in_literal_folder
one_file = "--one-file" in sys.argv
analysis = Analysis(
    [ROOT / "main.py"],
    pathex=[ROOT],
    datas=contents.data(),
    binaries=contents.speech_libraries(),
    hiddenimports=[*contents.modules(), "_cffi_backend"],
    excludes=contents.UNUSED_MODULES,
    noarchive=not one_file,
)
binaries = contents.trimmed(analysis.binaries)
data = contents.trimmed(analysis.datas)
contents.write_notices([*binaries, *data, *analysis.pure])

executable = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    *([binaries, data] if one_file else []),
    exclude_binaries=not one_file,
    name="bering",
    console=False,
    upx=False,  # antivirus programs flag what it packs
    icon=str(contents.ICON) if sys.platform != "linux" else None,
    version=contents.windows_version() if sys.platform == "win32" else None,
)
if not one_file:
    folder = COLLECT(executable, binaries, data, name="bering", upx=False)
    if sys.platform == "darwin":
        BUNDLE(
            folder,
            name=f"{TITLE}.app",
            icon=str(contents.ICON),
            bundle_identifier="games.bering.solitaire",
            version=__version__,
            info_plist={
                "NSHighResolutionCapable": True,
                "LSApplicationCategoryType": "public.app-category.card-games",
                "NSLocalNetworkUsageDescription": "To race a friend on your network.",
                "NSBonjourServices": ["_bering._tcp"],
            },
        )
