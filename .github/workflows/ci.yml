# Runs every check, and publishes the site to GitHub Pages once they pass on main.
# docs/web-developers/hosting.md says how to turn Pages on.
name: CI

on:
  push:
    branches: [main]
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
      # The tests need a site that names no broker, so the one to publish is built after them.
      - run: make site
        env:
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
