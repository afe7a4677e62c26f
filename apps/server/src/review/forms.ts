import { type Document, typeOf } from "@kie/document";
import type { Manifest } from "@kie/extract";
import { renamedFields, renamesSince } from "@kie/fine-tune";
import type { ServerContext } from "../context.ts";
import { bannersOf, isNote } from "./cells/banners.ts";
import { expectedFields, recentCells } from "./cells/expected-fields.ts";
import { likelyFirst } from "./cells/likely-first.ts";
import { certaintyOf, proposeValues } from "./cells/propose-values.ts";
import { readPointed, readTyped, readWhole } from "./cells/read-cell.ts";
import { changeSchema } from "./changes/edit-schema.ts";
import { countDoubts } from "./form/doubts.ts";
import { cellsOf, fieldName, fieldOf, fieldsOf, mapCells, own, type Slot, shownValues } from "./form/slots.ts";
import { partyOf } from "./party-of.ts";
import { checkPlaces, unknownField } from "./store/check-values.ts";
import type { ConfirmedSet } from "./store/confirmed-set.ts";
import { documentId } from "./store/document-id.ts";
import type { Entry, Inbox, Proposal } from "./store/inbox.ts";
import type { Banner, Cell, CellRequest, DocumentSummary, DocumentView, Values } from "./views.ts";

type Subject = Pick<Entry, "id" | "type" | "model" | "kept">;

const digestOf = (value: unknown): string => documentId(Buffer.from(JSON.stringify(value)));

/** Works out what the page shows of a document. It changes nothing. */
export class Forms {
  readonly #context: ServerContext;
  readonly #inbox: Inbox;
  readonly #type: (name: string) => ConfirmedSet;

  constructor(context: ServerContext, inbox: Inbox, type: (name: string) => ConfirmedSet) {
    this.#context = context;
    this.#inbox = inbox;
    this.#type = type;
  }

  async #manifest(type: string): Promise<Manifest | undefined> {
    const { models } = this.#context;
    return models.names().includes(type) ? models.manifest(type) : undefined;
  }

  /** The type's model in use, as a result names it. */
  async modelOf(type: string): Promise<string | undefined> {
    const manifest = await this.#manifest(type);
    return manifest && `${manifest.name}@${manifest.version}`;
  }

  /** All that a result depends on. A model that was trained anew, or upgraded, may keep its name and version. */
  async readBy(type: string, model?: string): Promise<string> {
    const { models, options } = this.#context;
    return digestOf([model, await this.#manifest(type), models.origin(type), options.locale, options.precision]);
  }

  /** All that the count of a result's doubts depends on. */
  countedBy(type: string): string {
    return digestOf([this.#type(type).schema, this.#expected(type)]);
  }

  /** A shipped model's schema says what is required. One that was inferred from labels says nothing. */
  #expected(type: string): string[] {
    return expectedFields(this.#type(type), this.#context.models.origin(type) !== "shipped");
  }

  #withLikely(type: string, slot: Slot, cell: Cell): Cell {
    const set = this.#type(type);
    const field = fieldOf(set.schema, slot);
    if (!field || !typeOf(field).isUnit) return cell;
    const used = recentCells(set).flatMap((cells) => own(cells, slot.name)?.value ?? []);
    return likelyFirst(cell, used, this.#context.options.locale);
  }

  /** The model's values, under the names that their fields have now. */
  async #found({ type, model = "" }: Subject, { fields }: Proposal, document: Document): Promise<Values> {
    const { schema, renames } = this.#type(type);
    const unknown = renamesSince(renames, model);
    const learnt = unknown.reduce(
      (old, { to, ...field }) => changeSchema(old, { ...field, to: to === undefined ? to : { name: to } }),
      (await this.#manifest(type))?.schema ?? schema,
    );
    const values = proposeValues(document, renamedFields(fields, unknown), schema, learnt);
    return mapCells(values, (cell, slot) => cell && this.#withLikely(type, slot, cell));
  }

  /** A waiting document's form: the model's values, and over them any that it was once confirmed with. */
  async #waiting(entry: Subject, proposal: Proposal, document: Document) {
    const { schema } = this.#type(entry.type);
    const found = await this.#found(entry, proposal, document);
    const kept = shownValues(schema, entry.kept ? await this.#inbox.kept(entry.id) : { fields: {}, groups: {} });
    const values = { fields: { ...found.fields, ...kept.fields }, groups: { ...found.groups, ...kept.groups } };
    const expected = this.#expected(entry.type).filter((name) => !Object.hasOwn(kept.fields, name));
    return { schema, expected, values, found: { values: found, warnings: proposal.warnings } };
  }

  /** How much a waiting document needs a person. */
  async count(entry: Subject, proposal: Proposal, document?: Document) {
    const form = await this.#waiting(entry, proposal, document ?? (await this.#inbox.document(entry.id)));
    const doubts = countDoubts(form);
    const isReady = proposal.status === "accepted" && doubts === 0 && !entry.kept && proposal.warnings.every(isNote);
    return { doubts, isReady, certainty: certaintyOf(form.values, form.schema), countedBy: this.countedBy(entry.type) };
  }

  async #open(id: string) {
    const entry = this.#inbox.entry(id);
    const set = this.#type(entry.type);
    const [document, proposal] = await Promise.all([this.#inbox.document(id), this.#inbox.proposal(id)]);
    const values = set.documents.get(id)?.values;
    const form = values ? { expected: [], values, found: undefined } : await this.#waiting(entry, proposal, document);
    return { set, document, ...form };
  }

  async view(summary: DocumentSummary): Promise<DocumentView> {
    const { set, document, expected, values, found } = await this.#open(summary.id);
    const { schema, titles } = set;
    const drawn = this.#inbox.picture(summary.id, 1) !== undefined;
    const warnings = bannersOf(document, set, values, found);
    const party = await partyOf(this.#context.options, document, values, schema);
    return { ...summary, party, pages: document.pages, drawn, schema, titles, expected, warnings, values };
  }

  /** The warnings that a document would have with these values. */
  async check(id: string, values: Values): Promise<Banner[]> {
    const { set, document, found } = await this.#open(id);
    for (const [, cell] of cellsOf(values)) checkPlaces(document, cell?.words ?? []);
    return bannersOf(document, set, shownValues(set.schema, values), found);
  }

  /** Reads words or a typed text as one field's value. */
  async read(id: string, request: CellRequest): Promise<Cell> {
    const { type } = this.#inbox.entry(id);
    const { schema } = this.#type(type);
    const slot = fieldsOf(schema).find((other) => fieldName(other) === request.field);
    const field = slot && fieldOf(schema, slot);
    if (!field) throw unknownField(request.field);
    const document = await this.#inbox.document(id);
    const { locale } = this.#context.options;
    checkPlaces(document, "words" in request ? request.words : (request.before?.words ?? []));
    const cell =
      "text" in request
        ? readTyped(document, field, request.text, { before: request.before, isSingle: !slot.group, locale })
        : request.taken
          ? readWhole(document, field, request.words, { taken: request.taken, locale })
          : readPointed(document, field, request.words, locale);
    // No model tags the payment status, so words must not be labelled with it.
    if (request.field === schema.payment?.status) return { ...cell, words: [], pointed: false, others: undefined };
    return this.#withLikely(type, slot, cell);
  }
}
