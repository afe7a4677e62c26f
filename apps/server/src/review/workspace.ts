import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type Document, formatWordsJson, KieError, type Schema, WORDS_JSON } from "@kie/document";
import { asDuplicate, held, isDuplicate, type Result, readManifest, upgradeSchema } from "@kie/extract";
import pLimit from "p-limit";
import type { Extraction, ServerContext, Upload } from "../context.ts";
import { asOwnFile } from "./as-own-file.ts";
import { byNeed } from "./by-need.ts";
import { addField, type NewField } from "./changes/add-field.ts";
import { checkTypeName } from "./changes/check-name.ts";
import { commit, finishChange, type Move } from "./changes/commit.ts";
import { hasFields } from "./form/slots.ts";
import { Forms } from "./forms.ts";
import { likeness, typeOfNearest, vocabularyOf } from "./nearest-type.ts";
import { checkValues } from "./store/check-values.ts";
import { ConfirmedSet } from "./store/confirmed-set.ts";
import { documentId } from "./store/document-id.ts";
import { type Entry, Inbox, type Proposal, type Source } from "./store/inbox.ts";
import { labelWords } from "./store/label-words.ts";
import { foldersIn } from "./store/read-if-there.ts";
import type { Write } from "./store/write-together.ts";
import type { Added, Cells, DocumentSummary, Values } from "./views.ts";

const UNREAD: Proposal = { status: "review", warnings: [], fields: {} };
/** Of each type, to tell what its documents look like. */
const EXAMPLES = 50;
/** The share of their words that two documents have in common, at the least, if one may teach the other. */
const KIN = 0.12;

interface AddOptions {
  /** By default, the type that fits. */
  type?: string;
  password?: string;
  /** Cuts it into its documents. They take its place, if it waits here whole. */
  split?: boolean;
}

/** The data folder's documents: those that wait, and each type's confirmed ones. It makes one change at a time. */
export class Workspace {
  readonly types = new Map<string, ConfirmedSet>();
  readonly inbox: Inbox;
  readonly forms: Forms;
  readonly data: string;
  readonly locale?: string;
  /** Called when a type's waiting documents may need to be read or counted again. */
  onStale = (_type: string): void => {};
  readonly #context: ServerContext;
  readonly #inTurn = pLimit(1);
  readonly #vocabularies = new Map<string, Set<string>>();
  /** The waiting documents that were read before one like them was confirmed, corrected or removed. */
  readonly #outdated = new Map<string, symbol>();

  private constructor(context: ServerContext, inbox: Inbox) {
    this.#context = context;
    this.inbox = inbox;
    this.forms = new Forms(context, inbox, (name) => this.type(name));
    this.data = context.options.data;
    this.locale = context.options.locale;
  }

  static async open(context: ServerContext): Promise<Workspace> {
    const { models, options } = context;
    await finishChange(options.data);
    const workspace = new Workspace(context, await Inbox.open(join(options.data, "documents")));
    const stored = await foldersIn(join(options.data, "datasets"));
    const waiting = [...workspace.inbox.entries.values()].map(({ type }) => type);
    for (const type of new Set([...models.names(), ...stored, ...waiting])) await workspace.#openType(type);
    for (const [type, { documents }] of workspace.types) {
      const latest = [...documents.values()].at(-1)?.confirmed ?? "";
      for (const { id, added } of workspace.inbox.ofType(type))
        if (added < latest) workspace.#outdated.set(id, Symbol());
    }
    return workspace;
  }

  async #openType(type: string): Promise<ConfirmedSet> {
    const { models } = this.#context;
    const first = models.original(type);
    const schema: Schema = first ? (await readManifest(first)).schema : { fields: {} };
    const upgrade = (own: Schema) => upgradeSchema(own, { name: type, schema });
    const folder = join(this.data, "datasets", type);
    const set = await ConfirmedSet.open(folder, schema, models.origin(type) === "shipped" ? upgrade : undefined);
    this.types.set(type, set);
    return set;
  }

  type(name: string): ConfirmedSet {
    const set = this.types.get(name);
    if (set) return set;
    throw new KieError(
      "type-not-found",
      `There is no such document type. Name one of ${[...this.types.keys()].join(", ")}.`,
    );
  }

  summary(id: string): DocumentSummary {
    const { name, type, added, model, status, certainty, doubts, isReady, locked, isPart } = this.inbox.entry(id);
    const confirmed = this.types.get(type)?.documents.get(id)?.confirmed;
    return { id, name, type, added, model, status, certainty, doubts, isReady, isWhole: !locked && !isPart, confirmed };
  }

  /**
   * All that wait, and then the latest confirmed ones.
   *
   * @param find a part of the confirmed ones' names
   */
  list({ find = "", latest = Infinity }: { find?: string; latest?: number } = {}): DocumentSummary[] {
    const isFound = ({ id, name }: Pick<Entry, "id" | "name">): boolean =>
      this.inbox.entries.has(id) && name.toLowerCase().includes(find.toLowerCase());
    const ids = [...this.types].flatMap(([type, { documents }]) => [
      ...this.inbox.ofType(type).filter((entry) => !documents.has(entry.id)),
      ...[...documents.values()].filter(isFound).slice(-latest),
    ]);
    const all = ids.map(({ id }) => this.summary(id)).sort(byNeed);
    return all.slice(0, all.filter(({ confirmed }) => !confirmed).length + latest);
  }

  async #typeOfModel({ model }: Result): Promise<string> {
    const { models } = this.#context;
    for (const name of models.standard ? [models.standard] : models.names()) {
      if ((await this.forms.modelOf(name)) === model) return name;
    }
    // The model was switched while it read.
    return models.standard ?? model.replace(/@[^@]*$/, "");
  }

  async #vocabulary(id: string): Promise<Set<string>> {
    const words = this.#vocabularies.get(id) ?? vocabularyOf(await this.inbox.document(id));
    this.#vocabularies.set(id, words);
    return words;
  }

  /** Has the waiting documents read again that are like one whose confirmed values have changed. */
  async #spread(id: string): Promise<void> {
    const [{ type, identity }, words] = [this.inbox.entry(id), await this.#vocabulary(id)];
    const { documents } = this.type(type);
    const issuer = identity?.issuer?.keys[0];
    for (const other of this.inbox.ofType(type).filter((other) => other.id !== id && !documents.has(other.id))) {
      const isNamed = issuer !== undefined && issuer === other.identity?.issuer?.keys[0];
      if (isNamed || likeness(words, await this.#vocabulary(other.id)) >= KIN) this.#outdated.set(other.id, Symbol());
    }
  }

  /** The user's own type, if a document is most like one of that. Of a shipped type, only confirmed ones count. */
  async #ownTypeOf(document: Document): Promise<string | undefined> {
    const isOwn = (type: string): boolean => this.#context.models.origin(type) !== "shipped";
    if (![...this.types.keys()].some(isOwn)) return undefined;
    const examples = [];
    for (const [type, { documents }] of this.types) {
      const known = this.inbox.ofType(type).filter(({ id }) => isOwn(type) || documents.has(id));
      for (const { id } of known.sort((a, b) => Date.parse(a.added) - Date.parse(b.added)).slice(-EXAMPLES)) {
        examples.push({ type, words: await this.#vocabulary(id) });
      }
    }
    const nearest = typeOfNearest(document, examples);
    return nearest !== undefined && isOwn(nearest) ? nearest : undefined;
  }

  async #put(entry: Omit<Entry, keyof Proposal | "certainty" | "doubts">, found: Proposal, source?: Source) {
    const other = this.inbox.entries.get(entry.repeats ?? "");
    const isUnsaid = (wanted: string): boolean => !found.warnings.some(({ code }) => code === wanted);
    const cut = entry.splitDoubt && isUnsaid("split-in-doubt") ? held(found, entry.splitDoubt) : found;
    const proposal = other && isUnsaid("duplicate") ? asDuplicate(cut, entry.identity ?? {}, other.name) : cut;
    const counts = await this.forms.count(entry, proposal, source?.document);
    await this.inbox.put({ ...entry, status: proposal.status, ...counts }, proposal, source);
  }

  async #proposalOf(type: string, result?: Proposal & { model?: string }) {
    const { status, warnings, fields } = result ?? UNREAD;
    const readBy = await this.forms.readBy(type, result?.model);
    return { read: { type, model: result?.model, readBy }, proposal: { status, warnings, fields } };
  }

  /** Reads a file, an email or an archive, and stores its documents. One that is here already, under any name, stays as it is. */
  async add(upload: Upload, { type: wanted, password, split }: AddOptions = {}): Promise<Added> {
    const id = documentId(upload.bytes);
    if (wanted !== undefined) this.type(wanted);
    if (this.inbox.entries.has(id) && (!split || this.summary(id).confirmed))
      return { ...this.summary(id), known: true };
    const model = wanted !== undefined && (await this.forms.modelOf(wanted)) ? wanted : undefined;
    const options = { model, password, split, withDocument: true, withPictures: true };
    const { found, fault } = await this.#context.extract(upload, options);
    const added: Added[] = [];
    const wholes = new Set<string>();
    for (const one of found) {
      const whole = one.isPart ? documentId(one.bytes ?? upload.bytes) : undefined;
      if (whole) wholes.add(whole);
      const own = whole ? asOwnFile(one) : one;
      added.push(await this.#store(own, own.bytes ?? upload.bytes, { ...options, wanted, whole }));
    }
    await this.#inTurn(async () => {
      for (const whole of wholes) {
        if (this.inbox.entries.has(whole) && !this.summary(whole).confirmed) await this.inbox.remove(whole);
      }
    });
    return { ...(added.find(({ known }) => !known) ?? added[0]), fault };
  }

  /** Puts a waiting file's documents in its place, and gives the first. */
  async split(id: string): Promise<Added> {
    const { name, type, confirmed, isWhole } = this.summary(id);
    if (confirmed) throw new KieError("already-confirmed", "A confirmed document stays whole. Put it back first.");
    if (!isWhole) throw new KieError("not-split", "Its file is not stored. Add the file again, with Split ticked.");
    const isShipped = this.#context.models.origin(type) === "shipped";
    const upload = { name, bytes: await this.inbox.upload(id), words: await this.#words(id) };
    const added = await this.add(upload, { type: isShipped ? undefined : type, split: true });
    if (added.id === id) throw new KieError("not-split", "No second document was found in this file.");
    return added;
  }

  async #words(id: string): Promise<Buffer | undefined> {
    const document = await this.inbox.document(id);
    return document.pages.length > 0 ? Buffer.from(formatWordsJson(document)) : undefined;
  }

  async #store(
    { result, identity, isPart, document = { pages: [] }, pictures = [] }: Extraction,
    bytes: Uint8Array,
    { model, wanted, password, whole }: { model?: string; wanted?: string; password?: string; whole?: string },
  ): Promise<Added> {
    const id = documentId(bytes);
    const readAs = model ?? (await this.#typeOfModel(result));
    const type = wanted ?? (await this.#ownTypeOf(document)) ?? readAs;
    const known = await this.#inTurn(async () => {
      if (this.inbox.entries.has(id)) return true;
      const source = { upload: bytes, document: labelWords(document), jpegs: pictures.map(({ jpeg }) => jpeg) };
      const { read, proposal } = await this.#proposalOf(type, type === readAs ? result : undefined);
      const locked = (password !== undefined && pictures.length > 0) || undefined;
      const repeats = [...this.inbox.entries.values()].find(
        (other) => other.id !== whole && isDuplicate(identity ?? {}, other.identity ?? {}),
      )?.id;
      const cut = isPart && { isPart, splitDoubt: result.warnings.find(({ code }) => code === "split-in-doubt") };
      await this.#put(
        { id, name: result.file, added: new Date().toISOString(), locked, identity, repeats, ...cut, ...read },
        proposal,
        source,
      );
      return false;
    });
    if (type !== readAs && !known) {
      this.#outdated.set(id, Symbol());
      await this.refresh(id);
    }
    return { ...this.summary(id), known };
  }

  /** Reads a stored document with a type's model, or by its confirmed documents alone. Its words stay the same. */
  async #extract({ id, name }: Entry, type: string, hasModel: boolean): Promise<Result | undefined> {
    const words = await this.#words(id);
    const upload =
      words && !this.summary(id).isWhole
        ? { name: name + WORDS_JSON, bytes: words }
        : { name, bytes: await this.inbox.upload(id), words };
    const options = hasModel ? { model: type } : { untrained: { name: type, schema: this.type(type).schema } };
    const { result } = (await this.#context.extract(upload, options)).found[0];
    return hasModel || result.known ? result : undefined;
  }

  /** Has a waiting document read as this type by the model in use, and its doubts counted, if it hasn't been. */
  async refresh(id: string, wanted?: string): Promise<void> {
    const entry = this.inbox.entry(id);
    const type = wanted ?? entry.type;
    if (this.type(type).documents.has(id)) return;
    const model = await this.forms.modelOf(type);
    const outdated = this.#outdated.get(id);
    const isRead = !outdated && type === entry.type && (await this.forms.readBy(type, model)) === entry.readBy;
    if (isRead && this.forms.countedBy(type) === entry.countedBy) return;
    const checkWaiting = (): void => {
      if (!this.summary(id).confirmed || type === entry.type) return;
      throw new KieError("already-confirmed", "A confirmed document keeps its type. Put it back for review first.");
    };
    checkWaiting();
    const canRead = model !== undefined || this.type(type).documents.size > 0;
    const result = canRead && !isRead ? await this.#extract(entry, type, model !== undefined) : undefined;
    await this.#inTurn(async () => {
      checkWaiting();
      const latest = this.inbox.entry(id);
      if (wanted === undefined && latest.type !== type) return;
      if (isRead) return this.#put(latest, await this.inbox.proposal(id));
      const { read, proposal } = await this.#proposalOf(type, result && { ...result, model: model && result.model });
      await this.#put({ ...latest, ...read, kept: latest.kept && latest.type === type }, proposal);
      if (this.#outdated.get(id) === outdated) this.#outdated.delete(id);
    });
  }

  /**
   * Resolves once the values are on the disk. A row that was left empty is dropped.
   *
   * @param seen the time of the confirmation that the values started from, or "" for none. A later one is not overwritten
   */
  confirm(id: string, given: Values, seen?: string): Promise<DocumentSummary> {
    const filled = (records: Cells[]): Cells[] => records.filter((record) => Object.values(record).some(Boolean));
    const groups = Object.entries(given.groups).map(([group, records]) => [group, filled(records)]);
    const values = { fields: given.fields, groups: Object.fromEntries(groups) };
    return this.#inTurn(async () => {
      const { name, type, isWhole } = this.summary(id);
      const set = this.type(type);
      if (!hasFields(set.schema)) throw new KieError("bad-values", "This type has no fields yet. Add one first.");
      const last = set.documents.get(id);
      if (last && seen !== undefined && seen !== last.confirmed && !isDeepStrictEqual(last.values, values)) {
        throw new KieError("confirmed-meanwhile", "Someone else has confirmed this document meanwhile.");
      }
      const document = await this.inbox.document(id);
      checkValues(values, set, document);
      const upload = isWhole ? () => this.inbox.upload(id) : undefined;
      await set.save({ id, name, confirmed: new Date().toISOString(), values }, document, upload);
      await this.#spread(id);
      this.onStale(type);
      return this.summary(id);
    });
  }

  /** Takes a document out of its dataset. It waits again, with the values that it was confirmed with. */
  async putBack(id: string): Promise<void> {
    await this.#inTurn(async () => {
      const set = this.type(this.inbox.entry(id).type);
      const confirmed = set.documents.get(id);
      if (confirmed) await set.remove(id, this.inbox.keeping(id, confirmed.values));
      await this.inbox.reload([id]);
      if (confirmed) await this.#spread(id);
    });
    await this.refresh(id);
    this.onStale(this.inbox.entry(id).type);
  }

  remove(id: string): Promise<void> {
    return this.#inTurn(async () => {
      const { type } = this.inbox.entry(id);
      const wasConfirmed = this.type(type).documents.has(id);
      await this.type(type).remove(id);
      if (wasConfirmed) await this.#spread(id);
      await this.inbox.remove(id);
      if (wasConfirmed) this.onStale(type);
    });
  }

  addType(name: string): Promise<void> {
    return this.#inTurn(async () => {
      checkTypeName(name, this.types.keys());
      const set = await this.#openType(name);
      await set.setSchema(set.schema).catch((error) => {
        this.types.delete(name);
        throw error;
      });
    });
  }

  addField(type: string, field: NewField): Promise<Schema> {
    return this.#inTurn(async () => {
      const set = this.type(type);
      await set.setSchema(addField(set, field));
      this.onStale(type);
      return set.schema;
    });
  }

  /**
   * Makes a change to many of a type's files, whole or not at all, and then reads them again.
   *
   * @param heir the type that its documents have afterwards
   */
  change(type: string, heir: string, plan: () => { writes: AsyncIterable<Write>; moves?: Move[] }): Promise<void> {
    return this.#inTurn(async () => {
      const before = this.type(type);
      const { writes, moves } = plan();
      await commit(this.data, writes, moves);
      const after = await this.#openType(heir);
      await this.inbox.reload(this.inbox.ofType(type).map(({ id }) => id));
      if (heir !== type) this.types.delete(type);
      for (const { id } of after.documents.size > 0 ? this.inbox.ofType(heir) : []) this.#outdated.set(id, Symbol());
      for (const { id, file } of before.documents.values())
        if (!after.documents.has(id)) await before.removeFiles(file);
      this.onStale(heir);
    });
  }
}
