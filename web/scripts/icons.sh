#!/usr/bin/env bash
# Redraws the home-screen icons in web/public/ from icon.svg.
set -euo pipefail
cd "$(dirname "$0")/../public"
source ../scripts/tools.sh

has rsvg-convert && has pngquant || missing "Install librsvg2-bin and pngquant."
background=$(sed -n 's/.*<rect .*fill="\([^"]*\)".*/\1/p' icon.svg)

# Usage: draw FILE SIZE MARGIN [OPTION...]
draw() {
  local inner=$(($2 - 2 * $3))
  rsvg-convert --page-width "$2" --page-height "$2" --left "$3" --top "$3" \
    --width "$inner" --height "$inner" "${@:4}" icon.svg | pngquant --nofs --strip 16 - >"$1"
}

draw icon-192.png 192 0
draw icon-512.png 512 0
# Phones cut their own shape out of these, so they fill the square and keep clear of its edge.
draw icon-maskable.png 512 88 --background-color "$background"
draw apple-touch-icon.png 180 12 --background-color "$background"
