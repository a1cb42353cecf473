export const DEFAULT_ALLOW: readonly string[] = `
  ls cat head tail wc find grep rg sed awk sort uniq cut tr tee diff patch nl tree file stat du df
  mkdir cp mv touch chmod ln tar zip unzip gzip gunzip jq yq basename dirname realpath
  git gh go gofmt goimports node npm npx yarn pnpm bun deno python python3 pip pip3 uv pytest
  ruby gem bundle rustc cargo java javac mvn gradle make cmake docker docker-compose curl wget
  echo printf date env which whoami pwd cd true false test [ sleep export xargs timeout
`
  .trim()
  .split(/\s+/);

export const DEFAULT_DENY: readonly string[] =
  "sudo su doas rm mkfs mkfs.* fdisk dd shutdown reboot halt poweroff init".split(" ");
