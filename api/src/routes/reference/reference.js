// Lays out /openapi.json. Text from the document is only ever set as text.

/**
 * @typedef {{
 *   $ref?: string, type?: string | string[], format?: string, description?: string, enum?: unknown[], default?: unknown,
 *   minimum?: number, maximum?: number, maxLength?: number, example?: unknown, examples?: unknown[], items?: Schema,
 *   properties?: Record<string, Schema>, required?: string[], additionalProperties?: Schema | boolean,
 *   allOf?: Schema[], oneOf?: Schema[], anyOf?: Schema[]
 * }} Schema
 * @typedef {{ name: string, schema: Schema, required?: boolean, description?: string, in?: string }} Field
 * @typedef {{ description?: string, content?: Record<string, { schema?: Schema, example?: unknown }> }} Payload
 * @typedef {{
 *   operationId: string, summary: string, description?: string, tags: string[], security?: unknown[],
 *   parameters?: Field[], requestBody?: Payload, responses: Record<string, Payload>
 * }} Operation
 * @typedef {Operation & { method: string, path: string }} Route
 */

/** What a newcomer needs first. The other groups follow by name, and the other routes by path. */
const FIRST_GROUPS = ["Transcripts", "Recall", "Memories", "Messages", "Users"];
const FIRST_ROUTES = ["post_transcript", "search"];
const PLACES = { path: "Path", query: "Query", header: "Headers" };
const LARGEST_LIMIT_SHOWN = 1e9;

/** @type {{ paths: Record<string, Record<string, Operation>>, components: { schemas: Record<string, Schema> } }} */
const api = await (await fetch("/openapi.json")).json();

/** @type {(tag: string, properties: object, ...children: (Node | string | false | undefined)[]) => HTMLElement} */
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

/** Text with `code` in it. @param {string} text */
function prose(text) {
  return text.split("`").map((part, index) => (index % 2 ? make("code", {}, part) : part));
}

/** The schema behind references and "or null". @param {Schema} schema @returns {Schema & { nullable?: boolean }} */
function resolve({ $ref, ...schema }) {
  if ($ref) return { ...resolve(api.components.schemas[$ref.slice($ref.lastIndexOf("/") + 1)]), ...schema };
  const { oneOf = [], ...rest } = schema;
  const values = oneOf.filter((choice) => choice.type !== "null");
  return values.length === 1 ? { ...resolve(values[0]), ...rest, nullable: oneOf.length > 1 } : schema;
}

/** @param {Schema} given @returns {string} */
function typeOf(given) {
  const schema = resolve(given);
  const choices = schema.oneOf ?? schema.anyOf;
  if (choices) return [...new Set(choices.map(typeOf))].join(" or ");
  const name = (/** @type {string} */ type) => {
    if (type === "array") return `list of ${typeOf(schema.items ?? {})}`;
    return type === "string" && schema.format ? schema.format : type;
  };
  const types = [schema.type ?? (schema.allOf ? "object" : "any")].flat().map(name);
  return [...types, ...(schema.nullable ? ["null"] : [])].join(" or ");
}

/** The fields of an object, or of the objects in a list or a map. @param {Schema} given @returns {Field[]} */
function fieldsOf(given) {
  const { items, properties = {}, required, additionalProperties, allOf = [], oneOf, anyOf } = resolve(given);
  const own = Object.entries(properties).map(([name, schema]) => ({ name, schema, required: required?.includes(name) }));
  const choices = (oneOf ?? anyOf ?? []).flatMap(fieldsOf).map((field) => ({ ...field, required: false }));
  const inner = items ?? (typeof additionalProperties === "object" ? additionalProperties : undefined);
  const all = [...own, ...[...allOf].reverse().flatMap(fieldsOf), ...choices, ...(inner ? fieldsOf(inner) : [])];
  return all.filter(({ name }, index) => all.findIndex((field) => field.name === name) === index);
}

/** @param {Schema} schema */
function limitsOf({ minimum, maximum = Number.POSITIVE_INFINITY, maxLength, items, ...schema }) {
  const values = schema.enum ?? (items && resolve(items).enum);
  const byDefault = JSON.stringify(schema.default ?? null);
  const limits = [
    values && `${items ? "Any" : "One"} of ${values.map((value) => `\`${value}\``).join(", ")}.`,
    maximum < LARGEST_LIMIT_SHOWN && `From ${minimum ?? 0} to ${maximum}.`,
    maxLength && `Up to ${maxLength} characters.`,
    !["null", "[]", "{}", '""'].includes(byDefault) && `The default is \`${byDefault}\`.`,
  ];
  return limits.filter(Boolean).join(" ");
}

/**
 * Nested fields are made when they are opened, as a schema may hold itself.
 * @param {Field[]} fields @param {boolean} isInput @returns {HTMLElement[]}
 */
function rows(fields, isInput) {
  const ordered = isInput ? [...fields].sort((a, b) => Number(!!b.required) - Number(!!a.required)) : fields;
  return ordered.map(({ name, schema, required, description }) => {
    const resolved = resolve(schema);
    const inner = fieldsOf(schema);
    const nested = make("details", {}, make("summary", {}, `${inner.length} field${inner.length === 1 ? "" : "s"}`));
    const fill = () => nested.append(make("div", {}, ...rows(inner, isInput)));
    nested.addEventListener("toggle", fill, { once: true });
    if (!isInput && ["items", "results"].includes(name)) nested.setAttribute("open", "");
    const limits = make("span", { className: "note" }, ...prose(limitsOf(resolved)));
    return make(
      "div",
      { className: "field" },
      make("span", {}, make("code", {}, name), isInput && required && make("span", { className: "required" }, "required")),
      make("span", { className: "type" }, typeOf(schema)),
      make("span", {}, ...prose(description ?? resolved.description ?? ""), " ", limits),
      inner.length > 0 && nested,
    );
  });
}

/** @param {string} title @param {Payload} payload @param {boolean} isInput */
function payload(title, { description = "", content = {} }, isInput) {
  const [mediaType, { schema = {} } = {}] = Object.entries(content)[0] ?? [];
  const kind = mediaType === "application/json" ? typeOf(schema) : mediaType;
  const about = make("span", {}, kind && kind !== "object" ? ` (${kind}) ` : " ", ...prose(description));
  return [make("h4", {}, title, about), ...rows(fieldsOf(schema), isInput)];
}

/** The least that a schema asks for. @param {Schema} given @returns {unknown} */
function sample(given) {
  const schema = resolve(given);
  const known = schema.example ?? schema.examples?.[0] ?? schema.enum?.[0];
  const type = [schema.type].flat()[0];
  if (known !== undefined) return known;
  if (schema.oneOf) return sample(schema.oneOf[0]);
  if (schema.items) return [sample(schema.items)];
  if (type === "string") return "…";
  if (type && type !== "object") return type === "boolean" ? true : 1;
  const shown = fieldsOf(schema).filter((field) => field.required || field.schema.example || field.schema.examples);
  return Object.fromEntries(shown.map((field) => [field.name, sample(field.schema)]));
}

/** @param {Route} route */
function curl({ method, path, parameters = [], requestBody, security }) {
  const options = parameters.filter((field) => field.in === "query" && field.required).map(({ name }) => `${name}=…`);
  const address = `${location.origin}${path.replace("{user}", "maya")}${options.length ? "?" : ""}${options.join("&")}`;
  const [body] = Object.values(requestBody?.content ?? {});
  const data = body && (body.example ?? sample(body.schema ?? {}));
  const lines = [
    `curl ${method === "get" ? "" : `-X ${method.toUpperCase()} `}"${address}"`,
    !security && '-H "Authorization: Bearer $NIGHTJAR_KEY"',
    body && `--data-binary ${data === "…" ? "@FILE" : `'${typeof data === "string" ? data : JSON.stringify(data)}'`}`,
  ];
  return lines.filter(Boolean).join(" \\\n  ");
}

/** @param {Route} route */
function badge({ method }) {
  return make("span", { className: `method ${method}` }, method);
}

/** @param {Route} route */
function article(route) {
  const parameters = Object.entries(PLACES).flatMap(([place, title]) => {
    const fields = route.parameters?.filter((field) => field.in === place) ?? [];
    return fields.length ? [make("h4", {}, title), ...rows(fields, true)] : [];
  });
  // The top of the page describes the errors that every route shares.
  const replies = Object.entries(route.responses).filter(([status]) => !status.endsWith("XX"));
  return make(
    "article",
    { className: "card", id: route.operationId },
    make("h3", {}, make("a", { href: `#${route.operationId}` }, route.summary)),
    make("p", { className: "address" }, badge(route), make("code", {}, route.path)),
    ...(route.description?.split("\n\n") ?? []).map((paragraph) => make("p", {}, ...prose(paragraph))),
    make("p", {}, make("pre", {}, curl(route))),
    ...parameters,
    ...(route.requestBody ? payload("Body", route.requestBody, true) : []),
    ...replies.flatMap(([status, reply]) => payload(`Reply ${status}`, reply, false)),
  );
}

const routes = Object.entries(api.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ ...operation, method, path })),
);
routes.sort((a, b) => FIRST_ROUTES.indexOf(b.operationId) - FIRST_ROUTES.indexOf(a.operationId));
const filter = document.querySelector("input");
for (const tag of new Set([...FIRST_GROUPS, ...routes.map((route) => route.tags[0]).sort()])) {
  const group = routes.filter((route) => route.tags[0] === tag);
  const links = group.map((route) => make("a", { href: `#${route.operationId}` }, badge(route), route.summary));
  const articles = group.map(article);
  document.getElementById("contents")?.append(make("section", {}, make("h2", {}, tag), ...links));
  document.getElementById("routes")?.append(make("section", {}, make("h2", {}, tag), ...articles));
  filter?.addEventListener("input", () => {
    for (const [index, { method, path, summary }] of group.entries()) {
      const hidden = !`${tag} ${summary} ${method} ${path}`.toLowerCase().includes(filter.value.toLowerCase());
      links[index].hidden = hidden;
      articles[index].hidden = hidden;
    }
  });
}
document.getElementById(location.hash.slice(1))?.scrollIntoView();
