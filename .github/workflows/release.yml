# On a tag such as v0.2.0, builds and tries the downloads, attaches them to a release, and publishes
# the page.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          # A program that is built on an older Linux also runs on newer ones.
          - os: ubuntu-22.04
            browser: /usr/bin/google-chrome
          - os: macos-latest
            browser: /Applications/Google Chrome.app/Contents/MacOS/Google Chrome
          - os: windows-latest
            browser: C:\Program Files\Google\Chrome\Application\chrome.exe
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Check that the tag names this version
        run: grep --quiet "^version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - name: Install Rust
        run: |
          rustup toolchain install 1.96.0 --profile minimal --target wasm32-unknown-unknown
          rustup default 1.96.0
      - run: python scripts/release target/downloads
      - run: python scripts/try-release target/downloads
        env:
          CHROMIUM: ${{ matrix.browser }}
      - uses: actions/upload-artifact@v4
        with:
          name: downloads-${{ runner.os }}
          path: |
            target/downloads/*.tar.gz
            target/downloads/*.whl
      # The page is the same for every system.
      - if: runner.os == 'Linux'
        uses: actions/upload-artifact@v4
        with:
          name: downloads-page
          path: target/downloads/*.html
      - if: runner.os == 'Linux'
        uses: actions/upload-pages-artifact@v3
        with:
          path: web/dist

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: downloads-*
          merge-multiple: true
      - run: sha256sum evil* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes "See CHANGELOG.md." evil* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  page:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4
