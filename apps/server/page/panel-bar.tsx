import type { Draft } from "./draft.ts";
import type { Desk } from "./use-desk.ts";
import { modelName } from "./wording.ts";

export interface PanelActions {
  onPutBack(): void;
  onSplit(): void;
  onRetype(type: string): void;
  onDialog(name: "fields" | "remove" | "help"): void;
}

/** Above the form: the document's type, how it stands, and what can be done with it. */
export function PanelBar(props: PanelActions & { desk: Desk; draft: Draft }) {
  const { desk, draft, onPutBack, onSplit, onRetype, onDialog } = props;
  const { view, isChanged } = draft;
  const type = desk.types.find(({ name }) => name === view.type);
  const standing = view.confirmed ? (isChanged ? "Changes not confirmed" : "Confirmed") : type && modelName(type);
  const maySplit = view.pages.length > 1 || view.warnings.some(({ code }) => code === "several-documents");
  const canSplit = maySplit && view.isWhole && !view.confirmed;
  return (
    <div class="bar first">
      <select
        aria-label="Read as"
        disabled={Boolean(view.confirmed)}
        value={view.type}
        onChange={({ currentTarget }) => onRetype(currentTarget.value)}
      >
        {desk.types.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <span class={view.confirmed && isChanged ? "grow state review" : "grow faint"} title={view.model}>
        {standing}
      </span>
      {view.confirmed && (
        <button type="button" title="Put it back for review" onClick={onPutBack}>
          Put back
        </button>
      )}
      {canSplit && (
        <button type="button" title="Cut it into its documents" onClick={onSplit}>
          Split
        </button>
      )}
      <button type="button" onClick={() => onDialog("fields")}>
        Fields
      </button>
      <button type="button" onClick={() => onDialog("remove")}>
        Remove
      </button>
    </div>
  );
}
