packages:
  - apps/*
  - bench
  - packages/*

allowBuilds:
  esbuild: true
  # vsce needs it only to sign an extension for the marketplace.
  '@vscode/vsce-sign': false
