# Runs every check. Once they pass, main goes to GitHub Pages, and a tag becomes a release.
# docs/web-developers/hosting.md says how to turn Pages on.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

# Runs of one branch take turns, so an older site never replaces a newer one.
concurrency:
  group: ${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # The system that the project is tested on.
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # The runner owns the checkout, and the container runs as root.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      # The checks have built and tested these very files.
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: build/dist/*.t*gz
          if-no-files-found: error
      # The tests need a site that names no address, so the one to publish is built after them.
      - run: make site URL="$URL"
        env:
          URL: ${{ vars.URL }}
          BROKER: ${{ vars.BROKER }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  publish:
    if: github.ref == 'refs/heads/main'
    needs: check
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
      # The tarball's name holds the package's version, so a tag that differs from it fails here.
      - run: >-
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          sos-site.tar.gz "sos-board-${GITHUB_REF_NAME#v}.tgz"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
