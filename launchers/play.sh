#!/bin/sh
# Sets the game up in view of the player, then starts it and lets the terminal close.
cd "$(dirname "$0")/.." || exit 1
if ! command -v python3 >/dev/null; then
    echo "Bering Solitaire needs Python 3.11 or later, from https://www.python.org/downloads/"
elif python3 main.py --version; then
    if command -v setsid >/dev/null; then
        setsid python3 main.py </dev/null >/dev/null 2>&1 &
        sleep 1
        exit 0
    fi
    python3 main.py && exit 0
fi
printf 'Press Enter to close. '
read -r _
exit 1
