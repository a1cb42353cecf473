// For the runtime. None of it is public.
export { type Client, clientNames, clientSettingNames, findClient } from "./clients.js";
export { isSetUp } from "./setup/record.js";
export { labelStateFolder } from "./state-folders.js";
