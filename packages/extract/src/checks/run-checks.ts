import type { Case } from "../decoding/decoded.ts";
import { mergePaymentCodes } from "../decoding/merge-payment-codes.ts";
import { checkArithmetic } from "./check-arithmetic.ts";
import { checkDocument } from "./check-document.ts";
import { dropAsides } from "./payment/asides.ts";
import { checkAccount } from "./payment/check-account.ts";
import { checkCurrency } from "./payment/check-currency.ts";
import { checkLocalAccount } from "./payment/check-local-account.ts";
import { checkNotices } from "./payment/check-notices.ts";
import { checkReplacements } from "./payment/check-replacements.ts";
import { checkStatus } from "./payment/check-status.ts";
import { checkTotal } from "./payment/check-total.ts";
import { gatherNotices, type Remark } from "./payment/notices.ts";
import { paymentStatusOf } from "./payment/payment-status.ts";

/** Runs every check that the schema declares. Each sees what those before it found. */
export function runChecks(decoded: Case, isDismissed?: (notice: Remark) => boolean): Case {
  dropAsides(decoded);
  const notices = gatherNotices(decoded).filter((notice) => !isDismissed?.(notice));
  const status = paymentStatusOf(decoded, notices);
  const isSettled = status !== undefined && status.value !== "due";
  const { findings } = decoded;
  // Codes come after the status, since many issuers print one whether or not anything is left to pay.
  findings.push(...mergePaymentCodes(decoded, isSettled));
  // A paid invoice need not show how its amount due came to nothing.
  findings.push(...checkArithmetic(decoded, isSettled ? decoded.schema.payment?.due : undefined));
  if (!isSettled) findings.push(...checkReplacements(decoded, notices));
  findings.push(...checkCurrency(decoded), ...checkTotal(decoded, notices));
  checkAccount(decoded, notices);
  checkLocalAccount(decoded, notices);
  findings.push(...checkStatus(decoded, status), ...checkNotices(decoded, notices), ...checkDocument(decoded));
  return decoded;
}
