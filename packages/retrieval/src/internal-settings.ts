// All that a store needs in order to open, apart so that the rest loads late. Not a public API.
export { storeSettings } from "./store/settings.js";
