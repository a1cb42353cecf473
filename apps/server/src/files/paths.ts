import { json, REFUSED, ref, text } from "../json-schema.js";

const BYTES = { "application/octet-stream": {} };
const PATH = {
  name: "path",
  in: "path",
  required: true,
  schema: text,
  description: "Relative to the workspace. Its slashes may be percent-encoded or not.",
};
const refused = (description: string): object => ({ description, content: json(ref("Failure")) });
const REFUSALS = {
  403: refused("The token lacks the tool, or the policy or an approver said no."),
  409: refused("The call failed, as it does for a folder."),
  413: refused("The file is larger than server.max_file_bytes."),
  default: REFUSED,
};

/** The OpenAPI document's `paths` for files. `session` is the parameter that names one. */
export const filePaths = (session: object): object => ({
  "/v1/files/{path}": {
    get: {
      operationId: "yantra.download",
      description: "A file's bytes. The token must have read_file.",
      parameters: [PATH, session],
      responses: {
        200: { description: "The file.", content: BYTES },
        404: refused("There is no such file."),
        ...REFUSALS,
      },
    },
    put: {
      operationId: "yantra.upload",
      description:
        "Create or replace a file, and make its folders. The token must have write_file.",
      parameters: [PATH, session],
      requestBody: { required: true, content: BYTES },
      responses: { 200: { description: "Written.", content: json(ref("Success")) }, ...REFUSALS },
    },
  },
});
