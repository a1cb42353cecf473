export type { Agent, AgentEnd, AgentEvent, AgentOptions, RunOptions, TokenUsage } from "./agent.js";
export {
  type Conversation,
  ConversationError,
  type ConversationOptions,
  openConversation,
} from "./conversation.js";
export { createAgent } from "./create-agent.js";
