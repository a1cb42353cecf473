export { createWebFetch } from "./web-fetch.js";
