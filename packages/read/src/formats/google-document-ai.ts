import { z } from "zod";
import { joinPieces } from "../found-page.ts";
import { list, polygon, polygonCorners } from "./google-polygon.ts";
import { checkShape, type FoundDocument, failedJob, partialJob } from "./words-format.ts";

const index = z.coerce.number().default(0);
const layout = z.object({
  boundingPoly: polygon,
  confidence: z.number().optional(),
  textAnchor: z.object({ textSegments: list(z.object({ startIndex: index, endIndex: index })) }),
});
const document = z.object({
  text: z.string().default(""),
  error: z.object({ message: z.string().optional() }).optional(),
  shardInfo: z.object({ shardCount: index }).optional(),
  pages: list(
    z.object({
      dimension: z.object({ width: z.number().positive(), height: z.number().positive() }).optional(),
      tokens: list(z.object({ layout })),
    }),
  ),
});

/** A Google Document AI `Document`, alone or in its response. */
export function parseGoogleDocumentAi(json: { document?: unknown }): FoundDocument {
  const { text, error, shardInfo, pages } = checkShape("Document AI", document, json.document ?? json);
  if (error?.message) throw failedJob("Document AI", "error", error.message);
  if ((shardInfo?.shardCount ?? 1) > 1) throw partialJob("Document AI", "Merge its shards into one file.");
  const characters = [...text];
  return {
    pages: pages.map(({ dimension, tokens }) => {
      const pieces = tokens.map(
        ({
          layout: {
            boundingPoly,
            confidence,
            textAnchor: { textSegments },
          },
        }) => {
          const piece = textSegments
            .flatMap(({ startIndex, endIndex }) => characters.slice(startIndex, endIndex))
            .join("");
          const next = characters[textSegments.at(-1)?.endIndex ?? -1] ?? " ";
          return {
            text: piece.trim(),
            corners: polygonCorners(boundingPoly, dimension),
            confidence,
            last: /\s/.test(piece.slice(-1) + next),
          };
        },
      );
      return { size: dimension ?? "relative", words: joinPieces(pieces) };
    }),
  };
}
