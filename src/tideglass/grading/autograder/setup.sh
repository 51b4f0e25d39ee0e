#!/usr/bin/env bash
# Gradescope runs this once, as root, to build its image. Tideglass lies beside it in the zip.
set -euo pipefail
root=${AUTOGRADER:-/autograder}

# Ubuntu 22.04's own Python is 3.10, which is too old.
python=python3
python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' || python=python3.11
if ! "$python" -c 'import ensurepip' 2>/dev/null; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y "$python" "$python-venv"
fi

"$python" -m venv "$root/venv"
# Add whatever else your students may import, such as numpy.
"$root/venv/bin/pip" install psutil tqdm
"$root/venv/bin/python" -m compileall -q "$root/source/tideglass"
