# `yantra serve`, as an ordinary user. docs/guides/deploy.md says how to build and run it.

# Any image of Debian or Ubuntu that has Node 20.19 or later, and npm.
ARG BASE=node:22-bookworm-slim

FROM ${BASE} AS build
# SQLite is compiled where no prebuilt one can be downloaded.
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates g++ make python3 \
  && rm -rf /var/lib/apt/lists/*
WORKDIR /opt/yantra
COPY . .
# The set-up only warns if SQLite is missing, which an image must not be.
RUN node scripts/setup.js command \
  && node -e "new (require('better-sqlite3'))(':memory:')"

FROM ${BASE}
RUN apt-get update \
  && apt-get install -y --no-install-recommends bubblewrap ca-certificates curl git tini \
  && rm -rf /var/lib/apt/lists/* \
  && useradd --uid 10001 --user-group --create-home yantra \
  && install -d -o yantra -g yantra /data /data/workspace \
  && ln -s /opt/yantra/apps/cli/dist/yantra.js /usr/local/bin/yantra
COPY --from=build /opt/yantra/node_modules /opt/yantra/node_modules
COPY --from=build /opt/yantra/apps/cli/package.json /opt/yantra/apps/cli/package.json
COPY --from=build --chmod=755 /opt/yantra/apps/cli/dist /opt/yantra/apps/cli/dist

# Settings are read from /etc/yantra/config.toml, and all that must last is in /data.
ENV XDG_CONFIG_HOME=/etc XDG_STATE_HOME=/data/state
USER 10001:10001
VOLUME /data
WORKDIR /data/workspace
EXPOSE 7700
# tini reaps the processes that commands leave behind.
ENTRYPOINT ["tini", "--", "yantra"]
CMD ["serve", "--listen", "0.0.0.0:7700"]
