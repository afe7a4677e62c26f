import { useEffect, useState } from "preact/hooks";
import type { Added, TypeView } from "../src/review/views.ts";
import { call, documentPath, rememberKey } from "./api.ts";
import { Dialog } from "./dialog.tsx";
import type { Draft } from "./draft.ts";
import { droppedFiles } from "./dropped-files.ts";
import { Editor } from "./editor.tsx";
import { ExportDialog } from "./export-dialog.tsx";
import { HelpDialog } from "./help-dialog.tsx";
import { useKeys } from "./keys.ts";
import { LearnDialog } from "./learn-dialog.tsx";
import { Messages } from "./messages.tsx";
import { Queue } from "./queue.tsx";
import { ReadyDialog } from "./ready-dialog.tsx";
import { Toolbar } from "./toolbar.tsx";
import { TypeDialog } from "./type-dialog.tsx";
import { useDesk } from "./use-desk.ts";
import { useDropAs } from "./use-drop-as.ts";
import { useRunEnds } from "./use-run-ends.ts";
import { useUploads } from "./use-uploads.ts";

type DialogName = "type" | "fields" | "export" | "learn" | "help" | "remove" | "ready";

export function App() {
  const desk = useDesk();
  const { documents, types, draft, run, refresh, open } = desk;
  /** The dialog, and the type that it is about. */
  const [[dialog, subject], setDialog] = useState<[DialogName?, string?]>([]);
  const [isOver, setOver] = useState(false);
  const [isListing, setListing] = useState(false);
  const uploads = useUploads(desk);
  const [dropAs, setDropAs] = useDropAs(types);
  const id = draft?.view.id ?? "";
  const at = documents.findIndex((document) => document.id === id);
  const close = (): void => setDialog([]);
  useRunEnds(desk, (type) => setDialog(["learn", type]));

  const step = (by: number): void => documents[at + by] && run(open(documents[at + by].id));
  useKeys({ "Alt+ArrowDown": () => step(1), "Alt+ArrowUp": () => step(-1), F1: () => setDialog(["help"]) });
  useEffect(() => {
    const warn = (event: Event): void => {
      if (uploads.waiting > 0 || desk.allDrafts().some(({ isSpare }) => !isSpare)) event.preventDefault();
    };
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [uploads.waiting]);
  // On a phone, a document takes the place of the list, and the list shows why a file was not added.
  useEffect(() => setListing(false), [id]);
  useEffect(() => setListing((was) => was || uploads.refusals.length > 0), [uploads.refusals.length]);

  /** Leaves a document that is done with. Those that were skipped come last. */
  async function openNext(kept?: Draft): Promise<void> {
    desk.forget(id, kept);
    const below = new Set(documents.slice(at + 1).map((document) => document.id));
    const left = (await refresh()).documents.filter(({ confirmed }) => !confirmed);
    await open((left.find((document) => below.has(document.id)) ?? left[0])?.id, { isUnasked: true });
  }
  async function putBack(): Promise<void> {
    await call("DELETE", `${documentPath(id)}/values`);
    await Promise.all([open(id), refresh()]);
  }
  async function leaveConfirmed({ view }: Draft): Promise<void> {
    const action: [string, () => void] = ["Put it back", () => run(putBack())];
    desk.say({ text: `Confirmed ${view.name}.`, topic: "confirmed", action: view.confirmed ? undefined : action });
    await openNext(draft);
  }
  async function remove(): Promise<void> {
    await call("DELETE", documentPath(id));
    close();
    await openNext();
  }
  async function split(): Promise<void> {
    const first = await call<Added>("POST", `${documentPath(id)}/split`);
    desk.forget(id);
    await Promise.all([open(first.id), refresh()]);
  }
  async function retype(type: string): Promise<void> {
    await call("PUT", `${documentPath(id)}/type`, { type });
    await Promise.all([open(id), refresh()]);
  }
  async function addType({ name }: Record<string, string>): Promise<void> {
    const added = await call<TypeView>("POST", "/types", { name });
    await refresh();
    setDropAs(added.name);
    desk.say({
      text: `Now add files as ${added.name}.`,
      action: ["Its fields", () => setDialog(["fields", added.name])],
    });
    close();
  }
  async function signIn({ key }: Record<string, string>): Promise<void> {
    rememberKey(key.trim());
    await refresh();
  }

  const learning = types.find(({ lessons }) => lessons[0]?.state === "running")?.name;
  const usual = subject ?? draft?.view.type ?? (dropAs || documents[0]?.type) ?? types[0]?.name;
  const ready = documents.filter((one) => one.isReady && !one.confirmed && !desk.draftOf(one)?.isChanged);
  const locked = uploads.refusals.find(({ isLocked }) => isLocked);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: "Add files" does the same from the keyboard
    <div
      class={`app${isOver ? " over" : ""}${isListing ? " listing" : ""}`}
      onDragOver={(event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        if (!event.dataTransfer?.files.length) return;
        event.preventDefault();
        setOver(false);
        run(droppedFiles(event.dataTransfer).then((files) => uploads.upload(files, dropAs)));
      }}
    >
      <Toolbar
        {...{ types, dropAs, isListing }}
        reading={uploads.waiting}
        split={uploads.split}
        onSplit={uploads.setSplit}
        onListing={setListing}
        onDropAs={setDropAs}
        onFiles={(files) => uploads.upload(files, dropAs)}
        onDialog={(name) => setDialog([name])}
      />
      <Queue
        {...{ desk, uploads, ready }}
        onOpen={(other) => run(open(other).then(() => setListing(false)))}
        onConfirmReady={() => setDialog(["ready"])}
      />
      {draft ? (
        <Editor
          key={`${id} ${draft.view.type}`}
          {...{ desk, draft }}
          onConfirmed={() => leaveConfirmed(draft)}
          onPutBack={() => run(putBack())}
          onSplit={() => run(split())}
          onRetype={(type) => run(retype(type))}
          onDialog={(name) => setDialog([name])}
        />
      ) : (
        <main class="welcome">
          <h1>{documents[0]?.confirmed ? "Everything is confirmed" : "Add your documents"}</h1>
          <p class="faint">
            Add PDFs, scans and photos, or drop them or their folder here. They go to this server and nowhere else.
          </p>
        </main>
      )}
      <Messages desk={desk} />
      {dialog === "help" && <HelpDialog onClose={close} />}
      {dialog === "export" && usual && <ExportDialog desk={desk} first={usual} onClose={close} />}
      {dialog === "learn" && usual && <LearnDialog desk={desk} first={subject ?? learning ?? usual} onClose={close} />}
      {dialog === "ready" && <ReadyDialog desk={desk} ready={ready} onClose={close} />}
      {dialog === "fields" && (
        <TypeDialog
          desk={desk}
          first={usual}
          onRenamed={(old, name) => old === dropAs && setDropAs(name)}
          onClose={close}
        />
      )}
      {dialog === "type" && (
        <Dialog title="New document type" onClose={close} submit={["Create", addType]}>
          <label>
            Name <input name="name" required autocomplete="off" placeholder="Delivery note" />
          </label>
          <p class="faint">Then add its files and fields, confirm five or more, and learn from them.</p>
        </Dialog>
      )}
      {dialog === "remove" && (
        <Dialog title="Remove this document?" onClose={close} submit={["Remove", remove]} cancel="Keep it">
          <p>
            The server's copy of <bdi>{draft?.view.name}</bdi> and its confirmed values are deleted for good.
          </p>
        </Dialog>
      )}
      {locked && (
        <Dialog
          key={locked.file.name}
          title={`${locked.file.name} needs its password`}
          onClose={() => uploads.drop(locked.file)}
          submit={["Open", ({ password }) => uploads.unlock(locked, password)]}
        >
          <label>
            Password <input name="password" type="password" required autocomplete="off" />
          </label>
          <p class="faint">The password is not stored, but the pages' pictures and words are, unencrypted.</p>
        </Dialog>
      )}
      {desk.needsKey && (
        <Dialog title="This server needs its API key" onClose={() => desk.setNeedsKey(false)} submit={["Open", signIn]}>
          <label>
            Key <input name="key" type="password" required />
          </label>
        </Dialog>
      )}
    </div>
  );
}
