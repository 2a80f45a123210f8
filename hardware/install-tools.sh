#!/bin/sh
# Installs what `make hardware` needs on Debian 12. The scripts are written for its KiCad 6.
set -eu

as_root=
[ "$(id -u)" -eq 0 ] || as_root=sudo

$as_root apt-get update -qq
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    fonts-dejavu-core gerbv kicad libgl1-mesa-dri librsvg2-bin make openscad python3-venv \
    xauth xvfb
