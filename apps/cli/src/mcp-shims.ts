// The bundle uses this in place of the MCP SDK's platform module. The SDK's choice for Node loads
// Ajv at every start; its other validator does the same job at a fraction of the size.
export { default as process } from "node:process";
export { CfWorkerJsonSchemaValidator as DefaultJsonSchemaValidator } from "@modelcontextprotocol/server/validators/cf-worker";
