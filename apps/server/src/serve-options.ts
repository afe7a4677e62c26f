import type { Writable } from "node:stream";
import type { OcrName } from "@kie/read";

export interface ServeOptions {
  /** 0 takes any free one. */
  port: number;
  /** Anything but loopback needs `apiKey`. */
  host: string;
  apiKey?: string;
  /** Names that a proxy on this machine serves it under. They need `apiKey`. */
  allowHost: string[];
  /** Each is `NAME=DIR`, or the name or folder of the model for requests that name none. */
  model: string[];
  /** For requests that give none. */
  locale?: string;
  precision?: number;
  ocr?: OcrName;
  /** The folder of PP-OCR's models. With Redis, it is a path on the workers' machines. */
  ocrModels?: string;
  /** A dataset folder of confirmed documents, besides the review page's. With Redis, the workers need it too. */
  known?: string;
  /** A spreadsheet of suppliers. With Redis, the workers need it too. */
  parties?: string;
  /** The folder of the jobs and of the review page. */
  data: string;
  /** A URL. Files then go to `kie worker` processes. */
  redis?: string;
  /** How many processes extract, where there is no Redis. By default, one for each core and gigabyte. */
  workers?: number;
  /** The seconds that a file may take, where there is no Redis. */
  timeout: number;
  /** The megabytes that one of those processes may take. By default half of the machine's, and at least 1,000. */
  memoryMb?: number;
  /** How many requests and unfinished jobs there may be at once. */
  queue: number;
  /** The megabytes that they may hold together. */
  queueMb: number;
  /** The megabytes that one request may hold. */
  uploadMb: number;
  /** The seconds for which a finished job's results are kept. */
  keep: number;
  /** The seconds that a shutdown waits for work to end. */
  grace: number;
  /** Where the log goes. Standard error by default. */
  logTo?: Writable;
}
