/** What `--help` prints below the arguments and options, for each command. */
export const HELP = {
  yantra: `
Start with:
  yantra tools                            what there is
  yantra call read_file path=README.md    one call
  yantra doctor                           what works here

Exit codes: 0 done, 1 failed, 2 wrong usage or config, 3 denied, 130 interrupted.`,

  call: `
Examples:
  yantra call read_file path=README.md limit=20
  yantra call shell_exec '{"command": "git status"}'
  yantra call write_file - < input.json

\`yantra tools\` lists the tools and their parameters.`,

  log: `
Examples:
  yantra log --changed --since 2h
  yantra log --session mcp-1a2b3c --outcome error
  yantra log --follow --json`,

  diff: `
Examples:
  yantra diff                        the latest call that changed files
  yantra diff 3f9a                   by the start of its id
  yantra diff --session mcp-1a2b3c   all that a session changed
  yantra diff --stat                 a line for each file`,

  undo: `
Examples:
  yantra undo                        the latest call that changed files; repeat to go further back
  yantra undo 3f9a --dry-run
  yantra undo --session mcp-1a2b3c
  yantra undo --git                  a commit, a reset or a deleted branch too

If a file has changed since, or the call cannot be taken back in full, nothing is
undone and the exit code is 1.`,

  draft: `
A draft is a private view of the whole workspace, ignored files included. Nothing reaches
the workspace until you apply it. --draft NAME makes one at first use.

Where the workspace has changed too, text is merged. On a conflict, apply changes nothing
and the exit code is 1. Commits arrive as a branch. \`yantra undo\` takes an apply back.

Examples:
  yantra run --draft fix "Make the tests pass"
  yantra draft list
  yantra draft diff fix --stat
  yantra draft apply fix src/
  yantra draft discard fix`,

  clean: `
The journal holds copies of a workspace's files, which stay after you delete it.
Drafts, memory and conversations go only with --purge.

Examples:
  yantra clean --dry-run
  yantra clean --purge --workspace ~/old-project`,

  redo: `
With an id or --session, it brings back that call or that session.

Example:
  yantra redo --dry-run`,

  batch: `
The calls are a JSON array, or JSON Lines, of {"id": …, "name": …, "input": {…}}.
The id is optional. They take effect in order. The exit code is 0 once each has
its answer, even if that is a refusal.

Examples:
  yantra batch turn.json
  echo '{"name": "list_files", "input": {"path": "."}}' | yantra batch - --json
  yantra batch reply.json --format anthropic`,

  serve: `
Clients send the token in YANTRA_TOKEN as "Authorization: Bearer TOKEN". If that is not
set, one is made and shown on stderr. The first line on stdout holds the URL.
With YANTRA_ADMIN_TOKEN set, it also has the operator's routes and the console.

Example:
  curl -H "Authorization: Bearer $YANTRA_TOKEN" -d '{"path": "README.md"}' \\
    http://127.0.0.1:7700/v1/tools/read_file`,

  console: `
The page shows the calls of every Yantra process in this workspace, with their changes, undo,
waiting approvals and memory. The first line on stdout holds its address. The token in that
address is YANTRA_ADMIN_TOKEN, or a new one if that is not set.

Example:
  yantra console --listen 127.0.0.1:7701`,

  approvals: `
A call that needs approval waits while \`yantra console\` is open, or while \`yantra serve\` runs
with YANTRA_ADMIN_TOKEN. A question on another terminal or in a client can be answered here too.

Examples:
  yantra approvals list
  yantra approvals allow 5d1c09e2b7aa
  yantra approvals deny 5d1c09e2b7aa "Use the staging database."`,

  run: `
The answer goes to stdout, and the work is shown on stderr. --json prints events instead.
The providers openai, anthropic and gemini read OPENAI_API_KEY, ANTHROPIC_API_KEY and
GEMINI_API_KEY. A [providers.NAME] table adds another, such as Ollama.

With no task, a terminal gets a conversation. There, /diff shows what has changed, /undo
takes back the last task, /clear starts afresh, /exit leaves, and /help says more.

Examples:
  yantra run --model anthropic/claude-sonnet-5 "Make the tests pass"
  npm test 2>&1 | yantra run "Why does this fail?"
  yantra run --resume "Now update the docs"
  yantra run --draft fix "Upgrade to React 19"`,

  exec: `
The path and host rules hold for the program and all that it starts. The command lists
do not. Each burst of changes becomes an entry for \`yantra log\`, \`diff\` and \`undo\`.
The streams and the exit code are the program's.

claude, codex, gemini and opencode get their keys, and a private home folder with a copy
of their settings and login. The agent can read its own key.

Examples:
  yantra exec -- claude
  yantra exec -- codex exec "Make the tests pass"
  yantra exec -- npm install
  yantra exec --draft fix -- claude`,

  plugin: `
A plugin's code runs with your rights, outside the sandbox, so add only one that you trust.
\`add\` takes an npm name, a tarball, a folder or a git URL. It installs into Yantra's own
folder and edits your own config, so the project stays as it is. Run it again to upgrade.

Examples:
  yantra plugin add ./yantra-plugin-jira-1.0.0.tgz
  yantra plugin list
  yantra plugin remove yantra-plugin-jira
  yantra plugin new yantra-plugin-jira`,

  tools: `
Examples:
  yantra tools --json           the declarations, as a model gets them
  yantra tools --agent reader   those of [agents.reader]
  yantra tools --format openai  for a Chat Completions request`,

  check: `
The verdict is allow (exit 0), or ask or deny (exit 3). With -, there is a verdict
for each line of {"name": …, "input": {…}} on stdin, and the exit code is 0.

Examples:
  yantra check shell_exec command="env rm -rf build"
  yantra check - --json < calls.jsonl`,

  memory: `
These are the memories that memory_save and memory_search use in this workspace.

Examples:
  yantra memory save "Deploys go out on Tuesdays" --tag ops
  yantra memory search when do we deploy
  yantra memory history
  yantra memory setup
  yantra memory export > memories.jsonl
  yantra memory import memories.jsonl --workspace ../other-project`,

  init: `
A yantra.toml that is there already is left as it is.

Example:
  yantra init --workspace my-project`,

  setup: `
It edits this project's settings for the client, so that the client starts \`yantra mcp\`,
and switches off the client's own shell and file tools where it can. It shows the change,
and says which tools remain.

Examples:
  yantra setup codex --dry-run
  yantra setup codex
  yantra setup codex --remove`,

  trust: `
A yantra.toml may come from a stranger's repository. What it tightens applies at
once. What it loosens needs your trust, which holds for this folder and these
values: after they change, it is needed again. Read the file first.

Example:
  yantra trust --workspace my-project`,

  doctor: `
The exit code is 1 if something does not work.

Example:
  yantra doctor --json`,

  login: `
It prints an address to open in a browser, and waits. The tokens are kept in the state
folder, for every workspace that mounts the same URL.

Examples:
  yantra login tickets
  yantra login tickets --client-id 1a2b3c --port 8976`,

  logout: `
The tokens are deleted from this machine. To revoke them, use the service's own settings.

Example:
  yantra logout tickets`,

  mcp: `
Clients often start a server in / or your home folder, so name the workspace.
Use --prefix if the client has tools of its own with the same names.

Example, for a client's settings:
  {"mcpServers": {"yantra": {
    "command": "yantra",
    "args": ["mcp", "--workspace", "/path/to/project"]
  }}}`,
} as const;
