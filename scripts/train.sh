#!/usr/bin/env bash
# Trains the models. PyTorch is installed under .tools if the Python on the PATH lacks it.
set -euo pipefail
cd "$(dirname "$0")/.."

tools="$PWD/.tools/training"
export PATH="$tools/bin:$PATH"

if ! command -v c++ >/dev/null; then
  echo "Training builds its scene generator, and needs a C++17 compiler with OpenMP, such as g++." >&2
  exit 1
fi
if ! python3 -c 'import numpy, PIL, torch' 2>/dev/null; then
  rm -rf "$tools"
  if command -v micromamba >/dev/null; then
    micromamba create --quiet --yes --prefix "$tools" --channel conda-forge python=3.12 pytorch-cpu numpy pillow
  else
    python3 -m venv "$tools"
    pip install --quiet numpy pillow torch
  fi
  hash -r
fi

# The generator prints with the app's own fonts.
node scripts/install-packages.js
python3 models/training/train.py "$@"
