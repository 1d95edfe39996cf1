// Sends requests with `fetch`, and reads their replies.

export interface Settings {
  key: string;
  /** The default is `http://127.0.0.1:7470`. */
  url?: string;
}

/** What every method takes, beside its route's own options. */
export interface Options {
  /** Cancels the request, as `AbortSignal.timeout(5000)` does after five seconds. */
  signal?: AbortSignal;
}

/** Text, bytes and blobs are sent as they are, and anything else as JSON. */
export type File = string | Uint8Array | ArrayBuffer | Blob | object;

/** One page of a list. */
export interface Page<T> {
  items: T[];
  /** Null on the last page. */
  next_cursor: string | null;
}

/** The server refused a request, or failed. Its message is the problem's `detail`. */
export class NightjarError extends Error {
  override readonly name = "NightjarError";

  constructor(
    readonly status: number,
    detail: string,
    /** The seconds to wait before trying again, if the server said. */
    readonly retryAfter?: number,
  ) {
    super(detail);
  }
}

/** The options that travel as headers. All others go in the query. */
const HEADERS = ["idempotency_key", "last_event_id"];

export class Transport {
  readonly #key: string;
  readonly #url: string;

  constructor({ key, url = "http://127.0.0.1:7470" }: Settings) {
    if (!key) throw new TypeError("give a key");
    this.#key = key;
    this.#url = url.replace(/\/$/, "");
  }

  protected async send<T>(method: string, path: string, options: Options, body?: File): Promise<T> {
    const response = await this.#fetch(method, path, options, body);
    if (response.headers.get("content-type") === "application/json") return response.json();
    return (response.status === 204 ? undefined : await response.text()) as T;
  }

  /** Nightjar writes each event's JSON on one line. */
  protected async *events<T>(method: string, path: string, options: Options): AsyncGenerator<T> {
    const { body } = await this.#fetch(method, path, options);
    if (!body) return;
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    try {
      let rest = "";
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        const lines = (rest + chunk.value).split("\n");
        rest = lines.pop() ?? "";
        yield* lines.filter((line) => line.startsWith("data:")).map((line) => JSON.parse(line.slice("data:".length)));
      }
    } finally {
      await reader.cancel();
    }
  }

  async #fetch(method: string, path: string, { signal, ...options }: Options, body?: File): Promise<Response> {
    const url = new URL(this.#url + path);
    const headers = new Headers({ authorization: `Bearer ${this.#key}` });
    for (const [name, value] of Object.entries(options)) {
      if (value === undefined || value === null) continue;
      if (HEADERS.includes(name)) headers.set(name.replaceAll("_", "-"), String(value));
      else url.searchParams.set(name, String(value));
    }
    const isJson = body !== undefined && !isRaw(body);
    if (isJson) headers.set("content-type", "application/json");
    const content = isJson ? JSON.stringify(body) : (body as BodyInit | undefined);
    const response = await fetch(url, { method, headers, body: content, signal });
    if (!response.ok) throw await error(response);
    return response;
  }
}

function isRaw(body: File): boolean {
  return typeof body === "string" || ArrayBuffer.isView(body) || body instanceof ArrayBuffer || body instanceof Blob;
}

async function error(response: Response): Promise<NightjarError> {
  const { status, headers } = response;
  const text = await response.text();
  const isProblem = headers.get("content-type") === "application/problem+json";
  const detail = isProblem ? JSON.parse(text).detail : `the server answered ${status}`;
  return new NightjarError(status, detail, Number(headers.get("retry-after")) || undefined);
}

/** A URL drops these names from its path, and the request would go to another route. */
export function segment(value: string): string {
  if (!value || value === "." || value === "..") throw new TypeError("a name in a path cannot be empty, `.` or `..`");
  return encodeURIComponent(value);
}

/** The items of every page of a list, as in `paginate((cursor) => nightjar.listMemories("maya", { cursor }))`. */
export async function* paginate<T>(page: (cursor?: string) => Promise<Page<T>>): AsyncGenerator<T> {
  let cursor: string | undefined;
  do {
    const { items, next_cursor } = await page(cursor);
    yield* items;
    cursor = next_cursor ?? undefined;
  } while (cursor !== undefined);
}
