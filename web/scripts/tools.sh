# Finds the tools that the page is built with. Sourced from web/.

WASM_TARGET=wasm32-unknown-unknown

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

require_wasm_target() {
  has cargo || missing "The page's engine is built with Rust. Install it from https://rustup.rs."
  has_wasm_target || missing \
    "This Rust cannot compile to WebAssembly yet. Install the target:" \
    "    rustup target add $WASM_TARGET" \
    "or, without rustup, put conda-forge's Rust first on PATH:" \
    "    micromamba create -p DIR -c conda-forge rust=1.96.0 rust-std-$WASM_TARGET=1.96.0" \
    "    export PATH=DIR/bin:\$PATH"
}

install_packages() {
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --ignore-scripts --include=dev
}
