import { useRef } from "preact/hooks";
import type { TypeView } from "../src/review/views.ts";
import { useKeys } from "./keys.ts";
import { shareDone } from "./run-report.tsx";
import { counted, percent } from "./wording.ts";

interface Props {
  types: TypeView[];
  /** How many files are still being read. */
  reading: number;
  dropAs: string;
  /** Added files are cut into their documents. */
  split: boolean;
  /** On a phone, the list of documents and the rarer buttons take the place of the document. */
  isListing: boolean;
  onListing(isListing: boolean): void;
  onDropAs(type: string): void;
  onSplit(split: boolean): void;
  onFiles(files: File[]): void;
  onDialog(name: "type" | "learn" | "export" | "help"): void;
}

export function Toolbar(props: Props) {
  const { types, reading, dropAs, split, isListing, onListing, onDropAs, onSplit, onFiles, onDialog } = props;
  const [chooser, camera] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  useKeys({ "Ctrl+o": () => chooser.current?.click() });
  function onChange({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    onFiles([...(currentTarget.files ?? [])]);
    currentTarget.value = "";
  }
  const learning = types.map(({ lessons }) => lessons[0]).find((run) => run?.state === "running");
  return (
    <header class="bar">
      <b class="brand wide-only">KIE</b>
      <button type="button" class="narrow-only" aria-expanded={isListing} onClick={() => onListing(!isListing)}>
        {isListing ? "Back" : "Documents"}
      </button>
      <button type="button" class="narrow-only" onClick={() => camera.current?.click()}>
        Take a photo
      </button>
      <button type="button" title="Ctrl O" onClick={() => chooser.current?.click()}>
        Add files
      </button>
      <input ref={chooser} type="file" multiple hidden onChange={onChange} />
      <input ref={camera} type="file" accept="image/*" capture="environment" hidden onChange={onChange} />
      <select
        class="rare"
        aria-label="Add files as"
        value={dropAs}
        onChange={({ currentTarget }) => onDropAs(currentTarget.value)}
      >
        <option value="">as the type that fits</option>
        {types.map(({ name }) => (
          <option key={name} value={name}>
            as {name}
          </option>
        ))}
      </select>
      <label class="rare tick" title="Cut each added file into its documents">
        <input type="checkbox" checked={split} onChange={({ currentTarget }) => onSplit(currentTarget.checked)} />
        Split
      </label>
      <button type="button" class="quiet rare" onClick={() => onDialog("type")}>
        New type
      </button>
      <span class="faint grow" role="status">
        {reading > 0 && `Reading ${counted(reading, "file")}…`}
      </span>
      <button type="button" class="rare" onClick={() => onDialog("learn")}>
        {learning ? `Learning… ${percent(shareDone(learning.progress))}` : "Learn from corrections"}
      </button>
      <button type="button" class="rare" onClick={() => onDialog("export")}>
        Export
      </button>
      <button type="button" class="rare" title="F1" onClick={() => onDialog("help")}>
        Help
      </button>
    </header>
  );
}
