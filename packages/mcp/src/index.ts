export { type McpStdioOptions, serveMcpStdio } from "./stdio.js";
