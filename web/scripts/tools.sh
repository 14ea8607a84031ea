# Finds the tools that the page is built with. Sourced from web/.

WASM_TARGET=wasm32-unknown-unknown

TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/evil-battleship
# Where rustup cannot add the target, a second Rust here builds the engine.
SECOND_RUST=$TOOLS/rust-1.96.0

has() { command -v "$1" >/dev/null; }

missing() {
  printf '%s\n' "$@" >&2
  exit 2
}

require_node() {
  has node && has npm && node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' ||
    missing "The page is built with Node.js 20 or later and npm. Install them from https://nodejs.org."
}

has_wasm_target() {
  has cargo && [[ -d $(rustc --print target-libdir --target "$WASM_TARGET" 2>/dev/null) ]]
}

# Puts a Rust that has the target first on PATH.
require_wasm_target() {
  has_wasm_target || PATH=$SECOND_RUST/bin:$PATH
  has cargo || missing "The page's engine is built with Rust. Install it from https://rustup.rs."
  has_wasm_target || missing \
    "This Rust cannot compile to WebAssembly yet. Install the target:" \
    "    rustup target add $WASM_TARGET" \
    "or, without rustup, install conda-forge's Rust where the build looks for it:" \
    "    micromamba create -p $SECOND_RUST -c conda-forge rust=1.96.0 rust-std-$WASM_TARGET=1.96.0"
}

install_packages() {
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --ignore-scripts --include=dev
}
