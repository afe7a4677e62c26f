import type { Settler } from "@kie/document";
import type { Remark } from "../checks/payment/notices.ts";
import type { Case } from "../decoding/decoded.ts";

/** Where memory has its say in the decoding of one document, besides in its candidates. */
export interface Advice {
  /** Reads ambiguous dates and amounts as the issuer writes them. */
  settler(settle: Settler): Settler;
  /** Whether a known document has shown a notice to mean nothing. */
  isDismissed(notice: Remark): boolean;
  beforeChecks(decoded: Case): void;
  afterChecks(decoded: Case): void;
}
