import { describe, expect, test } from "vitest";
import { decide } from "#support/policy";

const judge = (command, shell = {}, more = {}) =>
  decide({ kind: "exec", command }, { shell, paths: { deny: [".env"] } }, more);
const ruleOf = async (...args) => (await judge(...args)).rule;
const lines = (text) => text.trim().split(/\n\s*/);

describe("with the defaults", () => {
  test.each([
    ...lines(String.raw`
      ls -la src/*.ts
      grep -E 'a\|b;>' f
      echo "a && b | c > d" 'x $(rm y)' \; \&
      TZ=UTC date
      GIT_PAGER=cat git log
      GIT_PAGER="cat" PAGER='' git log
      env A=1 timeout -s KILL 5 node -e "console.log(1)"
      /usr/bin/git status
      echo $HOME rm
      git rm --cached x
      find . -name *.py -exec grep -l x {} +
      find "$HOME" -name "$NAME" -exec ls {} \;
      xargs -a list -I{} cp {} out
      export A=1 B
      printf '%s\n' "$A"
      [ -f x ]
      test "$A" = "$B"
      ls # ; rm x
    `),
    "ls\n",
    "echo 'one\ntwo'",
    "ls \\\n -l",
  ])("allows %j", async (command) => {
    expect(await judge(command)).toMatchObject({ verdict: "allow" });
  });

  test.each([
    "ls\nls",
    ...lines(`
      ls | wc
      ls && ls
      ls || ls
      ls; ls
      ls > f
      ls >> f
      wc < f
      ls 2>&1
      ls &
      ls & ls
      echo $(ls)
      echo "$(ls)"
      echo \`ls\`
      diff <(ls) f
      (ls)
      { ls; }
      cat <<< x
      echo \${A:-$(ls)}
    `),
  ])("blocks the operator in %j", async (command) => {
    const { rule, reason } = await judge(command);
    expect(rule).toBe("shell.operators");
    expect(reason).toContain("tools.shell.allow_operators");
  });

  test.each(["perl x", "./ls", "/tmp/ls", "/bin/../tmp/ls", "env perl", "bash -c ls", "LS"])(
    "%j is not on the allow list",
    async (command) => {
      const { rule, reason } = await judge(command);
      expect(rule).toBe("shell.not_allowed");
      expect(reason).toContain("tools.shell.allow");
    },
  );

  test("refuses a command over 120 KB, a NUL, and bad syntax at any depth", async () => {
    expect(await ruleOf(`echo ${"x".repeat(120 * 1024 - 5)}`)).toBe("shell.allow");
    expect(await ruleOf(`echo ${"x".repeat(120 * 1024 - 4)}`)).toBe("shell.too_long");
    expect(await ruleOf("echo a\0b")).toBe("shell.syntax");
    expect(await ruleOf("echo 'open")).toBe("shell.syntax");
    expect(await ruleOf("echo $(if)", { allowOperators: true })).toBe("shell.syntax");
  });
});

describe.each([false, true])("with allowOperators %s", (allowOperators) => {
  const rules = { allowOperators, allow: ["bash", "sh", "eval", "nice", "command", "nohup"] };

  test.each([
    "ls\nrm x",
    "cat <<EOF\n$(rm x)\nEOF",
    "r\\\nm x",
    ...lines(String.raw`
      rm x
      RM x
      r''m x
      \rm x
      $'\x72m' x
      $'rm\0ls' x
      /bin/rm x
      mkfs.ext4 /dev/x
      env rm x
      env -i -u A -- B=1 rm x
      /usr/bin/env rm x
      echo $(rm x)
      echo "${"`rm x`"}"
      A=$(rm x)
      ls | rm x
      ls > >(rm x)
      ! rm x
      time rm x
      xargs rm
      xargs -0 -n 1 -I{} rm {}
      xargs -l rm
      timeout -k 1 --signal=KILL 5 rm x
      find -exec rm
      find . -exec ls {} \; -execdir rm {} +
      find . -name -exec -exec rm {} \;
      find . "$A" rm {} \;
      find . -exec ls "$A" -ok rm {} \;
      bash -c 'rm x'
      bash -eo pipefail -c "sh -c 'rm x'"
      eval rm x
      nice -n 5 nohup command rm x
      if true; then rm x; fi
      for a in $(rm x); do ls; done
      case $(rm x) in a) ls;; esac
      [[ -n $(rm x) ]]
    `),
  ])("finds the denied command in %j", async (command) => {
    expect(await ruleOf(command, rules)).toBe("shell.deny");
  });

  test.each([
    "echo ${A:=a[\\$(rm x)]} ${B[A]}",
    "echo ${A:B}",
    "echo ${!A}",
    "echo ${A@P}",
    "find . ${A:--exec} ls \\;",
    ...lines(String.raw`
      $A x
      r? x
      {rm,x}
      ~/rm
      env $A
      env A=$B ls
      env -S 'rm x'
      env --split-string='rm x'
      env --uns A rm x
      timeout $A ls
      xargs env
      xargs -I% % x
      xargs -I% bash -c 'echo %'
      xargs find
      find . -exec {} \;
      find . {-exec,rm} x \;
      bash -c "$A"
      bash
      bash /dev/stdin
      bash -o keyword -c ls
      eval "$A"
      printf -v 'a[$(rm x)]' y
      printf "$A" y
      test -v 'a[$(rm x)]'
      [ $A ]
      export "$A"
      export 'a[$(rm x)]=1'
      a[B]=1
      a=([B]=1)
      ${"env ".repeat(20)}ls
    `),
  ])("cannot judge %j", async (command) => {
    expect(await ruleOf(command, rules)).toBe("shell.opaque");
  });

  test.each([
    "echo ${PATH:=.}",
    ...lines(`
      PATH=. ls
      PATH+=:. ls
      LD_PRELOAD=x.so ls
      env LD_PRELOAD=x.so ls
      export PATH=.
      export "PATH=$A"
      BASH_ENV=x bash -c ls
      GIT_PAGER='rm x' git log
      GIT_SSH_COMMAND=x git fetch
      OPTIND='a[$(rm x)]'
    `),
  ])("refuses the variable in %j", async (command) => {
    expect(await ruleOf(command, rules)).toBe("shell.variable");
  });
});

describe("with operators allowed", () => {
  const rules = { allowOperators: true, allow: ["sh"] };

  test.each([
    "cat <<'EOF' > f.py\n$(rm x)\nEOF",
    ...lines(`
      ls | wc -l && echo "$(date)" > out.txt 2>&1
      ls 2>/dev/null >&2
      cd src && ls > ../out.txt
      (cd /etc && ls); ls > out.txt
      for f in *.ts; do wc -l "$f" >> counts; done
      echo $((1 + 2 * 3))
      ls; [ $? -eq 0 ] && echo ok
      diff <(ls) <(ls -a)
      ls > /ws/out.txt
    `),
  ])("allows %j", async (command) => {
    expect(await judge(command, rules)).toMatchObject({ verdict: "allow" });
  });

  test.each([
    ["ls > ../out", "paths.outside_workspace"],
    ["wc < /etc/passwd", "paths.outside_workspace"],
    ["ls &>> link/out", "paths.outside_workspace"],
    ["{ ls; } > /tmp/out", "paths.outside_workspace"],
    ["ls > /dev/tcp/host/80", "paths.outside_workspace"],
    ["cd /etc; ls > out", "paths.outside_workspace"],
    ["cd src; ls > ../out", "paths.outside_workspace"],
    ["cd src || ls > ../out", "paths.outside_workspace"],
    ["sh -c 'cd .. && ls > out'", "paths.outside_workspace"],
    ["wc < .env", "paths.deny"],
    ["ls > yantra.toml", "paths.protected"],
    ["cd .git && ls > config", "paths.protected"],
    ["ls > $A", "shell.opaque"],
    ["ls > ~/out", "shell.opaque"],
    ["ls >& '$(rm x)'", "shell.opaque"],
    ['cd "$A" && ls > out', "shell.opaque"],
    ["cd a && for i in 1 2; do ls > out; cd ..; done", "shell.opaque"],
    ["env -C / sh -c 'ls > out'", "shell.opaque"],
    ["echo $((A))", "shell.opaque"],
    ["echo $[A]", "shell.opaque"],
    ["((A))", "shell.opaque"],
    ["[[ $A -eq 1 ]]", "shell.opaque"],
    ["ls() { true; }", "shell.opaque"],
    ["for PATH in .; do ls; done", "shell.variable"],
    ["sh -c 'ls &> f'", "shell.bash_only"],
  ])("refuses %j by %s", async (command, rule) => {
    expect(await ruleOf(command, rules, { links: { "/ws/link": "/out" } })).toBe(rule);
  });

  test.each(["echo $'\\' ; ls ; #'", "[[ a || ls ]]", "ls &> f", "((1))", "ls 10> f"])(
    "where sh runs it, refuses %j",
    async (command) => {
      expect(await ruleOf(command, rules)).toBe("shell.allow");
      expect(await ruleOf(command, rules, { shell: "sh" })).toBe("shell.bash_only");
    },
  );
});

test.each([
  [{ allow: ["mine"] }, "mine x", "allow"],
  [{ allow: ["./run.sh"] }, "./run.sh", "allow"],
  [{ allow: ["rm"] }, "rm x", "deny"],
  [{ allow: ["rm"], dropDefaults: ["rm"] }, "rm x", "allow"],
  [{ ask: ["rm"], dropDefaults: ["rm"] }, "rm x", "ask"],
  [{ dropDefaults: ["curl"] }, "curl x", "deny"],
  [{ deny: ["docker"], ask: ["docker"] }, "docker ps", "deny"],
  [{ replaceDefaults: true, allow: ["rm"] }, "rm x", "allow"],
  [{ replaceDefaults: true, allow: ["rm"] }, "ls", "deny"],
  [{ replaceDefaults: true, allow: ["git status"] }, "git status -s", "allow"],
  [{ replaceDefaults: true, allow: ["git status"] }, "git -c a=b status", "deny"],
  [{ ask: ["git push"] }, "git push origin", "ask"],
  [{ ask: ["git push"], allowOperators: true }, "git push; perl", "deny"],
  [{ deny: ["git push"] }, "git -C . push", "deny"],
  [{ deny: ["git push"] }, "git $A", "deny"],
  [{ deny: ["git push"] }, "git pu{sh,ll}", "deny"],
  [{ deny: ["git push"] }, "xargs git", "deny"],
  [{ deny: ["git push"] }, "git stash push", "allow"],
  [{ deny: ["git push"] }, "git commit -m push $A", "allow"],
  [{ deny: ["git push -f"] }, "git push origin -uf", "deny"],
  [{ deny: ["git push --force"] }, "git push origin", "allow"],
])("with %j, %j is %s", async (rules, command, verdict) => {
  expect((await judge(command, rules)).verdict).toBe(verdict);
});

test.each([
  `find ${"-exec find ".repeat(15)}${"a ".repeat(500)}\\;`,
  `find ${"*c ".repeat(30_000)}`,
  `cd a; cd b; cd c; cd d; cd e; echo ${">f ".repeat(2000)}`,
  `echo ${"$(echo ".repeat(200)}${"a".repeat(100_000)}${")".repeat(200)}`,
  `echo ${"$(".repeat(30_000)}`,
  `${"cd a&&".repeat(19_000)}ls`,
])("command %# would cost too much to judge", async (command) => {
  expect(await ruleOf(command, { allowOperators: true })).toBe("shell.opaque");
});

test("a long but plain command is judged", async () => {
  expect(await ruleOf(`ls ${"a ".repeat(60_000)}`)).toBe("shell.allow");
  expect(await ruleOf("echo a >> f\n".repeat(1000), { allowOperators: true })).toBe("shell.allow");
});

test("the reason for asking names every command that needs it", async () => {
  const { reason } = await judge("echo a; ls; echo b", {
    allowOperators: true,
    ask: ["echo", "ls"],
  });
  expect(reason.match(/"\w+"/g)).toEqual(['"echo"', '"ls"']);
});
