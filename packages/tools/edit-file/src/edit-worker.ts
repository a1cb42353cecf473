import { serveJobs } from "@yantra/core/threads";
import { type EditRequest, editBytes } from "./edit-bytes.js";

serveJobs((request: EditRequest) => editBytes(request));
