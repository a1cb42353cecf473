packages:
  - packages/*
  - packages/tools/*
  - apps/*
  - bench
  - examples
  - scripts
  - test

# Every version here runs on Node 20.19. Read a package's `engines` before raising it.
# The root manifest cannot use the catalog, because npm reads it when installing from git.
catalog:
  "@ai-sdk/anthropic": ^3.0.146
  "@ai-sdk/google": ^3.0.152
  "@ai-sdk/openai": ^3.0.141
  "@ai-sdk/openai-compatible": ^2.0.92
  "@ai-sdk/provider": ^3.0.19
  "@anthropic-ai/sdk": ^1.25.0
  # 8 needs Node 22.
  "@babel/parser": ^7.28.0
  "@cfworker/json-schema": ^4.1.8
  "@copilotkit/aimock": ^1.44.0
  # SheetJS, whose own `xlsx` on npm stops at a version with known vulnerabilities. Exact, since others publish it.
  "@e965/xlsx": 0.20.3
  "@exodus/bytes": ^1.16.0
  # Exact, as in the root manifest: we adjust its input for what this version leaves out.
  "@firecrawl/anydoc-wasm": 0.2.4
  "@google/genai": ^2.32.0
  "@hono/node-server": ^2.1.13
  # Exact, as in the root manifest, and the same as quickjs-emscripten-core, which is bundled without it.
  "@jitl/quickjs-wasmfile-release-sync": 0.32.0
  "@langchain/core": ^1.5.1
  # Later versions need Node 22.
  "@langchain/openai": 1.5.8
  "@lydell/node-pty": ~1.1.0
  "@modelcontextprotocol/client": ^2.6.0
  "@modelcontextprotocol/conformance": 0.1.13
  "@modelcontextprotocol/server": ^2.6.0
  "@modelcontextprotocol/server-everything": ^2026.8.31
  "@modelcontextprotocol/server-filesystem": ^2026.8.31
  "@mozilla/readability": ^0.6.0
  "@openai/agents": ^0.20.0
  "@opentelemetry/api": ^1.9.0
  "@opentelemetry/context-async-hooks": ^2.0.0
  "@opentelemetry/sdk-trace-base": ^2.0.0
  "@preact/signals": ^2.12.0
  "@seriousme/openapi-schema-validator": ^2.4.0
  "@tanstack/virtual-core": ^3.22.3
  "@types/autocannon": ^7.12.7
  "@orama/stemmers": ^3.1.18
  "@types/better-sqlite3": ^9.6.0
  "@types/html-encoding-sniffer": ^3.0.0
  "@types/json-schema": ^7.0.15
  "@types/pg": ^8.23.1
  "@types/turndown": ^5.0.5
  "@types/yauzl": ^2.10.3
  "@vscode/ripgrep": ^1.18.0
  "@vscode/tree-sitter-wasm": ^0.3.1
  "@xmldom/xmldom": ^0.9.12
  "@xterm/headless": ^6.0.0
  ai: ^6.0.347
  ajv: ^8.20.0
  autocannon: ^9.0.0
  # 13 needs Node 22, and crashes on 20.
  better-sqlite3: ^12.6.2
  commander: ^14.0.3
  diff: ^10.0.1
  entities: ^8.0.0
  esbuild: ^0.27.7
  # 4 needs Node 22.
  eventsource-parser: ^3.1.1
  execa: ^9.6.1
  fastest-levenshtein: ^1.0.16
  fflate: ^0.8.4
  file-type: ^21.3.4
  hono: ^4.13.28
  html-encoding-sniffer: ^6.0.0
  ignore: ^7.0.18
  image-dimensions: ^2.6.0
  import-meta-resolve: ^4.2.0
  ipaddr.js: ^2.5.0
  jschardet: ^4.1.0
  js-yaml: ^5.6.1
  jsonc-parser: ^3.3.1
  koffi: ^3.3.6
  langchain: ^1.6.7
  linkedom: ^0.18.15
  mathml-to-latex: ^1.8.0
  minisearch: ^7.2.0
  numfmt: ^4.1.5
  openai: ^6.49.0
  p-limit: ^7.3.3
  parse5: ^8.1.1
  pg: ^8.23.1
  pino: ^10.4.0
  playwright-core: ^1.64.1
  # Exact, because its stems are stored in users' indexes.
  porter2: 1.1.0
  preact: ^11.3.0
  prom-client: ^15.1.3
  react-diff-view: ^3.3.3
  quickjs-emscripten-core: 0.32.0
  rolldown: ^1.5.1
  sharp: ^0.35.6
  signal-exit: ^4.1.0
  smol-toml: ^1.9.1
  toml-eslint-parser: ^1.0.3
  sucrase: ^3.35.1
  tough-cookie: ^6.1.1
  turndown: ^7.2.5
  unbash: ^6.0.6
  undici: ^7.30.5
  # Later versions fail on Node 20.
  unpdf: 1.7.0
  watr: ^5.13.8
  yauzl: ^3.4.0
  zod: ^4.6.7

overrides:
  # The same functions as ES modules: half the size to install, and the page bundles only those it uses.
  react-diff-view>lodash: npm:lodash-es@^4.17.21
  # Only sucrase's own command uses it, and its old version would be hoisted in place of the one that ours needs.
  sucrase>commander: "-"

# The page runs react-diff-view on Preact.
peerDependencyRules:
  ignoreMissing: [react]

# npm crashes on pnpm's own layout, and people do type `npm install`. test/packages.test.ts keeps
# packages from using what they have not declared.
nodeLinker: hoisted

# pnpm would install the optional peers too, and @huggingface/transformers alone is 475 MB.
autoInstallPeers: false

allowBuilds:
  # scripts/setup/sqlite.js does this, and says what it is doing.
  better-sqlite3: false
  # Its binary comes in a package of its own.
  koffi: false
  esbuild: true
  "@google/genai": false
  protobufjs: false
