#!/usr/bin/env bash
# Runs Python for Windows, under Wine, on this checkout. It needs micromamba, and Debian's wine,
# wine64 and gcc-mingw-w64-x86-64-win32. By default it runs the tests:
#
#   tests/windows/wine.sh
#   tests/windows/wine.sh -m ruleforge validate old_maid
#
# Python under Wine cannot start with its output sent to a file: pipe it, through `cat` or `tee`.
set -euo pipefail
cd "$(dirname "$0")/../.."
home="${RULEFORGE_WINE:-${TMPDIR:-/tmp}/ruleforge-wine}"
export WINEPREFIX="$home/prefix" WINEDEBUG=-all WINEDLLOVERRIDES="ucrtbase=n,b"

if [ ! -e "$home/ready" ]; then
  [ -e "$home/python/python.exe" ] ||
    micromamba create -y -q -p "$home/python" --platform win-64 -c conda-forge python=3.11
  python3 -c 'import tomllib
print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["dependencies"], sep="\n")' > "$home/needs.txt"
  # This pip reads markers as Linux does, so it has to be told of what only Windows needs.
  python3 -m pip install -q --platform win_amd64 --python-version 3.11 --only-binary :all: \
    --target "$home/python/Lib/site-packages" -r "$home/needs.txt" \
    colorama hypothesis markdown-it-py pettingzoo pytest pytest-xdist
  # For its version, which the language server reports.
  python3 -m pip install -q --no-deps --target "$home/python/Lib/site-packages" -e .
  # Code written in Rust asks for this one function of Windows 10, which Wine 8 lacks.
  x86_64-w64-mingw32-gcc -shared -x c -o "$home/python/bcryptprimitives.dll" - -ladvapi32 <<'END'
unsigned char SystemFunction036(void *, unsigned long);
__declspec(dllexport) int ProcessPrng(void *data, unsigned long long size) {
  return SystemFunction036(data, size);
}
END
  wine winecfg -v win10
  touch "$home/ready"
fi

# Dask does not start under Wine: it waits for good on the clock.
[ $# -gt 0 ] || set -- -m pytest -q -n auto --suite=all --ignore tests/lab/test_cluster.py
WINEPATH="$(winepath -w "$home/python/Library/bin")" PYTHONPATH="$(winepath -w .)" \
  exec wine "$home/python/python.exe" "$@"
