import type { Config } from "@yantra/config";

/** The server's own settings, but for those through which jobs would meet each other or the main workspace. */
export function configForJob(main: Config, id: string): Config {
  const { memory, policy, sandbox } = main.settings;
  const namespace = memory.namespace && `${memory.namespace}/jobs/${id}`;
  // It may lie in an extra root, and is no longer hidden as this runtime's own store.
  const mainStore = memory.db_path === undefined ? [] : [`${memory.db_path}*`];
  return {
    ...main,
    settings: {
      ...main.settings,
      memory: { ...memory, db_path: undefined, namespace },
      policy: { ...policy, paths: { ...policy.paths, deny: [...policy.paths.deny, ...mainStore] } },
      sandbox: { ...sandbox, publish_ports: [] },
    },
  };
}

/** Where the job's memories are on PostgreSQL, erases them. */
export async function eraseJobMemories(main: Config, id: string): Promise<void> {
  const { url_env, namespace } = configForJob(main, id).settings.memory;
  const url = url_env && process.env[url_env]?.trim();
  if (!url || !namespace) return;
  const { erasePostgresNamespace } = await import("@yantra/memory-postgres");
  await erasePostgresNamespace({ url, namespace });
}
