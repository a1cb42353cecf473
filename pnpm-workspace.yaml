packages:
  - packages/*
  - packages/tools/*
  - apps/*
  - bench
  - examples

# Every version here runs on Node 20.19. Read a package's `engines` before raising it.
# The root manifest cannot use the catalog, because npm reads it when installing from git.
catalog:
  "@cfworker/json-schema": ^4.1.8
  "@exodus/bytes": ^1.16.0
  "@modelcontextprotocol/client": ^2.6.0
  "@modelcontextprotocol/server": ^2.6.0
  "@modelcontextprotocol/server-filesystem": ^2026.8.31
  "@types/better-sqlite3": ^9.6.0
  "@types/picomatch": ^4.0.2
  "@vscode/ripgrep": ^1.18.0
  # 13 needs Node 22, and crashes on 20.
  better-sqlite3: ^12.6.2
  commander: ^14.0.3
  diff: ^10.0.1
  execa: ^9.6.1
  fastest-levenshtein: ^1.0.16
  file-type: ^21.3.4
  ignore: ^7.0.18
  ipaddr.js: ^2.5.0
  minisearch: ^7.2.0
  picomatch: ^4.0.7
  # Exact, because its stems are stored in users' indexes.
  porter2: 1.1.0
  signal-exit: ^4.1.0
  smol-toml: ^1.9.1
  unbash: ^6.0.6
  undici: ^7.30.5
  zod: ^4.6.7

# npm crashes on pnpm's own layout, and people do type `npm install`. test/packages.test.ts keeps
# packages from using what they have not declared.
nodeLinker: hoisted

# pnpm would install the optional peers too, and @huggingface/transformers alone is 475 MB.
autoInstallPeers: false

allowBuilds:
  better-sqlite3: true
  esbuild: true
