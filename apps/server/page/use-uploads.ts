import pLimit from "p-limit";
import { useState } from "preact/hooks";
import type { Added, DocumentSummary } from "../src/review/views.ts";
import { ApiError, call } from "./api.ts";
import type { Desk } from "./use-desk.ts";
import { withoutOptions } from "./wording.ts";

const inTurn = pLimit(2);
const BUSY_MS = 2000;
/** The list of documents is fetched whole, so while more files wait it is fetched no more often than this. */
const REFRESH_MS = 2000;
let refreshed = 0;

/** A file that was not added. It stays listed, since a message would be missed among many files. */
export interface Refusal {
  file: File;
  type: string;
  message: string;
  isLocked: boolean;
}

export type Uploads = ReturnType<typeof useUploads>;

async function send(file: File, type: string, split: boolean, password?: string): Promise<Added> {
  const query = new URLSearchParams({
    name: file.name,
    split: String(split),
    ...(type && { type }),
    ...(password && { password }),
  });
  for (;;) {
    try {
      return await call("POST", `/documents?${query}`, file);
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 429)) throw error;
      await new Promise((resolve) => setTimeout(resolve, BUSY_MS));
    }
  }
}

/** Sends files a few at a time. With an empty type, the server picks one for each. */
export function useUploads({ run, refresh, open, say }: Desk) {
  const [waiting, setWaiting] = useState(0);
  const [split, setSplit] = useState(false);
  const [refusals, setRefusals] = useState<Refusal[]>([]);
  const drop = (file: File): void => setRefusals((some) => some.filter((other) => other.file.name !== file.name));

  function refuse(file: File, type: string, { message, code }: Pick<ApiError, "message" | "code">): void {
    const cause = withoutOptions(message.replace(`${file.name}: `, ""));
    drop(file);
    setRefusals((some) => [...some, { file, type, message: cause, isLocked: code === "password-needed" }]);
  }

  function finish(): void {
    setWaiting((count) => count - 1);
    if (inTurn.pendingCount > 0 && Date.now() - refreshed < REFRESH_MS) return;
    refreshed = Date.now();
    run(refresh());
  }

  /** @returns the document, unless it was here already */
  async function add(file: File, type: string, password?: string): Promise<DocumentSummary | undefined> {
    const added = await inTurn(send, file, type, split, password);
    drop(file);
    if (added.fault) refuse(file, type, added.fault);
    if (!added.known) return added;
    const name = added.name === file.name ? "" : ` under the name ${added.name}`;
    const text = `${file.name} is here already${name}, and stays of the type ${added.type}.`;
    say({ text, topic: "known", action: ["Open it", () => run(open(added.id))] });
    return undefined;
  }

  function upload(files: File[], type: string): void {
    setWaiting((count) => count + files.length);
    // What is done next is meant for the new files, unless the person has gone on with something else meanwhile.
    const busy = new AbortController();
    for (const name of ["keydown", "pointerdown"]) addEventListener(name, () => busy.abort(), { signal: busy.signal });
    function show(added?: DocumentSummary): void {
      if (!added || busy.signal.aborted) return;
      busy.abort();
      run(open(added.id));
    }
    for (const file of files) {
      add(file, type)
        .then(show, (error) => refuse(file, type, error))
        .finally(finish);
    }
  }

  async function unlock({ file, type }: Refusal, password: string): Promise<void> {
    const added = await add(file, type, password);
    await Promise.all([added && open(added.id), refresh()]);
  }
  return { waiting, refusals, split, setSplit, upload, unlock, drop };
}
