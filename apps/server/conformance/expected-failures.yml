# The suite fails if one of these passes, or if any other fails.
server:
  # A tool's result is text and images.
  - tools-call-audio
  - tools-call-embedded-resource
  - tools-call-mixed-content
  # A tool reports progress, and cannot log to the client, sample its model or ask it questions of its
  # own. Only approvals are elicitations, and src/mcp.test.ts has those.
  - tools-call-with-logging
  - tools-call-sampling
  - tools-call-elicitation
  - elicitation-sep1034-defaults
  - elicitation-sep1330-enums
  # The server offers tools, and no logging, completions, resources or prompts.
  - logging-set-level
  - completion-complete
  - resources-list
  - resources-read-text
  - resources-read-binary
  - resources-templates-read
  - resources-subscribe
  - resources-unsubscribe
  - prompts-list
  - prompts-get-simple
  - prompts-get-with-args
  - prompts-get-embedded-resource
  - prompts-get-with-image
  # A stream cannot be resumed, since a client that disconnects cancels its call.
  - server-sse-polling
