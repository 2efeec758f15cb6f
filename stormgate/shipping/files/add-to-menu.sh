#!/bin/sh
# Adds the game in this folder to your applications menu. With --remove, takes it out again.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/stormgate.desktop
icon=$data/icons/hicolor/256x256/apps/stormgate.png

case "$*" in
"")
    mkdir -p "${entry%/*}" "${icon%/*}"
    cat "$here/data/icon/icon.png" >"$icon"
    # An entry escapes once for the command's quotes, and once more for its own lines.
    quoted=$(printf %s "$here" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    {
        grep -v -e '^Exec=' -e '^#' "$here/stormgate.desktop"
        # Through a shell, because some desktops cannot start a program with a % in its path.
        printf 'Exec=sh -c "exec \\\\"\\\\$0\\\\"" "%s/stormgate"\n' "$quoted"
        # Menus hide the entry once this is gone.
        printf 'TryExec=%s/stormgate\n' "$(printf %s "$here" | sed 's/\\/\\\\/g')"
    } >"$entry"
    echo "Storm Gate Defenders is in your applications menu. Run this again if you move the folder."
    ;;
--remove)
    rm -f "$entry" "$icon"
    echo "Storm Gate Defenders is out of your applications menu. Your saves are untouched."
    ;;
*)
    echo "usage: $0 [--remove]" >&2
    exit 2
    ;;
esac
