import { decodeBuffer } from "encoding-sniffer";

/** XML's text, by its byte order mark or its declaration. */
export function decodeXml(bytes: Uint8Array): string {
  return decodeBuffer(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), { defaultEncoding: "utf-8" });
}
