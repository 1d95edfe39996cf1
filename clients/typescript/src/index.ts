export type * from "./models.js";
export { Nightjar } from "./operations.js";
export { NightjarError, type Options, type Page, paginate, type Settings } from "./transport.js";
